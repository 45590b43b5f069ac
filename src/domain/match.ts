import type { Activity } from "./activity.ts";
import type { Day } from "./calendar.ts";

/** The athlete's word on what became of a workout. With no `workoutId`, it says that the activities were extras. */
export interface Match {
  id: string;
  /** The day that the workout was planned for when they said it, or the activity's. */
  date: Day;
  workoutId?: string;
  activityIds: string[];
  said?: "done" | "partial" | "skipped";
  note?: string;
}

/**
 * What became of a workout. `done` and `partial` have an activity behind them, or for `partial` the athlete's word;
 * `reported` is done by their word alone; `no_evidence` is a day that is over with nothing known, which is not the same
 * as `skipped`; `unsettled` has candidates, none of them clear.
 */
export type WorkoutState = "planned" | "done" | "partial" | "reported" | "skipped" | "no_evidence" | "unsettled";

export interface Outcome {
  state: WorkoutState;
  activities: Activity[];
  by?: "athlete" | "pairing" | "only_candidate";
  note?: string;
}
