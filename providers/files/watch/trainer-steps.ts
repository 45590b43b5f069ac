import { round, sum } from "../../../src/domain/measures/numbers.ts";
import { printStepDistance, printTargets } from "../../../src/domain/workout/watch/watch-text.ts";
import { isWatchRepeat, type WatchStep, type WatchWorkout } from "../../../src/domain/workout/watch/watch-workout.ts";
import { formatFor } from "../../../src/text/format.ts";

// A trainer's file knows only seconds and shares of FTP.

export interface Stretch {
  role: WatchStep["role"];
  durationS: number;
  /** Shares of FTP at its start and its end. Absent when the rider sets the power. */
  power?: [start: number, end: number];
  cadenceRpm?: number;
  /** Its cue, and whatever the file has no field for. */
  words: string;
}

export interface Round {
  times: number;
  stretches: Stretch[];
}

function powerOf({ powerShare, ramp }: WatchStep): Stretch["power"] {
  if (!powerShare) return undefined;
  const { low, high } = powerShare;
  if (ramp) return ramp === "up" ? [low, high] : [high, low];
  const middle = round((low + high) / 2, 3);
  return [middle, middle];
}

/** The steps by distance share the time that the others leave of the workout's estimate. */
function secondsPerMetre({ steps: blocks, durationS: wholeS }: WatchWorkout): number {
  const total = (measure: (step: WatchStep) => number): number =>
    sum(blocks, (block) => (isWatchRepeat(block) ? block.repeat * sum(block.steps, measure) : measure(block)));
  const untimedM = total(({ durationS, distanceM = 0 }) => (durationS ? 0 : distanceM));
  return untimedM && Math.max(0, wholeS - total(({ durationS = 0 }) => durationS)) / untimedM;
}

/** A step that waits for the button gets its estimate, and is left out if it has none. */
export function roundsOf(workout: WatchWorkout): Round[] {
  const format = formatFor(workout.units, workout.language);
  const sPerM = secondsPerMetre(workout);
  function stretchOf(step: WatchStep): Stretch[] {
    const { role, distanceM = 0, hr, pace, powerW, ramp, cadenceRpm, cue, detail } = step;
    const durationS = Math.round(step.durationS ?? distanceM * sPerM);
    const power = powerOf(step);
    const unheld = { hr, pace, ...(!power && { powerW, ramp }), ...((!power || ramp) && { cadenceRpm }) };
    const words = [
      cue,
      distanceM && printStepDistance(distanceM, workout.units, workout),
      ...printTargets(unheld, format),
      detail,
    ];
    const cadence = cadenceRpm && Math.round((cadenceRpm.low + cadenceRpm.high) / 2);
    return durationS > 0
      ? [{ role, durationS, power, cadenceRpm: cadence, words: words.filter(Boolean).join(", ") }]
      : [];
  }
  return workout.steps
    .map((block) =>
      isWatchRepeat(block)
        ? { times: block.repeat, stretches: block.steps.flatMap(stretchOf) }
        : { times: 1, stretches: stretchOf(block) },
    )
    .filter(({ stretches }) => stretches.length > 0);
}

export function unrolled(rounds: readonly Round[]): Stretch[] {
  return rounds.flatMap(({ times, stretches }) => Array.from({ length: times }, () => stretches).flat());
}
