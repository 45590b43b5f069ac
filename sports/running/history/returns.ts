import {
  addDays,
  type Day,
  type DayRange,
  dayCount,
  daysBetween,
  eachDay,
  isWithin,
  weekFrom,
} from "../../../src/domain/calendar.ts";
import { clamp, mean } from "../../../src/domain/numbers.ts";
import { HISTORY_DAYS, type Situation } from "../../../src/domain/situation.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { runningRules } from "../rules.ts";
import type { RunningLog } from "./running-log.ts";

/** The graded way back after a break. It starts with the first run. */
export interface Return extends DayRange {
  daysOff: number;
  earlierWeeklyM: number;
  /** Shares of the earlier volume, in stages of equal length. */
  stages: readonly number[];
}

/** Daniels' table for coming back from a planned or forced break. */
function stagesAfter(daysOff: number): { stages: number[]; days: number } {
  if (daysOff <= 28) return { stages: [0.5, 0.75], days: daysOff };
  if (daysOff <= 56) return { stages: [0.33, 0.5, 0.75], days: daysOff };
  return { stages: [0.33, 0.5, 0.7, 0.85], days: 4 * 21 };
}

/** Every return that reaches today or later. A break that is still going on is taken to end on `firstRunAtLatest`. */
export function findReturns(log: RunningLog, firstRunAtLatest: Day, situation: Situation): Return[] {
  const { today, athlete } = situation;
  const { recent } = log;
  if (recent.beginner) return [];
  const runDays = log.between({ from: addDays(today, -HISTORY_DAYS), to: firstRunAtLatest }).map(({ date }) => date);

  return recent.gaps.flatMap((gap): Return[] => {
    if (gap.was !== "time_off") return [];
    const isOngoing = gap.to === addDays(today, -1);
    const from = isOngoing ? (runDays.find((day) => day > gap.to) ?? firstRunAtLatest) : addDays(gap.to, 1);
    const daysOff = daysBetween(gap.from, from);
    const { stages, days } = stagesAfter(daysOff);
    const to = addDays(from, days - 1);
    if (daysOff < runningRules(situation)["history-gap"].least_days || to < today) return [];
    const usualM = athlete.statedRunning?.weeklyM || recent.usualWeeklyM;
    return [{ from, to, daysOff, stages, earlierWeeklyM: recent.habitBefore(gap.from)?.weeklyM ?? usualM }];
  });
}

/** Days before or after the return take its first or last stage. */
export function returnShareOn(day: Day, back: Return): number {
  const stage = Math.floor((daysBetween(back.from, day) / dayCount(back)) * back.stages.length);
  return back.stages[clamp(stage, 0, back.stages.length - 1)] ?? 1;
}

export function returnOn(day: Day, returns: readonly Return[]): Return | undefined {
  return returns.findLast((back) => isWithin(day, back));
}

export function returnInWeek(start: Day, returns: readonly Return[]): Return | undefined {
  return returns.findLast(({ from, to }) => from <= addDays(start, 6) && to >= start);
}

export function returnWeekM(start: Day, back: Return, situation: Situation): number {
  const share = mean(eachDay(weekFrom(start)).map((day) => returnShareOn(day, back))) ?? 1;
  return Math.max(share * back.earlierWeeklyM, runningRules(situation)["return-to-running"].least_week_km * KM_M);
}
