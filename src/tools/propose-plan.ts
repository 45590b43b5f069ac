import { z } from "zod";
import { proposePlan } from "../coach/propose-plan.ts";
import { fitnessMethod } from "../coach/sports.ts";
import { weekViews } from "../coach/week-views.ts";
import { formatCount, formatDay, formatDuration } from "../domain/format.ts";
import { highest } from "../domain/numbers.ts";
import type { Plan } from "../domain/plan.ts";
import type { WeekView } from "../domain/plan-view.ts";
import type { Situation } from "../domain/situation.ts";
import { words } from "./fields.ts";
import { defineTool } from "./tool.ts";
import { findingRows } from "./views/findings.ts";
import { directionOn, weekLine, workoutRow } from "./views/plan.ts";

function summaryOf(plan: Plan, weeks: readonly WeekView[], { format, plan: current }: Situation): string {
  const training = weeks.filter((week) => week.workouts.every(({ workout }) => workout.kind !== "race"));
  const peak = weeks[0]?.byTime
    ? `${formatDuration(highest(training, (week) => week.durationS))} a week`
    : `${format.distance(highest(training, (week) => week.distanceM))} a week, with a longest run of ${format.distance(highest(weeks, (week) => week.longestM))}`;
  const replaces = current ? ` From today it would replace version ${current.version}.` : "";
  const lastDay = plan.races.at(-1)?.date ?? plan.endDate;
  const span = `${formatCount(weeks.filter(({ start }) => start <= lastDay).length, "week")} to ${formatDay(lastDay)}`;
  return `${plan.name}: ${span}${plan.endDate > lastDay ? ", then recovery" : ""}. It reaches ${peak}.${replaces}`;
}

const DAYS_SHOWN = 7;

export const proposePlanTool = defineTool({
  name: "propose_plan",
  title: "Preview a plan",
  description:
    "Preview a plan from today through every goal race, or a 28-day cycle with none. Nothing changes until apply_plan.",
  effect: "propose",
  input: z.strictObject({ reason: words(300).optional().describe("Why, for the plan's history") }),
  run({ reason }, { coach }) {
    const { proposal, findings, situation, assumptions, cautions, questions } = proposePlan(coach, reason);
    const { plan } = proposal;
    const weeks = weekViews(coach, situation, plan).filter(({ horizon }) => horizon !== "past");
    const zones = fitnessMethod(coach).zones(plan.fitness, situation);
    const coming = weeks.flatMap(({ workouts }) => workouts).filter(({ workout }) => workout.date >= situation.today);
    const shortfalls = findings.filter(({ rule }) => rule === "enough-preparation");
    return {
      proposal_id: proposal.id,
      summary: summaryOf(plan, weeks, situation),
      fitness: zones.fitness,
      assumptions,
      cautions: [...shortfalls.map(({ message, repair }) => `${message} ${repair}`), ...cautions],
      questions,
      findings: findingRows(findings, situation),
      direction: directionOn(situation.today, plan),
      first_workouts: coming.slice(0, DAYS_SHOWN).map((view) => workoutRow(view, weeks[0]?.byTime ?? false, situation)),
      weeks: weeks.map((week) => weekLine(week, situation)),
      next_steps: [
        questions.length > 0 &&
          "Ask the questions. If an answer differs from what was assumed, store it and propose again.",
        "Show this to the athlete. On their yes, call apply_plan.",
      ].filter(Boolean),
    };
  },
});
