import type { Lap } from "../../../src/domain/activity/activity.ts";
import { clamp, mean, quantile, range, sum } from "../../../src/domain/measures/numbers.ts";
import { grouped, runsWhere } from "../../../src/domain/measures/spans.ts";

// Finds the hard stretches in one reading a second, of power or of heart rate.

/** Indexes into the readings, up to but not including `to`. */
export interface Bout {
  from: number;
  to: number;
}

export type Readings = readonly (number | null)[];

export function lengthS({ from, to }: Bout): number {
  return to - from;
}

export function meanIn(readings: Readings, { from, to }: Bout): number | undefined {
  return mean(readings.slice(Math.round(from), Math.round(to)).filter((reading) => reading !== null));
}

/** The level that best parts the readings into two groups (Otsu's method). Coasting is neither. */
export function partingLevel(readings: Readings): number | undefined {
  const values = readings.filter((reading): reading is number => Boolean(reading));
  const top = quantile(values, 0.99) ?? 0;
  const sorted = new Float64Array(values.map((value) => Math.min(value, top))).sort();
  const total = sorted.reduce((soFar, value) => soFar + value, 0);
  let [below, bestSpread, level]: [number, number, number | undefined] = [0, 0, undefined];
  for (let count = 1; count < sorted.length; count++) {
    below += sorted[count - 1] ?? 0;
    const [low, high] = [below / count, (total - below) / (sorted.length - count)];
    const spread = count * (sorted.length - count) * (high - low) ** 2;
    if (spread > bestSpread) [bestSpread, level] = [spread, (low + high) / 2];
  }
  return level;
}

/**
 * The stretches above a level, by the best path through two states. Each second votes by how far it is from the level,
 * up to `fullVote` away, and a change of state costs `changeS` votes. So a corner does not end an effort.
 */
export function boutsAbove(readings: Readings, level: number, fullVote: number, changeS: number): Bout[] {
  let [easy, hard] = [0, -changeS];
  const changed = readings.map((reading) => {
    const [toEasy, toHard] = [hard - changeS > easy, easy - changeS > hard];
    const vote = reading === null ? 0 : clamp((reading - level) / fullVote, -1, 1);
    [easy, hard] = [toEasy ? hard - changeS : easy, (toHard ? easy - changeS : hard) + vote];
    return { toEasy, toHard };
  });
  const states: boolean[] = [];
  let isHard = hard > easy;
  for (let at = readings.length - 1; at >= 0; at--) {
    states[at] = isHard;
    isHard = isHard ? !changed[at]?.toHard : changed[at]?.toEasy === true;
  }
  return runsWhere(range(states.length), (at) => states[at] === true).map((run) => ({
    from: run[0] ?? 0,
    to: (run.at(-1) ?? 0) + 1,
  }));
}

/** Laps that the rider or a workout ended, with their places in the readings. A head unit's own laps say nothing. */
export function ownLaps(laps: readonly Lap[], atS: readonly number[]): (Bout & Pick<Lap, "role">)[] {
  const [first] = laps;
  const whole = laps.slice(0, -1);
  const areAlike = (key: "distanceM" | "durationS"): boolean =>
    whole.every((lap) => Math.abs((lap[key] ?? 0) / (first?.[key] ?? 0) - 1) < 0.01);
  const isStructured = laps.some(({ stepIndex }) => stepIndex !== undefined);
  const isAutomatic =
    whole.every(({ trigger }) => trigger === "auto") || areAlike("distanceM") || areAlike("durationS");
  if (laps.length < 3 || (isAutomatic && !isStructured)) return [];
  const indexAt = (timeS: number): number => {
    const index = atS.findIndex((one) => one >= timeS - 0.5);
    return index < 0 ? atS.length : index;
  };
  return laps
    .map(({ startS, durationS, elapsedS = durationS, role }) => ({
      from: indexAt(startS),
      to: indexAt(startS + elapsedS),
      role,
    }))
    .filter((lap) => lengthS(lap) > 0);
}

/** Hard laps that touch are one effort, as the two halves of an over-under are. */
export function joined(laps: readonly Bout[]): Bout[] {
  return grouped(laps, (before, lap) => lap.from - before.to <= 2).map((group) => ({
    from: group[0]?.from ?? 0,
    to: group.at(-1)?.to ?? 0,
  }));
}

/** For each planned length the bout that it was, in order, so that the lengths agree as well as they can. */
export function aligned(
  plannedS: readonly number[],
  bouts: readonly Bout[],
): { bouts: (Bout | undefined)[]; fit: number } {
  const LEAST_FIT = 0.3;
  type Path = { bouts: (Bout | undefined)[]; fit: number };
  let row: Path[] = range(bouts.length + 1).map(() => ({ bouts: [], fit: 0 }));
  for (const wantedS of plannedS) {
    const above = row;
    const skipped = (at: number): Path => ({
      bouts: [...(above[at]?.bouts ?? []), undefined],
      fit: above[at]?.fit ?? 0,
    });
    row = [skipped(0)];
    for (const [at, bout] of bouts.entries()) {
      const fit = Math.min(wantedS, lengthS(bout)) / Math.max(wantedS, lengthS(bout));
      const taken = { bouts: [...(above[at]?.bouts ?? []), bout], fit: (above[at]?.fit ?? 0) + fit };
      // On a near tie the earlier efforts are the ones done, since a rider stops at the end.
      const options = [skipped(at + 1), row[at] ?? skipped(at), ...(fit >= LEAST_FIT ? [taken] : [])];
      const worth = (path: Path): number => path.fit - 0.05 * gapsIn(path.bouts);
      row.push(options.reduce((best, path) => (worth(path) > worth(best) + 1e-9 ? path : best)));
    }
  }
  return row.at(-1) ?? { bouts: [], fit: 0 };
}

/** Planned efforts that were passed over before a later one was done. */
function gapsIn(bouts: readonly (Bout | undefined)[]): number {
  return sum(bouts.slice(0, Math.max(0, bouts.findLastIndex(Boolean))), (bout) => (bout ? 0 : 1));
}
