import { maxBy } from "../../../src/domain/measures/numbers.ts";
import { importanceOf } from "../../../src/domain/plan/commitments.ts";
import {
  aboutWorkout,
  type Finding,
  type FindingWords,
  type Remedy,
  type Severity,
} from "../../../src/domain/plan/finding.ts";
import type { PlannedRun } from "../history/run.ts";
import { LEAST_RUN_S } from "../workouts/easy-runs.ts";

export interface Crossing {
  severity: Severity;
  /** The aim or limit that was crossed. */
  line: number;
  excess: number;
}

/** Totals are rounded to the metre and second, which must not trip a rule. */
const ROUNDING_SHARE = 0.0005;

/** Undefined when the value is within the aim. */
export function crossingOf(
  value: number,
  { aim = Infinity, limit = Infinity }: { aim?: number; limit?: number },
): Crossing | undefined {
  if (value > limit * (1 + ROUNDING_SHARE)) return { severity: "limit", line: limit, excess: value - limit };
  return value > aim * (1 + ROUNDING_SHARE) ? { severity: "note", line: aim, excess: value - aim } : undefined;
}

export const BROKEN: Crossing = { severity: "limit", line: 0, excess: 1 };
export const WORTH_A_NOTE: Crossing = { severity: "note", line: 0, excess: 1 };

export function aboutRun(rule: string, run: PlannedRun, crossing: Crossing, words: FindingWords): Finding {
  return aboutWorkout(rule, run.workout, crossing, words);
}

export function easeIt(run: PlannedRun): Remedy[] {
  return [{ op: "ease", id: run.workout.id }];
}

export function shortenTo(run: PlannedRun, most: { distanceM?: number; durationS?: number }): Remedy[] {
  return [{ op: "shorten", id: run.workout.id, ...most }];
}

export function skipLeastImportant(runs: readonly PlannedRun[]): Remedy[] {
  const least = maxBy(runs, (run) => -importanceOf(run.workout) * 1e6 - run.distanceM);
  return least ? [{ op: "skip", id: least.workout.id }] : [];
}

/** No run loses more than this in one repair, so that a cut is spread and the week keeps its shape. */
const MOST_CUT_SHARE = 0.3;

/** Takes `excessM` out of these runs, the least important first. */
export function trimVolume(runs: readonly PlannedRun[], excessM: number): Remedy[] {
  const remedies: Remedy[] = [];
  let leftM = excessM;
  for (const run of runs.toSorted(
    (a, b) => importanceOf(a.workout) - importanceOf(b.workout) || b.distanceM - a.distanceM,
  )) {
    const spareShare = Math.min(MOST_CUT_SHARE, 1 - (1.5 * LEAST_RUN_S) / run.durationS);
    const cutM = Math.min(Math.max(leftM, 2), run.distanceM * spareShare);
    if (leftM <= 0 || cutM < 2) continue;
    remedies.push(...shortenTo(run, { distanceM: run.distanceM - cutM }));
    leftM -= cutM;
  }
  return remedies.length > 0 ? remedies : skipLeastImportant(runs);
}
