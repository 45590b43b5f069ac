import { restrictionsOn } from "../../domain/athlete/health/restriction.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { addDays, daysBefore, daysBetween, eachDay, weekFrom } from "../../domain/measures/calendar.ts";
import { highest, interpolate, range, sum } from "../../domain/measures/numbers.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { stepAllowance } from "../../domain/plan/by-time/allowances.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { SportRoom } from "../../domain/ports/slots.ts";
import type { BlockAims, SportAim } from "./aims.ts";
import { longFloorS, longPeakS } from "./aims.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S, timeOn, WORTH_SHARE } from "./state.ts";

// Shares a week's time among the sports, and finds each one's long workout.

/** What one sport has in one week. */
export interface Portion {
  aim: SportAim;
  room: SportRoom & { mostWorkouts: number };
  timeS: number;
  longS: number;
  /** The long workout that keeps it on course for its peak, and for its floor. */
  toPeakS: number;
  toFloorS: number;
}

const NO_LIMITS: SportRoom = { mostWeekS: Infinity, mostWorkoutS: Infinity, allowsQuality: true };

/** The sport's own room, within the days that it has and the step that its long workout may take. */
function roomOf(aim: SportAim, start: Day, planner: TimePlanner): Portion["room"] {
  const { sport, sizes, longCapS } = aim;
  const { log, rules, situation } = planner;
  const own = planner.fillerOf(sport)?.roomIn?.(start) ?? NO_LIMITS;
  const days = eachDay(weekFrom(start));
  const capsS = days.map((day) => timeOn(day, sport, planner)).filter((capS) => capS >= sizes.leastS);
  const isHeld = days.some((day) =>
    restrictionsOn(day, planner.restrictionsIn(sport)).some(({ noGrowth }) => noGrowth),
  );
  const step = stepAllowance(log, { date: addDays(start, 6), sport }, sizes, rules);
  const stepS = isHeld && step?.fromS ? step.fromS : (step?.limitS ?? Infinity);
  const mostWorkoutS = Math.min(own.mostWorkoutS, longCapS, stepS, Math.max(0, ...capsS));
  const mostWorkouts = Math.min(own.mostWorkouts ?? 7, aim.isKeptUp ? 2 : 7, sizes.mostPerWeek, capsS.length);
  const ordinaryS = capsS
    .toSorted((a, b) => b - a)
    .slice(1, mostWorkouts)
    .map((capS) => Math.min(capS, mostWorkoutS, sizes.mostOrdinaryS));
  // No sport leaps, whatever the others are used to.
  const lately = highest(range(4), (back) => log.timeS(weekFrom(addDays(start, -7 * (back + 1))), sport));
  const grownS = isHeld ? Math.max(lately, sizes.firstS) : Math.max(lately * 1.25, lately + 2 * sizes.firstS);
  const isAway = restrictionsOn(start, planner.calendar.restrictions).length > 0 && situation.today > start;
  const mostWeekS = Math.min(
    own.mostWeekS,
    mostWorkoutS + sum(ordinaryS, (timeS) => timeS),
    isAway ? Infinity : grownS,
  );
  return { ...own, mostWorkoutS, mostWorkouts, mostWeekS };
}

/** How long the long workout may be this week, and how long it must be to reach its floor and its peak in time. */
type LongPath = Pick<Portion, "longS" | "toPeakS" | "toFloorS">;

/** A run's step is its own checker's to judge. This is about what it allows each week. */
const OWN_STEP_S = 7 * MINUTE_S;

/** The long workout gains less than an even step early on, so that it is not at its peak for months. */
const EARLY_STEP_SHARE = 0.7;

