import { type Day, isDay } from "./calendar.ts";
import { formatDuration } from "./format.ts";
import { printDistance } from "./notation/print.ts";
import { MINUTE_S, type Units } from "./units.ts";
import { ENTRY_KEY_PREFIX, type WatchStep, type WatchWorkout } from "./watch-workout.ts";

// The text that rides on a workout that is sent as a device's own steps, written so that it can be read back.

const BETWEEN = " | ";
const EXERCISE = "Exercise: ";
const LAP_HINT = /^About .+, then press lap$/;
const SIGNATURE = new RegExp(`\\s*\\[(${ENTRY_KEY_PREFIX}[a-z0-9-]+) (\\d{4}-\\d{2}-\\d{2})\\]`, "g");

/** With no control character but the line feed, and no half of a surrogate pair. */
export function printable(text: string): string {
  return text
    .replace(/\r\n?|[\p{Zl}\p{Zp}]/gu, "\n")
    .replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, " ")
    .trim();
}

export function onOneLine(text: string): string {
  return printable(text).replace(/\s+/g, " ");
}

/** Cut between characters. `sizeOf` counts as the target does: in bytes, say. */
export function cutTo(text: string, most: number, sizeOf: (text: string) => number): string {
  if (sizeOf(text) <= most) return text;
  let kept = "";
  for (const character of text) {
    if (sizeOf(`${kept}${character}…`) > most) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** A step that ends on the button has no length on the watch, so only its words can say how long it should be. */
function lapHint({ untilLap, distanceM, durationS = 0 }: WatchStep, units: Units): string | undefined {
  if (!untilLap || !(distanceM || durationS)) return undefined;
  const time = durationS < 2 * MINUTE_S ? `${Math.round(durationS)}s` : formatDuration(durationS);
  return `About ${distanceM ? printDistance(distanceM, units) : time}, then press lap`;
}

/** `exercise` is for one that the target has no name for. */
export function stepWords(step: WatchStep, units: Units, exercise?: string): string {
  return [exercise && `${EXERCISE}${exercise}`, step.cue, step.detail, lapHint(step, units)]
    .flatMap((part) => (part ? onOneLine(part).replaceAll("|", "/") : []))
    .join(BETWEEN);
}

export function readStepWords(text = ""): { exercise?: string; cue?: string; detail?: string } {
  const parts = text
    .trim()
    .split(BETWEEN)
    .filter((part) => part !== "" && !LAP_HINT.test(part));
  const exercise = parts[0]?.startsWith(EXERCISE) ? parts.shift()?.slice(EXERCISE.length) : undefined;
  const cue = /\d/.test(parts[0] ?? "") ? undefined : parts.shift();
  return { exercise, cue, detail: parts.join(BETWEEN) || undefined };
}

/** Ends a text with the mark that makes it ours. */
export function signed(text: string, { key, date }: Pick<WatchWorkout, "key" | "date">): string {
  return `${text}${text && "\n\n"}[${key} ${date}]`;
}

/** Ours is the last mark, since a note may quote another. `date` is the day that it was written for. */
export function readSigned(text: string): { key: string; date: Day; text: string } | undefined {
  const mark = [...text.matchAll(SIGNATURE)].at(-1);
  const [whole = "", key = "", date = ""] = mark ?? [];
  if (!mark || !isDay(date)) return undefined;
  return { key, date, text: `${text.slice(0, mark.index)}${text.slice(mark.index + whole.length)}`.trim() };
}
