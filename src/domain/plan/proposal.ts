import type { Message } from "../../text/message.ts";
import type { Instant } from "../measures/time-zone.ts";
import type { Plan } from "./plan.ts";

/** A plan that has been previewed and not yet confirmed. */
export interface Proposal {
  id: string;
  createdAt: Instant;
  /** The version that it was made against; 0 when there has never been a plan. */
  baseVersion: number;
  /** The goals as they stood at the preview, from `racesKey`. */
  racesKey: string;
  reason: string;
  /** Absent for a whole new plan. A what-if holds races that are not goals, and cannot be applied. */
  kind?: "edit" | "what-if";
  plan: Plan;
  /** What the preview warned of. They can touch on health, so they go once it is applied. */
  cautions?: Message[];
  /** Set once applied, so that applying it again changes nothing. */
  appliedVersion?: number;
}
