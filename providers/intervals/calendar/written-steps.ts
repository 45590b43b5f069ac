import { KM_M } from "../../../src/domain/measures/units.ts";
import { withSwumInCue } from "../../../src/domain/workout/watch/device-form.ts";
import { distinctSteps } from "../../../src/domain/workout/watch/device-steps.ts";
import { hasRamp, RAMP_LOSS, withStairs } from "../../../src/domain/workout/watch/ramps.ts";
import { swumWords } from "../../../src/domain/workout/watch/watch-text.ts";
import {
  replaceSteps,
  type WatchBlock,
  type WatchStep,
  type WatchWorkout,
} from "../../../src/domain/workout/watch/watch-workout.ts";
import { capitalise, type Format } from "../../../src/text/format.ts";

// The steps of a ride or a swim, as near as the workout language comes. It has no stroke, equipment or send-off.

/** A pace clock is read in fives. */
const REST_GRAIN_S = 5;

const LOSSES = {
  ramp: "A trainer app follows a ramp, and a bike computer holds it as one range.",
  swum: "Strokes, drills and equipment are only words on the step.",
  yards: "Yards may reach a Garmin watch as metres. Check the first step's length there.",
};

export function hasPower({ powerW, powerShare }: WatchStep): boolean {
  return Boolean(powerW ?? powerShare);
}

/** What a send-off leaves at the middle of the pace. With no pace, the swimmer watches the clock and presses the button. */
function restAfter({ sendOffS, distanceM, durationS, pace }: WatchStep): WatchStep[] {
  if (!sendOffS) return [];
  const swimS = pace && distanceM ? ((distanceM / KM_M) * (pace.fastSPerKm + pace.slowSPerKm)) / 2 : durationS;
  const restS = swimS && Math.round((sendOffS - swimS) / REST_GRAIN_S) * REST_GRAIN_S;
  return [restS && restS > 0 ? { role: "rest", durationS: restS } : { role: "rest", untilLap: true }];
}

/** The name of a drill is what the swimmer needs at the wall, and a cue can hold its letters. */
function withDrillNamed(step: WatchStep): WatchStep {
  const { drill, cue, detail } = step;
  const name = drill && !cue && detail && !/\d/.test(detail) ? detail.match(/\p{L}+/gu)?.join(" ") : undefined;
  return name ? { ...step, cue: capitalise(name) } : step;
}

export function writtenSteps(
  { steps: blocks, setting, pool }: WatchWorkout,
  sendsPower: boolean,
  format: Format,
): { steps: WatchBlock[]; losses: string[] } {
  const isRamped = sendsPower && hasRamp(blocks);
  const isSplit = isRamped && setting !== "indoor";
  return {
    steps: replaceSteps(isSplit ? withStairs(blocks) : blocks, (step) => [
      withSwumInCue(withDrillNamed(step), step, format),
      ...restAfter(step),
    ]),
    losses: [
      isRamped && (isSplit ? RAMP_LOSS : LOSSES.ramp),
      distinctSteps(blocks).some((step) => swumWords(step, format).length > 0) && LOSSES.swum,
      pool?.unit === "yd" && LOSSES.yards,
    ].filter((loss) => loss !== false),
  };
}
