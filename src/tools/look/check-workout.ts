import { z } from "zod";
import { type CheckedWorkout, checkWorkout } from "../../coach/planning/check-workout.ts";
import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import { round } from "../../domain/measures/numbers.ts";
import { printHeight } from "../../domain/workout/notation/height.ts";
import { printWorkout } from "../../domain/workout/notation/print.ts";
import { type Block, isRepeat } from "../../domain/workout/workout.ts";
import { formatDuration } from "../../text/format.ts";
import { conditionFields, conditionsOf } from "../arguments/condition-fields.ts";
import { defineTool } from "../tool.ts";

function blockView(block: Block, checked: CheckedWorkout): object {
  if (isRepeat(block)) return { repeat: block.repeat, steps: block.steps.map((inner) => blockView(inner, checked)) };
  const { sameEffortPace, heartRate, ...detail } = checked.details?.get(block) ?? {};
  return {
    text: printWorkout([block], checked.format.units),
    distance_m: block.distanceM && round(block.distanceM, 1),
    duration_s: block.durationS,
    send_off_s: block.sendOffS,
    climb_m: block.ascentM,
    descent_m: block.descentM,
    until_lap: block.untilLap,
    ...detail,
    heart_rate: heartRate,
    same_effort_pace: sameEffortPace,
  };
}

export const checkWorkoutTool = defineTool({
  name: "check_workout",
  title: "Check a workout",
  description: "Reads a workout as typed: steps, paces, treadmill speeds, totals and warnings. Saves nothing.",
  effect: "look",
  input: z.strictObject({
    text: z.string().describe('Such as "2km WU, 5x(1km @T, 1min jog), 10min CD". Guide: notation'),
    sport: z.enum(SPORT_NAMES).optional().describe("Default running"),
    ...conditionFields,
  }),
  run({ text, sport, ...conditions }, { coach }) {
    const checked = checkWorkout(coach, text, sport, conditionsOf(conditions));
    const { prescription, format, assumptions = [] } = checked;
    return {
      text: checked.text,
      name: checked.name,
      note: checked.note,
      kind: prescription.kind,
      hard: prescription.quality,
      total: {
        distance: prescription.distanceM ? format.distance(prescription.distanceM) : undefined,
        time: prescription.durationS ? formatDuration(prescription.durationS) : undefined,
        climb: prescription.ascentM ? printHeight(prescription.ascentM, format.units) : undefined,
        ...checked.total,
      },
      warnings: checked.warnings,
      assumed: assumptions,
      steps: prescription.steps.map((block) => blockView(block, checked)),
      notes: checked.notes,
      next_steps: assumptions.length > 0 ? ["Tell the athlete what was assumed."] : [],
    };
  },
});
