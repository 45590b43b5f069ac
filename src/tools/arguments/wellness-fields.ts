import { z } from "zod";
import type { ReportedWellness } from "../../coach/daily/log-wellness.ts";
import { FEELINGS, POSSIBLE_READINGS, type Readings } from "../../domain/athlete/wellness/wellness.ts";
import { parseDurationS, parseWeightKg } from "../../domain/measures/quantities.ts";
import { wordsIn } from "../../text/words.ts";
import { parsed, words } from "./fields.ts";

function isPossible(name: keyof Readings, value: number | undefined): boolean {
  const { low, high } = POSSIBLE_READINGS[name];
  return value !== undefined && value >= low && value <= high;
}

/** The range is checked here and left out of the schema, to save tokens. */
function reading(name: keyof Readings, unit: string): z.ZodNumber {
  const { low, high } = POSSIBLE_READINGS[name];
  const error = `must be a number from ${low} to ${high} (${unit})`;
  return z.number({ error }).refine((value) => isPossible(name, value), error);
}

function quantity(
  name: keyof Readings,
  parse: (text: string) => number | undefined,
  allowed: string,
): z.ZodType<number, string> {
  return parsed((text) => (isPossible(name, parse(text)) ? parse(text) : undefined), allowed);
}

/** Nobody sleeps for seven and a half minutes: here "7:30" is hours and minutes. */
function parseSleepS(text: string): number | undefined {
  return parseDurationS(text.trim().replace(/^\d{1,2}:[0-5]\d$/, "$&:00"));
}

export const LONGEST_NOTE = 1000;

export const morningFields = {
  hrv_rmssd: reading("hrvRmssdMs", "ms").optional(),
  hrv_sdnn: reading("hrvSdnnMs", "ms").optional(),
  resting_hr: reading("restingHr", "bpm").optional(),
  sleep: quantity("sleepS", parseSleepS, wordsIn()("allowed.sleep")).optional(),
  feel: z.array(z.enum(FEELINGS)).optional(),
  note: words(LONGEST_NOTE).optional(),
};

export const bodyFields = {
  weight: quantity(
    "weightKg",
    parseWeightKg,
    'a weight with its unit, from 25kg to 300kg, such as "70kg" or "154lb"',
  ).optional(),
  body_fat: reading("bodyFatPercent", "percent").optional(),
};

export function reportedWellnessOf(
  fields: z.output<z.ZodObject<typeof morningFields & typeof bodyFields>>,
): ReportedWellness {
  const { hrv_rmssd, hrv_sdnn, resting_hr, sleep, feel, note, weight, body_fat } = fields;
  return {
    hrvRmssdMs: hrv_rmssd,
    hrvSdnnMs: hrv_sdnn,
    restingHr: resting_hr,
    sleepS: sleep,
    weightKg: weight,
    bodyFatPercent: body_fat,
    feel,
    note,
  };
}