function pathOf(aim: SportAim, aims: BlockAims, { week, block }: ScheduledWeek, planner: TimePlanner): LongPath {
  const { sport, sizes, lastBigAimDays, lastBigDays } = aim;
  const { log, plan } = planner;
  const training = log.between(daysBefore(week.start, 28), sport).filter(({ isRace }) => !isRace);
  const fromS = highest(training, (entry) => entry.habitLongestS ?? entry.durationS);
  const peakS = longPeakS(aim, aims, week.start, planner);
  if (fromS === 0) return { longS: sizes.firstS, toPeakS: 0, toFloorS: 0 };
  const weeksTo = (leastDays: number): number =>
    block.outline.filter(
      ({ isLoading, start }) =>
        isLoading && start >= week.start && (!aims.race || daysBetween(addDays(start, 6), aims.race.date) >= leastDays),
    ).length;
  const steadyS = sizes.step ? 0.7 * sizes.step.aimS : OWN_STEP_S;
  /** Counted back from two weeks at that length, and in even steps where it is too late for that. */
  const onTheWayS = (toS: number, weeks: number): number =>
    Math.min(toS - Math.max(0, weeks - 2) * steadyS, fromS + Math.max(steadyS, (toS - fromS) / Math.max(1, weeks - 1)));
  if (!week.isLoading || !aims.race) {
    const longS = Math.min(peakS, fromS + (week.isLoading ? 2 * NOTCH_S : 0));
    return { longS, toPeakS: aims.race ? longS : 0, toFloorS: 0 };
  }
  const toFloorS = Math.min(peakS, onTheWayS(longFloorS(aim, week.start, planner), weeksTo(lastBigDays)));
  const isFirst = Math.abs(daysBetween(plan.startDate, week.start)) < 7;
  const mostS = Math.max(toFloorS, sizes.firstS, Math.min(peakS, fromS + (isFirst ? 0 : steadyS)));
  const longS = Math.min(peakS, Math.ceil(mostS / NOTCH_S - 0.2) * NOTCH_S);
  const weeks = weeksTo(lastBigAimDays);
  const earlyS = fromS + (isFirst ? 0 : (EARLY_STEP_SHARE * (peakS - fromS)) / Math.max(1, weeks - 1));
  return { longS, toFloorS, toPeakS: Math.min(longS, Math.max(earlyS, onTheWayS(peakS, weeks))) };
}

/** Rounding and the taper move a plan's shares a little, so each week keeps this far inside the range. */
const SHARE_ROOM = 0.015;
/** The long workout keeps this far under its share of the week, since the others come out a little short. */
const LONG_SHARE_ROOM = 0.04;
const SEARCH_ROUNDS = 24;

/** Until the race calls for more, the long workout takes this share of its sport's week. */
const EASY_LONG_SHARE = { ofTwo: 0.58, ofMore: 0.46 };

function longShareOf({ aim, room }: Portion): number {
  return room.longShare?.(Math.min(room.mostWorkouts, aim.leastPerWeek + 1)) ?? 1;
}

/** The least for a sport's other workouts, and what lets each be a proper one. */
function othersS({ aim, room }: Portion, eachS: number): number {
  return (Math.min(room.mostWorkouts, aim.leastPerWeek) - 1) * eachS;
}

/** The least time in which a sport stays on course for its floor. Outings of a set length all need it. */
function floorNeedS(portion: Portion): number {
  const { toFloorS, longS, aim, room } = portion;
  if (room.leastWorkoutS) return room.mostWorkouts * room.leastWorkoutS;
  const floorS = Math.min(longS, Math.ceil(toFloorS / NOTCH_S - 0.01) * NOTCH_S);
  return Math.max(floorS + othersS(portion, WORTH_SHARE * aim.sizes.leastQualityS), floorS / longShareOf(portion));
}

/** The time that a sport needs around the long workout that the race calls for. */
function neededS(portion: Portion): number {
  const { toPeakS, toFloorS, longS, aim } = portion;
  const wantedS = Math.min(longS, Math.max(toPeakS, toFloorS));
  return Math.max(wantedS + othersS(portion, aim.sizes.leastQualityS), wantedS / longShareOf(portion));
}

/** The long workout, when the sport has this time. Only its floor may squeeze the other workouts. */
function longWithin(timeS: number, portion: Portion, brickS: number): number {
  const { longS, toPeakS, toFloorS, aim, room } = portion;
  const { leastS, leastQualityS, usualS } = aim.sizes;
  const hasMore = aim.leastPerWeek > 2 || (room.mostWorkouts > 2 && timeS > 2.6 * usualS);
  const easyS = (timeS - brickS) * (hasMore ? EASY_LONG_SHARE.ofMore : EASY_LONG_SHARE.ofTwo);
  const forPeakS = Math.min(toPeakS, timeS - othersS(portion, 1.2 * leastQualityS) - brickS);
  const forFloorS = Math.min(Math.ceil(toFloorS / NOTCH_S - 0.01) * NOTCH_S, timeS - othersS(portion, leastS));
  if (room.leastWorkoutS) return Math.min(room.mostWorkoutS, Math.max(room.leastWorkoutS, timeS / room.mostWorkouts));
  const isOnly = room.mostWorkouts === 1 || aim.leastPerWeek === 1;
  return Math.min(longS, Math.max(isOnly ? timeS : easyS, forPeakS, forFloorS), longShareOf(portion) * timeS);
}

