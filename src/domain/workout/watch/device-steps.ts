import { KM_M } from "../../measures/units.ts";
import type { Band } from "../workout.ts";
import { isSameExercise, isWatchRepeat, type WatchBlock, type WatchStep } from "./watch-workout.ts";

// Shared by all targets that take device-format steps.

/** The commonly reported limit of watches. */
export const MOST_DEVICE_STEPS = 50;
/** Below anyone's heart rate in training, so that only the ceiling alerts. */
const HR_FLOOR = 60;

/** Each step once, however often it is repeated. */
export function distinctSteps(blocks: readonly WatchBlock[]): WatchStep[] {
  return blocks.flatMap((block) => (isWatchRepeat(block) ? block.steps : block));
}

/** A repeat takes up a step of its own. */
export function deviceStepCount(blocks: readonly WatchBlock[]): number {
  return distinctSteps(blocks).length + blocks.filter(isWatchRepeat).length;
}

export interface DeviceTarget {
  kind: "speed" | "hr" | "watts" | "share" | "cadence";
  /** Metres a second, beats a minute, watts, a share of FTP or revolutions a minute. */
  low: number;
  high: number;
}

/** The main target, and then a second one. */
export function deviceTargets({ pace, hr, powerW, powerShare, cadenceRpm }: WatchStep): DeviceTarget[] {
  const targets: DeviceTarget[] = [];
  if (powerW) targets.push({ kind: "watts", ...powerW });
  if (pace) targets.push({ kind: "speed", low: KM_M / pace.slowSPerKm, high: KM_M / pace.fastSPerKm });
  if (hr) targets.push({ kind: "hr", low: hr.low ?? Math.min(HR_FLOOR, hr.high), high: hr.high });
  if (powerShare && !powerW) targets.push({ kind: "share", ...powerShare });
  if (cadenceRpm) targets.push({ kind: "cadence", ...cadenceRpm });
  return targets;
}

export function readDeviceTargets(targets: readonly DeviceTarget[]): Partial<WatchStep> {
  const band = (wanted: DeviceTarget["kind"]): Band | undefined => {
    const target = targets.find(({ kind }) => kind === wanted);
    return target && { low: target.low, high: target.high };
  };
  const speed = band("speed");
  return {
    pace: speed && { fastSPerKm: KM_M / speed.high, slowSPerKm: KM_M / speed.low },
    hr: band("hr"),
    powerW: band("watts"),
    powerShare: band("share"),
    cadenceRpm: band("cadence"),
  };
}

/** What was lost in encoding: `shown` (the steps decoded again) compared with `meant`. */
export function deviceLosses(meant: readonly WatchBlock[], shown: readonly WatchBlock[]): string[] {
  const [steps, decoded] = [distinctSteps(meant), distinctSteps(shown)];
  const wordsOf = (step?: WatchStep): string => JSON.stringify([step?.cue, step?.detail]);
  return [
    steps.some(({ hr }) => hr && hr.low === undefined) &&
      `A heart-rate ceiling becomes a range from ${HR_FLOOR} bpm, because a watch needs a floor.`,
    steps.some(({ hr, pace }) => hr && pace) &&
      "Heart rate is the second target after pace, and some watches show only the first.",
    steps.some(({ hr, powerW }) => hr && powerW) &&
      "Heart rate is the second target after power, and some devices show only the first.",
    steps.some((step, at) => wordsOf(step) !== wordsOf(decoded[at]) || !isSameExercise(step, decoded[at])) &&
      "A step's words are cut or changed to fit.",
  ].filter((loss) => loss !== false);
}
