import type {
  ActivityDetail,
  ActivityFacts,
  Performance,
  SwimMeasures,
  SwimSet,
} from "../../../src/domain/activity/activity.ts";
import { known } from "../../../src/domain/activity/merging/merge-facts.ts";
import { isSameSwimDistance, rescaled } from "../../../src/domain/activity/swim-facts.ts";
import { POOL_UNIT_M, type PoolUnit } from "../../../src/domain/athlete/swim-speed.ts";
import { highest, maxBy, median, round, roundTo, sum } from "../../../src/domain/measures/numbers.ts";
import { runsWhere } from "../../../src/domain/measures/spans.ts";
import { YARD_M } from "../../../src/domain/measures/units.ts";
import { addUpTo, type Bout, boutsOf, isFreestyle, restWithin, setsOf, strokesPerLength } from "./bouts.ts";
import { minutesOf } from "./jumps.ts";

/** The freestyle distances that are raced, in each unit. */
const RACED: Record<PoolUnit, readonly number[]> = {
  m: [50, 100, 200, 400, 800, 1500],
  yd: [50, 100, 200, 500, 1000, 1650],
};
export const SWIM_RECORD_DISTANCES_M = (["m", "yd"] as const)
  .flatMap((unit) => RACED[unit].map((count) => round(count * POOL_UNIT_M[unit], 2)))
  .toSorted((a, b) => a - b);

/** Shorter repetitions say little about endurance, and are not kept among the facts. */
const LEAST_SET_REPETITION_M = 90;

/** Each unbroken stretch of sound freestyle over this distance. Without lengths, only a whole lap is one. */
function timesOver(distanceM: number, bout: Bout): number[] {
  if (bout.lengths.length === 0) return isSameSwimDistance(bout.distanceM, distanceM) ? [bout.durationS] : [];
  const poolM = bout.distanceM / bout.lengths.length;
  const count = Math.round(distanceM / poolM);
  if (!isSameSwimDistance(count * poolM, distanceM)) return [];
  const isFree = isFreestyle(bout);
  return runsWhere(bout.lengths, (length) => length.isSound && (isFree || isFreestyle(length))).flatMap((run) =>
    run.slice(count - 1).map((_, at) => sum(run.slice(at, at + count), ({ durationS }) => durationS)),
  );
}

function bestsOf(bouts: readonly Bout[]): Performance[] {
  return SWIM_RECORD_DISTANCES_M.flatMap((distanceM) => {
    const timesS = bouts.flatMap((bout) => timesOver(distanceM, bout));
    const bestS = maxBy(timesS, (timeS) => -timeS);
    return bestS ? { distanceM, durationS: round(bestS, 1) } : [];
  });
}

function freestyleSets(bouts: readonly Bout[]): SwimSet[] {
  return setsOf(bouts).flatMap((set) => {
    const [first] = set;
    if (!first || first.distanceM < LEAST_SET_REPETITION_M || !isFreestyle(first)) return [];
    if (set.some(({ isSound }) => !isSound)) return [];
    return {
      startS: round(first.startS),
      count: set.length,
      distanceM: round(first.distanceM, 2),
      durationS: round(sum(set, ({ durationS }) => durationS) / set.length, 1),
      restS: round(restWithin(set)),
    };
  });
}

function ofLengths(bouts: readonly Bout[]): SwimMeasures {
  const lengths = bouts.flatMap((bout) => bout.lengths);
  const poolM = sum(bouts, ({ distanceM }) => distanceM) / lengths.length;
  const free = lengths.filter((length) => length.isSound && isFreestyle(length));
  const [usualS, strokes] = [median(free.map(({ durationS }) => durationS)), strokesPerLength(free)];
  return known({
    lengths: lengths.length || undefined,
    freeMPerS: usualS && round(poolM / usualS, 3),
    strokeM: strokes && round(poolM / strokes, 3),
    missedLengths: sum(lengths, ({ miscount }) => Math.max(0, miscount)) || undefined,
    extraLengths: sum(lengths, ({ miscount }) => Math.max(0, -miscount)) || undefined,
  });
}

/** Undefined when the recording shows nothing beyond its totals. */
function swimMeasuresOf(facts: ActivityFacts, detail: ActivityDetail): SwimMeasures | undefined {
  const bouts = facts.terrain === "open-water" ? [] : boutsOf(facts, detail);
  const hasLengths = bouts.some(({ lengths }) => lengths.length > 0);
  // Laps with no rest between them may each hold one.
  const showsRests = hasLengths || bouts.some(({ restS = 0 }) => restS > 2);
  if (!showsRests) {
    const jumpedM = round(sum(minutesOf(detail), ({ extraM }) => extraM));
    return jumpedM > 0 ? { jumpedM } : undefined;
  }
  if (!addUpTo(bouts, facts.distanceM)) return undefined;
  const [bests, sets] = facts.paceIgnored ? [[], []] : [bestsOf(bouts), freestyleSets(bouts)];
  return {
    swimS: round(
      Math.min(
        facts.durationS,
        sum(bouts, ({ durationS }) => durationS),
      ),
      1,
    ),
    longestM: round(
      highest(bouts, ({ distanceM }) => distanceM),
      2,
    ),
    ...ofLengths(bouts),
    ...(bests.length > 0 && { bests }),
    ...(sets.length > 0 && { sets }),
  };
}

/** The pool that a source does not name, where its laps fit only one of the two short ones. */
function poolShownBy({ laps }: ActivityDetail): number | undefined {
  const distancesM = laps.flatMap(({ distanceM }) => distanceM || []);
  const fits = (poolM: number): boolean => distancesM.every((one) => isSameSwimDistance(one, roundTo(one, poolM)));
  if (distancesM.length < 2 || fits(50)) return undefined;
  return [25, 25 * YARD_M].find(fits);
}

/** A swim's facts, with what its recording shows. */
export function withSwimMeasures({ swim: _earlier, ...given }: ActivityFacts, detail: ActivityDetail): ActivityFacts {
  const shownM = given.terrain === "open-water" ? undefined : poolShownBy(detail);
  const facts = { ...given, ...known({ poolLengthM: given.poolLengthM ?? (shownM && round(shownM, 2)) }) };
  return { ...facts, ...known({ swim: swimMeasuresOf(facts, detail) }) };
}

/** What a swim comes to in the pool that the athlete says it was in. The lengths and their times stay. */
export function inPool(
  measured: ActivityFacts,
  poolLengthM: number,
  detail: ActivityDetail | undefined,
): Pick<ActivityFacts, "distanceM" | "swim"> {
  const multiple = poolLengthM / (measured.poolLengthM ?? poolLengthM);
  const distanceM = measured.distanceM && round(measured.distanceM * multiple, 2);
  return {
    distanceM,
    swim: detail && swimMeasuresOf({ ...measured, poolLengthM, distanceM }, rescaled(detail, multiple)),
  };
}
