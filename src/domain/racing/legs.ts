import type { SportName } from "../activity/activity.ts";
import type { Leg } from "../athlete/goal.ts";
import { sum } from "../measures/numbers.ts";

/** A middle finisher's speeds: 2:20 for 100 m, 26 km/h and 6:15 a kilometre. A convention. */
const ROUGH_M_PER_S: Partial<Record<SportName, number>> = { swimming: 100 / 140, cycling: 26 / 3.6 };
const ROUGH_ON_FOOT_M_PER_S = 1000 / 375;

/** A leg's time for nobody in particular. It weighs one leg against another, and stands in where there is no evidence. */
export function roughTimeS({ sport, distanceM }: Leg): number {
  return distanceM / (ROUGH_M_PER_S[sport] ?? ROUGH_ON_FOOT_M_PER_S);
}

/** A little beyond the records: 400 m in a pool, a short time trial, and 5 km on the track. */
const FASTEST_M_PER_S: Partial<Record<SportName, number>> = { swimming: 1.95, cycling: 16.5 };
const FASTEST_ON_FOOT_M_PER_S = 6.8;
const SLOWEST_MULTIPLE = 3.5;

/** The times between which anyone could finish these legs. */
export function possibleTimes(legs: readonly Leg[]): { fastestS: number; middleS: number; slowestS: number } {
  const middleS = sum(legs, roughTimeS);
  const fastestS = sum(legs, (leg) => leg.distanceM / (FASTEST_M_PER_S[leg.sport] ?? FASTEST_ON_FOOT_M_PER_S));
  return { fastestS, middleS, slowestS: middleS * SLOWEST_MULTIPLE };
}
