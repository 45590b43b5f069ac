import type { SportName } from "../../activity/activity.ts";
import { speedsMPerS } from "../../activity/untimed.ts";
import { ENDURANCE_SPORTS } from "../../athlete/trained-sports.ts";
import { median } from "../../measures/numbers.ts";
import { HOUR_S, KM_M } from "../../measures/units.ts";
import type { Situation } from "../../situation.ts";
import { ACROSS_SPORTS_RULES } from "./rules.ts";

const USUAL_SPEED_ACTIVITIES = 10;

/** The athlete's median speed in their latest activities of this sport, or else a common one. */
export function usualMPerS(sport: SportName, { activities, rules }: Situation): number {
  const speeds = speedsMPerS(sport, activities);
  if (speeds.length > 0) return median(speeds.slice(-USUAL_SPEED_ACTIVITIES)) ?? 0;
  const rule = rules.numbers(ACROSS_SPORTS_RULES)["other-sports"];
  const own = ENDURANCE_SPORTS.find((name) => name === sport);
  const kmPerH = own ? rule[`${own}_km_per_h`] : rule.on_foot_km_per_h;
  return (kmPerH * KM_M) / HOUR_S;
}
