import { z } from "zod";
import { matchActivity } from "../coach/match-activity.ts";
import { formatDay } from "../domain/format.ts";
import { matchingOf } from "../domain/matching.ts";
import { words } from "./fields.ts";
import { defineTool } from "./tool.ts";
import { outcomeLine, unsettledRows } from "./views/matching.ts";

export const matchActivityTool = defineTool({
  name: "match_activity",
  title: "Settle a workout",
  description:
    "Record the athlete's word on a planned workout: which activities it was, or that it was done with no record, partial or skipped. activity_ids alone marks extras.",
  effect: "record",
  idempotent: true,
  input: z.strictObject({
    workout_id: words(20).optional().describe("Or its date"),
    activity_ids: z.array(words(20)).max(10).optional(),
    state: z.enum(["done", "partial", "skipped"]).optional(),
    note: words(500).optional(),
  }),
  async run({ workout_id, activity_ids = [], state, note }, { coach }) {
    const request = { workout: workout_id, activityIds: activity_ids, said: state, note };
    const { match, workout, situation, notebookWarning } = await matchActivity(coach, request);
    const matching = matchingOf(situation);
    const outcome = workout && matching.outcomeOf(workout);
    return {
      id: match.id,
      summary:
        workout && outcome
          ? `${workout.id} on ${formatDay(workout.date)}: ${outcomeLine(outcome, situation) ?? "noted"}.`
          : `${match.activityIds.join(", ")}: outside the plan, and counted in load and volume.`,
      state: outcome?.state,
      unsettled: unsettledRows(matching.unsettled, situation),
      notebook_warning: notebookWarning,
      next_steps: outcome?.state === "skipped" ? ["Let it go: missed work is not made up (rule replanning)."] : [],
    };
  },
});
