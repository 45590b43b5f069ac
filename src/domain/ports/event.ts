import type { FitnessBySport } from "../athlete/fitness.ts";
import type { Leg, Race } from "../athlete/goal.ts";
import type { RuleBook } from "../rules.ts";
import type { Situation } from "../situation.ts";
import type { Prescription } from "../workout/workout.ts";
import type { TrainingNeeds } from "./needs.ts";
import type { RacingCapability } from "./racing.ts";

/** What one race asks of the days around it, in every sport that the athlete trains. Shares are of an ordinary day. */
export interface RaceDemands {
  /** A long race takes the long workout's place in its week, and the recovery from it counts as a cutback. */
  isLong: boolean;
  taperDays: number;
  /** For a goal race, up to its last week. Each sport sizes that week as a whole. */
  taperShare(daysOut: number): number;
  /** Nothing is hard or long in these last days before any race. */
  quietDays: number;
  /** For a race that is not the goal: the lighter days before it, and how far it must lie before a goal race. */
  easeOff: { days: number; share: number };
  leastDaysBeforeGoal: number;
  restDaysAfter: number;
  easyDaysAfter: number;
  daysBeforeLongWorkout: number;
  recoveryShare(daysAfter: number): number;
}

/** How an event's own people name its distances. */
export interface DistanceWording {
  /** Completes "… is not". */
  allowed: string;
  /** The text is in lower case, with single spaces for hyphens. A `size` has the message `size.NAME`, and reads back. */
  read(text: string): { legs: Leg[]; size?: string | undefined } | undefined;
}

/** A kind of race, such as a road race. A sport registers the events that are its own. */
export interface EventKind {
  /** What `set_goal` takes as `event`. */
  name: string;
  /** The distances that can be planned for, and how to say so. */
  distances: { leastM: number; mostM: number; text: string };
  /** Absent where a distance is a figure with its unit, "half" or "marathon". */
  wording?: DistanceWording;
  /** What a finish time can be. Absent where the one sport's `whyImpossible` is the judge. */
  possibleTimes?(legs: readonly Leg[], rules: RuleBook): { fastestS: number; middleS: number; slowestS: number };
  /** True when a climb means nothing, as in the water. */
  isLevel?: boolean;
  /** In the order they are raced. The first leg's sport leads the season. */
  legsOf(distanceM: number): Leg[];
  demands(distanceM: number, situation: Situation, ascentM?: number): RaceDemands;
  /** The workouts of race day, one for each leg, with a rough time where there is no evidence. */
  entries?(race: Race, fitness: FitnessBySport, situation: Situation): Prescription[];
  /** For an event whose seasons the scheduler sizes by time. Without it, the sport's own planner sizes them. */
  needs?(race: Pick<Race, "distanceM" | "legs" | "ascentM">, situation: Situation): TrainingNeeds;
  /** The forecast and the race-day plan. */
  racing?: RacingCapability;
}
