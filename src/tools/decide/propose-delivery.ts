import { z } from "zod";
import type { Remark, TargetPreview } from "../../coach/delivery/preview-target.ts";
import { proposeDelivery } from "../../coach/delivery/propose-delivery.ts";
import { KM_M } from "../../domain/measures/units.ts";
import { asTheAthleteReads, type Situation } from "../../domain/situation.ts";
import type { DeliveryAction } from "../../domain/workout/watch/delivery.ts";
import { printWatchSteps } from "../../domain/workout/watch/watch-text.ts";
import { formatDay } from "../../text/format.ts";
import { whole, words } from "../arguments/fields.ts";
import { clipped } from "../result.ts";
import { healthRows } from "../results/health.ts";
import { defineTool } from "../tool.ts";

/** One line for each text, with the workouts that it is about. */
function grouped(remarks: readonly Pick<Remark, "workoutId" | "text">[]): string[] {
  return [...new Set(remarks.map(({ text }) => text))].map(
    (text) => `${remarks.flatMap((remark) => (remark.text === text ? remark.workoutId : [])).join(", ")}: ${text}`,
  );
}

function targetView(
  { label, actions, leftOff, conflicts, pastFiles, cautions, thresholdMPerS }: TargetPreview,
  situation: Situation,
): object {
  // The cues are in the athlete's language, so the words between them must be too.
  const { format: readersFormat } = asTheAthleteReads(situation);
  const { format, plan } = situation;
  const line = ({ workoutId, date, title, parcel }: DeliveryAction): string => {
    const shown =
      parcel &&
      (printWatchSteps(parcel.shows.steps, readersFormat, parcel.workout) ||
        `no steps, only the text "${clipped(parcel.shows.note ?? "", 300)}"`);
    return `${workoutId} ${formatDay(date)} ${title}${shown ? `: ${shown}` : ""}`;
  };
  const those = (act: DeliveryAction["act"]): DeliveryAction[] => actions.filter((action) => action.act === act);
  const written = [...those("create"), ...those("replace")];
  const ownNote = ({ workoutId, parcel }: DeliveryAction): string[] => {
    const note = plan?.workouts.find(({ id }) => id === workoutId)?.note;
    return note && parcel?.workout.note?.includes(note) ? [note] : [];
  };
  return {
    to: label,
    create: those("create").map(line),
    replace: those("replace").map(line),
    withdraw: those("withdraw").map(line),
    unchanged: those("keep")
      .map(({ workoutId }) => workoutId)
      .join(", "),
    past_files:
      pastFiles.length > 0
        ? `${pastFiles.join(", ")}: removed, for holding words that were never published`
        : undefined,
    left_off: grouped(leftOff),
    notes: grouped(written.flatMap((action) => ownNote(action).map((text) => ({ workoutId: action.workoutId, text })))),
    losses: grouped(written.flatMap(({ workoutId, losses }) => losses.map((text) => ({ workoutId, text })))),
    conflicts: conflicts.map(
      ({ workoutId, date, text }) => `${workoutId} ${formatDay(date)} ${text} on the calendar, and stays so`,
    ),
    threshold_pace:
      thresholdMPerS &&
      `${label} has no running threshold pace, so the watch would show no pace targets. It can be set to ${format.pace(KM_M / thresholdMPerS)}, which also drives their zones and load there.`,
    cautions,
  };
}

export const proposeDeliveryTool = defineTool({
  name: "propose_delivery",
  title: "Preview a delivery",
  description: "Preview sending workouts to connected calendars, or with none as watch, trainer and .ics files.",
  effect: "propose",
  usesNetwork: true,
  input: z.strictObject({
    weeks: whole(1, 4).optional().describe("1-4, default 2"),
    to: words(40).optional().describe("A connection, or files"),
    include: z.enum(["all", "structured"]).optional().describe("structured leaves off easy runs; remembered"),
    overwrite: z.array(words(20)).optional().describe("Ids in conflict, on their yes"),
  }),
  async run(request, { coach, signal }) {
    const { proposal, situation, targets, unreachable } = await proposeDelivery(coach, request, signal);
    const hasWork = targets.some(
      ({ actions, pastFiles }) => pastFiles.length > 0 || actions.some(({ act }) => act !== "keep"),
    );
    return {
      health: healthRows(situation),
      proposal_id: proposal.id,
      summary: hasWork
        ? "Nothing is sent yet. Each line is what the watch will show; each entry also carries the workout's purpose."
        : "There is nothing to change.",
      unreachable: unreachable.map(({ failure }) => `${failure.message} ${failure.fix}`),
      next_steps: [
        targets.filter(({ actions }) => actions.some(({ act }) => act === "create")).length > 1 &&
          "If these calendars feed the same watch, it gets each workout twice. Ask, and if so propose again with to.",
        targets.some(({ conflicts }) => conflicts.length > 0) &&
          "Ask whether each conflict should stay the athlete's way. If not, propose again with overwrite.",
        targets.some(({ thresholdMPerS }) => thresholdMPerS) &&
          "Ask separately about the threshold pace. Only on a yes, pass set_threshold_pace.",
        hasWork && "Show this to the athlete. On their yes, call apply_delivery.",
      ].filter(Boolean),
      calendars: targets.map((target) => targetView(target, situation)),
    };
  },
});
