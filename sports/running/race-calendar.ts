import { addDays, type Day, daysBetween } from "../../src/domain/measures/calendar.ts";
import { KM_M } from "../../src/domain/measures/units.ts";
import { LONGEST_RECOVERY_DAYS } from "../../src/domain/plan/season-rules.ts";
import { isHalfOrLonger } from "./allowances.ts";
import { isMarathonLength } from "./fitness/pacing.ts";
import { racedEffortM } from "./history/run.ts";
import type { RunningLog } from "./history/running-log.ts";
import type { RunningRules } from "./rules.ts";

export type RaceLength = "mile" | "five-k" | "ten-k" | "half" | "marathon";

export function raceLengthOf(distanceM: number): RaceLength {
  if (isMarathonLength(distanceM)) return "marathon";
  if (distanceM >= 14_000) return "half";
  if (distanceM >= 8000) return "ten-k";
  return distanceM >= 3000 ? "five-k" : "mile";
}

export function taperDays(distanceM: number, rules: RunningRules): number {
  const rule = rules["taper-length"];
  if (isMarathonLength(distanceM)) return rule.marathon_days;
  return isHalfOrLonger(distanceM) ? rule.half_days : rule.short_race_days;
}

export function easyDaysAfter(distanceM: number, rules: RunningRules): number {
  const rule = rules["race-recovery"];
  return Math.min(rule.most_easy_days, Math.round(distanceM / KM_M / rule.km_per_easy_day));
}

export function restDaysAfter(distanceM: number, rules: RunningRules): number {
  const rule = rules["race-recovery"];
  return Math.min(rule.most_rest_days, Math.ceil(distanceM / KM_M / rule.km_per_rest_day));
}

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

/** The race, run or planned, that the athlete is still recovering from on a day. */
export function recoveryOn(day: Day, log: RunningLog, rules: RunningRules): Recovery | undefined {
  return log
    .between({ from: addDays(day, -LONGEST_RECOVERY_DAYS), to: addDays(day, -1) })
    .filter(({ race }) => race)
    .map((run) => ({ ...run, distanceM: racedEffortM(run) }))
    .map((race) => ({ race, daysAfter: daysBetween(race.date, day), days: easyDaysAfter(race.distanceM, rules) }))
    .find(({ daysAfter, days }) => daysAfter <= days);
}
