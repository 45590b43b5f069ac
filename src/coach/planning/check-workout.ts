import type { SportName } from "../../domain/activity/activity.ts";
import { fitnessIn, hasMoved } from "../../domain/athlete/fitness.ts";
import type { Conditions } from "../../domain/measures/conditions.ts";
import { sum } from "../../domain/measures/numbers.ts";
import { type ReadLeg, readLegs } from "../../domain/plan/edits/written-legs.ts";
import type { Explanation } from "../../domain/ports/sport.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import { assessFitness } from "../../domain/sports.ts";
import { brickIn } from "../../domain/workout/notation/brick.ts";
import { printWorkout } from "../../domain/workout/notation/print.ts";
import { type Block, isRepeat, type Prescription, unroll } from "../../domain/workout/workout.ts";
import type { Format } from "../../text/format.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";
import { currentFitness } from "../sports.ts";

export interface CheckedWorkout extends Partial<Omit<Explanation, "prescription">> {
  text: string;
  name?: string;
  note?: string;
  prescription: Prescription;
  format: Format;
  follows?: true;
}

function statedTotal(blocks: readonly Block[], key: "distanceM" | "durationS"): number | undefined {
  const steps = unroll(blocks);
  return steps.every((step) => step[key] !== undefined) ? sum(steps, (step) => step[key] ?? 0) : undefined;
}

function checked(written: ReadLeg, coach: Coach, situation: Situation, conditions?: Conditions): CheckedWorkout {
  const { format, plan } = situation;
  const { prescription: read, assumptions, name, note } = written;
  const { sport } = read;
  const fitness = currentFitness(coach, situation, sport);
  const workouts = coach.sports.find(({ name }) => name === sport)?.workouts;
  if (workouts?.explain) {
    const explained = workouts.explain(written.text, fitness, situation, conditions ?? {});
    const older =
      plan && hasMoved(fitnessIn(plan, sport), fitness)
        ? ["These paces follow today's fitness; the plan still uses older ones."]
        : [];
    const notes = [...explained.notes, ...older];
    return {
      ...explained,
      assumptions,
      name,
      note,
      notes,
      text: workouts.card(explained.prescription, fitness, situation).text,
      format,
    };
  }
  if (conditions) {
    throw new Refusal(
      "invalid_argument",
      `There are no paces for ${sport} to adjust for heat or altitude.`,
      "Leave the conditions out.",
    );
  }
  if (workouts) {
    const card = workouts.card(read, fitness, situation);
    return { prescription: read, text: card.text, notes: card.targets, format };
  }
  const { steps } = read;
  if (statedTotal(steps, "durationS") === undefined) assumptions.push("The time is an estimate (rule other-sports).");
  const prescription = { ...read, distanceM: statedTotal(steps, "distanceM") };
  return { prescription, assumptions, name, note, text: printWorkout(steps, format.units), format };
}

/** With its transitions and the warm-up that the leg before gives it, a leg differs from its text taken alone. */
function asLeg(leg: ReadLeg, alone: CheckedWorkout, isAlternating: boolean): CheckedWorkout {
  const isTransition = (block: Block): boolean => !isRepeat(block) && block.role === "transition";
  const { steps, durationS } = leg.prescription;
  const own = alone.prescription.steps;
  const before = steps.slice(0, steps.length > own.length && steps.slice(0, 1).some(isTransition) ? 1 : 0);
  const whole = [...before, ...own, ...steps.slice(before.length + own.length)];
  const changes = unroll(whole.filter((block) => !own.includes(block)));
  const isMoot = (warning: string): boolean =>
    (leg.follows === true && /^[a-z-]*warm-up:/.test(warning)) || (isAlternating && /has no recovery/.test(warning));
  return {
    ...alone,
    text: changes.length > 0 ? printWorkout(whole, alone.format.units) : alone.text,
    prescription: { ...alone.prescription, steps: whole, ...(changes.length > 0 && { durationS }) },
    warnings: alone.warnings?.filter((warning) => !isMoot(warning)),
    follows: leg.follows,
  };
}

/** Reads a workout at today's fitness: one, or the legs of a brick. Nothing is saved. */
export function checkWorkout(
  coach: Coach,
  text: string,
  sport: SportName | undefined,
  conditions?: Conditions,
): CheckedWorkout[] {
  const situation = situationOf(coach);
  // The same reader as a plan's edits, so that both accept the same texts.
  const judge = { sports: coach.sports, situation };
  const legs = readLegs({ text, sport }, { fitness: assessFitness(coach.sports, situation) }, judge);
  if (legs.length === 1) return legs.map((only) => checked(only, coach, situation, conditions));
  const isAlternating = brickIn(text, coach.sports)?.alternates === true;
  return legs.map((leg) => {
    const hasPaces = coach.sports.some(({ name, workouts }) => name === leg.prescription.sport && workouts?.paceTable);
    return asLeg(leg, checked(leg, coach, situation, hasPaces ? conditions : undefined), isAlternating);
  });
}
