import type { ActivityFacts, Performance } from "../domain/activity/activity.ts";
import { swimmingTimeS } from "../domain/activity/swim-facts.ts";
import {
  POOL_UNIT_M,
  type PoolUnit,
  poolAt,
  poolText,
  swimDistanceText,
  swimPaceText,
} from "../domain/athlete/swim-speed.ts";
import { roundTo } from "../domain/measures/numbers.ts";
import { type Units, YARD_M } from "../domain/measures/units.ts";
import { type Format, formatClock } from "./format.ts";

// Swimmers count in metres or yards, and in time for 100 of them.

const POOL_LENGTH = 25;
/** Some sources round a distance to the metre. */
const ROUNDING_M = 0.5;

type Swum = Pick<ActivityFacts, "distanceM" | "poolLengthM">;

/** The pool's own unit, where it is known or the distances are whole lengths in only one. Otherwise the athlete's. */
export function swimUnitOf(swum: readonly Swum[], units: Units): PoolUnit {
  const pool = poolAt(swum[0]?.poolLengthM);
  if (pool) return pool.unit;
  const fits = (unit: PoolUnit): boolean =>
    swum.every(
      ({ distanceM = 0 }) => Math.abs(distanceM - roundTo(distanceM, POOL_LENGTH * POOL_UNIT_M[unit])) <= ROUNDING_M,
    );
  const [usual, other] = units === "imperial" ? (["yd", "m"] as const) : (["m", "yd"] as const);
  // One distance in 23 fits a yard pool by chance, so it takes several, or one that fits to the centimetre.
  const distances = swum.flatMap(({ distanceM }) => distanceM || []);
  const isExact = distances.some((one) => Math.abs(one - roundTo(one, POOL_LENGTH * YARD_M)) < 0.015);
  const isEvidence = other === "m" || distances.length > 1 || isExact;
  return isEvidence && !fits(usual) && fits(other) ? other : usual;
}

export function paceOfSwim({ distanceM, durationS }: Performance, unit: PoolUnit): string {
  return swimPaceText(unit, (100 * POOL_UNIT_M[unit] * durationS) / distanceM);
}

/** `1500m` at `1:52/100m`. The pace leaves out the rests where they are known, and `swim_time` then says so. */
export function swimFigures(
  swim: Partial<ActivityFacts> & { suspect?: string },
  units: Units,
  unit = swimUnitOf([swim], units),
): Record<"distance" | "pace" | "pool" | "swim_time", string | undefined> {
  const { distanceM, durationS, suspect } = swim;
  const [swimS = durationS, pool] = [swimmingTimeS(swim), poolAt(swim.poolLengthM)];
  return {
    distance: distanceM ? swimDistanceText(distanceM, unit) : undefined,
    pace: distanceM && swimS && !suspect ? paceOfSwim({ distanceM, durationS: swimS }, unit) : undefined,
    pool: pool && poolText(pool),
    swim_time: swimS && durationS && durationS - swimS >= 1 ? formatClock(swimS) : undefined,
  };
}

/** The format for an activity's own figures: a swim's distances, paces and speeds are in its pool's terms. */
export function formatOf(activity: Partial<ActivityFacts>, format: Format): Format {
  if (activity.sport !== "swimming") return format;
  const unit = swimUnitOf([activity], format.units);
  const distance = (distanceM: number): string => swimDistanceText(distanceM, unit);
  const hundredS = (sPerKm: number): number => (sPerKm * POOL_UNIT_M[unit]) / 10;
  return {
    ...format,
    distance,
    raceDistance: distance,
    pace: (sPerKm, slowSPerKm = sPerKm) => swimPaceText(unit, hundredS(sPerKm), hundredS(slowSPerKm)),
    speed: (mPerS) => paceOfSwim({ distanceM: mPerS, durationS: 1 }, unit),
  };
}

/** The format for totals of these activities: swims, and nothing else, add up in the unit of the latest one's pool. */
export function formatOfAll(activities: readonly Partial<ActivityFacts>[], format: Format): Format {
  const latest = activities.at(-1);
  return latest && activities.every(({ sport }) => sport === latest.sport) ? formatOf(latest, format) : format;
}
