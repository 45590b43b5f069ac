import type { SportName } from "../domain/activity.ts";
import { judgePlan, workoutsIn } from "../domain/edits/judge.ts";
import type { Finding } from "../domain/finding.ts";
import type { Fitness } from "../domain/fitness.ts";
import type { Plan } from "../domain/plan.ts";
import type { Situation } from "../domain/situation.ts";
import type { FitnessCapability, WorkoutCapability } from "../domain/sport.ts";
import type { Coach } from "./coach.ts";

export function fitnessMethod(coach: Coach): FitnessCapability {
  const method = coach.sports[0]?.fitness;
  if (!method) throw new Error("The primary sport must offer fitness.");
  return method;
}

export function currentFitness(coach: Coach, situation: Situation): Fitness {
  return fitnessMethod(coach).assess(situation);
}

export function workoutsOf(coach: Coach, sport: SportName): WorkoutCapability {
  return workoutsIn(sport, coach.sports);
}

export function findingsOn({ sports }: Coach, plan: Plan, situation: Situation): Finding[] {
  return judgePlan(plan, { sports, situation });
}
