import type { Performance } from "./activity.ts";
import type { Day } from "./calendar.ts";

/** All that a sport needs to turn symbolic intensities into numbers. Each plan version pins one. */
export interface Fitness {
  /** The sport's own index. Absent when there is no evidence: the athlete then trains by effort. */
  score?: number;
  evidence?: Performance & { kind: "race" | "training"; date: Day; activityId?: string };
  /** The score before a deduction for time off. */
  scoreBeforeBreak?: number;
  weeklyM?: number;
  /** The athlete's usual pace, for estimates when there is no score. */
  usualPaceSPerKm?: number;
}
