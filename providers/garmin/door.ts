import type { ZodType } from "zod";
import type { ProviderHost } from "../../src/domain/provider.ts";
import type { Ask } from "../../src/domain/service.ts";
import { type GarminApi, GarminHttpFailure, type GarminRequest } from "./api.ts";
import { jsonIn } from "./auth/request.ts";
import type { TokenSource } from "./auth/session.ts";
import { unreadable } from "./failures.ts";
import { APP_HEADERS, originOf, type Region } from "./hosts.ts";
import { transmit } from "./transport.ts";

/** One way in: the app's Connect API with a sign-in, or the read-only Personal API with a key. */
export interface Door extends GarminApi {
  name: "connect" | "personal";
  /** A GET, parsed. An answer with no body is parsed as undefined. */
  get<Body>(schema: ZodType<Body>, path: string, ask: Ask, query?: GarminRequest["query"]): Promise<Body>;
  download(path: string, ask: Ask): Promise<Buffer>;
}

/** `hrv-service`: enough to tell what broke, without ids or dates. */
function subjectOf(path: string): string {
  return `its ${path.split("/")[1]}`;
}

export function doorTo(name: Door["name"], host: ProviderHost, tokens: TokenSource, region: () => Region): Door {
  async function bytes(request: GarminRequest, Accept: string, { signal }: Ask): Promise<Buffer> {
    const identity = name === "connect" ? APP_HEADERS : { "User-Agent": host.userAgent };
    const sendWith = (token: string): Promise<Buffer> => {
      const headers = { ...identity, Accept, Authorization: `Bearer ${token}` };
      return transmit({ ...request, origin: originOf(name, region(), host.env), headers }, signal, host);
    };
    const token = await tokens(signal);
    try {
      return await sendWith(token);
    } catch (error) {
      // A request that was refused for its token did nothing, so even a write can be sent again.
      if (error instanceof GarminHttpFailure && error.status === 401) return sendWith(await tokens(signal, token));
      throw error;
    }
  }

  async function send(request: GarminRequest, ask: Ask): Promise<unknown> {
    const text = (await bytes(request, "application/json", ask)).toString().trim();
    const body = jsonIn(text);
    if (text && body === undefined) throw unreadable(subjectOf(request.path));
    return body;
  }

  return {
    name,
    send,
    async get(schema, path, ask, query) {
      const parsed = schema.safeParse(await send({ method: "GET", path, query }, ask));
      if (!parsed.success) throw unreadable(subjectOf(path));
      return parsed.data;
    },
    // Asking for JSON here gives 406.
    download: (path, ask) => bytes({ method: "GET", path }, "*/*", ask),
  };
}
