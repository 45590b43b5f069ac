import type { Performance } from "./activity.ts";
import type { Day } from "./calendar.ts";
import type { Curve } from "./numbers.ts";
import type { Situation } from "./situation.ts";
import type { Conditions } from "./sport.ts";

/** A race to forecast or to pace. One that is not on the calendar has no date. */
export interface Contest {
  distanceM: number;
  date?: Day;
  targetTimeS?: number;
}

/** What stands in for the athlete's own record in a what-if. */
export interface Supposition {
  results?: readonly Performance[];
  weeklyM?: number;
}

export interface Forecast {
  /** Absent when there is no evidence. The range holds four runners in five. */
  estimate?: { timeS: number; lowS: number; highS: number };
  /** What the target is worth against the estimate. */
  onTarget?: string;
  restsOn: string[];
  /** What would give a forecast, or a surer one. Each names the tool that takes the answer. */
  missing: string[];
}

/** A descent has a negative climb. */
export interface Hill {
  atM: number;
  lengthM: number;
  climbM: number;
}

/** Height against distance from the start, both in metres. It holds no positions. */
export interface CourseProfile {
  lengthM: number;
  heights: Curve;
}

export type Course = CourseProfile | { hills: Hill[] };

export interface RaceRequest extends Contest {
  /** Pace the target even when the forecast does not bear it out. */
  insist?: boolean;
  conditions: Conditions;
  course?: Course;
  splitM?: number;
  carbsGPerH?: number;
  gelG?: number;
}

export interface Readiness {
  verdict: "ready" | "mostly ready" | "underprepared" | "still building" | "unknown" | "not fit to race today";
  /** The work really done, a line for each kind. */
  evidence: string[];
  advice: string[];
}

export interface Split {
  to: string;
  pace: string;
  time: string;
  elapsed: string;
  note?: string;
}

export interface RacePacing {
  /** The splits' times sum to this exactly. */
  finishTime: string;
  averagePace: string;
  /** Why this time and no other. */
  basis: string;
  /** The time before the adjustments, where there are any. With them it sums to the finish time. */
  unadjusted?: string;
  adjustments: string[];
  splits: Split[];
}

export interface Fuelling {
  advice: string;
  /** When and where to take each. */
  gels: string[];
}

/** A race day as the athlete reads it: every value is text in their units. */
export interface RacePlan {
  readiness: Readiness;
  forecast?: string;
  /** Absent with neither a forecast nor a target. */
  pacing?: RacePacing;
  fuelling: Fuelling;
  cautions: string[];
  /** Each names the argument or tool that takes the answer. */
  questions: string[];
}

/** Both throw a `Refusal` for a result or a course that cannot be right. */
export interface RacingCapability {
  forecast(contest: Contest, situation: Situation, supposing?: Supposition): Forecast;
  planRace(request: RaceRequest, situation: Situation): RacePlan;
}
