import { addDays, type Day } from "../measures/calendar.ts";
import { highest, median, quantile } from "../measures/numbers.ts";
import { MINUTE_S } from "../measures/units.ts";
import type { RuleBook } from "../rules.ts";
import type { Situation } from "../situation.ts";
import { ageOn } from "./athlete.ts";

export const HEART_RATE_RULES = {
  "heart-rate-anchors": [
    "age_formula_bpm",
    "age_formula_bpm_per_year",
    "threshold_of_max_share",
    "highest_believable_bpm",
    "learning_days",
    "learning_least_runs",
    "hardest_runs_share",
    "hardest_of_max_share",
    "usual_of_max_share",
  ],
} as const;

export interface Anchor {
  bpm: number;
  basis: "stated" | "observed" | "learned" | "age" | "estimated";
}

export interface HeartRateAnchors {
  maxHr?: Anchor;
  restingHr?: Anchor;
  thresholdHr?: Anchor;
}

/** The highest reading reached on two different days, since one alone is often a sensor spike. */
function observedMaxHr({ activities }: Situation, highestBelievableBpm: number): number {
  const believable = activities.filter(({ maxHr }) => maxHr !== undefined && maxHr <= highestBelievableBpm);
  const top = believable.toSorted((a, b) => (b.maxHr ?? 0) - (a.maxHr ?? 0));
  return highest(
    top.filter(({ date }) => date !== top[0]?.date),
    ({ maxHr }) => maxHr ?? 0,
  );
}

export interface LearnedMaxHr {
  bpm: number;
  /** False when all runs had similar effort. The figure is then only a lower bound. */
  isFromHardRuns: boolean;
}

/** A maximum from the average heart rates of whole runs, which a sensor's spike hardly moves. */
export function learnedMaxHr(averagesBpm: readonly number[], rules: RuleBook): LearnedMaxHr | undefined {
  const rule = rules.numbers(HEART_RATE_RULES)["heart-rate-anchors"];
  const possible = averagesBpm.filter((bpm) => bpm <= rule.highest_believable_bpm * rule.hardest_of_max_share);
  if (possible.length < Math.max(1, rule.learning_least_runs)) return undefined;
  const byHardest = (quantile(possible, 1 - rule.hardest_runs_share) ?? 0) / rule.hardest_of_max_share;
  const byUsual = (median(possible) ?? 0) / rule.usual_of_max_share;
  const bpm = Math.min(rule.highest_believable_bpm, Math.round(Math.max(byHardest, byUsual)));
  return { bpm, isFromHardRuns: byHardest >= byUsual };
}

/** A shorter run's average is mostly the climb from rest. */
const LEAST_HEART_RATE_RUN_S = 10 * MINUTE_S;

function learnedFromRuns({ activities, earlierActivities, today, rules }: Situation): LearnedMaxHr | undefined {
  const from = addDays(today, -rules.numbers(HEART_RATE_RULES)["heart-rate-anchors"].learning_days);
  const earlierOnes = earlierActivities.slice(earlierActivities.findLastIndex(({ date }) => date < from) + 1);
  const averagesBpm = [...earlierOnes, ...activities]
    .filter(({ sport, durationS, avgHr }) => avgHr && sport === "running" && durationS >= LEAST_HEART_RATE_RUN_S)
    .map(({ avgHr = 0 }) => avgHr);
  return learnedMaxHr(averagesBpm, rules);
}

export function maxHrByAge({ athlete, rules }: Situation, day: Day): number | undefined {
  const rule = rules.numbers(HEART_RATE_RULES)["heart-rate-anchors"];
  const age = ageOn(athlete, day);
  return age === undefined ? undefined : Math.round(rule.age_formula_bpm - rule.age_formula_bpm_per_year * age);
}

/** Stated heart rates where there are any, otherwise the best estimate, each with its basis. */
export function heartRateAnchors(situation: Situation): HeartRateAnchors {
  const { athlete, today } = situation;
  const rule = situation.rules.numbers(HEART_RATE_RULES)["heart-rate-anchors"];
  const stated = (bpm: number | undefined): Anchor | undefined => (bpm ? { bpm, basis: "stated" } : undefined);

  const learned = athlete.maxHr ? undefined : learnedFromRuns(situation);
  const standIn: Anchor = learned?.isFromHardRuns
    ? { bpm: learned.bpm, basis: "learned" }
    : { bpm: maxHrByAge(situation, today) ?? 0, basis: "age" };
  const observed = observedMaxHr(situation, rule.highest_believable_bpm);
  const guessedMax: Anchor = observed > standIn.bpm ? { bpm: observed, basis: "observed" } : standIn;
  const maxHr = stated(athlete.maxHr) ?? (guessedMax.bpm > (athlete.thresholdHr ?? 0) ? guessedMax : undefined);

  const estimatedThreshold: Anchor | undefined = maxHr && {
    bpm: Math.round(maxHr.bpm * rule.threshold_of_max_share),
    basis: "estimated",
  };
  return {
    maxHr,
    restingHr: stated(athlete.restingHr),
    thresholdHr: stated(athlete.thresholdHr) ?? estimatedThreshold,
  };
}

/** Whether anything shows that they can measure it: a figure that they gave, or a recording. Their age shows nothing. */
export function hasHeartRateMonitor({ athlete, activities }: Situation): boolean {
  const stated = [athlete.maxHr, athlete.thresholdHr, ...Object.values(athlete.sportThresholdHr ?? {})];
  return stated.some(Boolean) || activities.some(({ avgHr, maxHr }) => avgHr ?? maxHr);
}
