import { z } from "zod";
import type { Credentials } from "../../domain/ports/service.ts";
import { credentialsIn } from "../../store/credentials.ts";
import type { Member } from "../registry.ts";
import type { Secrets } from "./secrets.ts";

const envelope = z.object({ sealed: z.string() });

/** In a file of their own, so that an operator's home keeps its local connections apart. */
export function sealedCredentials({ id, home }: Member, provider: string, secrets: Secrets): Credentials {
  const file = credentialsIn(home, `gateway-${provider}`);
  const place = `credentials ${id} ${provider}`;
  const opened = (held: unknown): unknown => {
    const sealed = held === undefined ? undefined : envelope.safeParse(held).data?.sealed;
    return sealed === undefined ? undefined : secrets.open(sealed, place);
  };
  return {
    read: () => opened(file.read()),
    update: (change) =>
      file.update(async (held) => {
        const next = await change(opened(held));
        return next === undefined ? undefined : { sealed: secrets.seal(next, place) };
      }),
  };
}
