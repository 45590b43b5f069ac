import { z } from "zod";
import { type CheckedWorkout, checkWorkout } from "../../coach/planning/check-workout.ts";
import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import type { Amount } from "../../domain/measures/amount.ts";
import { round, sum } from "../../domain/measures/numbers.ts";
import { printHeight } from "../../domain/workout/notation/height.ts";
import { printWorkout } from "../../domain/workout/notation/print.ts";
import { type Block, isRepeat } from "../../domain/workout/workout.ts";
import type { Format } from "../../text/format.ts";
import { formatDuration } from "../../text/format.ts";
import { conditionFields, conditionsOf } from "../arguments/condition-fields.ts";
import { defineTool } from "../tool.ts";

const SPORT_WORDS: Record<string, string> = { swimming: "Swim", cycling: "Bike", running: "Run" };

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

function totalView(prescription: Amount, format: Format): object {
  return {
    distance: prescription.distanceM ? format.distance(prescription.distanceM) : undefined,
    time: prescription.durationS ? formatDuration(prescription.durationS) : undefined,
    climb: prescription.ascentM ? printHeight(prescription.ascentM, format.units) : undefined,
  };
}

function workoutView(checked: CheckedWorkout): object {
  const { prescription, format, assumptions = [] } = checked;
  return {
    text: checked.text,
    name: checked.name,
    note: checked.note,
    kind: prescription.kind,
    hard: prescription.quality,
    total: { ...totalView(prescription, format), ...checked.total },
    warnings: checked.warnings,
    assumed: assumptions,
    steps: prescription.steps.map((block) => blockView(block, checked)),
    notes: checked.notes,
    next_steps: assumptions.length > 0 ? ["Tell the athlete what was assumed."] : [],
  };
}

/** The whole has a distance only when every leg has one. */
function legsView(legs: readonly CheckedWorkout[]): object {
  const all = legs.map(({ prescription }) => prescription);
  const total = (key: keyof Amount): number => sum(all, (leg) => leg[key] ?? 0);
  const distanceM = all.every((leg) => leg.distanceM) ? total("distanceM") : undefined;
  const gathered = (key: "warnings" | "assumptions" | "notes"): string[] => [
    ...new Set(legs.flatMap((leg) => leg[key] ?? [])),
  ];
  return {
    text: legs.map(({ text, prescription }) => `${SPORT_WORDS[prescription.sport]}: ${text}`).join(" + "),
    note: legs.find(({ note }) => note)?.note,
    kind: legs.some(({ follows }) => follows) ? "brick" : "separate workouts",
    hard: all.some(({ quality }) => quality),
    total:
      legs[0] && totalView({ distanceM, durationS: total("durationS"), ascentM: total("ascentM") }, legs[0].format),
    legs: legs.map(({ prescription, name, format, total: own }) => ({
      sport: prescription.sport,
      name,
      kind: prescription.kind,
      total: { ...totalView(prescription, format), ...own },
    })),
    warnings: gathered("warnings"),
    assumed: gathered("assumptions"),
    steps: legs.flatMap((leg) =>
      leg.prescription.steps.map((block) => ({ sport: leg.prescription.sport, ...blockView(block, leg) })),
    ),
    notes: gathered("notes"),
    next_steps: ["Tell the athlete what was assumed."],
  };
}

export const checkWorkoutTool = defineTool({
  name: "check_workout",
  title: "Check a workout",
  description: "Read a typed run (default), ride, swim or brick: steps, targets, totals. Weather: 28C, 70%, 1600m.",
  effect: "look",
  input: z.strictObject({
    text: z.string().describe("2km WU, 5x(1km @T, 1min jog), 10min CD. Guide: notation"),
    sport: z.enum(SPORT_NAMES).optional(),
    ...conditionFields,
  }),
  run({ text, sport, ...conditions }, { coach }) {
    const [first, ...others] = checkWorkout(coach, text, sport, conditionsOf(conditions));
    return first && others.length === 0 ? workoutView(first) : legsView([first ?? [], others].flat());
  },
});
