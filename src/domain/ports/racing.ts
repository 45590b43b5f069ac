import type { Message } from "../../text/message.ts";
import type { Reason } from "../../text/reasons.ts";
import type { Performance } from "../activity/activity.ts";
import type { Leg, Race } from "../athlete/goal.ts";
import type { Day } from "../measures/calendar.ts";
import type { Curve } from "../measures/numbers.ts";
import type { Situation } from "../situation.ts";
import type { Darkness, LegPlan, Station, Waypoint } from "./course.ts";
import type { RaceConditions, Stage, StagePlan } from "./leg.ts";

/** The ground of a trail race, from fire roads to rock and roots. */
export const SURFACES = ["smooth", "singletrack", "technical"] as const;
export type Surface = (typeof SURFACES)[number];

/** A race to forecast or to pace. One that is not on the calendar has no date. */
export interface Contest {
  distanceM: number;
  /** Absent for a road race. */
  legs?: Leg[];
  ascentM?: number;
  surface?: Surface;
  date?: Day;
  targetTimeS?: number;
}

/** Hypothetical inputs that replace the athlete's record in a what-if. */
export interface Supposition {
  results?: readonly Performance[];
  weeklyM?: number;
}

export interface Forecast {
  /** True for anything but a road race up to the marathon. It has no pace, and its range is a convention. */
  isByEffort?: boolean;
  /** Absent when there is no evidence. Up to a road marathon, the range is an 80% interval. */
  estimate?: { timeS: number; lowS: number; highS: number };
  /** For a ride, a swim or a race of several legs. */
  stages?: Stage[];
  /** How realistic the target is, given the estimate. */
  onTarget?: string;
  restsOn: string[];
  /** How far off it would have been for this athlete's own races. */
  record?: string | undefined;
  /** What would give a forecast, or a surer one. Each names the tool that takes the answer. */
  missing: string[];
}

/** A descent has a negative climb. */
export interface Hill {
  atM: number;
  lengthM: number;
  climbM: number;
}

export const HEIGHT_UNITS = ["m", "ft"] as const;
export type HeightUnit = (typeof HEIGHT_UNITS)[number];

/** Height against distance from the start, both in metres. It holds no positions. */
export interface CourseProfile {
  lengthM: number;
  /** Empty when the file has none for much of the way. */
  heights: Curve;
  waypoints?: Waypoint[] | undefined;
  /** The athlete has said which unit the file's heights were in. */
  isUnitConfirmed?: boolean | undefined;
}

export type Course = CourseProfile | { hills: Hill[] };

export interface RaceRequest extends Contest {
  /** Pace the target even when the forecast does not bear it out. */
  insist?: boolean;
  conditions: RaceConditions;
  course?: Course;
  stations?: Station[];
  /** The time of day. */
  startS?: number;
  dark?: Darkness;
  splitM?: number;
  carbsGPerH?: number;
  gelG?: number;
  /** Speak of food with no grams and no body weight. */
  withoutFoodFigures?: boolean;
}

export const READINESS_VERDICTS = [
  "ready",
  "mostly ready",
  "underprepared",
  "still building",
  "unknown",
  "not fit to race today",
] as const;

export interface Readiness {
  verdict: (typeof READINESS_VERDICTS)[number];
  /** The work really done, a line for each kind. */
  evidence: Message[];
  advice: Reason[];
}

export interface Split {
  toM: number;
  sPerKm: number;
  elapsedS: number;
  isEasyStart: boolean;
  /** Each is absent when it is too small to mention. */
  upM?: number | undefined;
  downM?: number | undefined;
}

/** What one condition adds to the time, in whole seconds. */
export interface Adjustment extends Reason {
  addedS: number;
}

export interface RacePacing {
  /** The last split ends at this exactly. */
  finishS: number;
  /** Why this time and no other. */
  basis: Reason;
  /** The time before the adjustments, where there are any. With them it sums to the finish time. */
  unadjustedS?: number | undefined;
  adjustments: Adjustment[];
  splits: Split[];
}

export interface Fuelling {
  advice: Reason;
  gels: { atS: number; atM: number }[];
  /** Set when the gels follow a default amount. */
  isUnrehearsed?: boolean | undefined;
}

/** A is for a good day, B is the paced plan, and C is for a bad day. */
export interface RaceGoal {
  label: "A" | "B" | "C";
  /** Absent for a goal that is not a time. */
  timeS?: number | undefined;
  text: Message;
}

/** Messages and SI figures, so that a kept plan can be shown in any language and units. */
export interface RacePlan {
  readiness: Readiness;
  forecast?: Message | undefined;
  /** Absent with neither a forecast nor a target. */
  pacing?: RacePacing | undefined;
  /** In place of `pacing`, for a trail race or an ultra. */
  byLegs?: LegPlan | undefined;
  /** In place of `pacing`, for a ride, a swim or a race of several legs. */
  byStages?: StagePlan | undefined;
  fuelling: Fuelling;
  /** These five speak to the athlete. A plan kept by the first release has none of them. */
  goals?: RaceGoal[] | undefined;
  warmUp?: Message | undefined;
  decision?: Message | undefined;
  runWalk?: Message | undefined;
  eating?: Message[] | undefined;
  cautions: Reason[];
  /** For the model. Each names the argument or tool that takes the answer. */
  questions: string[];
}

/** The first two throw a `Refusal` for a result or a course that cannot be right. */
export interface RacingCapability {
  forecast(contest: Contest, situation: Situation, supposing?: Supposition): Forecast;
  planRace(request: RaceRequest, situation: Situation): RacePlan;
  /** What today is for. Undefined outside the last days before the race and its morning. */
  purposeOfToday?(race: Race, situation: Situation): Reason | undefined;
}
