import type { Absence } from "./absence.ts";
import type { Day } from "./calendar.ts";
import type { Finding } from "./finding.ts";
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

/** What the 28 days from `from` are for. */
export interface Direction {
  from: Day;
  improve: string;
  maintain: string;
  measure: string;
}

/** The content of a plan: what a proposal holds and the checker reads. */
export interface Plan {
  name: string;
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
}

/** One link of the immutable chain. */
export interface PlanVersion extends Plan {
  version: number;
  reason: string;
  appliedAt: Instant;
  /** Limits that the athlete has knowingly gone past, which are not raised again. */
  accepted?: Pick<Finding, "rule" | "subject">[];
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
