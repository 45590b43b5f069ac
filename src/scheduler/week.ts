import { availableS } from "../domain/athlete/availability.ts";
import { type Day, eachDay, WEEKDAYS, weekdayOf, weekFrom } from "../domain/measures/calendar.ts";
import { sum } from "../domain/measures/numbers.ts";
import { committedTo } from "../domain/plan/edits/timed-workouts.ts";
import { SEASON_RULES } from "../domain/plan/season-rules.ts";
import type { DaySlot, Layout, ScheduledWeek, SportPlanner, WeekNeeds } from "../domain/ports/schedule.ts";
import type { Workout } from "../domain/workout/workout.ts";
import { commitmentsIn } from "./commitments.ts";
import { limitsOn } from "./day-limits.ts";
import { dayNumber, daysApart, layOut } from "./layout.ts";
import type { Calendar, Recovering } from "./season.ts";

// Fixed commitments in other sports come first. The sport that sizes its own weeks gets the time that they leave.

const LEAST_USEFUL_S = 20 * 60;

function isKey({ quality, kind }: Workout): boolean {
  return quality || kind === "long";
}

function takenS(date: Day, placed: readonly Workout[]): number {
  return sum(placed, (workout) => (workout.date === date ? workout.durationS : 0));
}

/** Commitments take their time out of a day, and leave the choice of a rest day to the sport. */
function besideCommitments(needs: WeekNeeds, days: readonly Day[], fixed: readonly Workout[]): WeekNeeds {
  const long = WEEKDAYS.indexOf(needs.longDay);
  const capsS = needs.capsS.map((capS, day) => {
    const leftS = capS - sum(days, (date) => (dayNumber(date) === day ? takenS(date, fixed) : 0));
    return leftS >= LEAST_USEFUL_S || day === long ? Math.max(0, leftS) : 0;
  });
  return { ...needs, capsS };
}

/** Gives the sport its days for one week, and returns what it puts on them. */
export function weekFiller(
  planner: SportPlanner,
  recovering: readonly Recovering[],
  calendar: Calendar,
): (week: ScheduledWeek) => Workout[] {
  const { situation, restrictions, isMaster, isSenior } = calendar;
  const spacing = situation.rules.numbers(SEASON_RULES)["quality-spacing"];
  // Most weeks ask for the same layout, and finding one tries every combination of days.
  const layouts = new Map<string, Layout>();

  function layoutFor(needs: WeekNeeds, days: readonly Day[], placed: readonly Workout[]): Layout {
    const all = {
      ...besideCommitments(needs, days, placed),
      leastDaysApart: isSenior ? spacing.masters_days : 0,
      busy: placed.map(({ date }) => dayNumber(date)),
      qualityGapDays: isMaster ? spacing.masters_days : spacing.days,
      hardElsewhere: placed.filter(isKey).map(({ date }) => dayNumber(date)),
    };
    const key = JSON.stringify(all);
    const layout = layouts.get(key) ?? layOut(all);
    layouts.set(key, layout);
    return layout;
  }

  const hardCommitments = (situation.athlete.clubWorkouts ?? []).filter(
    (club) => club.sport && committedTo(club.sport, club, situation).quality,
  );
  const isBesideHard = (date: Day): boolean =>
    hardCommitments.some(({ day }) => daysApart(WEEKDAYS.indexOf(day), dayNumber(date)) <= 1);

  return (scheduled) => {
    const days = eachDay(weekFrom(scheduled.week.start));
    const placed = commitmentsIn(days, calendar);
    const { needs, fill } = planner.week(scheduled);
    const layout = layoutFor(needs, days, placed);
    const slots = days.flatMap((date): DaySlot[] => {
      const role = layout.get(weekdayOf(date));
      if (!role) return [];
      const timeS = Math.max(0, availableS(date, situation.athlete, restrictions) - takenS(date, placed));
      const limits = limitsOn(date, recovering, calendar);
      return [{ date, role, timeS, limits: isBesideHard(date) ? { ...limits, allowsQuality: false } : limits }];
    });
    return [...placed, ...fill(slots)];
  };
}
