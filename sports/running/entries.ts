import type { FitnessBySport } from "../../src/domain/athlete/fitness.ts";
import type { Race } from "../../src/domain/athlete/goal.ts";
import { ambitionOf } from "../../src/domain/plan/plan.ts";
import type { Situation } from "../../src/domain/situation.ts";
import type { Prescription } from "../../src/domain/workout/workout.ts";
import { raceGoalOf, racePrescription } from "./planner/race-goal.ts";
import { groundsOf } from "./racing/grounds.ts";
import { trailRacePrescription } from "./trail/planner/race-entry.ts";
import { isByEffort } from "./trail/races.ts";
import { workoutSettingsFor } from "./workouts/settings.ts";

/** A running race's one workout, for a season that another sport leads. */
export function runEntries(race: Race, fitness: FitnessBySport, situation: Situation): Prescription[] {
  const settings = workoutSettingsFor(fitness.running ?? {}, situation);
  if (isByEffort(race)) return [trailRacePrescription(race, settings, situation)];
  const aim = raceGoalOf(
    race,
    ambitionOf(situation.plan, situation.athlete),
    groundsOf(situation),
    settings,
    situation,
  );
  return [racePrescription(aim, settings)];
}
