import { restrictionsOf } from "../../domain/athlete/health/restrictions-of.ts";
import { addDays, isWithin } from "../../domain/measures/calendar.ts";
import type { Finding } from "../../domain/plan/finding.ts";
import { REPLANNING_RULES } from "../../domain/plan/plan-history.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";
import { markAsked, notYetAsked } from "./ask-once.ts";

// Between weekly reviews, a check-in raises only what cannot wait. Today's own workout is the advice's business.

function isPressing(finding: Finding, situation: Situation): boolean {
  const { today, plan, rules } = situation;
  const { severity, rule, subject, remedies = [] } = finding;
  if (severity === "stop" || restrictionsOf(undefined, situation).some((health) => health.rule === rule)) return true;
  const soon = { from: addDays(today, 1), to: addDays(today, rules.numbers(REPLANNING_RULES).replanning.warn_days) };
  const ids = [subject, ...remedies.map(({ id }) => id)];
  return plan?.workouts.some(({ id, date }) => isWithin(date, soon) && ids.includes(id)) ?? false;
}

/** The findings that cannot wait and have not been raised before. They count as raised from now on. */
export function raiseProblems(coach: Coach, broken: readonly Finding[], situation: Situation): Finding[] {
  const pressing = broken
    .filter((finding) => isPressing(finding, situation))
    .map((finding) => ({ finding, key: `problem:${finding.severity}:${finding.rule}:${finding.subject}` }));
  const fresh = notYetAsked(coach, pressing);
  markAsked(coach, fresh, situation.today);
  return fresh.map(({ finding }) => finding);
}
