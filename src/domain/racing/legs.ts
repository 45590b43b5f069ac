import { traitsOf } from "../activity/sport-traits.ts";
import type { Leg } from "../athlete/goal.ts";
import { sum } from "../measures/numbers.ts";
import type { RuleBook } from "../rules.ts";

/** A leg's time for nobody in particular. It weighs one leg against another, and stands in where there is no evidence. */
export function roughTimeS({ sport, distanceM }: Leg, rules: RuleBook): number {
  return distanceM / traitsOf(sport, rules).usualMPerS;
}

export function roughTotalS(legs: readonly Leg[], rules: RuleBook): number {
  return sum(legs, (leg) => roughTimeS(leg, rules));
}

const SLOWEST_MULTIPLE = 3.5;

/** The times between which anyone could finish these legs. */
export function possibleTimes(
  legs: readonly Leg[],
  rules: RuleBook,
): { fastestS: number; middleS: number; slowestS: number } {
  const middleS = roughTotalS(legs, rules);
  const fastestS = sum(legs, (leg) => leg.distanceM / traitsOf(leg.sport, rules).fastestMPerS);
  return { fastestS, middleS, slowestS: middleS * SLOWEST_MULTIPLE };
}
