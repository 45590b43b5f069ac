import { DEFAULT_SPORT } from "../../domain/athlete/trained-sports.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { byDate, daysBetween, eachDay, weekFrom } from "../../domain/measures/calendar.ts";
import { clamp, floorTo, roundTo, sum } from "../../domain/measures/numbers.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { isAbsentOn } from "../../domain/plan/commitments.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { Purpose, Slot } from "../../domain/ports/slots.ts";
import type { Prescription, Workout } from "../../domain/workout/workout.ts";
import { commitmentsIn } from "../commitments.ts";
import type { BlockAims } from "./aims.ts";
import { calendarOf } from "./calendar-week.ts";
import type { FittedOuting } from "./fit.ts";
import { dayLeftS, fitted, leastOf } from "./fit.ts";
import { hasBrick, outingsOfPortion } from "./outings.ts";
import { purposesOf } from "./purposes.ts";
import { splitWeek } from "./split.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S } from "./state.ts";
import type { WeekSize } from "./week-size.ts";

const FUELLED_FROM_S = 90 * MINUTE_S;
const FUEL_REHEARSAL_DAYS = 70;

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

function slotOf(
  outing: FittedOuting,
  purpose: Purpose,
  durationS: number,
  { week }: ScheduledWeek,
  aims: BlockAims,
): Slot {
  const { date, aim, role, share } = outing;
  const isNear = aims.race !== undefined && daysBetween(date, aims.race.date) <= FUEL_REHEARSAL_DAYS;
  return {
    date,
    purpose,
    durationS,
    phase: week.phase,
    isLight: share < 1,
    goal: aim.leg,
    follows: role === "brick" ? aims.brick?.first : undefined,
    rehearsesFuel: isNear && role === "long" && week.isLoading && durationS >= FUELLED_FROM_S,
  };
}

/** A test takes longer than most hard workouts. */
const TEST_EXTRA_S = 15 * MINUTE_S;

/** Fills the weeks of one block. Ask for them in order. */
export function blockFiller(
  aims: BlockAims,
  planner: TimePlanner,
): (scheduled: ScheduledWeek, size: WeekSize) => Workout[] {
  const { log, calendar } = planner;
  const onCalendar = calendarOf(aims, planner);
  return (scheduled, size) => {
    const { start } = scheduled.week;
    const portions = splitWeek(size.levelS, aims, scheduled, planner);
    const fixed = fixedIn(start, aims, planner);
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
    const purposes = purposesOf(open, { scheduled, aims, size, portions }, planner);
    const made = new Map<FittedOuting, Workout>();
    // Each workout is rounded, and what that leaves goes to the next. The largest sport comes last, and evens out the week.
    let owedS = 0;
    for (const outing of open.toSorted((a, b) => a.aim.share - b.aim.share || byDate(a, b))) {
      const { date, aim, role } = outing;
      const filler = planner.fillerOf(aim.sport);
      const purpose = purposes.get(outing) ?? "easy";
      const timeOf = (one: FittedOuting): number => (one === outing ? 0 : (made.get(one)?.durationS ?? one.durationS));
      const day = open.filter((one) => one.date === date);
      const roomS = Math.min(
        outing.mostS,
        dayLeftS(date, day, fixed, planner) - sum(day, timeOf),
        leftS - sum(open, timeOf),
      );
      const takesOwed = role !== "long" && aim.share >= Math.max(...open.map((one) => one.aim.share));
      const wantedS = outing.durationS + clamp(owedS, -NOTCH_S, takesOwed ? 3 * NOTCH_S : 0) * Number(role !== "long");
      const sized = (timeS: number): number =>
        Math.min(Math.max(leastOf(outing), roundTo(timeS, NOTCH_S)), floorTo(roomS + 1, NOTCH_S));
      const asked = (one: Purpose, timeS: number): Prescription | undefined =>
        sized(timeS) < leastOf(outing)
          ? undefined
          : filler?.workoutFor(slotOf(outing, one, sized(timeS), scheduled, aims));
      const test =
        purpose === "test" ? asked("test", Math.max(wantedS, aim.sizes.leastQualityS + TEST_EXTRA_S)) : undefined;
      const prescription = test?.kind === "test" ? test : asked(purpose === "test" ? "quality" : purpose, wantedS);
      owedS += outing.durationS - (prescription?.durationS ?? 0);
      if (!prescription) {
        outing.durationS = 0;
        continue;
      }
      const isKey = prescription.quality || (role === "long" && outing.limits.allowsLong);
      const priority = isKey ? "key" : outing.rank >= aim.leastPerWeek && role === "easy" ? "optional" : "normal";
      const workout: Workout = { ...prescription, id: calendar.request.nextId(), date, priority };
      made.set(outing, workout);
      planner.record(workout);
    }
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
