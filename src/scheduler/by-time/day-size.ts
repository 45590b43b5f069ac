import type { Day } from "../../domain/measures/calendar.ts";
import { daysBetween } from "../../domain/measures/calendar.ts";
import { buildUpTo, stepAllowance } from "../../domain/plan/by-time/allowances.ts";
import { nearRaceS } from "../../domain/plan/by-time/check-races.ts";
import type { DayLimits } from "../../domain/ports/schedule.ts";
import type { BlockAims } from "./aims.ts";
import { longFloorS } from "./aims.ts";
import type { DatedOuting } from "./calendar-week.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S, timeOn, WORTH_SHARE } from "./state.ts";

// Sizes one outing for its day: the athlete's time, the races around it, and the workouts before it.

export type FittedOuting = DatedOuting & {
  limits: DayLimits;
  /** The most that it could take. */
  mostS: number;
  /** Its share of an ordinary day's size. */
  share: number;
};

/** Our own workouts keep this far under the limits near a race. */
const NEAR_RACE_SHARE = 0.8;
/** A workout on a quiet day takes this share of what the last days allow. */
const OPENER_SHARE = 0.45;
/** The second week's share holds on fewer days before the race than this. */
const SECOND_WEEK_DAYS = 13;
/** From this many days out, the build-up's longest workout bounds the late ones. */
const LATE_DAYS = 28;
/** After the race, no workout is longer than this multiple of a usual one. */
const AFTER_RACE_MULTIPLE = 1.25;

function daysToGoal(date: Day, { race }: BlockAims): number {
  return race && race.date > date ? daysBetween(date, race.date) : Infinity;
}

function shareOn(date: Day, limits: DayLimits, aims: BlockAims, { rules }: TimePlanner): number {
  const daysOut = daysToGoal(date, aims);
  const { second_week_share, last_days_share } = rules["time-plan"];
  if (limits.raceWeekOf) return Math.min(limits.share, last_days_share);
  return daysOut < SECOND_WEEK_DAYS ? Math.min(limits.share, second_week_share) : limits.share;
}

function mostOn(outing: DatedOuting, limits: DayLimits, aims: BlockAims, planner: TimePlanner): number {
  const { date, aim, role, leastS } = outing;
  const { sport, sizes } = aim;
  const { log, plan, rules } = planner;
  const daysOut = daysToGoal(date, aims);
  const longestS = aims.race && daysOut < LATE_DAYS ? log.longestS(buildUpTo(aims.race, plan), sport) : 0;
  const lateS = nearRaceS(daysOut, { ...aim, lastBigDays: aim.lastBigAimDays }, longestS, rules);
  const isLongNeeded = daysOut >= aim.lastBigDays && longestS < longFloorS(aim, date, planner);
  return Math.min(
    timeOn(date, sport, planner),
    stepAllowance(log, { date, sport }, sizes, rules)?.limitS ?? Infinity,
    isLongNeeded ? Infinity : Math.max(leastS, lateS * (lateS > sizes.firstS + NOTCH_S ? NEAR_RACE_SHARE : 1)),
    limits.isQuiet ? Math.max(leastS, OPENER_SHARE * sizes.lastDaysS) : Infinity,
    role === "long" && !limits.allowsLong ? sizes.usualS : Infinity,
    aims.race && date > aims.race.date ? AFTER_RACE_MULTIPLE * sizes.usualS : Infinity,
  );
}

/** Below this share of an ordinary day, an easy outing that the sport can do without is left out. */
const SPARE_BELOW_SHARE = 0.6;

/** Undefined for an outing that a light day does without. It can still be longer than its `mostS`. */
export function sizedForDay(
  outing: DatedOuting,
  weekShare: number,
  aims: BlockAims,
  planner: TimePlanner,
): FittedOuting | undefined {
  const { date, role, aim } = outing;
  const { leastQualityS } = aim.sizes;
  const limits = planner.limitsOn(date);
  const share = Math.min(weekShare, shareOn(date, limits, aims, planner));
  const isTooShort = !outing.longShare && share * outing.durationS < WORTH_SHARE * leastQualityS;
  const isSpare = role === "easy" && outing.rank >= aim.leastPerWeek;
  if (share === 0 || (isSpare && share < 1 && (share < SPARE_BELOW_SHARE || isTooShort))) return undefined;
  // A light week cuts the long workouts most, and leaves the short ones worth doing.
  const worthS = leastQualityS * (role === "quality" && limits.allowsQuality ? 1 : WORTH_SHARE);
  const keptS = role === "brick" ? 0 : Math.min(outing.durationS, worthS);
  const durationS = Math.max(outing.leastS, outing.durationS * share, keptS);
  return { ...outing, limits, share, durationS, mostS: mostOn(outing, limits, aims, planner) };
}
