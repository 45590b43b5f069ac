import type { SportName } from "../domain/activity.ts";
import type { Format } from "../domain/format.ts";
import { readWorkout } from "../domain/notation/parse.ts";
import { printWorkout } from "../domain/notation/print.ts";
import { sum } from "../domain/numbers.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Conditions, Explanation } from "../domain/sport.ts";
import { type Block, type Session, unroll } from "../domain/workout.ts";
import type { Coach } from "./coach.ts";
import { hasMoved } from "./read-zones.ts";
import { situationOf } from "./situation.ts";
import { currentFitness } from "./sports.ts";

export interface CheckedWorkout extends Partial<Omit<Explanation, "session">> {
  text: string;
  /** A sport with no plug-in has only its steps, and the totals that they state. */
  session: Partial<Session> & Pick<Session, "steps">;
  format: Format;
}

function statedTotal(blocks: readonly Block[], key: "distanceM" | "durationS"): number | undefined {
  const steps = unroll(blocks);
  return steps.every((step) => step[key] !== undefined) ? sum(steps, (step) => step[key] ?? 0) : undefined;
}

/** Reads a workout at today's fitness. Nothing is saved. */
export function checkWorkout(coach: Coach, text: string, sport: SportName, conditions?: Conditions): CheckedWorkout {
  const situation = situationOf(coach);
  const { format, plan } = situation;
  const fitness = currentFitness(coach, situation);
  const workouts = coach.sports.find(({ name }) => name === sport)?.workouts;
  if (workouts?.explain) {
    const explained = workouts.explain(text, fitness, situation, conditions ?? {});
    const older =
      plan && hasMoved(plan.fitness, fitness)
        ? ["These paces follow today's fitness; the plan still uses older ones."]
        : [];
    const notes = [...explained.notes, ...older];
    return { ...explained, notes, text: workouts.card(explained.session, fitness, situation).text, format };
  }
  if (conditions) {
    throw new Refusal(
      "invalid_argument",
      `There are no paces for ${sport} to adjust for heat or altitude.`,
      "Leave the conditions out.",
    );
  }
  if (workouts) {
    const session = workouts.parse(text, fitness, situation);
    const card = workouts.card(session, fitness, situation);
    return { session, text: card.text, notes: card.targets, format };
  }
  const { steps, assumptions } = readWorkout(text, { units: format.units });
  const session = { steps, distanceM: statedTotal(steps, "distanceM"), durationS: statedTotal(steps, "durationS") };
  return { session, assumptions, text: printWorkout(steps, format.units), format };
}
