import type { SportName } from "./activity.ts";
import type { DayRange, Weekday } from "./calendar.ts";

/** Days on which ordinary life is suspended. They are part of the plan, so they are previewed and can be undone. */
export interface Absence extends DayRange {
  kind: "away" | "ill" | "hurt";
  /** While away: the days that can be run, in place of the usual ones, and the time on each. With neither, there is no running. */
  days?: Weekday[];
  maxTimeS?: number;
  easyOnly?: boolean;
  timezone?: string;
  /** While hurt: the sport that takes the runs' place. */
  crossTraining?: SportName;
}
