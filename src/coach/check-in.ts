import { formatDay } from "../domain/format.ts";
import { guidanceOn, type HealthGuidance, openIssues } from "../domain/health-guidance.ts";
import { isPast } from "../domain/plan-history.ts";
import { type Brief, briefOf } from "./brief.ts";
import type { Coach } from "./coach.ts";
import { refreshNotebook } from "./refresh-notebook.ts";

export interface Advice {
  action: HealthGuidance["action"];
  reasons: string[];
}

function adviceFor({ situation, today, broken }: Brief): Advice {
  const { plan } = situation;
  const health = openIssues(situation).map((issue) => guidanceOn(issue, situation));
  for (const action of ["seek_care", "rest", "easy"] as const) {
    const reasons = health
      .filter((guidance) => guidance.action === action)
      .map(({ advice, rule }) => `${advice} (${rule})`);
    if (reasons.length > 0 && (action !== "easy" || today.length > 0)) return { action, reasons };
  }
  if (!plan)
    return {
      action: "proceed",
      reasons: ["There is no plan yet. Any running today should be easy, and no longer than usual."],
    };
  if (plan.endDate < situation.today)
    return {
      action: "proceed",
      reasons: [`The plan ended on ${formatDay(plan.endDate)}. Keep any running easy until there is a new one.`],
    };
  if (today.length === 0) return { action: "rest", reasons: ["The plan has a rest day."] };
  if (today.every(({ workout }) => isPast(workout, situation)))
    return { action: "rest", reasons: ["Today's training is already on record."] };
  const concerns = broken.filter(({ subject }) => today.some(({ workout }) => workout.id === subject));
  return {
    action: "proceed",
    reasons:
      concerns.length > 0
        ? concerns.map(({ rule, message, repair }) => `${message} ${repair} (${rule})`)
        : ["Nothing on record speaks against today's workout."],
  };
}

export async function checkIn(coach: Coach): Promise<Brief & { advice: Advice; notebookWarning?: string }> {
  const brief = briefOf(coach);
  // The notebook's "this week" moves with the calendar.
  const notebookWarning = brief.situation.plan && (await refreshNotebook(coach));
  return { ...brief, advice: adviceFor(brief), notebookWarning };
}
