import { z } from "zod";
import { raiseDropped } from "../../coach/daily/dropped-workout.ts";
import { matchActivity } from "../../coach/records/match-activity.ts";
import { addDays, later } from "../../domain/measures/calendar.ts";
import { formatDay } from "../../text/format.ts";
import { distanceM, durationS, words } from "../arguments/fields.ts";
import { amountRequest, outcomeLine } from "../results/matching.ts";
import { droppedView } from "../results/plan/dropped.ts";
import { defineTool } from "../tool.ts";

export const matchActivityTool = defineTool({
  name: "match_activity",
  title: "Settle a workout",
  description:
    "Record their word on a planned workout: its activities or state, with any unrecorded amount (5km, 25min). activity_ids alone marks extras.",
  effect: "record",
  idempotent: true,
  input: z.strictObject({
    workout_id: words(20).optional().describe("Or its date"),
    activity_ids: z.array(words(20)).max(10).optional(),
    state: z.enum(["done", "partial", "skipped"]).optional(),
    distance: distanceM.optional(),
    duration: durationS.optional(),
    note: words(500).optional(),
  }),
  run({ workout_id, activity_ids = [], state, distance, duration, note }, { coach }) {
    const amount = (distance ?? duration) === undefined ? undefined : { distanceM: distance, durationS: duration };
    const request = { workout: workout_id, activityIds: activity_ids, said: state, amount, note };
    const { match, workout, outcome, needsAmount, situation } = matchActivity(coach, request);
    const dropped =
      workout && outcome?.state === "skipped"
        ? raiseDropped(coach, workout, "skipped", later(situation.today, addDays(workout.date, 1)), situation)
        : undefined;
    const isOffered = dropped !== undefined && dropped.changes.length > 0;
    return {
      id: match.id,
      summary:
        workout && outcome
          ? `${workout.id} on ${formatDay(workout.date)}: ${outcomeLine(outcome, situation) ?? "noted"}.`
          : `${match.activityIds.join(", ")}: outside the plan, and counted in load and volume.`,
      state: outcome?.state,
      dropped: isOffered ? droppedView(dropped, situation) : undefined,
      next_steps: [
        isOffered && "Offer the other day. If wanted, pass dropped.changes to propose_change.",
        outcome?.state === "skipped" && !isOffered && "Let it go: missed work is not made up (rule replanning).",
        needsAmount && workout && amountRequest(workout, situation),
      ].filter(Boolean),
    };
  },
});
