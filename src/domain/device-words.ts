import { type Day, isDay } from "./calendar.ts";
import { formatFor } from "./format.ts";
import { printDistance } from "./notation/print.ts";
import { MINUTE_S } from "./units.ts";
import { ENTRY_KEY_PREFIX, type WatchStep, type WatchWorkout } from "./watch-workout.ts";
import { SHARED_WORDS, sharedWords } from "./words/index.ts";

// The text that rides on a workout that is sent as a device's own steps, written so that it can be read back.

const BETWEEN = " | ";
/** An entry may have been written before the athlete changed language. */
const IN_ANY_LANGUAGE = Object.values(SHARED_WORDS).map(({ device }) => device);
const SIGNATURE = new RegExp(`\\s*\\[(${ENTRY_KEY_PREFIX}[a-z0-9-]+) (\\d{4}-\\d{2}-\\d{2})\\]`, "g");

type Reader = Pick<WatchWorkout, "units" | "language">;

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
  const { beforeLap, afterLap } = sharedWords(reader).device;
  return `${beforeLap}${distanceM ? printDistance(distanceM, units) : time}${afterLap}`;
}

/** `exercise` is for one that the target has no name for. */
export function stepWords(step: WatchStep, reader: Reader, exercise?: string): string {
  return [exercise && `${sharedWords(reader).device.exercise}${exercise}`, step.cue, step.detail, lapHint(step, reader)]
    .flatMap((part) => (part ? onOneLine(part).replaceAll("|", "/") : []))
    .join(BETWEEN);
}

function isLapHint(part: string): boolean {
  return IN_ANY_LANGUAGE.some(({ beforeLap, afterLap }) => part.startsWith(beforeLap) && part.endsWith(afterLap));
}

export function readStepWords(text = ""): { exercise?: string; cue?: string; detail?: string } {
  const parts = text
    .trim()
    .split(BETWEEN)
    .filter((part) => part !== "" && !isLapHint(part));
  const prefix = IN_ANY_LANGUAGE.find(({ exercise }) => parts[0]?.startsWith(exercise))?.exercise;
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
