import { z } from "zod";
import { readPlan } from "../../coach/planning/read-plan.ts";
import { readerOf, situationOf } from "../../coach/situation.ts";
import { archivedPlans } from "../../domain/plan/plan-history.ts";
import { message } from "../../text/message.ts";
import { say } from "../../text/say.ts";
import { day, whole, words } from "../arguments/fields.ts";
import { healthRows } from "../results/health.ts";
import { absenceLine, directionOn, weekDetail, weekLines } from "../results/plan/plan.ts";
import { defineTool } from "../tool.ts";

export const getPlanTool = defineTool({
  name: "get_plan",
  title: "Read the plan",
  description: "One week of the plan. Default: this week, and a line for each to come.",
  effect: "look",
  view: "plan",
  input: z.strictObject({
    week: whole(1, 999).optional(),
    date: day.optional(),
    version: whole(1, 99_999).optional(),
    proposal_id: words(20).optional(),
    history: z.boolean().optional().describe("Of versions"),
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
      const fact = message(versions.length === 0 ? "screen.noPlanYet" : "screen.noCurrentPlan");
      const summary = say(fact, readerOf(coach, situationOf(coach)));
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
      direction: directionOn(week.end, plan, situation),
      absences: plan.absences
        ?.filter(({ from, to }) => to >= week.start && (wantsSeason || from <= week.end))
        .map((absence) => absenceLine(absence, situation)),
      week: weekDetail(week, situation),
      season: wantsSeason ? weekLines(weeks.slice(plan.archived ? 0 : week.number - 1), situation) : [],
    };
  },
});