export function splitWeek(
  levelS: number,
  aims: BlockAims,
  scheduled: ScheduledWeek,
  planner: TimePlanner,
): { portions: Portion[]; isBalanced: boolean } {
  const { start } = scheduled.week;
  const open = aims.sports
    .map((aim) => ({ aim, room: roomOf(aim, start, planner) }))
    .filter(({ room }) => room.mostWorkouts > 0 && room.mostWeekS > 0);
  // A sport that can grow only slowly holds the others back. One that is hurt or has too few days does not.
  const isFree = ({ aim, room }: (typeof open)[number]): boolean =>
    room.mostWorkouts >= aim.leastPerWeek &&
    planner.restrictionsIn(aim.sport).every(({ from, to }) => from > addDays(start, 6) || to < start);
  const raced = aims.sports.filter(({ isKeptUp }) => !isKeptUp);
  const isBalanced =
    aims.race !== undefined &&
    raced.length > 1 &&
    raced.every((aim) => open.some((one) => one.aim === aim && isFree(one)));
  const heldS = isBalanced ? open.map(({ aim, room }) => room.mostWeekS / (aim.shares.low + SHARE_ROOM)) : [];
  // The time of a sport that is out is only partly made up in the others.
  const presentShare = (1 + sum(open, ({ aim }) => aim.share)) / 2;
  const weekS = Math.min(levelS * presentShare, ...heldS);
  const wanted = open.map(({ aim, room }): Portion => {
    const mostS = Math.max(aim.sizes.firstS, (aims.workoutShare - LONG_SHARE_ROOM) * weekS);
    const path = pathOf(aim, aims, scheduled, planner);
    return { aim, room, timeS: 0, ...path, longS: Math.min(path.longS, room.mostWorkoutS, mostS) };
  });
  const mostOf = ({ aim, room }: Portion): number =>
    Math.min(
      room.mostWeekS,
      isBalanced ? Math.max(aim.sizes.leastS, (aim.shares.high - SHARE_ROOM) * weekS) : Infinity,
    );
  // What the athlete is used to in a sport is kept, as far as the balance allows.
  const habitS = ({ aim }: Portion): number =>
    Math.min(planner.log.usualS(planner.plan.startDate, aim.sport), 1.15 * aim.share * weekS);
  const needsS = wanted.map((portion) => Math.min(Math.max(neededS(portion), habitS(portion)), mostOf(portion)));
  const leastOf = ({ aim }: Portion): number =>
    Math.max(aim.sizes.leastS, isBalanced ? (aim.shares.low + SHARE_ROOM) * weekS : 0);
  // Time goes first to the floors, then to what the long workouts and the habits need, and from there on by the shares.
  const timesAt = (reach: number): number[] =>
    wanted.map((portion, at) => {
      const floorS = Math.min(floorNeedS(portion), mostOf(portion));
      const needS = Math.max(floorS, needsS[at] ?? 0);
      const timeS =
        reach < 2
          ? interpolate(
              [
                [0, 0],
                [1, floorS],
                [2, needS],
              ],
              reach,
            )
          : Math.max(needS, (reach - 2) * weekS * portion.aim.share);
      return Math.min(mostOf(portion), Math.max(leastOf(portion), timeS));
    });
  let [low, high] = [0, 7];
  for (let round = 0; round < SEARCH_ROUNDS; round++) {
    const middle = (low + high) / 2;
    if (sum(timesAt(middle), (timeS) => timeS) > weekS) high = middle;
    else low = middle;
  }
  const timesS = timesAt(low);
  const portions = wanted.map((portion, at) => {
    const timeS = timesS[at] ?? 0;
    return {
      ...portion,
      timeS,
      longS: longWithin(timeS, portion, aims.brick?.second === portion.aim.sport ? aims.brick.mostS / 2 : 0),
    };
  });
  return { portions, isBalanced };
}
