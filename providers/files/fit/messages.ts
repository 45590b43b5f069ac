import { z } from "zod";
import type { Span } from "../../../src/domain/ports/analysis.ts";
import { maybe, text } from "../../fields.ts";
import { parsedRecords } from "./records.ts";

// Any field can be missing or malformed, and then it is unknown. The names are fit-file-parser's.

export const number = maybe(z.number());
const index = maybe(z.object({ value: z.number() }).transform(({ value }) => value));
const numbers = z.union([z.number().transform((value) => [value]), maybe(z.array(z.number().nullable()))]);
/** Seconds since 1970. */
const time = maybe(z.date().transform((date) => date.getTime() / 1000));

const totals = {
  start_time: time,
  total_elapsed_time: number,
  total_timer_time: number,
  total_distance: number,
  avg_heart_rate: number,
  max_heart_rate: number,
};

function listOf<Shape extends z.ZodRawShape>(shape: Shape): z.ZodDefault<z.ZodArray<z.ZodObject<Shape>>> {
  return z.array(z.object(shape)).default([]);
}

/** The messages and fields that are read. Positions are not among them. */
export const FIT_MESSAGES = z.object({
  file_id: listOf({ type: maybe(z.union([z.string(), z.number()])), manufacturer: text, serial_number: number }),
  activity: listOf({ timestamp: time, local_timestamp: time }),
  sport: listOf({ sport: text, sub_sport: text }),
  session: listOf({
    ...totals,
    timestamp: time,
    sport: text,
    sub_sport: text,
    total_moving_time: number,
    total_ascent: number,
    total_descent: number,
    avg_cadence: number,
    avg_fractional_cadence: number,
    avg_power: number,
    normalized_power: number,
    workout_rpe: number,
    pool_length: number,
    total_cycles: number,
  }),
  lap: listOf({ ...totals, sport: text, lap_trigger: text, intensity: text, wkt_step_index: index }),
  length: listOf({
    start_time: time,
    timestamp: time,
    total_elapsed_time: number,
    total_timer_time: number,
    length_type: text,
    swim_stroke: text,
    total_strokes: number,
  }),
  // There are thousands of these, and a schema costs a third as much as decoding them.
  record: z.custom<Readonly<Record<string, unknown>>[]>(Array.isArray).default([]).transform(parsedRecords),
  event: listOf({ timestamp: time, event: text, event_type: text }),
  set: listOf({
    start_time: time,
    set_type: text,
    repetitions: number,
    weight: number,
    category: z.union([z.array(text), text.transform((category) => [category])]),
  }),
  hr: listOf({
    timestamp: time,
    fractional_timestamp: number,
    event_timestamp: numbers,
    event_timestamp12: numbers,
    filtered_bpm: numbers,
  }),
  workout: listOf({ wkt_name: text }),
  workout_step: listOf({ message_index: index, intensity: text }),
});

export type FitMessages = z.output<typeof FIT_MESSAGES>;
export type FitSession = FitMessages["session"][number];

/** The end is not included. */
export function isIn({ startS, endS }: Span, timeS: number | undefined): timeS is number {
  return timeS !== undefined && timeS >= startS && timeS < endS;
}
