import { ageOn } from "./athlete.ts";
import { highest } from "./numbers.ts";
import type { Situation } from "./situation.ts";

export const HEART_RATE_RULES = {
  "heart-rate-anchors": [
    "age_formula_bpm",
    "age_formula_bpm_per_year",
    "threshold_of_max_share",
    "highest_believable_bpm",
  ],
} as const;

export interface Anchor {
  bpm: number;
  basis: "stated" | "observed" | "age" | "estimated";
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

/** The athlete's own figures first, then the best stand-in, each saying what it rests on. */
export function heartRateAnchors(situation: Situation): HeartRateAnchors {
  const { athlete, today } = situation;
  const rule = situation.rules.numbers(HEART_RATE_RULES)["heart-rate-anchors"];
  const stated = (bpm: number | undefined): Anchor | undefined => (bpm ? { bpm, basis: "stated" } : undefined);

  const age = ageOn(athlete, today);
  const byAge = age === undefined ? 0 : Math.round(rule.age_formula_bpm - rule.age_formula_bpm_per_year * age);
  const observed = observedMaxHr(situation, rule.highest_believable_bpm);
  const guessedMax: Anchor = observed > byAge ? { bpm: observed, basis: "observed" } : { bpm: byAge, basis: "age" };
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
