import { z } from "zod";
import type { GoalChange } from "../../coach/planning/set-goal.ts";
import { setGoal } from "../../coach/planning/set-goal.ts";
import { situationOf } from "../../coach/situation.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { capitalise } from "../../text/format.ts";
import { climbM, day, durationS, raceDistance, words } from "../arguments/fields.ts";
import { parseArguments } from "../arguments/parse.ts";
import { awaitsFirstPlan, firstPlanSteps } from "../first-plan.ts";
import { goalRow } from "../results/goal.ts";
import { defineTool } from "../tool.ts";

const input = z.strictObject({
  name: words(100).optional(),
  date: day.optional(),
  distance: raceDistance.optional().describe("10km, half, marathon; triathlon: sprint, olympic, half, full"),
  event: words(30).optional().describe("road (default), trail, ride, swim, triathlon, duathlon"),
  climb: climbM.optional(),
  priority: z.enum(["A", "B", "C"]).optional().describe("A (default) peak, B tune-up, C train through"),
  target_time: durationS.optional(),
  id: words(20).optional(),
  remove: z.boolean().optional(),
});

function changeFrom({ target_time, climb, ...rest }: z.output<typeof input>): GoalChange {
  return known({ ...rest, targetTimeS: target_time, ascentM: climb });
}

export const setGoalTool = defineTool({
  name: "set_goal",
  title: "Set a goal",
  description:
    "Add a race, or with no date an aim. The same name or id changes it. The plan stays. Units: 1200m, 1:38:00.",
  effect: "record",
  overwrites: true,
  idempotent: true,
  input,
  run(args, { coach }) {
    const { goal, outcome, situation } = setGoal(coach, changeFrom(args));
    const isRace = goal.date !== undefined;
    const needsPlan = outcome === "removed" ? situation.plan?.races.some(({ id }) => id === goal.id) : isRace;
    const planStep = situation.plan
      ? "The plan has not changed. Call propose_plan to preview one that follows the goals as they now stand."
      : "Call propose_plan to preview a plan for it.";
    const steps = (): string[] =>
      awaitsFirstPlan(coach, situation) ? firstPlanSteps(coach, situationOf(coach)) : [planStep];
    return {
      summary: `${capitalise(outcome)} the ${isRace ? "race" : "long-term aim"}.`,
      goal: goalRow(goal, situation),
      note: !isRace && args.priority ? "Only a race has a priority. Add a date to make this one." : undefined,
      next_steps: needsPlan ? steps() : [],
    };
  },
});

/** For the athlete sheet, whose edits pass the same checks as a call. */
export function readGoalChange(args: Record<string, unknown>): GoalChange {
  return changeFrom(parseArguments(setGoalTool, args) as z.output<typeof input>);
}
