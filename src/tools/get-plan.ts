import { z } from "zod";
import { readPlan } from "../coach/read-plan.ts";
import { archivedPlans } from "../domain/plan-history.ts";
import { day, whole, words } from "./fields.ts";
import { defineTool } from "./tool.ts";
import { healthRows } from "./views/health.ts";
import { absenceLine, directionOn, weekDetail, weekLines } from "./views/plan.ts";

export const getPlanTool = defineTool({
  name: "get_plan",
  title: "Read the plan",
  description: "One week of the plan in full. With no week or date: this week, and a line for each week to come.",
  effect: "look",
  input: z.strictObject({
    week: whole(1, 999).optional().describe("Week number"),
    date: day.optional().describe("Any day of the week, YYYY-MM-DD"),
    version: whole(1, 99_999).optional().describe("An earlier or archived version"),
    proposal_id: words(20).optional().describe("A proposal not yet applied"),
    history: z.boolean().optional().describe("List the versions"),
  }),
  run({ proposal_id, history, ...query }, { coach }) {
    const reading = readPlan(coach, { ...query, proposalId: proposal_id });
    const versions = coach.store.plans.history();
    const lists = {
      versions: history
        ? versions.toReversed().map(({ version, reason, appliedAt }) => `${version}. ${appliedAt}: ${reason}`)
        : [],
      archived_plans:
        history || !reading
          ? archivedPlans(versions).map(({ version, name, on, result }) => ({ version, name, ended: on, result }))
          : [],
    };
    if (!reading) {
      const summary = versions.length === 0 ? "There is no plan yet." : "There is no current plan.";
      return { summary, ...lists, next_steps: ["Follow get_guide plan-training."] };
    }
    const { plan, week, weeks, situation } = reading;
    const wantsSeason = query.week === undefined && query.date === undefined && !history;
    return {
      health: healthRows(situation),
      name: plan.name,
      version: plan.version,
      reason: query.version === undefined ? undefined : plan.reason,
      result: plan.archived?.result,
      ...lists,
      direction: directionOn(week.end, plan),
      absences: plan.absences
        ?.filter(({ from, to }) => to >= week.start && (wantsSeason || from <= week.end))
        .map(absenceLine),
      week: weekDetail(week, situation),
      season: wantsSeason ? weekLines(weeks.slice(plan.archived ? 0 : week.number - 1), situation) : [],
    };
  },
});
