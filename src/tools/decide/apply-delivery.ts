import { z } from "zod";
import { applyDelivery, type TargetResult } from "../../coach/delivery/apply-delivery.ts";
import type { DeliveryState } from "../../domain/workout/watch/delivery.ts";
import { formatDay } from "../../text/format.ts";
import { words } from "../arguments/fields.ts";
import { defineTool } from "../tool.ts";

const STATES: readonly DeliveryState[] = ["accepted", "withdrawn", "mismatch", "failed", "pending"];

function summaryOf({ target, deliveries, failure, lacksThresholdPace }: TargetResult): string {
  const counts = STATES.flatMap((state) => {
    const count = deliveries.filter((delivery) => delivery.state === state).length;
    return count > 0 ? `${count} ${state}` : [];
  });
  return [
    `${target.label}: ${counts.join(", ") || "nothing to send"}.`,
    failure && `${failure.message} ${failure.fix}`,
    deliveries.some(({ state }) => state === "accepted") && target.calendar.afterAccepting,
    ...new Set(
      deliveries.map(({ state, sport }) => state === "accepted" && target.calendar.afterAcceptingSport?.[sport]),
    ),
    lacksThresholdPace && "It still has no threshold pace, so the watch will show no pace targets.",
  ]
    .filter(Boolean)
    .join(" ");
}

export const applyDeliveryTool = defineTool({
  name: "apply_delivery",
  title: "Deliver workouts",
  description: "On the athlete's yes, send a previewed delivery. Repeat after a failure.",
  effect: "apply",
  idempotent: true,
  usesNetwork: true,
  input: z.strictObject({
    proposal_id: words(20),
    set_threshold_pace: z.boolean().optional().describe("Only with their consent"),
  }),
  async run({ proposal_id, set_threshold_pace = false }, { coach, signal }) {
    const results = await applyDelivery(coach, proposal_id, set_threshold_pace, signal);
    const isUnfinished = results.some(({ deliveries }) =>
      deliveries.some(({ state }) => state === "failed" || state === "pending"),
    );
    const workouts = results.flatMap(({ target, deliveries, failure }) =>
      deliveries.map(({ workoutId, date, state, problem }) => ({
        id: workoutId,
        // Give the day of each unfinished entry, so that the athlete knows which workouts on the watch may be wrong.
        day: isUnfinished ? formatDay(date) : undefined,
        state,
        to: results.length > 1 ? target.label : undefined,
        problem: problem === failure?.message ? undefined : problem,
      })),
    );
    return {
      summary: results.map(summaryOf).join(" "),
      files: results.flatMap(({ places }) => places),
      next_steps: isUnfinished
        ? [`Say which workouts arrived. apply_delivery ${proposal_id} again finishes the rest, with no duplicates.`]
        : [],
      workouts,
    };
  },
});
