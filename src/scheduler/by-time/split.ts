import type { SportName } from "../../domain/activity/sport-names.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { addDays } from "../../domain/measures/calendar.ts";
import { type Curve, interpolate, sum } from "../../domain/measures/numbers.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { BlockAims, SportAim } from "./aims.ts";
import { type LongPath, longPathOf } from "./long-path.ts";
import { type Room, roomOf } from "./room.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S, WORTH_SHARE } from "./state.ts";

// Shares a week's time among the sports, and finds each one's long workout.

/** What one sport has in one week. */
export interface Portion extends LongPath {
  aim: SportAim;
  room: Room;
  timeS: number;
  /** Its commitments, each of which stands for one of its outings. */
  taken: readonly Workout[];
}

type OpenSport = Pick<Portion, "aim" | "room">;

/** Rounding and the taper move a plan's shares a little, so each week keeps this far inside the range. */
const SHARE_ROOM = 0.015;
/** The long workout keeps this far under its share of the week, since the others come out a little short. */
const LONG_SHARE_ROOM = 0.04;
/** A habit is kept up to this multiple of the sport's share of the week. */
const HABIT_SHARE_MULTIPLE = 1.15;

/** Until the race calls for more, the long workout takes this share of its sport's week. */
const EASY_LONG_SHARE = { ofTwo: 0.58, ofMore: 0.46 };
/** A sport's time makes a third workout once it passes this many usual ones. */
const THIRD_WORKOUT_FROM = 2.6;
/** On its way to the peak, the long workout leaves each of the others this multiple of the shortest hard one. */
const OTHERS_MULTIPLE = 1.2;

/** Rounds up, but not for an error in the last digits. */
function upToNotchS(timeS: number): number {
  return Math.ceil(timeS / NOTCH_S - 0.01) * NOTCH_S;
}

function longShareOf({ aim, room }: Portion): number {
  return room.longShare?.(Math.min(room.mostWorkouts, aim.leastPerWeek + 1)) ?? 1;
}

/** The time for the fewest other workouts that a sport needs, at `eachS` each. */
function othersS({ aim, room }: Portion, eachS: number): number {
  return (Math.min(room.mostWorkouts, aim.leastPerWeek) - 1) * eachS;
}

/** The least time in which a sport stays on course for its floor. Outings of a set length all need it. */
function floorNeedS(portion: Portion): number {
  const { toFloorS, longS, aim, room, taken } = portion;
  if (room.leastWorkoutS) return room.mostWorkouts * room.leastWorkoutS;
  const floorS = Math.min(longS, upToNotchS(toFloorS));
  const worthS = WORTH_SHARE * aim.sizes.leastQualityS;
  const lacking = Math.max(0, Math.min(room.mostWorkouts, aim.leastPerWeek) - taken.length);
  const besideTakenS = sum(taken, ({ durationS }) => durationS) + lacking * worthS;
  return Math.max(
    floorS + othersS(portion, worthS),
    floorS / longShareOf(portion),
    taken.length > 0 ? besideTakenS : 0,
  );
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
  const hasMore = aim.leastPerWeek > 2 || (room.mostWorkouts > 2 && timeS > THIRD_WORKOUT_FROM * usualS);
  const easyS = (timeS - brickS) * (hasMore ? EASY_LONG_SHARE.ofMore : EASY_LONG_SHARE.ofTwo);
  const forPeakS = Math.min(toPeakS, timeS - othersS(portion, OTHERS_MULTIPLE * leastQualityS) - brickS);
  const forFloorS = Math.min(upToNotchS(toFloorS), timeS - othersS(portion, leastS));
  if (room.leastWorkoutS) return Math.min(room.mostWorkoutS, Math.max(room.leastWorkoutS, timeS / room.mostWorkouts));
  const isOnly = room.mostWorkouts === 1 || aim.leastPerWeek === 1;
  return Math.min(longS, Math.max(isOnly ? timeS : easyS, forPeakS, forFloorS), longShareOf(portion) * timeS);
}

/** What one sport asks of a week, within the least and the most that it may have. */
interface Claim {
  leastS: number;
  floorS: number;
  needS: number;
  mostS: number;
  share: number;
}

function claimOf(portion: Portion, weekS: number, isBalanced: boolean, { log, plan }: TimePlanner): Claim {
  const { sport, sizes, share, shares } = portion.aim;
  const leastS = Math.max(sizes.leastS, isBalanced ? (shares.low + SHARE_ROOM) * weekS : 0);
  const balancedS = isBalanced ? Math.max(sizes.leastS, (shares.high - SHARE_ROOM) * weekS) : Infinity;
  const mostS = Math.min(portion.room.mostWeekS, balancedS);
  const isKept = isBalanced && portion.room.isSlowToRegain;
  const habitS = Math.min(log.usualS(plan.startDate, sport), isKept ? mostS : HABIT_SHARE_MULTIPLE * share * weekS);
  const floorS = Math.min(floorNeedS(portion), mostS);
  const needS = Math.max(floorS, Math.min(Math.max(neededS(portion), habitS), mostS));
  return { leastS, floorS: isKept ? Math.max(floorS, habitS) : floorS, needS, mostS, share };
}

