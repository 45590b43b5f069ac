import type { Plan } from "./plan.ts";
import type { Instant } from "./time-zone.ts";

/** A plan that has been previewed and not yet confirmed. */
export interface Proposal {
  id: string;
  createdAt: Instant;
  /** The version that it was made against; 0 when there was no plan. */
  baseVersion: number;
  /** The goals as they stood at the preview, from `racesKey`. */
  racesKey: string;
  reason: string;
  plan: Plan;
  /** Set once applied, so that applying it again changes nothing. */
  appliedVersion?: number;
}
