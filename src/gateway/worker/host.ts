import type { Secrets } from "../auth/secrets.ts";
import type { Part, Setup } from "../pool/messages.ts";
import type { Member, Registry } from "../registry.ts";
import type { OpenHomes } from "./open-homes.ts";

/** The gateway, as a worker has it. */
export interface Host extends Setup {
  registry: Registry;
  secrets: Secrets;
  homes: OpenHomes;
  /** To the gateway's log, so never an athlete's words. */
  log(line: string): void;
  /** Has the home backed up, and the like, once its athlete has gone quiet. */
  wrote(member: Member): void;
}

export interface ErrandContext {
  host: Host;
  member: Member;
  /** Aborts when the caller has cancelled, or gone. */
  signal: AbortSignal;
  send(part: Part): void;
}
