import { fitnessIn } from "../../../src/domain/athlete/fitness.ts";
import { goalRaces, racesOnlyIn } from "../../../src/domain/athlete/goal.ts";
import type { Plan } from "../../../src/domain/plan/plan.ts";
import { ambitionOf } from "../../../src/domain/plan/plan.ts";
import { fingerprint, isPast } from "../../../src/domain/plan/plan-history.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Block, Target, Workout } from "../../../src/domain/workout/workout.ts";
import { isRepeat, unroll } from "../../../src/domain/workout/workout.ts";
import { recentRunning } from "../history/recent-running.ts";
import { groundsOf } from "../racing/grounds.ts";
import { trailRacePrescription } from "../trail/planner/race-entry.ts";
import { isByEffort } from "../trail/races.ts";
import type { TemplateId } from "../workouts/library.ts";
import { prescriptionOf } from "../workouts/prescription.ts";
import { workoutSettingsFor } from "../workouts/settings.ts";
import { raceGoalOf, racePrescription, trainingTarget } from "./race-goal.ts";

const AT_RACE_PACE: readonly (string | undefined)[] = [
  "race-pace",
  "race-pace-run",
  "race-pace-long",
  "marathon-pace",
  "marathon-long",
  "rhythm-speed",
  "sharpener",
] satisfies TemplateId[];

function retargeted(block: Block, from: Target, to: Target): Block {
  if (isRepeat(block)) return { ...block, steps: block.steps.map((step) => retargeted(step, from, to)) };
  return fingerprint(block.target) === fingerprint(from) ? { ...block, target: to } : block;
}

/** Judges each target time again at the plan's fitness. One that has come within reach becomes race pace, and one that has left it ceases to be. */
export function repace(plan: Plan, situation: Situation): Plan {
  const settings = workoutSettingsFor(fitnessIn(plan, "running"), situation);
  const entries = plan.workouts.filter((one) => one.sport === "running" && one.raceId && !isPast(one, situation));
  const grounds = groundsOf(situation, {}, recentRunning(situation));
  const races = racesOnlyIn("running", plan.races);
  // In a plan that the athlete brought, the paces are its author's.
  const isOwnPlan = plan.directions.length === 0;
  // Off the bike, a run is slower than the same distance alone.
  const isLeg = ({ raceId }: Workout): boolean =>
    plan.races.some((race) => race.id === raceId && (race.legs?.length ?? 1) > 1);
  const changes = entries
    .filter((entry) => !isLeg(entry))
    .flatMap((entry) => {
      const race = races.find(({ id }) => id === entry.raceId);
      const was = unroll(entry.steps)[0]?.target;
      if (!race || !was || entry.steps.length > 1 || isByEffort(race) || isOwnPlan) return [];
      const goal = raceGoalOf(race, ambitionOf(plan, situation.athlete), grounds, settings, situation);
      return { entry, was, goal, isGoal: goalRaces(races).includes(race) };
    });
  const workouts = plan.workouts.map((workout): Workout => {
    const trail = entries.includes(workout) && races.find((race) => race.id === workout.raceId && isByEffort(race));
    const isAuthors = workout.steps.length > 1 || unroll(workout.steps).some(({ target }) => target?.pace);
    if (trail && !isAuthors) return { ...workout, ...trailRacePrescription(trail, settings, situation) };
    const own = changes.find(({ entry }) => entry === workout);
    if (own) return { ...workout, ...racePrescription(own.goal, settings) };
    const next = changes.find(({ entry, isGoal }) => isGoal && entry.date > workout.date);
    if (!next || isPast(workout, situation) || !AT_RACE_PACE.includes(workout.template) || next.was.zone === "E")
      return workout;
    const steps = workout.steps.map((block) =>
      retargeted(block, trainingTarget({ target: next.was }), trainingTarget(next.goal)),
    );
    return { ...workout, ...prescriptionOf(steps, settings.pacing, workout) };
  });
  return { ...plan, workouts };
}
