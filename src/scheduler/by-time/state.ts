import type { SportName } from "../../domain/activity/activity.ts";
import type { Ambition } from "../../domain/athlete/athlete.ts";
import { availableS } from "../../domain/athlete/availability.ts";
import type { Restriction } from "../../domain/athlete/health/restriction.ts";
import { type Day, daysBetween } from "../../domain/measures/calendar.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import type { TimeRules } from "../../domain/plan/by-time/allowances.ts";
import type { TimeLog } from "../../domain/plan/by-time/time-log.ts";
import type { GivenWay } from "../../domain/plan/commitments.ts";
import type { Judge } from "../../domain/plan/edits/change.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import type { WorkoutSizes } from "../../domain/ports/needs.ts";
import type { DayLimits } from "../../domain/ports/schedule.ts";
import type { SlotFiller } from "../../domain/ports/slots.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { Calendar } from "../season.ts";

/** What stays the same while the weeks of one season are sized by time. Only `log` grows, through `record`. */
export interface TimePlanner extends Judge {
  calendar: Calendar;
  plan: Plan;
  rules: TimeRules;
  log: TimeLog;
  sizes: ReadonlyMap<SportName, WorkoutSizes>;
  ambition: Ambition;
  /** The commitments that were cut to their day, or for the sake of the other sports. */
  givenWay: GivenWay[];
  /** What binds each sport, as it binds it. */
  restrictionsIn(sport: SportName): readonly Restriction[];
  fillerOf(sport: SportName): SlotFiller | undefined;
  limitsOn(day: Day): DayLimits;
  /** Tells the log and the workout's sport that the plan has taken it. */
  record(workout: Workout): void;
}

/** The time that a sport can have on a day, after absences and health. */
export function timeOn(day: Day, sport: SportName, planner: TimePlanner): number {
  return availableS(day, planner.situation.athlete, planner.restrictionsIn(sport), sport);
}

/** True for a week that holds the plan's first day, or follows that day by less than a week. */
export function isFirstWeek(start: Day, { plan }: TimePlanner): boolean {
  return Math.abs(daysBetween(plan.startDate, start)) < 7;
}

/** The most workouts on one day. A brick's second leg comes on top. */
export const MOST_A_DAY = 2;
/** Workouts are sized in steps of this. */
export const NOTCH_S = 5 * MINUTE_S;
/** An easy workout is worth changing for at this share of the shortest hard one. */
export const WORTH_SHARE = 0.75;
