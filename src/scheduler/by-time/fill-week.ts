import { DEFAULT_SPORT } from "../../domain/athlete/trained-sports.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { byDate, eachDay, weekFrom } from "../../domain/measures/calendar.ts";
import { sum } from "../../domain/measures/numbers.ts";
import { isAbsentOn } from "../../domain/plan/commitments.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { commitmentsIn } from "../commitments.ts";
import type { BlockAims } from "./aims.ts";
import { calendarOf } from "./calendar-week.ts";
import { fitted } from "./fit.ts";
import { hasBrick, outingsOfPortion } from "./outings.ts";
import { purposesOf } from "./purposes.ts";
import { splitWeek } from "./split.ts";
import type { TimePlanner } from "./state.ts";
import type { WeekSize } from "./week-size.ts";
import { writeWeek } from "./write-week.ts";

/** The week's commitments. One that a race or a restriction rules out is left to the repairs, which say so. */
function fixedIn(start: Day, aims: BlockAims, planner: TimePlanner): Workout[] {
  const { calendar } = planner;
  const days = eachDay(weekFrom(start));
  const own = days
    .filter((date) => date >= calendar.start && date <= calendar.end && !isAbsentOn(date, calendar.restrictions))
    .flatMap((date) =>
      [...new Set([DEFAULT_SPORT, ...aims.sports.map(({ sport }) => sport)] as const)].flatMap((sport) =>
        (planner.fillerOf(sport)?.fixedOn?.(date) ?? []).map(
          ({ prescription, name }): Workout => ({
            ...prescription,
            name,
            date,
            id: calendar.request.nextId(),
            priority: "normal",
          }),
        ),
      ),
    );
  return [...commitmentsIn(days, calendar), ...own].toSorted(byDate);
}

/** Fills the weeks of one block. Ask for them in order. */
export function blockFiller(
  aims: BlockAims,
  planner: TimePlanner,
): (scheduled: ScheduledWeek, size: WeekSize) => Workout[] {
  const { log } = planner;
  const onCalendar = calendarOf(aims, planner);
  return (scheduled, size) => {
    const { start } = scheduled.week;
    const fixed = fixedIn(start, aims, planner);
    const others = fixed.filter(
      ({ sport }) => planner.sizes.has(sport) && aims.sports.every((aim) => aim.sport !== sport),
    );
    const { portions, isBalanced } = splitWeek(
      size.levelS - sum(others, ({ durationS }) => durationS),
      aims,
      scheduled,
      planner,
    );
    const withBrick = hasBrick(aims, scheduled, planner) && portions.some(({ aim }) => aim.sport === aims.brick?.first);
    const outings = portions.flatMap((portion) =>
      outingsOfPortion(
        portion,
        fixed.filter(({ sport }) => sport === portion.aim.sport),
        aims,
        withBrick,
      ),
    );
    const dated = onCalendar(start, outings, fixed);
    const leftOut = outings.filter(({ key }) => !dated.some((one) => one.key === key));
    for (const workout of fixed) planner.record(workout);
    const leftS = size.mostS - log.weekS(start);
    const open = fitted(dated, leftOut, fixed, { ...size, mostS: leftS }, aims, planner);
    const { purposes, mayBeHard } = purposesOf(open, { scheduled, aims, size, portions }, planner);
    const made = writeWeek(
      { scheduled, aims, outings: open, purposes, mayBeHard, fixed, mostS: leftS, isBalanced },
      planner,
    );
    return linked(
      [...fixed, ...open.flatMap((one) => made.get(one) ?? [])],
      open.flatMap((one) => (one.role === "brick" && made.get(one)) || []),
      aims,
    );
  };
}

/** The week in order, with each brick's legs marked and one after the other. */
function linked(workouts: readonly Workout[], seconds: readonly Workout[], { brick }: BlockAims): Workout[] {
  for (const second of seconds) {
    const first = workouts.find(({ date, sport }) => date === second.date && sport === brick?.first);
    if (first) for (const leg of [first, second]) leg.brick = `brick-${second.date}`;
  }
  const turnOf = (one: Workout): number => (seconds.includes(one) ? 2 : one.brick ? 1 : 0);
  return workouts.toSorted((a, b) => byDate(a, b) || turnOf(a) - turnOf(b));
}
