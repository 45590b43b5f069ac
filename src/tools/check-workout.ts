import { z } from "zod";
import { type CheckedWorkout, checkWorkout } from "../coach/check-workout.ts";
import { SPORT_NAMES } from "../domain/activity.ts";
import { formatDuration } from "../domain/format.ts";
import { printWorkout } from "../domain/notation/print.ts";
import { round } from "../domain/numbers.ts";
import { type Block, isRepeat } from "../domain/workout.ts";
import { conditionFields, conditionsOf } from "./condition-fields.ts";
import { defineTool } from "./tool.ts";

function blockView(block: Block, checked: CheckedWorkout): object {
  if (isRepeat(block)) return { repeat: block.repeat, steps: block.steps.map((inner) => blockView(inner, checked)) };
  const { sameEffortPace, ...detail } = checked.details?.get(block) ?? {};
  return {
    text: printWorkout([block], checked.format.units),
    distance_m: block.distanceM && round(block.distanceM, 1),
    duration_s: block.durationS,
    until_lap: block.untilLap,
    ...detail,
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
  run({ text, sport = "running", ...conditions }, { coach }) {
    const checked = checkWorkout(coach, text, sport, conditionsOf(conditions));
    const { session, format, assumptions = [] } = checked;
    return {
      text: checked.text,
      kind: session.kind,
      hard: session.quality,
      total: {
        distance: session.distanceM ? format.distance(session.distanceM) : undefined,
        time: session.durationS ? formatDuration(session.durationS) : undefined,
      },
      warnings: checked.warnings,
      assumed: assumptions,
      steps: session.steps.map((block) => blockView(block, checked)),
      notes: checked.notes,
      next_steps: assumptions.length > 0 ? ["Tell the athlete what was assumed."] : [],
    };
  },
});
