import type { SportName } from "../../activity/activity.ts";
import type { Athlete } from "../../athlete/athlete.ts";
import { weekStartOf } from "../../athlete/athlete.ts";
import type { Race } from "../../athlete/goal.ts";
import { goalRaces } from "../../athlete/goal.ts";
import type { Day, DayRange } from "../../measures/calendar.ts";
import { addDays, daysBefore, eachWeekStart } from "../../measures/calendar.ts";
import { highest } from "../../measures/numbers.ts";
import { MINUTE_S } from "../../measures/units.ts";
import type { WorkoutSizes } from "../../ports/needs.ts";
import type { RuleNumbers } from "../../rules.ts";
import type { Workout } from "../../workout/workout.ts";
import type { Plan } from "../plan.ts";
import type { TIME_RULES } from "./rules.ts";
import type { Logged, TimeLog } from "./time-log.ts";

// Limits shared by the scheduler and the checker, so that the two cannot drift apart.

export type TimeRules = RuleNumbers<typeof TIME_RULES>;

export interface Allowance {
  /** The baseline that the aim and limit are measured from. */
  fromS: number;
  aimS: number;
  limitS: number;
}

function above(fromS: number, share: number, leastMin: number): number {
  return fromS + Math.max(share * fromS, leastMin * MINUTE_S);
}

export function startAllowance(log: TimeLog, startDate: Day, rules: TimeRules): Allowance {
  const fromS = log.usualS(startDate);
  const limitS = above(fromS, rules["time-start"].limit_share, rules["time-start"].limit_min);
  return { fromS, aimS: limitS, limitS };
}

const BLOCK_WEEKS = 4;
const BLOCK_MEMORY_WEEKS = 12;

export function growthAllowance(log: TimeLog, weekStart: Day, rules: TimeRules): Allowance {
  const { aim_share, aim_min, limit_share, limit_min } = rules["time-growth"];
  const fromS = log.highestWeekS(weekStart, BLOCK_WEEKS);
  return { fromS, aimS: above(fromS, aim_share, aim_min), limitS: above(fromS, limit_share, limit_min) };
}

/** Measured from the highest week as it stood four weeks earlier. */
export function blockAllowance(log: TimeLog, weekStart: Day, rules: TimeRules): Allowance {
  const fromS = log.highestWeekS(addDays(weekStart, -7 * (BLOCK_WEEKS - 1)), BLOCK_MEMORY_WEEKS);
  const lineS = above(fromS, rules["time-block"].limit_share, rules["time-block"].limit_min);
  const limitS = Math.max(lineS, log.highestWeekS(weekStart, BLOCK_WEEKS - 1));
  return { fromS, aimS: limitS, limitS };
}

/** The most that a week can hold and count as a cutback. */
export function cutbackLineS(log: TimeLog, weekStart: Day, rules: TimeRules): number {
  return rules["time-cutback"].counts_at_share * log.highestWeekS(weekStart, 3);
}

/** Undefined for a sport whose own checker judges its steps. `fromS` is 0 for the first workout in a month. */
export function stepAllowance(
  log: TimeLog,
  { date, sport }: Pick<Workout, "date" | "sport">,
  { step, firstS }: WorkoutSizes,
  rules: TimeRules,
): Allowance | undefined {
  if (!step) return undefined;
  // A race that is only planned shows nothing yet.
  const fromS = highest(log.between(daysBefore(date, rules["workout-step"].window_days), sport), (one) =>
    one.isRace && one.isPlanned ? 0 : (one.habitLongestS ?? one.durationS),
  );
  if (fromS === 0) return { fromS, aimS: firstS, limitS: firstS };
  const limitS = Math.max(firstS, fromS + Math.max(step.limitS, step.limitShare * fromS));
  return { fromS, aimS: Math.max(firstS, fromS + step.aimS), limitS };
}

/** The days on which hard work tires the legs. Races are judged by their own rules. */
export function isHardDay(day: Day, log: TimeLog, sizes: ReadonlyMap<SportName, WorkoutSizes>): boolean {
  return log.on(day).some(({ quality, isRace, sport }) => quality && !isRace && sizes.get(sport)?.tiresLegs);
}

/** The endurance workouts of a day, with a brick counted once. */
export function outingsOf(entries: readonly Logged[]): number {
  return new Set(entries.map((entry) => entry.workout?.brick ?? entry.workout?.raceId ?? entry)).size;
}

/** Where the build-up to a race begins: four weeks before the plan, or with the last weeks before the goal race before it. */
export function buildUpTo(race: Race, { races, startDate }: Pick<Plan, "races" | "startDate">): DayRange {
  const previous = goalRaces(races).findLast(({ date }) => date < race.date);
  const from = previous ? addDays(previous.date, -56) : addDays(startDate, -28);
  return { from, to: addDays(race.date, -1) };
}

export function peakWeekS(days: DayRange, log: TimeLog, athlete: Athlete): number {
  return highest(eachWeekStart(days, weekStartOf(athlete)), (start) => log.weekS(start));
}
