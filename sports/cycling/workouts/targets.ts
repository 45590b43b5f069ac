import { round } from "../../../src/domain/measures/numbers.ts";
import { printBand } from "../../../src/domain/workout/notation/print.ts";
import type { Band, Step, Target } from "../../../src/domain/workout/workout.ts";
import { effortAt, heartRateOf, middleOf, type Rider, shareOf, wattsOf } from "./intensity.ts";

/** What the rider holds in a step: watts where they are known, and else heart rate and effort. */
export interface Held {
  watts?: Band;
  hr?: Target["hr"];
  effort?: number;
}

export function heldIn(step: Step, rider: Rider): Held {
  const { target = {} } = step;
  const watts = wattsOf(target, rider);
  if (watts) return { watts, hr: target.hr, effort: target.effort };
  const share = shareOf(target, rider);
  return { hr: heartRateOf(step, rider), effort: target.effort ?? (share && effortAt(middleOf(share))) };
}

export function printWatts(watts: Band, ramp?: Target["ramp"]): string {
  return `${printBand(watts, ramp)}W`;
}

export function printHeartRate({ low, high }: NonNullable<Target["hr"]>): string {
  return `${low === undefined ? "<" : `${low}-`}${high}bpm`;
}

/** Nobody holds one figure on a road. Undefined for a band that is wide enough already. */
export function outdoorRange({ low, high }: Band, { rules }: Rider, decimals = 0): Band | undefined {
  if (low !== high) return undefined;
  const half = (low * rules["ride-targets"].outdoor_percent) / 100;
  return { low: round(low - half, decimals), high: round(high + half, decimals) };
}
