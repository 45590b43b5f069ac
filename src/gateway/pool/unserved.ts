import { ExplainedError } from "../../domain/refusal.ts";

const CHECK_FIRST = "Each change was stored whole or not at all. Look at what is stored before repeating a change.";

/** Why the gateway, and not the coach, gave no answer. */
export class Unserved extends ExplainedError {
  readonly code: "over_share" | "busy" | "shutting_down" | "too_long" | "worker_failed";

  constructor(code: Unserved["code"], cause: string, fix: string) {
    super(cause, fix);
    this.code = code;
  }
}

export const overShare = (most: number): Unserved =>
  new Unserved(
    "over_share",
    `This athlete already has ${most} requests under way, which is their share of the gateway. This one was not started.`,
    "Wait for those to answer, and send it again.",
  );

export const busy = (waitedMs: number): Unserved =>
  new Unserved(
    "busy",
    `The gateway had no worker free for this within ${waitedMs / 1000} seconds, so it was not started.`,
    "Try again in a minute.",
  );

export const shuttingDown = (): Unserved =>
  new Unserved("shutting_down", "The gateway is shutting down, so this was not started.", "Try again in a minute.");

export const tooLong = (mostMs: number): Unserved =>
  new Unserved(
    "too_long",
    `The gateway stopped this, because work ran for over ${mostMs / 1000} seconds.`,
    CHECK_FIRST,
  );

export const workerFailed = (): Unserved =>
  new Unserved("worker_failed", "The gateway's worker failed during this, and is being replaced.", CHECK_FIRST);
