import type { SportName } from "../../domain/activity/activity.ts";
import { standingS } from "../../domain/athlete/availability.ts";
import { DEFAULT_SPORT } from "../../domain/athlete/trained-sports.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { byDate, daysBefore, eachDay, WEEKDAYS, weekFrom } from "../../domain/measures/calendar.ts";
import { maxBy, range, roundTo } from "../../domain/measures/numbers.ts";
import { DAY_S } from "../../domain/measures/units.ts";
import { HABIT_DAYS } from "../../domain/plan/by-time/history.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { dayNumber } from "../layout.ts";
import type { BlockAims } from "./aims.ts";
import { longPeakS } from "./aims.ts";
import type { Placed, Unplaced, WeekShape } from "./days.ts";
import { daysFor } from "./days.ts";
import type { Outing } from "./outings.ts";
import { outingsOfPortion } from "./outings.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S, timeOn } from "./state.ts";

// Puts a week's outings on the athlete's calendar.

export type DatedOuting = Outing & { date: Day };

/** What it costs to leave an outing out of the week, on the scale of the costs in days.ts. */
const LEFT_OUT_COST = { long: 300, needed: 120, brick: 60, spare: 22 };
/** A brick's leg wants a day with room for this share of its most. */
const BRICK_ROOM_SHARE = 0.7;
/** A brick's leg chooses after the long and the hard workouts, so that its first leg has a day. */
const BRICK_TURN = 1.5;

function leftOutCostOf({ role, rank, aim }: Outing): number {
  if (role === "long") return LEFT_OUT_COST.long;
  if (rank < aim.leastPerWeek) return LEFT_OUT_COST.needed;
  return role === "brick" ? LEFT_OUT_COST.brick : LEFT_OUT_COST.spare;
}

/** The order in which days are chosen: the long workouts that need the most room, then what each sport cannot do without. */
function inOrder(outings: readonly Outing[], aims: BlockAims, start: Day, planner: TimePlanner): Unplaced[] {
  return outings
    .map((outing) => {
      const { key, aim, role, rank, leastS, needsDayBetween } = outing;
      const { sport, sizes } = aim;
      const longS =
        role === "long" ? Math.max(sizes.usualS, roundTo(longPeakS(aim, aims, start, planner), 3 * NOTCH_S)) : 0;
      return {
        key,
        sport,
        role,
        needsDayBetween,
        tiresLegs: sizes.tiresLegs,
        wantedS: longS || (role === "brick" ? (aims.brick?.mostS ?? 0) * BRICK_ROOM_SHARE : sizes.usualS),
        leastS,
        leftOutCost: leftOutCostOf(outing),
        turn: (role === "long" && sizes.tiresLegs ? -longS : 0) + (role === "brick" ? BRICK_TURN : rank),
      };
    })
    .toSorted((a, b) => a.turn - b.turn);
}

function byWeekday(start: Day): Day[] {
  return eachDay(weekFrom(start)).toSorted((a, b) => dayNumber(a) - dayNumber(b));
}

function shapeOf(
  start: Day,
  capOf: (day: Day, sport: SportName) => number,
  fixed: readonly Workout[],
  aims: BlockAims,
  { log, plan, situation: { athlete }, sizes }: TimePlanner,
): WeekShape {
  const days = byWeekday(start);
  const sports = aims.sports.map(({ sport }) => sport);
  // JSON has no infinity, and a shape is remembered by its JSON.
  const capS = (day: Day, sport: SportName): number => Math.min(capOf(day, sport), DAY_S);
  const habitOf = (sport: SportName): number[] => {
    const done = log
      .between(daysBefore(plan.startDate, HABIT_DAYS), sport)
      .filter((one) => one.habitLongestS === undefined);
    return range(7).filter((day) => done.filter(({ date }) => dayNumber(date) === day).length >= 2);
  };
  const longSport = maxBy(aims.sports, ({ sport, share, isKeptUp }) =>
    sport === DEFAULT_SPORT && !isKeptUp ? 2 : share,
  )?.sport;
  return {
    capsS: Object.fromEntries(sports.map((sport) => [sport, days.map((day) => capS(day, sport))])),
    daysS: days.map((day) => Math.max(...sports.map((sport) => capS(day, sport)))),
    fixed: fixed.map(({ sport, date, durationS, quality }, at): Placed => {
      const own = sizes.get(sport);
      const role = quality ? "quality" : own && durationS > own.mostOrdinaryS ? "long" : "easy";
      const tiresLegs = own?.tiresLegs ?? true;
      return {
        key: `fixed ${at}`,
        sport,
        role,
        day: dayNumber(date),
        wantedS: durationS,
        leastS: durationS,
        tiresLegs,
      };
    }),
    longDay: athlete.longRunDay && longSport && { sport: longSport, day: WEEKDAYS.indexOf(athlete.longRunDay) },
    habit: Object.fromEntries(sports.map((sport) => [sport, habitOf(sport)])),
    brick: aims.brick,
  };
}

/** The outings of the block's biggest week, as far as they can be told before it. */
function peakOutings(aims: BlockAims, fixed: readonly Workout[], start: Day, planner: TimePlanner): Outing[] {
  return aims.sports.flatMap((aim) => {
    const room = {
      mostWeekS: Infinity,
      mostWorkoutS: Infinity,
      mostWorkouts: aim.sizes.mostPerWeek,
      allowsQuality: true,
    };
    const portion = {
      aim,
      room,
      timeS: aim.share * aims.peakS,
      longS: longPeakS(aim, aims, start, planner),
      toPeakS: 0,
      toFloorS: 0,
      taken: fixed.filter(({ sport }) => sport === aim.sport),
    };
    return outingsOfPortion(portion, aims, aims.brick !== undefined);
  });
}

/** Gives a block's outings their dates, week by week. Every week keeps the days of the peak week where it can. */
export function calendarOf(
  aims: BlockAims,
  planner: TimePlanner,
): (start: Day, outings: readonly Outing[], fixed: readonly Workout[]) => DatedOuting[] {
  const known = new Map<string, Record<string, number>>();
  // A week's wishes are those of the plan's first day, so that a rebuild gives the same days.
  const { startDate } = planner.plan;
  const layOut = (outings: readonly Outing[], shape: WeekShape): Record<string, number> => {
    const key = JSON.stringify([outings.map((one) => [one.key, one.leastS, one.needsDayBetween]), shape]);
    const days = known.get(key) ?? daysFor(inOrder(outings, aims, startDate, planner), shape);
    known.set(key, days);
    return days;
  };
  let usual: Record<string, number> | undefined;
  return (start, outings, fixed) => {
    const standing = (day: Day, sport: SportName): number => standingS(day, planner.situation.athlete, sport);
    usual ??= layOut(peakOutings(aims, fixed, startDate, planner), shapeOf(start, standing, fixed, aims, planner));
    const shape = shapeOf(start, (day, sport) => timeOn(day, sport, planner), fixed, aims, planner);
    const days = layOut(outings, { ...shape, usual });
    const dates = byWeekday(start);
    return outings
      .flatMap((outing) => {
        const date = dates[days[outing.key] ?? 7];
        return date ? { ...outing, date } : [];
      })
      .toSorted((a, b) => byDate(a, b) || Number(a.role === "brick") - Number(b.role === "brick"));
  };
}
