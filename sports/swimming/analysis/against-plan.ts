import { isSameSwimDistance } from "../../../src/domain/activity/swim-facts.ts";
import { groupBy, mean } from "../../../src/domain/measures/numbers.ts";
import { type Band, type Step, unroll, type Workout } from "../../../src/domain/workout/workout.ts";
import { type Bout, isFreestyle } from "../recordings/bouts.ts";
import type { Swimmer } from "../workouts/swimmer.ts";
import { paceBandS } from "../workouts/targets.ts";
import { isHardZone, isPlainFree, isRest, swimS, zoneOf } from "../workouts/timing.ts";

/** One written step, with all its repetitions and the bouts that were found for them. */
export interface PlannedSet {
  step: Step;
  count: number;
  bouts: Bout[];
  /** Seconds for a hundred. */
  band: Band | undefined;
  /** How far their mean pace lay outside the band. Positive is slower. */
  offS: number | undefined;
}

/** Far above any real swim. It bounds the table below. */
const MOST_PAIRED = 300;

/** Pairs steps with bouts of the same length, in order. Swimmers add, drop and reorder easy work, so hard steps count double. */
function paired(steps: readonly Step[], bouts: readonly Bout[], swimmer: Swimmer): [Step, Bout][] {
  type Path = { worth: number; pair?: [Step, Bout]; before?: Path };
  const start: Path = { worth: 0 };
  let row = bouts.map(() => start);
  for (const step of steps) {
    const [plannedS, weight] = [swimS(step, swimmer), isHardZone(zoneOf(step, swimmer)) ? 2 : 1];
    const above = row;
    let best = start;
    row = bouts.map((bout, at) => {
      const [before, skipped] = [above[at - 1] ?? start, above[at] ?? start];
      // A miscounted length does not make it another repetition.
      const swumM = bout.lengths.reduce(
        (total, { miscount }) => total + (miscount * bout.distanceM) / bout.lengths.length,
        bout.distanceM,
      );
      const fits = isSameSwimDistance(swumM, step.distanceM ?? 0) && (isFreestyle(bout) || !isPlainFree(step));
      const worth = before.worth + weight * (1 - Math.min(0.9, Math.abs(bout.durationS / plannedS - 1)));
      if (skipped.worth > best.worth) best = skipped;
      if (fits && worth > best.worth) best = { worth, pair: [step, bout], before };
      return best;
    });
  }
  const pairs: [Step, Bout][] = [];
  for (let path = row.at(-1); path?.pair; path = path.before) pairs.unshift(path.pair);
  return pairs;
}

/** The hard sets of a workout, or else its repeated freestyle, each with what was swum for it. */
export function plannedSets({ steps }: Workout, bouts: readonly Bout[], swimmer: Swimmer): PlannedSet[] {
  const swims = unroll(steps).filter((step) => !isRest(step) && step.distanceM);
  const pairs = paired(swims.slice(0, MOST_PAIRED), bouts.slice(0, MOST_PAIRED), swimmer);
  const sets = [...groupBy(swims, (step) => step)].map(([step, all]): PlannedSet => {
    const own = pairs.flatMap(([one, bout]) => (one === step ? bout : []));
    const band = paceBandS(step, swimmer);
    const paceS = mean(own.map(({ durationS }) => (durationS * swimmer.hundredM) / (step.distanceM ?? 1)));
    const offS = band && paceS && Math.max(0, paceS - band.high) + Math.min(0, paceS - band.low);
    return { step, count: all.length, bouts: own, band, offS };
  });
  const hard = sets.filter(({ step }) => isHardZone(zoneOf(step, swimmer)));
  return hard.length > 0 ? hard : sets.filter(({ step }) => step.role === "work" && isPlainFree(step));
}
