import FitParser from "fit-file-parser";
import { z } from "zod";
import type { CalendarEntry } from "../../../src/domain/ports/calendar-target.ts";
import { withSendOffsJoined } from "../../../src/domain/workout/watch/device-form.ts";
import { type DeviceTarget, distinctSteps, readDeviceTargets } from "../../../src/domain/workout/watch/device-steps.ts";
import type { WatchBlock, WatchStep } from "../../../src/domain/workout/watch/watch-workout.ts";
import { STROKES, type Swum } from "../../../src/domain/workout/workout.ts";
import { readStepWords } from "../../../src/text/device-words.ts";
import { LANGUAGES } from "../../../src/text/language.ts";
import { text } from "../../fields.ts";
import { number } from "../fit/messages.ts";
import { dayLabel, EQUIPMENT, HR_OFFSET, INTENSITIES, POWER_OFFSET, SCALE, STROKE_CODES } from "./fit-profile.ts";

const STEP = z.object({
  duration_type: text,
  duration_value: number,
  target_type: text,
  target_value: number,
  custom_target_value_low: number,
  custom_target_value_high: number,
  secondary_target_type: text,
  secondary_custom_target_value_low: number,
  secondary_custom_target_value_high: number,
  intensity: text,
  notes: text,
  equipment: text,
  exercise_weight: number,
});
type Step = z.output<typeof STEP>;

const MESSAGES = z.object({
  file_id: z.tuple([z.object({ type: z.literal("workout"), product_name: text, time_created: z.coerce.date() })]),
  workout: z.tuple([z.object({ wkt_name: text, wkt_description: text, pool_length: number, pool_length_unit: text })]),
  workout_step: z.array(STEP),
});

function endOf({ duration_type: type, duration_value: value = 0 }: Step): Partial<WatchStep> {
  if (type === "time") return { durationS: value / SCALE.time };
  if (type === "distance") return { distanceM: value / SCALE.distance };
  if (type === "repetition_time") return { sendOffS: value / SCALE.time };
  if (type === "reps") return { reps: value };
  return type === "open" ? { untilLap: true } : {};
}

function targetOf(type?: string, low = 0, high = 0): DeviceTarget[] {
  if (type === "cadence" && high > 0) return [{ kind: "cadence", low, high }];
  // `power_3s`, `power_lap` and the like differ only in how the device averages.
  if (type?.startsWith("power") && high > 0)
    return high > POWER_OFFSET
      ? [{ kind: "watts", low: low - POWER_OFFSET, high: high - POWER_OFFSET }]
      : [{ kind: "share", low: low / 100, high: high / 100 }];
  if (type === "speed" && low > 0) return [{ kind: "speed", low: low / SCALE.speed, high: high / SCALE.speed }];
  return type === "heart_rate" && low > HR_OFFSET ? [{ kind: "hr", low: low - HR_OFFSET, high: high - HR_OFFSET }] : [];
}

function swumOf({ target_type: type, target_value: code, equipment }: Step): Swum {
  const aid = EQUIPMENT.find(([name]) => name === equipment)?.[1];
  const aids = aid && [aid];
  if (type !== "swim_stroke" || code === STROKE_CODES.free) return { aids };
  if (code === STROKE_CODES.drill) return { aids, drill: "drill" };
  return { aids, stroke: STROKES.find((stroke) => STROKE_CODES[stroke] === code) ?? "choice" };
}

function stepOf(step: Step): WatchStep {
  const { exercise, ...words } = readStepWords(step.notes);
  return {
    role: INTENSITIES.find(([name]) => name === step.intensity)?.[1] ?? "work",
    ...endOf(step),
    ...swumOf(step),
    ...readDeviceTargets([
      ...targetOf(step.target_type, step.custom_target_value_low, step.custom_target_value_high),
      ...targetOf(
        step.secondary_target_type,
        step.secondary_custom_target_value_low,
        step.secondary_custom_target_value_high,
      ),
    ]),
    ...words,
    exercise: exercise ? { name: exercise, weightKg: step.exercise_weight } : undefined,
  };
}

/** A repeat comes after its steps, and names the one to go back to. */
function blocksOf(steps: readonly Step[]): WatchBlock[] {
  let placed: { at: number; block: WatchBlock }[] = [];
  for (const [at, step] of steps.entries()) {
    if (step.duration_type !== "repeat_until_steps_cmplt") {
      placed.push({ at, block: stepOf(step) });
      continue;
    }
    const first = step.duration_value ?? 0;
    const inner = distinctSteps(placed.flatMap((one) => (one.at >= first ? one.block : [])));
    placed = [
      ...placed.filter((one) => one.at < first),
      { at: first, block: { repeat: step.target_value ?? 1, steps: inner } },
    ];
  }
  return placed.map(({ block }) => block);
}

/** Undefined for anything but a sound workout file. `key` is empty for one that names no product. */
export async function readFitWorkout(bytes: Uint8Array): Promise<Omit<CalendarEntry, "id"> | undefined> {
  const parsed = await new FitParser({ force: false }).parseAsync(new Uint8Array(bytes).buffer).catch(() => undefined);
  const messages = MESSAGES.safeParse(parsed?.messages).data;
  if (!messages) return undefined;
  const [{ product_name: key = "", time_created: created }] = messages.file_id;
  const [{ wkt_name: title = "", wkt_description: note, pool_length: poolLength, pool_length_unit: poolUnit }] =
    messages.workout;
  const date = created.toISOString().slice(0, 10);
  const label = LANGUAGES.map((language) => dayLabel(date, language)).find((one) => title.startsWith(one));
  const name = title.slice(label?.length);
  const pool = poolLength ? ({ lengthM: poolLength, unit: poolUnit === "statute" ? "yd" : "m" } as const) : undefined;
  const steps = withSendOffsJoined(blocksOf(messages.workout_step));
  return { key, date, shows: { name, steps, note: note || undefined, pool } };
}
