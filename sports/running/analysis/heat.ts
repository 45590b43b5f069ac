import { formatPercent } from "../../../src/domain/format.ts";
import type { Conditions } from "../../../src/domain/sport.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { allowanceFor, heatOf } from "../fitness/conditions.ts";
import type { Zone } from "../fitness/pacing.ts";
import type { Reading } from "./reading.ts";

/** Stands in when the athlete says that it was hot, and not how hot. */
const HOT_DAY: Conditions = { temperatureC: 28, dewPointC: 21 };

export function wasHot({ activity, conditions, situation }: Reading): boolean {
  return activity.heat === true || (heatOf(conditions ?? {}, situation)?.slowShare ?? 0) >= 0.02;
}

/** What the day's weather does to a pace. */
export function heatFactor(
  zone: Zone,
  hasRests: boolean,
  { activity, conditions, fitness, situation }: Reading,
): number {
  return allowanceFor(conditions ?? (activity.heat ? HOT_DAY : {}), fitness, situation).factor(zone, hasRests);
}

/** The paces that cost the usual effort in this weather, or on a hot day when it was not given. */
export function hotWeatherPaces({ conditions, fitness, pacing, situation }: Reading): string {
  const { format } = situation;
  const isGiven = Boolean(heatOf(conditions ?? {}, situation)?.slowShare);
  const factor = allowanceFor(isGiven && conditions ? conditions : HOT_DAY, fitness, situation).factor("E", false);
  const day = isGiven ? "In this weather" : `On a hot, humid day (${format.units === "imperial" ? "82F" : "28C"})`;
  if (!pacing.measured) return `${day} run about ${formatPercent(factor - 1)} slower, by effort`;
  const { fastSPerKm, slowSPerKm } = pacing.easyRange;
  const [marathon, threshold] = [pacing.mPerS.M, pacing.mPerS.T].map((mPerS) => format.pace((KM_M / mPerS) * factor));
  return `${day} easy is ${format.pace(fastSPerKm * factor, slowSPerKm * factor)}, marathon effort ${marathon} and threshold ${threshold}`;
}
