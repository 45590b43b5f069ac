import { range, round } from "../../measures/numbers.ts";
import { MINUTE_S } from "../../measures/units.ts";
import type { Band } from "../workout.ts";
import { deviceStepCount, distinctSteps, MOST_DEVICE_STEPS } from "./device-steps.ts";
import { replaceSteps, type WatchBlock, type WatchStep } from "./watch-workout.ts";

/** A stair rises by about this share of threshold power, which is as fine as a rider can follow. */
const RISE = 0.05;
/** A ramp test rises every minute for about this long. */
const MOST_STAIRS = 30;

export const RAMP_LOSS = "A ramp goes as a few even steps, because a bike computer would hold it as one range.";

function stairCount({ powerShare, powerW, durationS, distanceM }: WatchStep): number {
  const rise = powerShare ? powerShare.high - powerShare.low : powerW ? 1 - powerW.low / powerW.high : 0;
  if (!rise || !(durationS || distanceM)) return 1;
  return Math.max(2, Math.min(Math.round(rise / RISE), Math.floor((durationS ?? Infinity) / MINUTE_S)));
}

/** Each stair is its own slice of the ramp, so a trainer that holds the middle of a range does the same work. */
function stairsOf(step: WatchStep, most: number): WatchStep[] {
  if (!step.ramp) return [step];
  const count = Math.min(most, stairCount(step));
  const slice = ({ low, high }: Band, at: number, decimals: number): Band => {
    const stair = step.ramp === "up" ? at : count - 1 - at;
    const edge = (place: number): number => round(low + ((high - low) * place) / count, decimals);
    return { low: edge(stair), high: edge(stair + 1) };
  };
  const part = (whole: number, at: number): number =>
    Math.round((whole * (at + 1)) / count) - Math.round((whole * at) / count);
  return range(count).map((at) => ({
    ...step,
    ramp: undefined,
    untilLap: at === count - 1 ? step.untilLap : undefined,
    durationS: step.durationS && part(step.durationS, at),
    distanceM: step.distanceM && part(step.distanceM, at),
    powerShare: step.powerShare && slice(step.powerShare, at, 3),
    powerW: step.powerW && slice(step.powerW, at, 0),
  }));
}

export function hasRamp(blocks: readonly WatchBlock[]): boolean {
  return distinctSteps(blocks).some(({ ramp }) => ramp);
}

/** Ramps become stairs: as many as suit them, and fewer where a device would run out of steps. */
export function withStairs(blocks: readonly WatchBlock[]): WatchBlock[] {
  for (let most = hasRamp(blocks) ? MOST_STAIRS : 2; ; most--) {
    const stairs = replaceSteps(blocks, (step) => stairsOf(step, most));
    if (most === 2 || deviceStepCount(stairs) <= MOST_DEVICE_STEPS) return stairs;
  }
}
