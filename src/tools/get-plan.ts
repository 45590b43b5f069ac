import { z } from "zod";
import { readPlan } from "../coach/read-plan.ts";
import { day, whole, words } from "./fields.ts";
import { defineTool } from "./tool.ts";
import { directionOn, weekDetail, weekLine } from "./views/plan.ts";

export const getPlanTool = defineTool({
  name: "get_plan",
  title: "Read the plan",
  description: "One week of the plan in full. With no week or date: this week, and a line for each week to come.",
  effect: "look",
  input: z.strictObject({
    week: whole(1, 999).optional().describe("Week number"),
    date: day.optional().describe("Any day of the week, YYYY-MM-DD"),
    version: whole(1, 99_999).optional().describe("An earlier version"),
    proposal_id: words(20).optional().describe("A proposal not yet applied"),
  }),
  run({ proposal_id, ...query }, { coach }) {
    const reading = readPlan(coach, { ...query, proposalId: proposal_id });
    if (!reading) return { summary: "There is no plan yet.", next_steps: ["Follow get_guide plan-training."] };
    const { plan, week, weeks, situation } = reading;
    const wantsSeason = query.week === undefined && query.date === undefined;
    return {
      name: plan.name,
      version: plan.version,
      reason: query.version === undefined ? undefined : plan.reason,
      direction: directionOn(week.end, plan),
      week: weekDetail(week, situation),
      season: wantsSeason ? weeks.slice(week.number - 1).map((later) => weekLine(later, situation)) : [],
    };
  },
});
