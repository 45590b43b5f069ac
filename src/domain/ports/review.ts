import type { Message, MessageValue } from "../../text/message.ts";
import type { Activity, Performance } from "../activity/activity.ts";
import type { Day, DayRange } from "../measures/calendar.ts";
import type { Matching } from "../plan/matching/matching.ts";
import type { Situation } from "../situation.ts";
import type { Workout } from "../workout/workout.ts";

/** Everything on record. A review can look years back, where a situation stops at `HISTORY_DAYS`. */
export interface TrainingRecord extends Pick<Matching, "outcomeOf"> {
  /** Today's. */
  situation: Situation;
  /** Oldest first, with suspect ones left out. */
  activitiesIn(days: DayRange): Activity[];
  suspectsIn(days: DayRange): Activity[];
  /** Of every plan, archived ones included, oldest first, each with its fitness. */
  workoutsIn(days: DayRange): Workout[];
  /** True when a plan was in force that day, so that a day with no workout was meant as rest. */
  wasPlanned(day: Day): boolean;
  workoutOf(activity: Activity): Workout | undefined;
  isOrphan(activity: Activity): boolean;
  /** The situation with the activities that it held at the end of an earlier day, and no plan. */
  asOf(day: Day): Situation;
}

/** `unclear` has figures to show, and says nothing either way. */
export type Trend = "better" | "steady" | "worse" | "unclear";

/** One sign of how the athlete is taking the training. */
export interface Signal {
  name: string;
  /** Only `performance` can show progress: a rested body is not a fitter one. */
  kind: "performance" | "recovery";
  trend: Trend;
  /** It is judged by itself and not against the weeks before, so `worse` means only that it is a warning. */
  hasNoBaseline?: true;
  /** The figures, in the athlete's units. */
  text: string;
  rule: string;
}

/** A race or a test, against the last one like it. */
export interface Measurement {
  date: Day;
  trend: Trend;
  text: string;
  rule: string;
}

export interface Intensity {
  /** The figures, with the method of counting. */
  text: string;
  /** Set when too little was easy. */
  warning?: Signal;
}

/** An activity's time over one distance. */
export interface Mark extends Performance {
  activity: Activity;
  /** The activity's own time, its fastest stretch of that length, or what its average pace comes to. */
  basis: "whole" | "stretch" | "average";
}

/** A best that is no time over a distance. */
export interface OtherRecord {
  name: Message;
  figure: MessageValue;
  activity: Activity;
}

/** What a sport can say about a stretch of training. Only for `measurements` can `days` reach past today. */
export interface ReviewCapability {
  /** Gaps with none of this sport on record, which the athlete has not confirmed as time off. */
  silences?(days: DayRange, record: TrainingRecord): (DayRange & { isMissingData: boolean })[];
  intensity?(days: DayRange, record: TrainingRecord): Intensity | undefined;
  /** Against the weeks before, or against the range given. */
  signals?(days: DayRange, record: TrainingRecord, against?: DayRange): Signal[];
  /** Oldest first. */
  measurements?(days: DayRange, record: TrainingRecord): Measurement[];
  /** The distances at which the sport keeps records, shortest first. */
  recordDistancesM?: readonly number[];
  /** A time over this distance for each activity that has one fit for a record, in the order given. */
  marks?(distanceM: number, activities: readonly Activity[], situation: Situation): Mark[];
  otherRecords?(activities: readonly Activity[]): OtherRecord[];
  records?(days: DayRange, record: TrainingRecord): string[];
  /** A line for each exercise. They are shown, and have no part in the verdict. */
  lifts?(days: DayRange, record: TrainingRecord, against?: DayRange): string[];
}
