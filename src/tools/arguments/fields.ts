import { z } from "zod";
import { parseWatts } from "../../domain/athlete/ftp.ts";
import { parsePool } from "../../domain/athlete/swim-speed.ts";
import { isDay } from "../../domain/measures/calendar.ts";
import { parseDistanceM, parseDurationS } from "../../domain/measures/quantities.ts";
import { wordsIn } from "../../text/words.ts";

// Quantities arrive as strings with their unit and leave these fields as SI numbers.

/** Of a date, a quantity or the like. Longer text never reaches a pattern. */
const LONGEST_PARSED = 200;

/** A string field that `parse` must understand. `allowed` completes "… is not". */
export function parsed<Value>(parse: (text: string) => Value | undefined, allowed: string): z.ZodType<Value, string> {
  return z.string({ error: `must be ${allowed}` }).transform((text, context) => {
    const value = text.length <= LONGEST_PARSED ? parse(text) : undefined;
    if (value !== undefined) return value;
    context.addIssue({ code: "custom", message: `${JSON.stringify(text.slice(0, 40))} is not ${allowed}` });
    return z.NEVER;
  });
}

export const day = parsed(
  (text) => (isDay(text) && text >= "1950" && text < "2200" ? text : undefined),
  wordsIn()("allowed.date"),
);

export const distanceM = parsed(
  parseDistanceM,
  'a distance with its unit, such as "10km", "6.2mi", "half" or "marathon"',
);

/** A total, in which "2,000km" and "2 000 km" are two thousand. */
export const longDistanceM = parsed(
  (text) => parseDistanceM(text.replace(/(?<=\d)[,\s'](?=\d{3}(?!\d))/g, "")),
  'a distance with its unit, such as "800km" or "500mi"',
);

export const durationS = parsed(parseDurationS, 'a time with its unit, such as "45min", "19:45" or "1:38:00"');

/** A whole number with its range in the error. */
export function whole(low: number, high: number): z.ZodNumber {
  const error = `must be a whole number from ${low} to ${high}`;
  return z.number({ error }).int({ error }).min(low, { error }).max(high, { error });
}

/** The athlete's own words. The bound is checked here and left out of the schema, to save tokens. */
export function words(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .refine((text) => text.length >= 1 && text.length <= maxLength, `must be 1 to ${maxLength} characters`);
}

/** It stays text, since the event decides what "half" means. */
export const raceDistance = parsed(
  (text) => (text.trim() && text.length <= 80 ? text : undefined),
  'a distance with its unit, such as "10km", "6.2mi", "half" or "marathon"',
);

export const climbM = parsed(
  (text) =>
    /\d\s*(m|ft|feet|met(er|re)s?)\s*(d\+)?$/i.test(text)
      ? parseDistanceM(text.replace(/^\+|\s*d\+$|(?<=\d)[,.\s'](?=\d{3}(?!\d))/gi, ""))
      : undefined,
  'a height with its unit, such as "1200m" or "4000ft"',
);

export const poolField = parsed(
  parsePool,
  'the length of a pool, from 10m to 140m, such as "25m", "25yd", "50m" or "SCY"',
);

export const watts = parsed(parseWatts, 'a power in watts, such as "250W"');
