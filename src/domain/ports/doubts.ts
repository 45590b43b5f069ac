import type { Activity, Doubt } from "../activity/activity.ts";
import type { DoubtNumbers } from "../activity/doubt/rules.ts";
import type { Athlete } from "../athlete/athlete.ts";
import type { RuleBook } from "../rules.ts";

/** What the athlete has said that a record can be held against. */
export type Stated = Pick<Athlete, "pool" | "statedFitness">;

/** A sport's doubts, beside those of date, speed and distance that all sports share. Each is given the sport's own activities, oldest first. */
export interface DoubtCapability {
  /** Those that seem to have had help, such as a motor. They are marked, and still count as time. */
  seemAssisted?(activities: readonly Activity[], numbers: DoubtNumbers): Set<Activity>;
  /** Faults of the recording. They come before the shared doubts, because they name the cause. */
  ofRecording?(activities: readonly Activity[], stated: Stated, numbers: DoubtNumbers): Map<Activity, Doubt>;
  /** Doubts of the sport's own measures, among the activities that raised no other. */
  ofMeasures?(
    activities: readonly Activity[],
    stated: Stated,
    numbers: DoubtNumbers,
    rules: RuleBook,
  ): Map<Activity, Doubt>;
}
