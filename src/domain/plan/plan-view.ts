import type { Activity } from "../activity/activity.ts";
import type { Totals, Volume } from "../activity/totals.ts";
import type { EnduranceSport } from "../athlete/trained-sports.ts";
import type { Day } from "../measures/calendar.ts";
import type { Workout, WorkoutCard } from "../workout/workout.ts";
import type { Outcome } from "./matching/match.ts";
import type { PlanWeek } from "./plan.ts";

export interface WorkoutView extends WorkoutCard {
  workout: Workout;
  outcome: Outcome;
  /** Set for a leg of a brick or a race, whose `title` gives its place. It is the brick leg's own title, or the race's name. */
  bareTitle?: string;
}

/** One sport's part of a week that is sized by time. */
export interface SportWeek extends Volume {
  sport: EnduranceSport;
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
  ascentM: number;
  /** The longest training run. */
  longestM: number;
  /** Running done in this week, what was only reported included. */
  done: Totals;
  /** The part that was only reported as done, counted at its planned size. */
  reported: Totals;
  /** Of any sport, on the week's days. */
  activities: Activity[];
  /** Those of the activities that belong to no workout. */
  unplannedIds: string[];
  /** True when the running is set by time and no pace is known, so distances are guesses and must not be shown. */
  byTime: boolean;
  /** True in a plan for a trail race. Its weeks lead with time, and hikes count in their time and climb. */
  isTrail: boolean;
  /** Set in a week that is sized by time. The week's totals are then the time of these sports, with no distance. */
  bySport?: SportWeek[];
}
