import { restrictionsOn } from "../../../src/domain/athlete/health/restriction.ts";
import { restrictionsOf } from "../../../src/domain/athlete/health/restrictions-of.ts";
import {
  addDays,
  daysBetween,
  eachDay,
  later,
  type Weekday,
  weekdayOf,
} from "../../../src/domain/measures/calendar.ts";
import { clamp, highest, maxBy } from "../../../src/domain/measures/numbers.ts";
import type { Plan } from "../../../src/domain/plan/plan.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Pacing } from "../fitness/pacing.ts";
import type { RecentRunning } from "./recent-running.ts";
import type { Run } from "./run.ts";

/** The order in which days are taken when the record shows no habit. */
const SPREAD_DAYS: readonly Weekday[] = ["sun", "tue", "thu", "sat", "wed", "fri", "mon"];
/** A plan that stops this near the next one leaves only rest days between them. */
const MOST_REST_DAYS = 3;

/** The athlete's usual week, as a distance for each day that they run. */
function usualWeek(recent: RecentRunning, { today, athlete }: Situation): Map<Weekday, number> {
  const lately = recent.runs.filter(({ date, race }) => !race && daysBetween(date, today) <= 28);
  const longest = maxBy(lately, ({ distanceM }) => distanceM);
  const longDay = athlete.longRunDay ?? (longest ? weekdayOf(longest.date) : "sun");
  const timesOn = (day: Weekday): number => lately.filter(({ date }) => weekdayOf(date) === day).length;
  const others = SPREAD_DAYS.filter((day) => day !== longDay)
    .toSorted((a, b) => timesOn(b) - timesOn(a))
    .slice(0, clamp(Math.round(recent.daysPerWeek), 1, 7) - 1);
  const longestM = highest([longest, recent.unrecordedLongest], (run) => run?.distanceM ?? 0);
  const longM = clamp(longestM, recent.weeklyM / (others.length + 1), recent.weeklyM * (others.length > 0 ? 0.6 : 1));
  return new Map([[longDay, longM], ...others.map((day) => [day, (recent.weeklyM - longM) / others.length] as const)]);
}

/**
 * The running that is presumed between today and a later start, where no workouts cover it. Nothing is presumed of a
 * beginner, of a break that is still going on, or of a day on which running is barred.
 */
export function presumedRuns(plan: Plan, recent: RecentRunning, pacing: Pacing, situation: Situation): Run[] {
  const { today } = situation;
  const isOnBreak = recent.gaps.some(({ was, to }) => was === "time_off" && to === addDays(today, -1));
  if (plan.startDate <= today || recent.beginner || isOnBreak) return [];
  const lastKept = plan.workouts.findLast(({ sport, date }) => sport === "running" && date < plan.startDate)?.date;
  if (lastKept && lastKept >= today && daysBetween(lastKept, plan.startDate) <= MOST_REST_DAYS + 1) return [];

  const week = usualWeek(recent, situation);
  const restrictions = restrictionsOf(plan.absences, situation);
  const lastKnown = later(lastKept ?? "", recent.runs.at(-1)?.date ?? "");
  return eachDay({ from: today, to: addDays(plan.startDate, -1) }).flatMap((date) => {
    const distanceM = week.get(weekdayOf(date));
    if (!distanceM || date <= lastKnown || restrictionsOn(date, restrictions).some(({ maxTimeS }) => maxTimeS === 0))
      return [];
    const durationS = distanceM / pacing.mPerS.E;
    return {
      date,
      distanceM,
      durationS,
      race: false,
      quality: false,
      hardS: 0,
      runningS: durationS,
      unbrokenS: durationS,
    };
  });
}
