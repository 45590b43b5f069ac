// What files and services alike make of a recording.

import type { ActivityDetail, ActivityFacts, Lap, SportName, Streams } from "../src/domain/activity/activity.ts";
import { known } from "../src/domain/activity/merging/merge-facts.ts";
import { isPedalled, saysAssisted } from "../src/domain/activity/recording/ride-measures.ts";
import { withoutFaults } from "../src/domain/activity/recording/sensor-faults.ts";
import { isOnFoot } from "../src/domain/activity/sport-names.ts";
import { round } from "../src/domain/measures/numbers.ts";

/** By FIT's name for a step's intensity, which Garmin Connect writes in capitals. */
export const LAP_ROLES: Partial<Record<string, Lap["role"]>> = {
  warmup: "warmup",
  active: "work",
  interval: "work",
  rest: "recovery",
  recovery: "recovery",
  cooldown: "cooldown",
};

const SPORT_TYPES: readonly (readonly [RegExp, SportName])[] = [
  [/Run$/, "running"],
  [/^WeightTraining$/, "strength"],
  [/Ride$|^Cyclocross$/, "cycling"],
  [/Swim$/, "swimming"],
  [/^Walk$/, "walking"],
  [/^Hike$/, "hiking"],
];

/** From Strava's names for activity types, which Intervals.icu uses too. */
export function sportOfType(type: string): SportName {
  return SPORT_TYPES.find(([pattern]) => pattern.test(type))?.[1] ?? "other";
}

export function terrainOfType(type: string, isOnTrainer: boolean | undefined): ActivityFacts["terrain"] {
  if (type === "OpenWaterSwim") return "open-water";
  if (isOnTrainer || type.startsWith("Virtual")) return "indoor";
  return type === "TrailRun" ? "trail" : undefined;
}

/** From a cadence that counts one leg. */
export function stepsPerMinute(sport: SportName, cadence: number | undefined): number | undefined {
  return cadence && isOnFoot(sport) ? round(cadence * 2) : undefined;
}

interface RideFigures {
  /** The source's own word for the kind of activity. */
  type?: string | undefined;
  normalizedW?: number | undefined;
  cadence?: number | undefined;
}

/** What only a ride has. Its cadence counts whole turns of the pedals, so it is never doubled. */
export function rideFacts(sport: SportName, { type, normalizedW, cadence }: RideFigures): Partial<ActivityFacts> {
  if (!isPedalled(sport)) return {};
  return known({
    normalizedPowerW: round(normalizedW ?? 0) || undefined,
    avgCadenceRpm: round(cadence ?? 0) || undefined,
    assisted: saysAssisted(type) || undefined,
  });
}

type Samples = (number | null)[];
export type Sensor = "distance" | "velocity_smooth" | "heartrate" | "altitude" | "cadence" | "watts";

/** `samplesOf` gives a value for each time, by Strava's name. `steps` is per count of cadence, and absent when not on foot. */
export function sensorStreams(
  timeS: number[],
  steps: number | undefined,
  samplesOf: (name: Sensor) => Samples,
): Streams | undefined {
  function stream(name: Sensor, scale: number, times = 1): Samples | undefined {
    const samples = samplesOf(name);
    if (samples.length !== timeS.length) return undefined;
    // A strap that drops out reads 0.
    const least = name === "heartrate" ? 0 : Number.NEGATIVE_INFINITY;
    const values = samples.slice();
    for (let at = 0; at < values.length; at++) {
      const value = values[at] ?? least;
      values[at] = value <= least ? null : Math.round(value * times * scale) / scale;
    }
    // A stream of nothing but zeros comes from a sensor that was not there.
    return values.some(Boolean) ? values : undefined;
  }
  const sensors = known({
    distanceM: stream("distance", 10),
    speedMPerS: stream("velocity_smooth", 100),
    hr: stream("heartrate", 1),
    altitudeM: stream("altitude", 10),
    cadenceSpm: steps === undefined ? undefined : stream("cadence", 1, steps),
    powerW: stream("watts", 1),
  });
  return Object.keys(sensors).length > 0 ? { timeS, ...sensors } : undefined;
}

/** Leaves out the streams and pauses when there are none. */
export function detailWith(
  laps: Lap[],
  streams: Streams | undefined,
  pauses: ActivityDetail["pauses"],
): ActivityDetail {
  return { laps, ...(streams && { streams }), ...(pauses?.[0] && { pauses }) };
}

/** Sensor faults are looked for only in a run. */
export function withDetail(
  facts: ActivityFacts,
  detail: ActivityDetail,
): { facts: ActivityFacts; detail: ActivityDetail } {
  return { facts: facts.sport === "running" ? withoutFaults(facts, detail) : facts, detail };
}
