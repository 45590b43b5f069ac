import type { Setting, StepRole, Target } from "../workout.ts";

/** What one of a sport's own words stands for. */
export interface Word {
  target: Target;
  /** For a word that can stand without a length, as in "6 strides". */
  usualS?: number;
  /** For a loose word: how it is read, to tell the athlete. */
  reading?: string;
  /** For a word such as "uphill": the climb, and in a set the effort, unless the step gives its own. */
  slope?: { inclinePercent: number; effort?: number };
  /** True for a word such as "up", which says nothing in a heading or a remark. */
  isEveryday?: boolean;
  /** True for a word that names the whole workout, as "fartlek" does. Its target goes to work that has none. */
  isTitle?: boolean;
  /** A title's target when there are no repetitions to give it to. `race` is the pace of a race of that length. */
  unbroken?: Target | "race";
  /** The sport's type of workout that a title stands for. */
  type?: string;
  /** Where a title says that the workout is done. */
  setting?: Setting;
  /** True for a word such as "seated", which no target holds. It is kept in the note. */
  isRemark?: boolean;
  /** Set when this athlete lacks what the word refers to. */
  lacks?: "no-goal";
}

/**
 * For a sport that is written in minutes, and recovers on the move. "10m" is then a time, an easy step after a set is
 * its recovery, a target after a set is for its work, and a step can be divided: "9min (2min @95%, 1min @105%)".
 */
export interface Timed {
  /** The role of a recovery that names none. */
  recovery: StepRole;
  isEasy(target: Target): boolean;
}
