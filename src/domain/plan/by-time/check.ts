import type { Judge } from "../edits/change.ts";
import type { Finding } from "../finding.ts";
import type { Plan } from "../plan.ts";
import { checkBricks, checkDays, checkDaysInARow, checkHardDays } from "./check-days.ts";
import { checkNeeds } from "./check-needs.ts";
import { checkAroundRaces, checkRaceLegs, checkTapers } from "./check-races.ts";
import { checkCutbacks, checkGrowth, checkWeeklyTime } from "./check-weeks.ts";
import { checkCaps, checkShares, checkSteps } from "./check-workouts.ts";
import type { TimeContext } from "./context.ts";
import { timeContextOf } from "./context.ts";

const CHECKS: readonly ((context: TimeContext) => Finding[])[] = [
  checkDays,
  checkRaceLegs,
  checkWeeklyTime,
  checkGrowth,
  checkCutbacks,
  checkSteps,
  checkCaps,
  checkShares,
  checkDaysInARow,
  checkHardDays,
  checkBricks,
  checkTapers,
  checkAroundRaces,
  checkNeeds,
];

/** The findings on the weeks that train for a ride, a swim or a race in several sports. */
export function checkByTime(plan: Plan, judge: Judge): Finding[] {
  const context = timeContextOf(plan, judge);
  return context ? CHECKS.flatMap((check) => check(context)) : [];
}
