import type { Performance, SportName } from "../../domain/activity/activity.ts";
import { fitnessIn, hasAnyMoved } from "../../domain/athlete/fitness.ts";
import type { Conditions } from "../../domain/measures/conditions.ts";
import type { PaceTable, ZoneSheet } from "../../domain/ports/sport.ts";
import { invalid } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";
import { mainFitness } from "../sports.ts";

export interface Zones {
  situation: Situation;
  zones: ZoneSheet;
  treadmill?: PaceTable["treadmill"];
  inConditions?: PaceTable;
  inPlan?: ZoneSheet;
}

/** Zones from today's evidence or from a what-if, and the plan's own when it still uses older ones. */
export function readZones(
  coach: Coach,
  whatIf: Performance | undefined,
  conditions?: Conditions,
  sport?: SportName,
): Zones {
  const situation = situationOf(coach);
  const named = coach.sports.find(({ name }) => name === sport)?.fitness;
  if (sport && !named) throw invalid(`sport: there are no zones for ${sport}.`, "Leave sport out.");
  const method = sport && named ? { ...named, sport } : mainFitness(coach, situation);
  const fitness = whatIf ? method.fromResult(whatIf, situation) : method.assess(situation);
  const { plan } = situation;
  const isBehind = !whatIf && plan && hasAnyMoved(plan, { [method.sport]: fitness });
  const workouts = coach.sports.find(({ name }) => name === method.sport)?.workouts;
  if (conditions && !workouts?.paceTable)
    throw invalid(
      `Zones for ${method.sport} are not adjusted for weather or altitude.`,
      "Leave the conditions out, and go by effort and heart rate.",
    );
  return {
    situation,
    zones: method.zones(fitness, situation),
    treadmill: workouts?.paceTable?.(fitness, situation, {}).treadmill,
    inConditions: conditions && workouts?.paceTable?.(fitness, situation, conditions),
    inPlan: isBehind ? method.zones(fitnessIn(plan, method.sport), situation) : undefined,
  };
}
