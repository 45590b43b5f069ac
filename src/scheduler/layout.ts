import type { Day } from "../domain/measures/calendar.ts";
import { WEEKDAYS, weekdayOf } from "../domain/measures/calendar.ts";
import { clamp, maxBy, range, sum } from "../domain/measures/numbers.ts";
import type { Layout, Role, WeekNeeds } from "../domain/ports/schedule.ts";

/** A sport's needs, with what the scheduler adds. */
export interface LayoutNeeds extends WeekNeeds {
  /** The days wanted between hard days. */
  qualityGapDays: number;
  /** The fewest days between any two of the hard days and the long one. */
  leastDaysApart: number;
  /** Days that another sport has taken, and that are better left to it. */
  busy: readonly number[];
  /** Days that another sport has made hard or long. */
  hardElsewhere: readonly number[];
}

/** Monday is 0. */
export function dayNumber(date: Day): number {
  return WEEKDAYS.indexOf(weekdayOf(date));
}

export function daysApart(a: number, b: number): number {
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
    4 * days.filter((day) => needs.busy.includes(day)).length -
    inARow +
    3 * sum(days, room) +
    2 * sum(quality, room) +
    1.5 * sum(days, (day) => needs.habit?.[day] ?? 0) +
    1.5 * sum(quality, (day) => needs.hardHabit?.[day] ?? 0) +
    (has(long + 1) ? 0 : 0.6) +
    0.2 * restedForQuality +
    0.1 * sum(quality, (day) => daysApart(day, long))
  );
}

/** The best week with as many of the wanted hard days as can be kept apart from each other and from the long one. */
export function layOut(needs: LayoutNeeds): Layout {
  const long = WEEKDAYS.indexOf(needs.longDay);
  const others = range(7).filter((day) => day !== long && (needs.capsS[day] ?? 0) > 0);
  const fixed = (needs.fixed ?? []).filter(({ day }) => day !== long);
  const fixedHard = (needs.fixed ?? []).filter(({ isHard }) => isHard).map(({ day }) => day);
  const free = others.filter((day) => !fixed.some((one) => one.day === day));
  const added = Math.max(0, needs.qualityDays - fixedHard.length);
  const isClearOfLong = (day: number): boolean =>
    daysApart(day, long) > 1 || (needs.mayPrecedeLong === true && (day + 1) % 7 === long);

  const leastApart = Math.max(2, needs.leastDaysApart);
  const options = combinations(free, clamp(needs.days - 1 - fixed.length, 0, free.length)).flatMap((days) => {
    const roomy = days.filter((day) => (needs.capsS[day] ?? 0) >= needs.leastQualityS);
    return combinations(roomy, added)
      .filter((chosen) =>
        chosen.every((day) =>
          [...chosen, ...fixedHard].every((other) => other === day || daysApart(day, other) >= leastApart),
        ),
      )
      .filter((chosen) => chosen.every((day) => needs.hardElsewhere.every((other) => daysApart(day, other) > 1)))
      .filter((chosen) => chosen.every((day) => daysApart(day, long) >= needs.leastDaysApart))
      .filter((chosen) => needs.qualityDays === 1 || chosen.every(isClearOfLong))
      .map((chosen) => ({ days: [...days, ...fixed.map(({ day }) => day), long], quality: [...chosen, ...fixedHard] }));
  });
  const best = maxBy(options, ({ days, quality }) => score(days, quality, long, needs));
  if (!best) return layOut({ ...needs, qualityDays: needs.qualityDays - 1 });
  const roleOf = (day: number): Role => (day === long ? "long" : best.quality.includes(day) ? "quality" : "easy");
  return new Map(
    WEEKDAYS.flatMap((weekday, day) => (best.days.includes(day) ? [[weekday, roleOf(day)] as const] : [])),
  );
}
