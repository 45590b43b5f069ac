import type { SportName } from "../activity/activity.ts";
import type { Leg } from "../athlete/goal.ts";

/** A middle finisher's speeds: 2:20 for 100 m, 26 km/h and 6:15 a kilometre. A convention. */
const ROUGH_M_PER_S: Partial<Record<SportName, number>> = { swimming: 100 / 140, cycling: 26 / 3.6 };
const ROUGH_ON_FOOT_M_PER_S = 1000 / 375;

/** A leg's time for nobody in particular. It weighs one leg against another, and stands in where there is no evidence. */
export function roughTimeS({ sport, distanceM }: Leg): number {
  return distanceM / (ROUGH_M_PER_S[sport] ?? ROUGH_ON_FOOT_M_PER_S);
}
