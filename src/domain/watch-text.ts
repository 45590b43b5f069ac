import type { Format } from "./format.ts";
import { printDistance, printDuration } from "./notation/print.ts";
import { isWatchRepeat, type WatchBlock, type WatchStep } from "./watch-workout.ts";

const ROLE_WORDS: Partial<Record<WatchStep["role"], string>> = {
  warmup: "warm up",
  cooldown: "cool down",
  rest: "rest",
  recovery: "recover",
};

function printStep(
  { role, distanceM, durationS, reps, untilLap, pace, hr, cue, detail, exercise }: WatchStep,
  format: Format,
): string {
  const length = distanceM
    ? printDistance(distanceM, format.units)
    : durationS
      ? printDuration(durationS)
      : reps && `${reps} reps`;
  const isNamedByCue = cue !== undefined && (role === "recovery" || role === "rest");
  return [
    exercise?.name ?? (isNamedByCue ? cue.toLowerCase() : (ROLE_WORDS[role] ?? cue?.toLowerCase())),
    untilLap ? "until lap" : length,
    pace && format.pace(pace.fastSPerKm, pace.slowSPerKm),
    hr && `HR ${hr.low === undefined ? "under " : `${hr.low}-`}${hr.high}`,
    exercise?.weightKg && format.weight(exercise.weightKg),
    detail && `(${detail})`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The steps as a watch will call them, on one line. */
export function printWatchSteps(blocks: readonly WatchBlock[], format: Format): string {
  return blocks
    .map((block) =>
      isWatchRepeat(block) ? `${block.repeat}x(${printWatchSteps(block.steps, format)})` : printStep(block, format),
    )
    .join(", ");
}
