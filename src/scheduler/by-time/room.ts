import { restrictionsOn } from "../../domain/athlete/health/restriction.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { addDays, eachDay, weekFrom } from "../../domain/measures/calendar.ts";
import { highest, range, sum } from "../../domain/measures/numbers.ts";
import { stepAllowance } from "../../domain/plan/by-time/allowances.ts";
import type { SportRoom } from "../../domain/ports/slots.ts";
import type { SportAim } from "./aims.ts";
import type { TimePlanner } from "./state.ts";
import { timeOn } from "./state.ts";

export type Room = SportRoom & { mostWorkouts: number };

/** A sport's week may pass its highest of the last weeks by this multiple, or by this many first workouts. */
const SPORT_GROWTH = { weeks: 4, multiple: 1.25, firstWorkouts: 2 };
const MOST_KEPT_UP_WORKOUTS = 2;
const NO_LIMITS: SportRoom = { mostWeekS: Infinity, mostWorkoutS: Infinity, allowsQuality: true };

/** The sport's own room, within the days that it has and the step that its long workout may take. */
export function roomOf(aim: SportAim, start: Day, planner: TimePlanner, freeDays = Infinity): Room {
  const { sport, sizes, longCapS } = aim;
  const { log, rules } = planner;
  const own = planner.fillerOf(sport)?.roomIn?.(start) ?? NO_LIMITS;
  const days = eachDay(weekFrom(start));
  const capsS = days.map((day) => timeOn(day, sport, planner)).filter((capS) => capS >= sizes.leastS);
  const isHeld = days.some((day) =>
    restrictionsOn(day, planner.restrictionsIn(sport)).some(({ noGrowth }) => noGrowth),
  );
  const step = stepAllowance(log, { date: addDays(start, 6), sport }, sizes, rules);
  const stepS = isHeld && step?.fromS ? step.fromS : (step?.limitS ?? Infinity);
  const mostWorkoutS = Math.min(own.mostWorkoutS, longCapS, stepS, Math.max(0, ...capsS));
  const mostWorkouts = Math.min(
    own.mostWorkouts ?? Infinity,
    aim.isKeptUp ? MOST_KEPT_UP_WORKOUTS : Infinity,
    sizes.mostPerWeek,
    capsS.length,
    freeDays,
  );
  const ordinaryS = capsS
    .toSorted((a, b) => b - a)
    .slice(1, mostWorkouts)
    .map((capS) => Math.min(capS, mostWorkoutS, sizes.mostOrdinaryS));
  // No sport leaps, whatever the others are used to.
  const latelyS = highest(range(SPORT_GROWTH.weeks), (back) =>
    log.timeS(weekFrom(addDays(start, -7 * (back + 1))), sport),
  );
  const grownS = isHeld
    ? Math.max(latelyS, sizes.firstS)
    : Math.max(latelyS * SPORT_GROWTH.multiple, latelyS + SPORT_GROWTH.firstWorkouts * sizes.firstS);
  const mostWeekS = Math.min(own.mostWeekS, mostWorkoutS + sum(ordinaryS, (timeS) => timeS), grownS);
  return { ...own, mostWorkoutS, mostWorkouts, mostWeekS };
}
