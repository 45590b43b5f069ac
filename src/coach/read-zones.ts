import type { Performance } from "../domain/activity.ts";
import type { Fitness } from "../domain/fitness.ts";
import type { ZoneSheet } from "../domain/sport.ts";
import type { Coach } from "./coach.ts";
import { situationOf } from "./situation.ts";
import { currentFitness, fitnessMethod } from "./sports.ts";

/** Less than this is noise, and not worth new paces. */
const NOTICEABLE_SCORE_CHANGE = 0.5;

export function hasMoved(pinned: Fitness, current: Fitness): boolean {
  if (current.score === undefined) return false;
  return pinned.score === undefined || Math.abs(current.score - pinned.score) >= NOTICEABLE_SCORE_CHANGE;
}

/** Zones from today's evidence or from a what-if, and the plan's own when it still uses older ones. */
export function readZones(coach: Coach, whatIf: Performance | undefined): { zones: ZoneSheet; inPlan?: ZoneSheet } {
  const situation = situationOf(coach);
  const method = fitnessMethod(coach);
  if (whatIf) return { zones: method.zones(method.fromResult(whatIf, situation), situation) };
  const fitness = currentFitness(coach, situation);
  const pinned = situation.plan?.fitness;
  return {
    zones: method.zones(fitness, situation),
    inPlan: pinned && hasMoved(pinned, fitness) ? method.zones(pinned, situation) : undefined,
  };
}
