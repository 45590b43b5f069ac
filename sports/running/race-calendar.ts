import { addDays, type Day, daysBetween } from "../../src/domain/calendar.ts";
import type { Race } from "../../src/domain/goal.ts";
import { KM_M } from "../../src/domain/units.ts";
import { isHalfOrLonger, isMarathonLength } from "./allowances.ts";
import type { RunningLog } from "./history/running-log.ts";
import type { RunningRules } from "./rules.ts";

/** A race that gets a full taper: every A race, or the last race of a season that has none. */
export function goalRaces(races: readonly Race[]): Race[] {
  const aRaces = races.filter(({ priority }) => priority === "A");
  return aRaces.length > 0 ? aRaces : races.slice(-1);
}

export function taperDays(distanceM: number): number {
  if (isMarathonLength(distanceM)) return 20;
  return isHalfOrLonger(distanceM) ? 13 : 6;
}

export function easyDaysAfter(distanceM: number, rules: RunningRules): number {
  return Math.round(distanceM / KM_M / rules["race-recovery"].km_per_easy_day);
}

export function restDaysAfter(distanceM: number, rules: RunningRules): number {
  return Math.ceil(distanceM / KM_M / rules["race-recovery"].km_per_rest_day);
}

export const DAYS_BEFORE_A_LONG_RUN = 6;

/** The fewest days that a race of this length must lie before a goal race. */
export function leastDaysBeforeGoal(distanceM: number, rules: RunningRules): number {
  const rule = rules["tune-up-race"];
  return isHalfOrLonger(distanceM) ? rule.long_race_days : rule.other_days;
}

export interface Recovery {
  race: { date: Day; distanceM: number };
  daysAfter: number;
  days: number;
}

const LONGEST_RECOVERY_DAYS = 35;

/** The race, run or planned, that the athlete is still recovering from on a day. */
export function recoveryOn(day: Day, log: RunningLog, rules: RunningRules): Recovery | undefined {
  return log
    .between({ from: addDays(day, -LONGEST_RECOVERY_DAYS), to: addDays(day, -1) })
    .filter(({ race }) => race)
    .map((race) => ({ race, daysAfter: daysBetween(race.date, day), days: easyDaysAfter(race.distanceM, rules) }))
    .find(({ daysAfter, days }) => daysAfter <= days);
}
