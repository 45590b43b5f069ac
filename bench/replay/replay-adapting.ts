import { addDays, type Day, type Weekday, weekdayOf, weekFrom } from "../../src/domain/measures/calendar.ts";
import { groupBy, highest, maxBy, median, quantile, range, round, sum } from "../../src/domain/measures/numbers.ts";
import { KM_M } from "../../src/domain/measures/units.ts";
import { datedIn } from "../../src/domain/review/record.ts";
import type { Measurement } from "../benchmark.ts";
import type { LoggedRun, Runner } from "../real-logs.ts";
import type { Refit, Season } from "./replay-season.ts";

// What the weekly proposals made of each plan. The usual day and the coming week's limits are read from the log alone.

const USUAL = { weeks: 8, leastWeeks: 5 };

interface Monday extends Refit {
  runner: string;
  date: Day;
  /** The eight weeks before, the latest first. */
  logged: LoggedRun[][];
  longestLatelyM: number;
}

function usualLongDay({ logged }: Monday): Weekday | undefined {
  const days = logged.flatMap((week) => {
    const [longest, next] = week.filter(({ race }) => !race).toSorted((a, b) => b.distanceM - a.distanceM);
    return longest && longest.distanceM > (next?.distanceM ?? 0) ? weekdayOf(longest.date) : [];
  });
  const usual = maxBy([...groupBy(days, (day) => day).values()], ({ length }) => length) ?? [];
  return usual.length >= USUAL.leastWeeks ? usual[0] : undefined;
}

/** The rules weekly-growth and single-run-spike, written out again. Rounding gets 100 m. */
function isWithinReach({ logged, longestLatelyM, comingM }: Monday): boolean {
  const weekM = highest(logged.slice(0, 4), (week) => sum(week, ({ distanceM }) => distanceM));
  const mostWeekM = weekM + Math.max(3 * KM_M, 0.2 * weekM, Math.min(8 * KM_M, 0.4 * weekM));
  const isNoSpike = (distanceM: number, at: number): boolean => {
    const fromM = Math.max(longestLatelyM, ...comingM.slice(0, at));
    return distanceM <= fromM + Math.max(KM_M, Math.min(5 * KM_M, 0.3 * fromM)) + 100;
  };
  return sum(comingM, (distanceM) => distanceM) <= mostWeekM + 100 && comingM.every(isNoSpike);
}

function allOf(name: string, kept: number, count: number, missed: readonly Monday[], more = ""): Measurement {
  const examples = missed.slice(0, 6).map(({ runner, date }) => `, ${runner} ${date}`);
  return {
    name,
    figure: `${kept} of ${count}${more}${examples.join("")}`,
    target: "all",
    met: count > 0 ? kept === count : undefined,
  };
}

export function adaptingFigures(runners: readonly Runner[], seasons: readonly Season[]): Measurement[] {
  const mondays = runners.flatMap(({ id, runs }) =>
    (seasons.find(({ runner }) => runner === id)?.days ?? []).flatMap(({ date, refit }): Monday[] => {
      const logged = range(USUAL.weeks).map((ago) => datedIn(runs, weekFrom(addDays(date, -7 * (ago + 1)))));
      const lately = datedIn(runs, { from: addDays(date, -30), to: addDays(date, -1) });
      // The logs have no times of day, and hold warm-ups as runs of their own, so a day's rows count as one run.
      const days = [...groupBy(lately, (run) => run.date).values()];
      const longestLatelyM = highest(days, (day) => sum(day, ({ distanceM }) => distanceM));
      return refit ? [{ ...refit, runner: id, date, logged, longestLatelyM }] : [];
    }),
  );
  const weeks = sum(mondays, (monday) => monday.weeks);
  const broken = mondays.filter(({ brokenWeeks }) => brokenWeeks > 0);
  const unbroken = mondays.filter(({ logged }) => logged.slice(0, 4).every((week) => week.length > 0));
  const leaps = unbroken.filter((monday) => !isWithinReach(monday));
  const withHabit = mondays.filter((monday) => usualLongDay(monday) && monday.longDays.length > 0);
  const elsewhere = withHabit.filter((monday) => monday.longDays.some((day) => day !== usualLongDay(monday)));
  const runnersIn = (some: readonly Monday[]): number => new Set(some.map(({ runner }) => runner)).size;
  const changed = mondays.map((monday) => monday.changed);
  const inTwoWeeks = median(mondays.map(({ changedSoon }) => changedSoon));
  const restless = mondays.filter(({ changedAgain }) => changedAgain > 0);
  return [
    allOf("rebuilt weeks inside every limit", weeks - sum(broken, (one) => one.brokenWeeks), weeks, broken),
    allOf("coming weeks inside the growth limits, by the log", unbroken.length - leaps.length, unbroken.length, leaps),
    allOf(
      "runners with a usual long-run day who get it there",
      runnersIn(withHabit) - runnersIn(elsewhere),
      runnersIn(withHabit),
      elsewhere,
      ` (${withHabit.length - elsewhere.length} of ${withHabit.length} reviews)`,
    ),
    allOf("proposals after which a refit changes nothing", mondays.length - restless.length, mondays.length, restless),
    {
      name: "workouts changed by a weekly proposal",
      figure: `median ${median(changed)} of ${median(mondays.map(({ workouts }) => workouts))} to come, ${inTwoWeeks} of them within 14 days; 90th percentile ${round(quantile(changed, 0.9) ?? 0)}; none in ${changed.filter((count) => count === 0).length} of ${changed.length} reviews`,
      target: "none set",
    },
  ];
}
