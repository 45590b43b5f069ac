import type { Language } from "../../../text/language.ts";
import type { SportName } from "../../activity/activity.ts";
import type { Day } from "../../measures/calendar.ts";
import { type Units, YARD_M } from "../../measures/units.ts";
import type { Pool, Setting, Swum, Target } from "../workout.ts";

/** A step with nothing symbolic left in it. It ends on one measure, or with `untilLap` on the button, and a length is then an estimate. Power is given as a share, and in watts too when the threshold is known. */
export interface WatchStep extends Swum, Pick<Target, "powerShare" | "powerW" | "ramp" | "cadenceRpm"> {
  role: "warmup" | "work" | "recovery" | "rest" | "cooldown";
  distanceM?: number;
  durationS?: number;
  reps?: number;
  untilLap?: true;
  /** Whole seconds for each of the athlete's own kilometres or miles, or for each hundred of the pool's unit. */
  pace?: { fastSPerKm: number; slowSPerKm: number };
  /** With no `low`, a ceiling. */
  hr?: { low?: number; high: number };
  /** A few plain words with no digits: `Threshold`, `Walk`. */
  cue?: string;
  /** What no watch has a target for: `RPE 8, 6% incline`. */
  detail?: string;
  /** `name` is one of the strength plug-in's, or the athlete's own words. `label` is its translation. */
  exercise?: { name: string; label?: string; weightKg?: number };
}

/** Repeats do not nest, since not every target can nest them. */
export interface WatchRepeat {
  repeat: number;
  steps: WatchStep[];
}

export type WatchBlock = WatchStep | WatchRepeat;

export function isWatchRepeat(block: WatchBlock): block is WatchRepeat {
  return "repeat" in block;
}

/** Each step gives way to those that `replace` returns, inside repeats too. */
export function replaceSteps(blocks: readonly WatchBlock[], replace: (step: WatchStep) => WatchStep[]): WatchBlock[] {
  return blocks.flatMap((block): WatchBlock[] =>
    isWatchRepeat(block) ? [{ ...block, steps: block.steps.flatMap(replace) }] : replace(block),
  );
}

/** What an entry says, as far as it can be read back. */
export interface WatchContent {
  name: string;
  steps: WatchBlock[];
  /** Without our marker. */
  note?: string;
  pool?: Pool;
  /** The target's own code for its sport, where that is read back with the rest. */
  filedAs?: string;
  /** A digest of each other form in which the target holds it, such as a trainer's file, by the form's name. */
  companions?: Record<string, string>;
}

export interface WatchWorkout extends WatchContent {
  /** Marks the entry as ours. It starts with `ENTRY_KEY_PREFIX`, and is lower-case letters, digits and hyphens. */
  key: string;
  /** The plan's id for it, for people to read. */
  workoutId: string;
  date: Day;
  sport: SportName;
  /** Set for a run with climb in it, whose heart rates are a guide to its efforts. */
  hills?: "trail" | "treadmill";
  setting?: Setting;
  /** How many workouts the plan lists before it on its day. Absent for the first. */
  turn?: number;
  /** The threshold power behind its watts. */
  thresholdW?: number;
  units: Units;
  /** What its words are in, and what a target writes its own in. Absent means English. */
  language?: Language;
  /** The whole workout in the notation, and its estimated length. */
  text: string;
  durationS: number;
}

/** What a workout's lengths and paces are counted in. */
export type Counting = Pick<WatchWorkout, "pool" | "setting">;

/** The unit of a swim's lengths, a hundred of which make its pace. Open water is in metres. Undefined on land. */
export function swimUnit({ pool, setting }: Counting): { name: Pool["unit"]; lengthM: number } | undefined {
  if (!pool && setting !== "open-water") return undefined;
  return pool?.unit === "yd" ? { name: "yd", lengthM: YARD_M } : { name: "m", lengthM: 1 };
}

export const ENTRY_KEY_PREFIX = "stridebook-";

/** What a person should see the step's exercise called. */
export function exerciseShown({ exercise }: WatchStep): string | undefined {
  return exercise?.label ?? exercise?.name;
}

/** A target keeps an exercise under its own name where it knows it, and otherwise under the label. */
export function isSameExercise(meant: WatchStep, found: WatchStep | undefined): boolean {
  return [meant.exercise?.name, exerciseShown(meant)].includes(found?.exercise?.name);
}
