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

/** With neither a pace nor a weekly distance known, workouts are set in minutes, and their distances are only guesses. */
export function isSetByTime({ score, usualPaceSPerKm, weeklyM }: Fitness): boolean {
  return score === undefined && usualPaceSPerKm === undefined && weeklyM === undefined;
}
