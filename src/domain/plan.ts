import type { Absence } from "./absence.ts";
import type { Day } from "./calendar.ts";
import type { KnownFinding } from "./finding.ts";
import type { Fitness } from "./fitness.ts";
import type { Race } from "./goal.ts";
import type { Instant } from "./time-zone.ts";
import type { Workout } from "./workout.ts";

export type Phase = "run-walk" | "break" | "return" | "base" | "build" | "peak" | "taper" | "race" | "recovery";

export const FOCUSES = ["endurance", "threshold", "speed"] as const;
export type Focus = (typeof FOCUSES)[number];

export interface PlanWeek {
  start: Day;
  phase: Phase;
  cutback: boolean;
}

/** What the 28 days from `from` are for. The prose is English; `directionText` gives the athlete's language. */
export interface Direction {
  from: Day;
  improve: string;
  maintain: string;
  measure: string;
  /** The sport's key for these three. */
  aim?: string;
  /** The race or test that is the measure. A test has no name. */
  test?: { name?: string; date: Day };
}

/** The content of a plan: what a proposal holds and the checker reads. */
export interface Plan {
  name: string;
  /** True once the athlete has named it, so that a new cycle keeps the name. */
  isRenamed?: boolean;
  startDate: Day;
  endDate: Day;
  fitness: Fitness;
  /** The races that it was built for, as they stood then. */
  races: Race[];
  /** Races that could not safely be fitted in. */
  racesLeftOut?: Race[];
  absences?: Absence[];
  /** What a cycle with no race sets out to improve. */
  focus?: Focus;
  weeks: PlanWeek[];
  directions: Direction[];
  /** In date order. Rest days are absent. */
  workouts: Workout[];
  /** Set on the version that ends a plan. There is no current plan after it. */
  archived?: { on: Day; result: string };
}

/** One link of the immutable chain. */
export interface PlanVersion extends Plan {
  version: number;
  reason: string;
  appliedAt: Instant;
  /** True when it changed the version before, and is not a whole new plan. */
  isEdit?: boolean;
  /** Limits that the athlete has knowingly gone past, which are not raised again. */
  accepted?: KnownFinding[];
}

export interface VersionSummary extends Pick<PlanVersion, "version" | "reason" | "appliedAt" | "isEdit"> {
  archived?: { name: string; on: Day; result: string };
}

export function contentOf({ version, reason, appliedAt, isEdit, accepted, ...content }: PlanVersion): Plan {
  return content;
}

/** A generated plan, with what the athlete should hear before confirming it. */
export interface PlanDraft {
  plan: Plan;
  /** What it starts from, and what was taken for granted. */
  assumptions: string[];
  /** What it could not reach or had to leave out, with the alternatives. */
  cautions: string[];
  /** Questions whose answers would change it, each naming the argument that takes the answer. */
  questions: string[];
}
