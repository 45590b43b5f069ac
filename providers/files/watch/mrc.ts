import { round } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { WatchWorkout } from "../../../src/domain/workout/watch/watch-workout.ts";
import { onOneLine, signed } from "../../../src/text/device-words.ts";
import type { Stretch } from "./trainer-steps.ts";

/** Every row needs a power, so an easy step that has none gets this share of FTP. A convention. */
export const EASY_SHARE = 0.5;

/** The format has no escapes. A bracket opens a section, a semicolon a comment, and `=` ends a setting's name. */
function inert(text: string): string {
  return onOneLine(text).replaceAll("[", "(").replaceAll("]", ")").replaceAll(";", ",").replaceAll("=", ":");
}

/** Two rows a step, its start and its end, in decimal minutes and percent of FTP. */
export function writeMrc(workout: WatchWorkout, stretches: readonly Stretch[], stem: string): string {
  let elapsedS = 0;
  const row = (share: number): string => `${(elapsedS / MINUTE_S).toFixed(3)}\t${round(share * 100, 1)}`;
  const rows = stretches.flatMap(({ durationS, power: [start, end] = [EASY_SHARE, EASY_SHARE] }) => {
    const first = row(start);
    elapsedS += durationS;
    return [first, row(end)];
  });
  return [
    "[COURSE HEADER]",
    "VERSION = 2",
    "UNITS = ENGLISH",
    `DESCRIPTION = ${onOneLine(signed(inert(workout.name), workout))}`,
    `FILE NAME = ${stem}.mrc`,
    "MINUTES PERCENT",
    "[END COURSE HEADER]",
    "[COURSE DATA]",
    ...rows,
    "[END COURSE DATA]",
    "",
  ].join("\r\n");
}
