import { restrictionsOn } from "../../domain/athlete/health/restriction.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { addDays, daysBefore, daysBetween, eachDay, weekFrom } from "../../domain/measures/calendar.ts";
import { highest, range, roundTo, sum } from "../../domain/measures/numbers.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { stepAllowance } from "../../domain/plan/by-time/allowances.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { SportRoom } from "../../domain/ports/slots.ts";
import type { BlockAims, SportAim } from "./aims.ts";
import { longFloorS, longPeakS } from "./aims.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S, timeOn } from "./state.ts";

// Shares a week's time among the sports, and finds each one's long workout.

/** What one sport has in one week. */
export interface Portion {
  aim: SportAim;
  room: SportRoom & { mostWorkouts: number };
  timeS: number;
  longS: number;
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
  const mostWorkouts = Math.min(own.mostWorkouts ?? 7, sizes.mostPerWeek, capsS.length);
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

/** The long workout climbs evenly to its peak, and no faster than its aim unless the floor needs it. */
function longOf(aim: SportAim, aims: BlockAims, { week, block }: ScheduledWeek, planner: TimePlanner): number {
  const { sport, sizes, lastBigAimDays, lastBigDays } = aim;
  const { log, plan } = planner;
  const training = log.between(daysBefore(week.start, 28), sport).filter(({ isRace }) => !isRace);
  const fromS = highest(training, (entry) => entry.habitLongestS ?? entry.durationS);
  const peakS = longPeakS(aim, aims, week.start, planner);
  if (fromS === 0) return sizes.firstS;
  if (!week.isLoading || fromS >= peakS) return Math.min(fromS, peakS);
  const weeksTo = (leastDays: number): number =>
    block.outline.filter(
      ({ isLoading, start }) =>
        isLoading && start >= week.start && (!aims.race || daysBetween(addDays(start, 6), aims.race.date) >= leastDays),
    ).length;
  const evenS = (toS: number, weeks: number): number => (toS - fromS) / Math.max(1, weeks);
  const aimS = sizes.step?.aimS ?? Infinity;
  const toFloorS = evenS(longFloorS(aim, week.start, planner), weeksTo(lastBigDays) - 1);
  const isFirst = Math.abs(daysBetween(plan.startDate, week.start)) < 7;
  const steadyS = isFirst ? 0 : Math.min(aimS, aims.race ? evenS(peakS, weeksTo(lastBigAimDays) - 1) : NOTCH_S);
  const stepS = isFirst && toFloorS <= Math.min(aimS, 2 * NOTCH_S) ? 0 : Math.max(steadyS, toFloorS);
  return Math.min(peakS, Math.max(sizes.firstS, roundTo(fromS + stepS + (stepS > 0 ? MINUTE_S : 0), NOTCH_S)));
}

/** Rounding and the taper move a plan's shares a little, so each week keeps this far inside the range. */
const SHARE_ROOM = 0.015;
/** The long workout keeps this far under its share of the week, since the others come out a little short. */
const LONG_SHARE_ROOM = 0.04;
const SEARCH_ROUNDS = 24;

/** The time that a sport needs around a long workout of this length. */
function neededS({ aim, room, longS }: Portion): number {
  const count = Math.min(room.mostWorkouts, aim.leastPerWeek);
  const aroundS = longS + (count - 1) * Math.min(longS, aim.sizes.leastQualityS);
  return Math.max(aroundS, longS / (room.longShare?.(Math.min(room.mostWorkouts, count + 1)) ?? 1));
}

/** The most for the long workout, when the sport has this time. */
function longWithin(timeS: number, portion: Portion): number {
  const { longS, aim, room } = portion;
  const count = Math.min(room.mostWorkouts, aim.leastPerWeek);
  const share = room.longShare?.(Math.min(room.mostWorkouts, count + 1)) ?? 1;
  const leftS = Math.max(
    timeS / Math.max(1, count),
    timeS - (count - 1) * Math.max(aim.sizes.leastS, aim.sizes.leastQualityS * 0.75),
  );
  return Math.min(longS, leftS, share * timeS);
}

export function splitWeek(levelS: number, aims: BlockAims, scheduled: ScheduledWeek, planner: TimePlanner): Portion[] {
  const { start } = scheduled.week;
  const open = aims.sports
    .map((aim) => ({ aim, room: roomOf(aim, start, planner) }))
    .filter(({ room }) => room.mostWorkouts > 0 && room.mostWeekS > 0);
  // A sport that can grow only slowly holds the others back. One that is hurt or has too few days does not.
  const isFree = ({ aim, room }: (typeof open)[number]): boolean =>
    room.mostWorkouts >= aim.leastPerWeek &&
    planner.restrictionsIn(aim.sport).every(({ from, to }) => from > addDays(start, 6) || to < start);
  const isBalanced = open.length === aims.sports.length && open.length > 1 && open.every(isFree);
  const heldS = isBalanced ? open.map(({ aim, room }) => room.mostWeekS / (aim.shares.low + SHARE_ROOM)) : [];
  // The time of a sport that is out is only partly made up in the others.
  const presentShare = (1 + sum(open, ({ aim }) => aim.share)) / 2;
  const weekS = Math.min(levelS * presentShare, ...heldS);
  const wanted = open.map(({ aim, room }): Portion => {
    const mostS = Math.max(aim.sizes.firstS, (aims.workoutShare - LONG_SHARE_ROOM) * weekS);
    return { aim, room, timeS: 0, longS: Math.min(longOf(aim, aims, scheduled, planner), room.mostWorkoutS, mostS) };
  });
  const mostOf = ({ aim, room }: Portion): number =>
    Math.min(
      room.mostWeekS,
      isBalanced ? Math.max(aim.sizes.leastS, (aim.shares.high - SHARE_ROOM) * weekS) : Infinity,
    );
  const needsS = wanted.map((portion) => Math.min(neededS(portion), mostOf(portion)));
  const leastOf = ({ aim }: Portion): number =>
    Math.max(aim.sizes.leastS, isBalanced ? (aim.shares.low + SHARE_ROOM) * weekS : 0);
  // From each sport's least up to what its long workout needs, and from there on by the shares.
  const timesAt = (reach: number): number[] =>
    wanted.map((portion, at) => {
      const needS = needsS[at] ?? 0;
      const timeS = reach < 1 ? reach * needS : Math.max(needS, (reach - 1) * weekS * portion.aim.share);
      return Math.min(mostOf(portion), Math.max(leastOf(portion), timeS));
    });
  let [low, high] = [0, 6];
  for (let round = 0; round < SEARCH_ROUNDS; round++) {
    const middle = (low + high) / 2;
    if (sum(timesAt(middle), (timeS) => timeS) > weekS) high = middle;
    else low = middle;
  }
  const timesS = timesAt(low);
  return wanted.map((portion, at) => {
    const timeS = timesS[at] ?? 0;
    return { ...portion, timeS, longS: longWithin(timeS, portion) };
  });
}
