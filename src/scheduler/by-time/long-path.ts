import { addDays, daysBefore, daysBetween } from "../../domain/measures/calendar.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { HABIT_DAYS } from "../../domain/plan/by-time/history.ts";
import type { Logged } from "../../domain/plan/by-time/time-log.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { BlockAims, SportAim } from "./aims.ts";
import { longFloorS, longPeakS } from "./aims.ts";
import type { TimePlanner } from "./state.ts";
import { isFirstWeek, NOTCH_S } from "./state.ts";

/** Where a sport's long workout stands in one week, on its way to the race. */
export interface LongPath {
  /** The most that it may take. */
  longS: number;
  /** The length that keeps it on course for its peak, and for its floor. */
  toPeakS: number;
  toFloorS: number;
}

/** In a steady week the long workout takes this share of the step that its sport aims for. */
const STEADY_STEP_SHARE = 0.7;
/** A length that passes a notch by no more than this share of one is rounded down. */
const NOTCH_SLACK = 0.2;
/** A run's step is its own checker's to judge. This is about what it allows each week. */
const OWN_STEP_S = 7 * MINUTE_S;

/** The long workout gains less than an even step early on, so that it is not at its peak for months. */
const EARLY_STEP_SHARE = 0.7;

/** A workout far beyond the others is a day out and no habit, so it counts only this far past the next longest. */
const ONE_OFF = { multiple: 1.25, addedS: 45 * MINUTE_S };

function usedToS(training: readonly Logged[]): number {
  const [longestS = 0, nextS = longestS] = training
    .map((one) => one.habitLongestS ?? one.durationS)
    .toSorted((a, b) => b - a);
  return Math.min(longestS, Math.max(ONE_OFF.multiple * nextS, nextS + ONE_OFF.addedS));
}

export function longPathOf(
  aim: SportAim,
  aims: BlockAims,
  { week, block }: ScheduledWeek,
  planner: TimePlanner,
): LongPath {
  const { sport, sizes, lastBigAimDays, lastBigDays } = aim;
  const { log } = planner;
  const training = log.between(daysBefore(week.start, HABIT_DAYS), sport).filter(({ isRace }) => !isRace);
  const fromS = usedToS(training);
  const peakS = longPeakS(aim, aims, week.start, planner);
  if (fromS === 0) return { longS: sizes.firstS, toPeakS: 0, toFloorS: 0 };
  const weeksTo = (leastDays: number): number =>
    block.outline.filter(
      ({ isLoading, start }) =>
        isLoading && start >= week.start && (!aims.race || daysBetween(addDays(start, 6), aims.race.date) >= leastDays),
    ).length;
  const steadyS = sizes.step ? STEADY_STEP_SHARE * sizes.step.aimS : OWN_STEP_S;
  /** Counted back from two weeks at that length, and in even steps where it is too late for that. */
  const onTheWayS = (toS: number, weeks: number): number =>
    Math.min(toS - Math.max(0, weeks - 2) * steadyS, fromS + Math.max(steadyS, (toS - fromS) / Math.max(1, weeks - 1)));
  if (!week.isLoading || !aims.race) {
    const longS = Math.min(peakS, fromS + (week.isLoading ? 2 * NOTCH_S : 0));
    return { longS, toPeakS: aims.race ? longS : 0, toFloorS: 0 };
  }
  const toFloorS = Math.min(peakS, onTheWayS(longFloorS(aim, week.start, planner), weeksTo(lastBigDays)));
  const isFirst = isFirstWeek(week.start, planner);
  const mostS = Math.max(toFloorS, sizes.firstS, Math.min(peakS, fromS + (isFirst ? 0 : steadyS)));
  const longS = Math.min(peakS, Math.ceil(mostS / NOTCH_S - NOTCH_SLACK) * NOTCH_S);
  const weeks = weeksTo(lastBigAimDays);
  const earlyS = fromS + (isFirst ? 0 : (EARLY_STEP_SHARE * (peakS - fromS)) / Math.max(1, weeks - 1));
  return { longS, toFloorS, toPeakS: Math.min(longS, Math.max(earlyS, onTheWayS(peakS, weeks))) };
}
