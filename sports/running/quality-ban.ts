import { type Day, daysBetween } from "../../src/domain/calendar.ts";
import { formatCount, formatPercent } from "../../src/domain/format.ts";
import type { Race } from "../../src/domain/goal.ts";
import { type Restriction, restrictionsOn } from "../../src/domain/restriction.ts";
import { type Return, returnOn, returnShareOn } from "./history/returns.ts";
import type { RunningLog } from "./history/running-log.ts";
import { recoveryOn } from "./race-calendar.ts";
import type { RunningRules } from "./rules.ts";

export interface Surroundings {
  log: RunningLog;
  races: readonly Race[];
  returns: readonly Return[];
  restrictions: readonly Restriction[];
  rules: RunningRules;
}

/** The rule that keeps a day easy, and why, whatever else is planned around it. */
export function qualityBanOn(
  day: Day,
  { log, races, returns, restrictions, rules }: Surroundings,
): { rule: string; why: string } | undefined {
  const restriction = restrictionsOn(day, restrictions).find(({ easyOnly }) => easyOnly);
  if (restriction) return restriction;
  const back = returnOn(day, returns);
  if (back && returnShareOn(day, back) < rules["return-to-running"].quality_from_share) {
    const share = formatPercent(returnShareOn(day, back));
    return {
      rule: "return-to-running",
      why: `the return after ${back.daysOff} days off is still at ${share} of earlier volume`,
    };
  }
  const recovery = recoveryOn(day, log, rules);
  if (recovery) {
    const why = `it is ${formatCount(recovery.daysAfter, "day")} after a race that needs ${recovery.days} easy ones`;
    return { rule: "race-recovery", why };
  }
  const next = races.find(({ date }) => date > day);
  const daysOut = next ? daysBetween(day, next.date) : Infinity;
  if (daysOut > rules["last-days"].quiet_days) return undefined;
  return { rule: "last-days", why: `it is ${formatCount(daysOut, "day")} before a race` };
}
