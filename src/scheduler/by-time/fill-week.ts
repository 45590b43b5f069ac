import type { SportName } from "../../domain/activity/sport-names.ts";
import { byDate } from "../../domain/measures/calendar.ts";
import { sum } from "../../domain/measures/numbers.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { BlockAims } from "./aims.ts";
import type { DatedOuting } from "./calendar-week.ts";
import { calendarOf } from "./calendar-week.ts";
import { fitted } from "./fit.ts";
import { commitmentsInBalance, fixedIn, lengthened } from "./fixed.ts";
import type { Outing } from "./outings.ts";
import { allowsBrick, hasBrick, outingsOfPortion } from "./outings.ts";
import { purposesOf } from "./purposes.ts";
import type { Split } from "./split.ts";
import { splitWeek } from "./split.ts";
import type { TimePlanner } from "./state.ts";
import type { WeekSize } from "./week-size.ts";
import { writeWeek } from "./write-week.ts";

/** A week's commitments, and its outings with the days that they found. */
interface LaidOut extends Split {
  fixed: Workout[];
  dated: DatedOuting[];
  leftOut: Outing[];
}

/** How often each sport found a day, where that is less often than it needs. */
function crowdedOut({ dated, leftOut, fixed }: LaidOut): Map<SportName, number> {
  const short = leftOut.filter(({ rank, aim }) => rank < aim.leastPerWeek).map(({ aim }) => aim.sport);
  const placed = [...fixed, ...dated.map(({ aim }) => aim)];
  return new Map(short.map((sport) => [sport, sum(placed, (one) => Number(one.sport === sport))]));
}

/** Fills the weeks of one block. Ask for them in order. */
export function blockFiller(
  aims: BlockAims,
  planner: TimePlanner,
): (scheduled: ScheduledWeek, size: WeekSize) => Workout[] {
  const { log } = planner;
  const onCalendar = calendarOf(aims, planner);

  function layOut(scheduled: ScheduledWeek, size: WeekSize): LaidOut {
    const { start } = scheduled.week;
    const given = fixedIn(start, aims, planner);
    const besideS = sum(given, ({ sport, durationS }) =>
      planner.sizes.has(sport) && aims.sports.every((aim) => aim.sport !== sport) ? durationS : 0,
    );
    const tried = (withBrick: boolean, mostWorkouts?: ReadonlyMap<SportName, number>): LaidOut => {
      const split = splitWeek({ levelS: size.levelS - besideS, fixed: given, mostWorkouts }, aims, scheduled, planner);
      const { portions } = split;
      const fixed = given.map((workout) =>
        size.share < 1 ? workout : lengthened(workout, given, portions, scheduled, planner),
      );
      const hasFirstLeg = portions.some(({ aim }) => aim.sport === aims.brick?.first);
      const outings = portions.flatMap((portion) => {
        const taken = fixed.filter(({ sport }) => sport === portion.aim.sport);
        return outingsOfPortion({ ...portion, taken }, aims, withBrick && hasFirstLeg);
      });
      const dated = onCalendar(start, outings, fixed);
      return { ...split, fixed, dated, leftOut: outings.filter(({ key }) => !dated.some((one) => one.key === key)) };
    };
    const isBrickDue = hasBrick(aims, scheduled, planner);
    const usual = tried(isBrickDue);
    // On few days, a brick is the way to a second run. What still finds no day leaves its time to the sport's other workouts.
    const isBrickNeeded =
      !isBrickDue && aims.brick !== undefined && crowdedOut(usual).has(aims.brick.second) && allowsBrick(scheduled);
    const bricked = isBrickNeeded ? tried(true) : usual;
    const short = crowdedOut(bricked);
    return short.size > 0 ? tried(isBrickDue, crowdedOut(usual)) : bricked;
  }

  return (scheduled, size) => {
    const { start } = scheduled.week;
    const { portions, isBalanced, dated, leftOut, fixed: whole } = layOut(scheduled, size);
    const fixed = isBalanced ? commitmentsInBalance(whole, dated, scheduled, size, aims, planner) : whole;
    for (const workout of fixed) planner.record(workout);
    const leftS = size.mostS - log.weekS(start);
    const open = fitted(dated, leftOut, fixed, { ...size, mostS: leftS }, aims, planner);
    const purposes = purposesOf(open, { scheduled, aims, size, portions }, planner);
    const made = writeWeek({ scheduled, aims, outings: open, purposes, fixed, mostS: leftS, isBalanced }, planner);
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
