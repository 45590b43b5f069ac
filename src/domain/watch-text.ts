import type { Format } from "./format.ts";
import { printDistance, printDuration } from "./notation/print.ts";
import { isWatchRepeat, type WatchBlock, type WatchStep } from "./watch-workout.ts";

export const ENGLISH_STEP_WORDS = {
  warmup: "warm up",
  cooldown: "cool down",
  rest: "rest",
  recovery: "recover",
  untilLap: "until lap",
  reps: (count: number | string): string => `${count} reps`,
  hrUnder: (bpm: number): string => `HR under ${bpm}`,
  hrRange: (range: string): string => `HR ${range}`,
};

type StepWords = typeof ENGLISH_STEP_WORDS;

function printStep(
  { role, distanceM, durationS, reps, untilLap, pace, hr, cue, detail, exercise }: WatchStep,
  format: Format,
  words: StepWords,
): string {
  const length = distanceM
    ? printDistance(distanceM, format.units)
    : durationS
      ? printDuration(durationS)
      : reps && words.reps(reps);
  const isNamedByCue = cue !== undefined && (role === "recovery" || role === "rest");
  return [
    exercise?.label ?? exercise?.name ?? (isNamedByCue || role === "work" ? cue?.toLowerCase() : words[role]),
    untilLap ? words.untilLap : length,
    pace && format.pace(pace.fastSPerKm, pace.slowSPerKm),
    hr && (hr.low === undefined ? words.hrUnder(hr.high) : words.hrRange(`${hr.low}-${hr.high}`)),
    exercise?.weightKg && format.weight(exercise.weightKg),
    detail && `(${detail})`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The steps as a watch will call them, on one line. */
export function printWatchSteps(
  blocks: readonly WatchBlock[],
  format: Format,
  words: StepWords = ENGLISH_STEP_WORDS,
): string {
  return blocks
    .map((block) =>
      isWatchRepeat(block)
        ? `${block.repeat}x(${printWatchSteps(block.steps, format, words)})`
        : printStep(block, format, words),
    )
    .join(", ");
}
