import { z } from "zod";
import { logStrength } from "../../coach/records/log-strength.ts";
import type { Outcome } from "../../domain/activity/activity.ts";
import { Refusal } from "../../domain/refusal.ts";
import { say } from "../../text/say.ts";
import { day, durationS, whole, words } from "../arguments/fields.ts";
import { activityRow } from "../results/history/rows.ts";
import { defineTool } from "../tool.ts";

const SUMMARIES: Record<Outcome, string> = {
  added: "Logged.",
  merged: "Logged, as one visit with the recording of that day.",
  updated: "That day's session was updated.",
  unchanged: "This was logged already, so nothing was added.",
};

export const logStrengthTool = defineTool({
  name: "log_strength",
  title: "Log strength",
  description: "Record sets and duration (45min); gives the next loads. Resending a day amends it.",
  effect: "record",
  idempotent: true,
  input: z.strictObject({
    date: day,
    sets: words(2000)
      .optional()
      .describe("squat 5x5 @185lb, row 60kg 8,8,6. With as_planned, only what differed: no plank"),
    as_planned: z.boolean().optional(),
    workout_id: words(20).optional().describe("If planned for another day"),
    duration: durationS.optional(),
    effort: whole(1, 10).optional().describe("1-10"),
    confirmed: z.boolean().optional(),
  }),
  run({ date, sets, as_planned, workout_id, duration, effort, confirmed = false }, { coach }) {
    const asPlanned = as_planned ?? workout_id !== undefined;
    if (!asPlanned && (!sets || workout_id)) {
      const message = sets ? "workout_id goes only with as_planned." : "There is nothing to log.";
      throw new Refusal(
        "invalid_argument",
        message,
        "Send the sets in full, or as_planned: true with only what differed.",
      );
    }
    const logged = logStrength(coach, {
      date,
      text: sets,
      asPlanned,
      workoutId: workout_id,
      durationS: duration,
      effort,
      confirmed,
    });
    const { outcome, activity, reviews, planned, situation } = logged;
    const unloaded = reviews.filter(({ loadUnknown }) => loadUnknown).map(({ exercise }) => exercise);
    return {
      summary: SUMMARIES[outcome],
      outcome,
      activity: activityRow(activity, situation.format),
      lifts: reviews.map(({ done, estimatedMax, nextTime }) => ({
        done,
        estimated_1rm: estimatedMax && say(estimatedMax, situation),
        next_time: nextTime && say(nextTime, situation),
      })),
      assumed: [
        planned?.lifts?.some(({ topReps }) => topReps) && "A planned range was logged at its lower end.",
        logged.durationIsEstimate && "The duration is an estimate. Send the real one if a watch recorded this too.",
      ].filter(Boolean),
      next_steps: [
        unloaded.length > 0 && `Ask what load was used for ${unloaded.join(", ")}, and send it for the same date.`,
        logged.loadsAreStale &&
          'The plan still shows the earlier loads. propose_change with {op: "refit"} brings them up to date.',
      ].filter(Boolean),
    };
  },
});
