import type { Streams } from "../../../src/domain/activity.ts";
import { round } from "../../../src/domain/numbers.ts";
import { measured, withoutUnknowns } from "../reading.ts";
import type { FitMessages } from "./messages.ts";
import { twelveBitsAt } from "./strap.ts";

/** One second of a recording. */
export interface Sample {
  /** Seconds since 1970. */
  timeS: number;
  distanceM?: number;
  speedMPerS?: number;
  hr?: number;
  altitudeM?: number;
  /** As the device counts it: one leg, when on foot. */
  cadence?: number;
  powerW?: number;
}

/** Old watches pack speed (cm/s) and distance (1/16 m) into 12 bits each, so the distance starts again every 256 m. */
const PACKED_DISTANCE_WRAP_M = 256;

/** One sample a second at most, in time order: some watches spread a second over several records. */
export function samplesOf(records: FitMessages["record"], strap: ReadonlyMap<number, number>): Sample[] {
  const bySecond = new Map<number, Sample>();
  let packedDistanceM = 0;
  for (const record of records) {
    const { timestamp: timeS, compressed_speed_distance: bytes, cadence } = record;
    if (timeS === undefined) continue;
    const packed = bytes?.some((byte) => byte !== null && byte !== 0xff) ? bytes : undefined;
    if (packed) {
      const stepM = twelveBitsAt(packed, 1) / 16 - (packedDistanceM % PACKED_DISTANCE_WRAP_M);
      packedDistanceM += stepM < 0 ? stepM + PACKED_DISTANCE_WRAP_M : stepM;
    }
    const sample = withoutUnknowns({
      timeS,
      distanceM: record.distance ?? (packed && packedDistanceM),
      speedMPerS: record.enhanced_speed ?? record.speed ?? (packed && twelveBitsAt(packed, 0) / 100),
      hr: measured(record.heart_rate) ?? strap.get(timeS) ?? strap.get(timeS - 1),
      altitudeM: record.enhanced_altitude ?? record.altitude,
      cadence: cadence === undefined ? undefined : cadence + (record.fractional_cadence ?? 0),
      powerW: record.power,
    });
    bySecond.set(timeS, Object.assign(bySecond.get(timeS) ?? {}, sample));
  }
  return [...bySecond.values()].sort((a, b) => a.timeS - b.timeS);
}

/** Where a session's streams start counting. */
interface StreamOrigin {
  startS: number;
  distanceM: number;
  /** Turns the device's cadence into steps a minute. Absent when not on foot. */
  stepsPerCount?: number;
}

export function streamsOf(samples: readonly Sample[], origin: StreamOrigin): Streams | undefined {
  const stream = (
    field: keyof Sample,
    decimals: number,
    convert = (value: number): number => value,
  ): (number | null)[] | undefined => {
    const values = samples.map(({ [field]: value }) => (value === undefined ? null : round(convert(value), decimals)));
    // A stream of nothing but zeros comes from a sensor that was not there.
    return values.some(Boolean) ? values : undefined;
  };
  const { startS, distanceM, stepsPerCount } = origin;
  const streams = withoutUnknowns({
    distanceM: stream("distanceM", 1, (value) => value - distanceM),
    speedMPerS: stream("speedMPerS", 2),
    hr: stream("hr", 0),
    altitudeM: stream("altitudeM", 1),
    cadenceSpm: stepsPerCount === undefined ? undefined : stream("cadence", 0, (value) => value * stepsPerCount),
    powerW: stream("powerW", 0),
  });
  if (Object.keys(streams).length === 0) return undefined;
  return { timeS: samples.map((sample) => sample.timeS - startS), ...streams };
}
