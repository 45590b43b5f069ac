import type { Streams } from "../../../src/domain/activity/activity.ts";
import { maxBy } from "../../../src/domain/measures/numbers.ts";
import { grouped } from "../../../src/domain/measures/spans.ts";
import { type Sensor, sensorStreams } from "../../recording.ts";
import { measured, withoutUnknowns } from "../reading.ts";
import type { FitMessages } from "./messages.ts";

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

/** In time order. */
export function samplesOf(records: FitMessages["record"], strap: ReadonlyMap<number, number>): Sample[] {
  const samples: Sample[] = [];
  let packedDistanceM = 0;
  for (const record of records) {
    const { timeS, packed: bytes } = record;
    const packed = bytes?.some((byte) => byte !== null && byte !== 0xff) ? bytes : undefined;
    if (packed) {
      const stepM = twelveBitsAt(packed, 1) / 16 - (packedDistanceM % PACKED_DISTANCE_WRAP_M);
      packedDistanceM += stepM < 0 ? stepM + PACKED_DISTANCE_WRAP_M : stepM;
    }
    samples.push({
      timeS,
      distanceM: record.distanceM ?? (packed && packedDistanceM),
      speedMPerS: record.speedMPerS ?? (packed && twelveBitsAt(packed, 0) / 100),
      hr: measured(record.hr) ?? strap.get(timeS) ?? strap.get(timeS - 1),
      altitudeM: record.altitudeM,
      cadence: record.cadence,
      powerW: record.powerW,
    });
  }
  const isRising = samples.every(({ timeS }, at) => at === 0 || timeS > (samples[at - 1]?.timeS ?? 0));
  return isRising ? samples : oneASecond(samples.sort((a, b) => a.timeS - b.timeS));
}

/** Some writers spread a second over several records. */
export function oneASecond(inOrder: readonly Sample[]): Sample[] {
  const bySecond: Sample[] = [];
  for (const sample of inOrder) {
    const last = bySecond.at(-1);
    if (last?.timeS === sample.timeS) Object.assign(last, withoutUnknowns(sample));
    else bySecond.push(sample);
  }
  return bySecond;
}

/** The most samples in a row without a longer gap. The rest have the times of a clock that jumped. */
export function longestRun<Item extends Sample>(inOrder: readonly Item[], longestGapS: number): Item[] {
  const runs = grouped(inOrder, (before, sample) => sample.timeS - before.timeS <= longestGapS);
  return maxBy(runs, (run) => run.length) ?? [];
}

/** Functions, since a field named by a variable is several times as slow to read. */
const READINGS: Record<Sensor, (sample: Sample, beforeM: number) => number | null> = {
  distance: ({ distanceM }, beforeM) => (distanceM === undefined ? null : distanceM - beforeM),
  velocity_smooth: ({ speedMPerS }) => speedMPerS ?? null,
  heartrate: ({ hr }) => hr ?? null,
  altitude: ({ altitudeM }) => altitudeM ?? null,
  cadence: ({ cadence }) => cadence ?? null,
  watts: ({ powerW }) => powerW ?? null,
};

/** Counted from `startS` and from `beforeM`. `steps` turns the device's cadence into steps a minute. */
export function streamsOf(
  samples: readonly Sample[],
  startS: number,
  steps: number | undefined,
  beforeM = 0,
): Streams | undefined {
  const times = samples.map(({ timeS }) => timeS - startS);
  return sensorStreams(times, steps, (name) => {
    const read = READINGS[name];
    return samples.map((sample) => read(sample, beforeM));
  });
}

const TICKS_PER_S = 1024;
const TWELVE_BITS = 0x1000;

/**
 * Heart rate by the second from a strap that stored it, as in a swim. A message with a timestamp ties the strap's
 * clock to UTC; those after it give only the low 12 bits of that clock for each beat.
 */
export function strapHeartRates(messages: FitMessages["hr"]): Map<number, number> {
  const bySecond = new Map<number, number>();
  let clockOffsetS: number | undefined;
  let ticks = 0;
  for (const message of messages) {
    const fullTicks = (message.event_timestamp ?? []).map((timeS) => Math.round((timeS ?? 0) * TICKS_PER_S));
    if (message.timestamp !== undefined && fullTicks[0] !== undefined) {
      clockOffsetS = message.timestamp + (message.fractional_timestamp ?? 0) - fullTicks[0] / TICKS_PER_S;
    }
    if (clockOffsetS === undefined) continue;
    for (const [beat, bpm] of (message.filtered_bpm ?? []).entries()) {
      const lowBits = twelveBitsAt(message.event_timestamp12 ?? [], beat);
      ticks = fullTicks[beat] ?? ticks + ((lowBits - (ticks % TWELVE_BITS) + TWELVE_BITS) % TWELVE_BITS);
      if (bpm) bySecond.set(Math.round(clockOffsetS + ticks / TICKS_PER_S), bpm);
    }
  }
  return bySecond;
}

/** The nth of the 12-bit numbers packed into these bytes. The parser gives null for the byte 0xff. */
function twelveBitsAt(bytes: readonly (number | null)[], nth: number): number {
  const at = Math.floor(nth * 1.5);
  const pair = (bytes[at] ?? 0xff) | ((bytes[at + 1] ?? 0xff) << 8);
  return (pair >> (nth % 2 === 0 ? 0 : 4)) % TWELVE_BITS;
}
