import type { Direction, Plan } from "../domain/plan/plan.ts";
import { planName } from "../domain/plan/plan-name.ts";
import type { Sport, WordingCapability } from "../domain/ports/sport.ts";
import type { Situation } from "../domain/situation.ts";
import type { Workout } from "../domain/workout/workout.ts";
import { wordIfAny } from "./words.ts";

// What a plan stores as keys, worded in `situation.language`. The athlete's own words pass through untouched.

function firstWording<T>(sports: readonly Sport[], ask: (wording: WordingCapability) => T | undefined): T | undefined {
  return sports.map(({ wording = {} }) => ask(wording)).find((answer) => answer !== undefined);
}

export function directionText(direction: Direction, sports: readonly Sport[], situation: Situation): Direction {
  const [improve, maintain, measure] = ["improve", "maintain", "measure"].map((part) =>
    wordIfAny(`aims.${direction.aim}.${part}`, situation.language),
  );
  if (improve && maintain && measure) return { ...direction, improve, maintain, measure };
  return firstWording(sports, (wording) => wording.direction?.(direction, situation)) ?? direction;
}

export function exerciseName(name: string, sports: readonly Sport[], situation: Situation): string {
  return firstWording(sports, (wording) => wording.exercise?.(name, situation)) ?? name;
}

export function noteText(workout: Workout, sports: readonly Sport[], situation: Situation): string | undefined {
  return workout.note && (firstWording(sports, (wording) => wording.note?.(workout, situation)) ?? workout.note);
}

/** The plan with its name, its directions and the planner's notes translated. For showing, never for storing. */
export function planAsRead<P extends Plan>(plan: P, sports: readonly Sport[], situation: Situation): P {
  return {
    ...plan,
    name: planName(plan, situation),
    directions: plan.directions.map((direction) => directionText(direction, sports, situation)),
    workouts: plan.workouts.map((workout) => ({ ...workout, note: noteText(workout, sports, situation) })),
  };
}
