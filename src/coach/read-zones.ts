import type { Performance } from "../domain/activity.ts";
import type { Fitness } from "../domain/fitness.ts";
import type { Conditions, PaceTable, ZoneSheet } from "../domain/sport.ts";
import type { Coach } from "./coach.ts";
import { situationOf } from "./situation.ts";
import { currentFitness, fitnessMethod } from "./sports.ts";

/** Less than this is noise, and not worth new paces. */
const NOTICEABLE_SCORE_CHANGE = 0.5;

export function hasMoved(pinned: Fitness, current: Fitness): boolean {
  if (current.score === undefined) return false;
  return pinned.score === undefined || Math.abs(current.score - pinned.score) >= NOTICEABLE_SCORE_CHANGE;
}

export interface Zones {
  zones: ZoneSheet;
  treadmill?: PaceTable["treadmill"];
  inConditions?: PaceTable;
  inPlan?: ZoneSheet;
}

/** Zones from today's evidence or from a what-if, and the plan's own when it still uses older ones. */
export function readZones(coach: Coach, whatIf: Performance | undefined, conditions?: Conditions): Zones {
  const situation = situationOf(coach);
  const method = fitnessMethod(coach);
  const fitness = whatIf ? method.fromResult(whatIf, situation) : currentFitness(coach, situation);
  const pinned = whatIf ? undefined : situation.plan?.fitness;
  const workouts = coach.sports[0]?.workouts;
  return {
    zones: method.zones(fitness, situation),
    treadmill: workouts?.paceTable?.(fitness, situation, {}).treadmill,
    inConditions: conditions && workouts?.paceTable?.(fitness, situation, conditions),
    inPlan: pinned && hasMoved(pinned, fitness) ? method.zones(pinned, situation) : undefined,
  };
}
