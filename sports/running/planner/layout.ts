import { WEEKDAYS, type Weekday, weekdayOf } from "../../../src/domain/calendar.ts";
import { clamp, maxBy, range, sum } from "../../../src/domain/numbers.ts";
import type { Run } from "../history/run.ts";

export type Role = "long" | "quality" | "easy";

/** Which weekdays are run, and how. */
export type Layout = ReadonlyMap<Weekday, Role>;

export interface LayoutNeeds {
  /** Seconds for each weekday from Monday: 0 when unavailable, Infinity when uncapped. */
  capsS: readonly number[];
  longDay: Weekday;
  runs: number;
  qualityRuns: number;
  leastQualityS: number;
  /** The days wanted between hard runs. */
  qualityGapDays: number;
  /** How often each weekday has been run lately, 0 to 1. */
  habit: readonly number[];
  /** Whether one of several hard runs may fall on the day before the long run. */
  mayPrecedeLong: boolean;
  /** Days with a standing workout. */
  fixed: readonly { day: number; isHard: boolean }[];
}

function daysApart(a: number, b: number): number {
  return Math.min(Math.abs(a - b), 7 - Math.abs(a - b));
}

function combinations(items: readonly number[], count: number): number[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, at) => combinations(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]));
}

const AMPLE_DAY_S = 90 * 60;

/** Higher is better. The weights only rank: hard days apart first, then rest spread out, then time to spare, then habit. */
function score(days: readonly number[], quality: readonly number[], long: number, needs: LayoutNeeds): number {
  const has = (day: number): boolean => days.includes(day % 7);
  const room = (day: number): number => Math.min(needs.capsS[day] ?? 0, AMPLE_DAY_S) / AMPLE_DAY_S;
  const crowding = sum(combinations(quality, 2), ([a = 0, b = 0]) =>
    Math.max(0, needs.qualityGapDays - daysApart(a, b)),
  );
  const besideLong = quality.filter((day) => daysApart(day, long) === 1).length;
  const inARow =
    days.filter((day) => has(day + 1)).length + days.filter((day) => has(day + 1) && has(day + 2)).length / 2;
  const restedForQuality = quality.filter((day) => !has(day + 6)).length;
  return (
    -20 * besideLong -
    8 * crowding -
    inARow +
    3 * sum(days, room) +
    2 * sum(quality, room) +
    1.5 * sum(days, (day) => needs.habit[day] ?? 0) +
    (has(long + 1) ? 0 : 0.6) +
    0.2 * restedForQuality +
    0.1 * sum(quality, (day) => daysApart(day, long))
  );
}

/** The best week with as many of the wanted hard runs as can be kept apart from each other and from the long run. */
export function layOut(needs: LayoutNeeds): Layout {
  const long = WEEKDAYS.indexOf(needs.longDay);
  const others = range(7).filter((day) => day !== long && (needs.capsS[day] ?? 0) > 0);
  const fixed = needs.fixed.filter(({ day }) => day !== long);
  const fixedHard = fixed.filter(({ isHard }) => isHard).map(({ day }) => day);
  const free = others.filter((day) => !fixed.some((one) => one.day === day));
  const added = Math.max(0, needs.qualityRuns - fixedHard.length);
  const isClearOfLong = (day: number): boolean =>
    daysApart(day, long) > 1 || (needs.mayPrecedeLong && (day + 1) % 7 === long);

  const options = combinations(free, clamp(needs.runs - 1 - fixed.length, 0, free.length)).flatMap((days) => {
    const roomy = days.filter((day) => (needs.capsS[day] ?? 0) >= needs.leastQualityS);
    return combinations(roomy, added)
      .filter((chosen) =>
        chosen.every((day) => [...chosen, ...fixedHard].every((other) => other === day || daysApart(day, other) > 1)),
      )
      .filter((chosen) => needs.qualityRuns === 1 || chosen.every(isClearOfLong))
      .map((chosen) => ({ days: [...days, ...fixed.map(({ day }) => day), long], quality: [...chosen, ...fixedHard] }));
  });
  const best = maxBy(options, ({ days, quality }) => score(days, quality, long, needs));
  if (!best) return layOut({ ...needs, qualityRuns: needs.qualityRuns - 1 });
  const roleOf = (day: number): Role => (day === long ? "long" : best.quality.includes(day) ? "quality" : "easy");
  return new Map(
    WEEKDAYS.flatMap((weekday, day) => (best.days.includes(day) ? [[weekday, roleOf(day)] as const] : [])),
  );
}

export function weekdayHabit(runs: readonly Run[]): number[] {
  const counts = WEEKDAYS.map((weekday) => runs.filter(({ date }) => weekdayOf(date) === weekday).length);
  return counts.map((count) => count / Math.max(1, ...counts));
}

/** The roomiest day. Among equals, the one that has had the long runs, then Sunday, then Saturday. */
export function usualLongDay(capsS: readonly number[], runs: readonly Run[]): Weekday {
  const longest = runs.toSorted((a, b) => b.distanceM - a.distanceM).slice(0, 4);
  const rank = (weekday: Weekday): number => {
    const day = WEEKDAYS.indexOf(weekday);
    const timesUsed = longest.filter(({ date }) => weekdayOf(date) === weekday).length;
    return Math.min(capsS[day] ?? 0, 4 * 3600) + (timesUsed >= 3 ? 10 : 0) + day;
  };
  return maxBy(WEEKDAYS, rank) ?? "sun";
}
