import type { Coach } from "../coach/coach.ts";
import { type Redact, redactorFor } from "../tools/redaction.ts";
import type { GatewayConfig } from "./config.ts";
import type { Member } from "./registry.ts";
import { sealedCredentials } from "./sealed-credentials.ts";
import type { Secrets } from "./secrets.ts";

/** Masks the operator's secrets, and the member's sealed ones. */
export function memberRedactor(member: Member, coach: Coach, env: GatewayConfig["env"], secrets: Secrets): Redact {
  const sealed = (): unknown[] => coach.providers.map(({ name }) => sealedCredentials(member, name, secrets).read());
  return redactorFor(env, member.home, sealed);
}
