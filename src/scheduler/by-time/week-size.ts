import { restrictionsOn } from "../../domain/athlete/health/restriction.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { addDays } from "../../domain/measures/calendar.ts";
import { sum } from "../../domain/measures/numbers.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { blockAllowance, cutbackLineS, growthAllowance, startAllowance } from "../../domain/plan/by-time/allowances.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { BlockAims, SportAim } from "./aims.ts";
import type { TimePlanner } from "./state.ts";
import { isFirstWeek, NOTCH_S, WORTH_SHARE } from "./state.ts";

/** How large a week is. */
export interface WeekSize {
  /** What it would hold as a full week, and the share of that which it gets. */
  levelS: number;
  share: number;
  /** The limits on the whole week, what was done included. */
  mostS: number;
}

function leastSportS({ sizes, leastPerWeek }: SportAim): number {
  return leastPerWeek * Math.max(sizes.leastS, WORTH_SHARE * sizes.firstS);
}

/** The week that gives each sport its workouts, at their shortest. */
function smallestWeekS({ sports, committedS }: BlockAims): number {
  return committedS + sum(sports, leastSportS);
}

/** A start keeps what the athlete does, and adds the short workouts that each sport lacks. */
function leastWeekS({ sports, committedS }: BlockAims, { log, plan }: TimePlanner): number {
  return committedS + sum(sports, (aim) => Math.max(log.usualS(plan.startDate, aim.sport), leastSportS(aim)));
}

/** One big week, or one missed, is not the level that the athlete trains at. */
const MOST_OF_USUAL_MULTIPLE = 1.25;

/** The level that the record shows: the best of the last weeks, unless it stands alone. */
function shownS(start: Day, { log }: TimePlanner): number {
  return Math.min(log.highestWeekS(start, 3), MOST_OF_USUAL_MULTIPLE * log.usualS(start));
}

/** With no race, a week grows by this share of a steady step. */
const CYCLE_STEP_SHARE = { gentle: 0.4, other: 0.7 };

function stepS(fromS: number, weeksLeft: number, aims: BlockAims, { rules, ambition }: TimePlanner): number {
  const rule = rules["time-plan"];
  const steadyS = Math.max(rule.week_share * fromS, rule.week_min * MINUTE_S);
  if (!aims.race)
    return Math.min(aims.peakS - fromS, steadyS * CYCLE_STEP_SHARE[ambition === "gentle" ? "gentle" : "other"]);
  // The peak is held for two weeks where there is time.
  const evenS = (toS: number, weeks: number): number => (toS - fromS) / Math.max(1, weeks);
  const hurriedS = Math.max(rule.hurried_share * fromS, rule.hurried_min * MINUTE_S);
  const toFloorS = evenS(Math.min(aims.peakS, aims.peakFloorS + 2 * NOTCH_S), weeksLeft - 1);
  return Math.max(Math.min(evenS(aims.peakS, weeksLeft - 1), steadyS), Math.min(toFloorS, hurriedS));
}

/** A cutback keeps this far under the most that counts as one, whatever its tests and commitments take. */
const CUTBACK_ROOM_SHARE = 0.9;
/** A week under this share of the level was lost, and the next one is a step on the way back. */
const LOST_WEEK_SHARE = 0.5;
/** The first week grows only when growing by this multiple in the later ones would miss the floor. */
const STEADY_MULTIPLE = 1.1;

/** Sizes one season's weeks. Ask for them in order, each once the one before is filled. */
export function weekSizer(planner: TimePlanner): (scheduled: ScheduledWeek, aims: BlockAims) => WeekSize {
  const { log, plan, rules } = planner;
  const rule = rules["time-plan"];
  let reachedS: number | undefined;
  return ({ week, block, waits }, aims) => {
    const { start } = week;
    const isFirst = isFirstWeek(start, planner);
    const allowances = [growthAllowance, blockAllowance].map((allowance) => allowance(log, start, rules));
    if (isFirst) allowances.push(startAllowance(log, plan.startDate, rules));
    const mostS = Math.min(aims.budgetS, ...allowances.map(({ limitS }) => limitS));
    const fullWeeksLeft = block.outline.filter((one) => one.isLoading && one.start >= start).length;
    // The level follows what the weeks could hold, but a short calendar never wears it down below where it began.
    const fromS = isFirst
      ? Math.max(log.usualS(plan.startDate), leastWeekS(aims, planner))
      : Math.min(
          reachedS ?? shownS(start, planner),
          Math.max(log.highestWeekS(start, 4) + 3 * NOTCH_S, log.usualS(plan.startDate)),
        );
    const isHeld = aims.sports.every(({ sport }) =>
      restrictionsOn(addDays(start, 3), planner.restrictionsIn(sport)).some(({ noGrowth }) => noGrowth),
    );
    const grows =
      week.isLoading &&
      !waits &&
      !isHeld &&
      (!isFirst || aims.peakFloorS > fromS * STEADY_MULTIPLE ** (fullWeeksLeft - 2));
    const wantedS = fromS + (grows ? Math.max(0, stepS(fromS, fullWeeksLeft, aims, planner)) : 0);
    const levelS = Math.min(mostS, Math.max(wantedS, smallestWeekS(aims)), aims.peakS);
    reachedS = levelS;
    const taperS = week.phase === "taper" ? rules["time-taper"].second_week_limit_share * levelS : Infinity;
    // A short calendar can hold every week well under its level.
    const fullS = Math.min(levelS, log.highestWeekS(start, 4) || levelS);
    const wasLost = !isFirst && log.weekS(addDays(start, -7)) < LOST_WEEK_SHARE * fullS;
    const isComingBack = week.phase === "break" || week.phase === "return" || (wasLost && week.isLoading);
    // Someone who has only just begun has nothing to cut back from.
    const leastCutS = log.usualS(start) < smallestWeekS(aims) / 2 ? smallestWeekS(aims) : 0;
    const cutbackS = week.cutback
      ? Math.max(leastCutS, CUTBACK_ROOM_SHARE * cutbackLineS(log, start, rules))
      : Infinity;
    return {
      levelS,
      mostS: Math.min(mostS, cutbackS, taperS),
      share: week.cutback ? rule.cutback_share : isComingBack ? rule.back_share : 1,
    };
  };
}
