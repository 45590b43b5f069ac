import { type Day, isDay } from "../domain/measures/calendar.ts";
import { MINUTE_S } from "../domain/measures/units.ts";
import { printStepDistance } from "../domain/workout/watch/watch-text.ts";
import {
  type Counting,
  ENTRY_KEY_PREFIX,
  type WatchStep,
  type WatchWorkout,
} from "../domain/workout/watch/watch-workout.ts";
import { formatFor } from "./format.ts";
import { LANGUAGES } from "./language.ts";
import { inEveryLanguage, wordsIn } from "./words.ts";

// The text that rides on a workout that is sent as a device's own steps, written so that it can be read back.

const BETWEEN = " | ";
const SIGNATURE = new RegExp(`\\s*\\[(${ENTRY_KEY_PREFIX}[a-z0-9-]+) (\\d{4}-\\d{2}-\\d{2})\\]`, "g");

type Reader = Pick<WatchWorkout, "units" | "language"> & Counting;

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
function lapHint({ untilLap, distanceM, durationS = 0 }: WatchStep, reader: Reader): string | undefined {
  const { units, language } = reader;
  if (!untilLap || !(distanceM || durationS)) return undefined;
  const time = durationS < 2 * MINUTE_S ? `${Math.round(durationS)}s` : formatFor(units, language).duration(durationS);
  const words = wordsIn(language);
  return `${words("device.beforeLap")}${distanceM ? printStepDistance(distanceM, units, reader) : time}${words("device.afterLap")}`;
}

/** `exercise` is for one that the target has no name for. */
export function stepWords(step: WatchStep, reader: Reader, exercise?: string): string {
  return [
    exercise && `${wordsIn(reader.language)("device.exercise")}${exercise}`,
    step.cue,
    step.detail,
    lapHint(step, reader),
  ]
    .flatMap((part) => (part ? onOneLine(part).replaceAll("|", "/") : []))
    .join(BETWEEN);
}

/** An entry may have been written before the athlete changed language. */
function isLapHint(part: string): boolean {
  return LANGUAGES.map(wordsIn).some(
    (words) => part.startsWith(words("device.beforeLap")) && part.endsWith(words("device.afterLap")),
  );
}

export function readStepWords(text = ""): { exercise?: string; cue?: string; detail?: string } {
  const parts = text
    .trim()
    .split(BETWEEN)
    .filter((part) => part !== "" && !isLapHint(part));
  const prefix = inEveryLanguage("device.exercise").find((label) => parts[0]?.startsWith(label));
  const exercise = prefix && parts.shift()?.slice(prefix.length);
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
