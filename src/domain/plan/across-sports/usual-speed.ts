import type { SportName } from "../../activity/activity.ts";
import { traitsOf } from "../../activity/sport-traits.ts";
import { speedsMPerS } from "../../activity/untimed.ts";
import { median } from "../../measures/numbers.ts";
import type { Situation } from "../../situation.ts";

const USUAL_SPEED_ACTIVITIES = 10;

/** The athlete's median speed in their latest activities of this sport, or else a common one. */
export function usualMPerS(sport: SportName, { activities, rules }: Situation): number {
  const speeds = speedsMPerS(sport, activities);
  if (speeds.length > 0) return median(speeds.slice(-USUAL_SPEED_ACTIVITIES)) ?? 0;
  return traitsOf(sport, rules).usualMPerS;
}
