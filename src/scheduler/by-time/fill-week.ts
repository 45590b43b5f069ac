import { DEFAULT_SPORT } from "../../domain/athlete/trained-sports.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { byDate, eachDay, weekFrom } from "../../domain/measures/calendar.ts";
import { floorTo, maxBy, sum } from "../../domain/measures/numbers.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { isAbsentOn } from "../../domain/plan/commitments.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { commitmentsIn } from "../commitments.ts";
import type { BlockAims } from "./aims.ts";
import { calendarOf } from "./calendar-week.ts";
import { fitted } from "./fit.ts";
import { hasBrick, outingsOfPortion } from "./outings.ts";
import { purposesOf } from "./purposes.ts";
import type { Portion } from "./split.ts";
import { splitWeek } from "./split.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S, timeOn } from "./state.ts";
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

const LEAST_ADDED_S = 15 * MINUTE_S;

/** A commitment that is its sport's long workout, such as a Sunday club ride, goes on easily afterwards as the race calls for more. */
function lengthened(
  workout: Workout,
  fixed: readonly Workout[],
  portions: readonly Portion[],
  { week }: ScheduledWeek,
  planner: TimePlanner,
): Workout {
  const { date, sport, durationS } = workout;
  const portion = portions.find(({ aim }) => aim.sport === sport);
  const own = fixed.filter((one) => one.sport === sport);
  const isLongOne = portion && durationS > portion.aim.sizes.usualS && maxBy(own, (one) => one.durationS) === workout;
  // Running's steps are judged in distance, by its own planner.
  if (!isLongOne || !portion.aim.sizes.step || !week.isLoading || planner.limitsOn(date).share < 1) return workout;
  const dayLeftS = timeOn(date, sport, planner) - sum(fixed, (one) => (one.date === date ? one.durationS : 0));
  const addedS = floorTo(Math.min(portion.longS - durationS, dayLeftS), NOTCH_S);
  const slot = { date, purpose: "long", durationS: addedS, phase: week.phase, isLight: false } as const;
  const more = addedS >= LEAST_ADDED_S ? planner.fillerOf(sport)?.workoutFor(slot) : undefined;
  if (!more) return workout;
  const distanceM = workout.distanceM && more.distanceM && workout.distanceM + more.distanceM;
  return {
    ...workout,
    steps: [...workout.steps, ...more.steps],
    durationS: durationS + more.durationS,
    distanceM,
    priority: "key",
  };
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
    const given = fixedIn(start, aims, planner);
    const others = given.filter(
      ({ sport }) => planner.sizes.has(sport) && aims.sports.every((aim) => aim.sport !== sport),
    );
    const { portions, isBalanced } = splitWeek(
      size.levelS - sum(others, ({ durationS }) => durationS),
      aims,
      scheduled,
      planner,
    );
    const fixed = given.map((workout) =>
      size.share < 1 ? workout : lengthened(workout, given, portions, scheduled, planner),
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
