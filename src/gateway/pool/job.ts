import type { Member } from "../registry.ts";
import type { Part, Start } from "./messages.ts";
import type { Waiting } from "./placing.ts";

export interface JobOptions {
  isLong?: boolean;
  /** A job that is still waiting is dropped, and resolves to nothing. */
  signal?: AbortSignal;
  onPart?(part: Part, isLast: boolean): void;
}

/** An errand, from when it is asked for until it is answered. */
export interface Job extends Waiting, Pick<JobOptions, "onPart"> {
  member: Member;
  order: Start;
  /** Refuses it, if it has waited too long for a worker. */
  patience: NodeJS.Timeout;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}
