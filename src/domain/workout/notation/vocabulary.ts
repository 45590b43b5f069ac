import type { Performance } from "../../activity/activity.ts";
import type { Units } from "../../measures/units.ts";
import type { Block, Setting, Target } from "../workout.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Timed, Word } from "./word.ts";

export type { Word };

export type BareUnit = "km" | "mi" | "min";

/** What a number with no unit counts, and who says so. */
export interface KnownUnit {
  unit: BareUnit;
  /** `table`: it says so itself. `guess`: it does not. `athlete`: there is no table, so a number needs a word beside it. */
  from: "table" | "guess" | "athlete";
}

export interface Vocabulary {
  /** A pace with no unit is in these. */
  units: Units;
  bare?: KnownUnit;
  /** By lower-case spelling. `easy` also fills the rest of a run that includes some work. */
  words?: Readonly<Record<string, Word>>;
  /** The sport's own patterns. They are tried before the shared ones, and its `words` then win a tie too. */
  spellings?: Lexicon;
  timed?: Timed;
  /** How a step is written, for a word that is not understood. */
  help?: string;
  /** The stages of a progression that names none. */
  progression?: readonly Target[];
  /** Estimates steps, so that a time can be included in a distance and the reverse. */
  measure?(steps: readonly Block[]): Performance;
  /** The pace behind a named one, and where it comes from, for "MP-10". Undefined when it is not known. */
  paceOf?(target: Target): { sPerKm: number; basis: string } | undefined;
}

export interface Reading {
  steps: Block[];
  /** What the text left open, and how it was settled. */
  assumptions: string[];
  /** Words that label the workout, and are no step. */
  name?: string;
  note?: string;
  kind?: string;
  setting?: Setting;
}
