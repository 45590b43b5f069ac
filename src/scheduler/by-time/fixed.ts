import type { SportName } from "../../domain/activity/sport-names.ts";
import { standingS } from "../../domain/athlete/availability.ts";
import { fitnessIn } from "../../domain/athlete/fitness.ts";
import { DEFAULT_SPORT } from "../../domain/athlete/trained-sports.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { byDate, eachDay, weekFrom } from "../../domain/measures/calendar.ts";
import { floorTo, maxBy, sum } from "../../domain/measures/numbers.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { isAbsentOn } from "../../domain/plan/commitments.ts";
import { workoutsIn } from "../../domain/plan/edits/judge.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { commitmentsIn } from "../commitments.ts";
import type { BlockAims } from "./aims.ts";
import { BLOCK_SHARE_ROOM, LEAST_KEPT_SHARE, soFarS } from "./balance.ts";
import type { DatedOuting } from "./calendar-week.ts";
import { fitted } from "./fit.ts";
import type { Portion } from "./split.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S, timeOn } from "./state.ts";
import type { WeekSize } from "./week-size.ts";

// The athlete's commitments, which are placed before anything else.

/** Unchanged where it fits, or where its sport cannot shorten it. */
function cutTo(mostS: number, workout: Workout, rule: string, planner: TimePlanner): Workout {
  const { plan, sports, situation } = planner;
  const { sport, date, name, durationS } = workout;
  if (durationS <= mostS || mostS < (planner.sizes.get(sport)?.leastS ?? Infinity)) return workout;
  const shorter = workoutsIn(sport, sports).shorten(workout, { durationS: mostS }, fitnessIn(plan, sport), situation);
  if (!shorter) return workout;
  planner.givenWay.push({ name, date, rule });
  return { ...workout, ...shorter };
}

/** The week's commitments. One that a race or a restriction rules out is left to the repairs, which say so. */
export function fixedIn(start: Day, aims: BlockAims, planner: TimePlanner): Workout[] {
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
  return [...commitmentsIn(days, calendar), ...own].toSorted(byDate).map((workout) => {
    const { date, sport } = workout;
    // A commitment may be in a sport that the day is otherwise closed to.
    const dayS = Math.max(
      ...[sport, ...planner.sizes.keys()].map((one) => standingS(date, planner.situation.athlete, one)),
    );
    return cutTo(dayS, workout, "calendar", planner);
  });
}

const LEAST_ADDED_S = 15 * MINUTE_S;

/** A commitment that is its sport's long workout, such as a Sunday club ride, goes on easily afterwards as the race calls for more. */
export function lengthened(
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

/** Commitments are cut only where they alone would take more of the block than their sport may. */
export function commitmentsInBalance(
  fixed: readonly Workout[],
  outings: readonly DatedOuting[],
  { week: { start } }: ScheduledWeek,
  size: WeekSize,
  aims: BlockAims,
  planner: TimePlanner,
): Workout[] {
  const timeOf = (some: readonly { durationS: number }[]): number => sum(some, ({ durationS }) => durationS);
  const left = { ...size, mostS: size.mostS - planner.log.weekS(start) - timeOf(fixed) };
  const fixedS = (sport: SportName): number => timeOf(fixed.filter((one) => one.sport === sport));
  return fixed.map((workout) => {
    const { sport, durationS, date } = workout;
    const aim = aims.sports.find((one) => one.sport === sport);
    if (!aim || date > (aims.race?.date ?? "")) return workout;
    const others = outings.filter((one) => one.aim !== aim);
    const othersS =
      timeOf(fitted(others, [], fixed, left, aims, planner)) +
      sum(aims.sports, (one) => (one === aim ? 0 : fixedS(one.sport) + soFarS(one.sport, start, planner)));
    const mostShare = aim.shares.high - BLOCK_SHARE_ROOM;
    const keptShare = ((othersS * mostShare) / (1 - mostShare) - soFarS(sport, start, planner)) / fixedS(sport);
    if (keptShare >= 1) return workout;
    return cutTo(floorTo(Math.max(keptShare, LEAST_KEPT_SHARE) * durationS, NOTCH_S), workout, "sport-shares", planner);
  });
}
