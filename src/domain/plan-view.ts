import type { Day } from "./calendar.ts";
import type { Outcome } from "./match.ts";
import type { PlanWeek } from "./plan.ts";
import type { Workout, WorkoutCard } from "./workout.ts";

export interface WorkoutView extends WorkoutCard {
  workout: Workout;
  outcome: Outcome;
}

/** This week is firm, the next three are the outlook, and later weeks an outline. */
export type Horizon = "past" | "firm" | "outlook" | "outline";

/** A plan week ready to be shown, in a tool result or in the notebook. */
export interface WeekView extends PlanWeek {
  /** From 1. */
  number: number;
  end: Day;
  horizon: Horizon;
  workouts: WorkoutView[];
  /** Planned running, races included: the sum of its workouts. */
  distanceM: number;
  durationS: number;
  /** The longest training run. */
  longestM: number;
  /** Running done in this week, what was only reported included. */
  doneM: number;
  doneS: number;
  /** The part of it that rests on the athlete's word that a workout was done, counted at its planned size. */
  reportedM: number;
  reportedS: number;
  /** True when the running is set by time and no pace is known, so distances are guesses and must not be shown. */
  byTime: boolean;
}