/** How far the week's time goes: to the floors, then to what long workouts and habits need, and from there on by the shares. */
const REACH = { floors: 1, needs: 2, most: 7 };
const SEARCH_ROUNDS = 24;

function grantedS({ leastS, floorS, needS, mostS, share }: Claim, reach: number, weekS: number): number {
  const toNeedS: Curve = [
    [0, 0],
    [REACH.floors, floorS],
    [REACH.needs, needS],
  ];
  const timeS =
    reach < REACH.needs ? interpolate(toNeedS, reach) : Math.max(needS, (reach - REACH.needs) * weekS * share);
  return Math.min(mostS, Math.max(leastS, timeS));
}

/** Each claim's time, at the furthest reach that the week can hold. */
function sharedOutS(claims: readonly Claim[], weekS: number): number[] {
  let [low, high] = [0, REACH.most];
  for (let round = 0; round < SEARCH_ROUNDS; round++) {
    const middle = (low + high) / 2;
    if (sum(claims, (claim) => grantedS(claim, middle, weekS)) > weekS) high = middle;
    else low = middle;
  }
  return claims.map((claim) => grantedS(claim, low, weekS));
}

/** True when the race's sports must keep to their shares. One that is hurt or has too few days frees the others. */
function keepsBalance(open: readonly OpenSport[], aims: BlockAims, start: Day, planner: TimePlanner): boolean {
  const isFree = ({ aim, room }: OpenSport): boolean =>
    room.mostWorkouts >= aim.leastPerWeek &&
    planner.restrictionsIn(aim.sport).every(({ from, to }) => from > addDays(start, 6) || to < start);
  const raced = aims.sports.filter(({ isKeptUp }) => !isKeptUp);
  return (
    aims.race !== undefined &&
    raced.length > 1 &&
    raced.every((aim) => open.some((one) => one.aim === aim && isFree(one)))
  );
}

export interface Split {
  portions: Portion[];
  /** True when the sports must keep to their shares. */
  isBalanced: boolean;
}

interface WeekToSplit {
  levelS: number;
  fixed: readonly Workout[];
  /** For the sports that the others leave with fewer days than their own room has. */
  mostWorkouts: ReadonlyMap<SportName, number> | undefined;
}

export function splitWeek(
  { levelS, fixed, mostWorkouts }: WeekToSplit,
  aims: BlockAims,
  scheduled: ScheduledWeek,
  planner: TimePlanner,
): Split {
  const { start, phase } = scheduled.week;
  // After a race, each sport has its fewest workouts.
  const usualMost = ({ leastPerWeek }: SportAim): number => (phase === "recovery" ? leastPerWeek : Infinity);
  const rooms = (most?: ReadonlyMap<SportName, number>): OpenSport[] =>
    aims.sports
      .map((aim) => ({ aim, room: roomOf(aim, start, planner, most?.get(aim.sport) ?? usualMost(aim)) }))
      .filter(({ room }) => room.mostWorkouts > 0 && room.mostWeekS > 0);
  const open = rooms(mostWorkouts);
  const isBalanced = keepsBalance(mostWorkouts ? rooms() : open, aims, start, planner);
  // A sport that can grow only slowly holds the others back.
  const heldS = isBalanced ? open.map(({ aim, room }) => room.mostWeekS / (aim.shares.low + SHARE_ROOM)) : [];
  // The time of a sport that is out is only partly made up in the others.
  const presentShare = (1 + sum(open, ({ aim }) => aim.share)) / 2;
  const weekS = Math.min(levelS * presentShare, ...heldS);
  const wanted = open.map(({ aim, room }): Portion => {
    const mostS = Math.max(aim.sizes.firstS, (aims.workoutShare - LONG_SHARE_ROOM) * weekS);
    const path = longPathOf(aim, aims, scheduled, planner);
    const taken = fixed.filter(({ sport }) => sport === aim.sport);
    return { aim, room, taken, timeS: 0, ...path, longS: Math.min(path.longS, room.mostWorkoutS, mostS) };
  });
  const claims = wanted.map((portion) => claimOf(portion, weekS, isBalanced, planner));
  const timesS = sharedOutS(claims, weekS);
  const portions = wanted.map((portion, at) => {
    const timeS = timesS[at] ?? 0;
    const brickS = aims.brick?.second === portion.aim.sport ? aims.brick.mostS / 2 : 0;
    return { ...portion, timeS, longS: longWithin(timeS, portion, brickS) };
  });
  return { portions, isBalanced };
}
