import type { SportName } from "../domain/activity/activity.ts";
import { type Fitness, fitnessIn, hasAnyMoved } from "../domain/athlete/fitness.ts";
import { sportsInPlay } from "../domain/athlete/trained-sports.ts";
import { judgePlan, workoutsIn } from "../domain/plan/edits/judge.ts";
import type { Finding } from "../domain/plan/finding.ts";
import type { Plan } from "../domain/plan/plan.ts";
import type { FitnessCapability, SportZones, WorkoutCapability, ZoneSheet } from "../domain/ports/sport.ts";
import type { Situation } from "../domain/situation.ts";
import { mainSport } from "../domain/sports.ts";
import type { Coach } from "./coach.ts";

/** The main sport, for a result that has room for one fitness only. */
export function mainFitness(coach: Coach, situation: Situation): FitnessCapability & { sport: SportName } {
  const { name, fitness } = mainSport(
    coach.sports.filter(({ fitness }) => fitness),
    situation,
  );
  if (!fitness) throw new Error(`${name} must offer fitness.`);
  return { ...fitness, sport: name };
}

export function currentFitness(coach: Coach, situation: Situation, sport: SportName): Fitness {
  return coach.sports.find(({ name }) => name === sport)?.fitness?.assess(situation) ?? {};
}

/** The main sport's zones, at the fitness that a plan or a brief holds. */
export function mainZones(coach: Coach, situation: Situation, plan: Pick<Plan, "fitness">): ZoneSheet {
  const { sport, zones } = mainFitness(coach, situation);
  return zones(fitnessIn(plan, sport), situation);
}

export function workoutsOf(coach: Coach, sport: SportName): WorkoutCapability {
  return workoutsIn(sport, coach.sports);
}

export function findingsOn({ sports }: Coach, plan: Plan, situation: Situation): Finding[] {
  return judgePlan(plan, { sports, situation });
}

/** True when the plan has workouts in this sport, and holds another fitness than today's. */
export function isPlanBehind(coach: Coach, situation: Situation, sport: SportName): boolean {
  const { plan } = situation;
  return plan !== undefined && hasAnyMoved(plan, { [sport]: currentFitness(coach, situation, sport) });
}

/** Each sport that the athlete trains, the main one first. A runner has one. */
export function trainedFitness(coach: Coach, situation: Situation): (FitnessCapability & { sport: SportName })[] {
  const main = mainFitness(coach, situation);
  const others = sportsInPlay(situation).flatMap((sport) => {
    const fitness = coach.sports.find(({ name }) => name === sport)?.fitness;
    return fitness && sport !== main.sport ? { ...fitness, sport } : [];
  });
  return [main, ...others];
}

/** Each trained sport's zones, at the fitness that a plan holds. */
export function trainedZones(coach: Coach, situation: Situation, plan: Pick<Plan, "fitness">): SportZones[] {
  return trainedFitness(coach, situation).map(({ sport, zones }) => ({
    sport,
    ...zones(fitnessIn(plan, sport), situation),
  }));
}
