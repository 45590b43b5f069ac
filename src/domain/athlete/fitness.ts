import type { PowerBest } from "../activity/activity.ts";
import { type Performance, SPORT_NAMES, type SportName } from "../activity/activity.ts";
import type { Day } from "../measures/calendar.ts";

/** What a threshold power rests on. */
export interface PowerSource {
  kind: "test" | "ramp" | "stated" | "ride" | "critical-power";
  date: Day;
  effort?: PowerBest;
  /** The ride that held the effort. */
  activityId?: string;
  /** No test or statement lies under it. */
  isLowerBound?: boolean;
}

/** All that a sport needs to turn symbolic intensities into numbers. Each plan version pins one for each sport. */
export interface Fitness {
  /** The sport's own index. Absent when there is no evidence: the athlete then trains by effort. */
  score?: number;
  /** The recent race behind it. A plan made by an earlier release may name an effort in training. */
  evidence?: Performance & { kind: "race" | "training"; date: Day; activityId?: string };
  /** Set when the score is a cautious estimate from training, and not from a race. The range is an 80% interval. */
  estimate?: { score: number; low: number; high: number; sessions: number; withHeartRate: number; races: number };
  /** Where a threshold came from, and when. `shortS` is the second time of a test in two parts. */
  basis?: { kind: "test" | "race" | "stated" | "training"; date: Day; shortS?: number };
  /** The forecast at each distance, as a multiple of what the score alone gives. Shortest first. */
  raceTimes?: { distanceM: number; multiple: number }[];
  power?: PowerSource;
  /** The least change of score that is worth new targets, for a sport whose scale is not running's. */
  noticeable?: number;
  /** The score before a deduction for time off. */
  scoreBeforeBreak?: number;
  weeklyM?: number;
  /** The athlete's usual pace, for estimates when there is no score. */
  usualPaceSPerKm?: number;
}

/** A sport that offers no fitness has no entry. */
export type FitnessBySport = Partial<Record<SportName, Fitness>>;

/** Empty for a sport that has none, which then trains by effort. */
export function fitnessIn({ fitness }: { fitness: FitnessBySport }, sport: SportName): Fitness {
  return fitness[sport] ?? {};
}

/** The estimate on a day, with its 80% range. */
export interface FitnessOnDay {
  date: Day;
  score: number;
  low: number;
  high: number;
}

export interface FitnessHistory {
  /** What the sport calls its score. */
  measure: string;
  /** A score as the athlete reads it, where that is not the bare number. */
  shown?(score: number): string;
  /** Oldest first, through the whole record. A stretch with no evidence has none. */
  days: FitnessOnDay[];
  races: Pick<FitnessOnDay, "date" | "score">[];
  /** The score that today's training goes by, where that can differ from the estimate. */
  trainingScore?: number;
  /** How far off the forecasts would have been for the athlete's own races, in a sentence. */
  record: string | undefined;
}

/** True for no threshold, and for one that is only the least that ordinary training shows. */
export function isUntested({ score, power, basis }: Fitness): boolean {
  return score === undefined || power?.isLowerBound === true || basis?.kind === "training";
}

/** With neither a pace nor a weekly distance known, workouts are set in minutes, and their distances are only guesses. */
export function isSetByTime(fitness: Fitness | undefined): boolean {
  return fitness !== undefined && (fitness.score ?? fitness.usualPaceSPerKm ?? fitness.weeklyM) === undefined;
}

/** Less than these is noise, and not worth new paces. */
const NOTICEABLE = { score: 0.5, raceTimeShare: 0.015 };

export function hasMoved(pinned: Fitness, current: Fitness): boolean {
  if (current.score === undefined) return false;
  if (pinned.score === undefined || Math.abs(current.score - pinned.score) >= (current.noticeable ?? NOTICEABLE.score))
    return true;
  // More volume makes a long race faster at the same score.
  const [was, is] = [pinned.raceTimes?.at(-1), current.raceTimes?.at(-1)];
  return was !== undefined && is !== undefined && Math.abs(is.multiple / was.multiple - 1) >= NOTICEABLE.raceTimeShare;
}

/** Only the sports that the plan has workouts in: a runner's new FTP changes nothing in theirs. */
export function hasAnyMoved(
  plan: { fitness: FitnessBySport; workouts: readonly { sport: SportName }[] },
  current: FitnessBySport,
): boolean {
  return SPORT_NAMES.some(
    (sport) =>
      hasMoved(fitnessIn(plan, sport), current[sport] ?? {}) && plan.workouts.some((one) => one.sport === sport),
  );
}
