import type { Performance } from "../../../src/domain/activity.ts";
import { formatClock } from "../../../src/domain/format.ts";
import { type Curve, interpolate } from "../../../src/domain/numbers.ts";

/** Metres against metres per second, each a shade faster than the men's world record. */
const RECORD_SPEEDS: Curve = [
  [200, 10.5],
  [400, 9.4],
  [800, 8],
  [1500, 7.35],
  [3000, 6.9],
  [5000, 6.67],
  [10_000, 6.42],
  [21_098, 6.25],
  [42_195, 5.95],
  [100_000, 4.65],
  [320_000, 3.8],
];

export function whyImpossible({ distanceM, durationS }: Performance): string | undefined {
  const fastestS = distanceM / interpolate(RECORD_SPEEDS, distanceM);
  if (durationS >= fastestS) return undefined;
  return `${formatClock(durationS)} is faster than the world record for that distance (about ${formatClock(fastestS)})`;
}
