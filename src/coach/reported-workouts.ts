import { matchingOf } from "../domain/matching.ts";
import { archivedPlans } from "../domain/plan-history.ts";
import type { Situation } from "../domain/situation.ts";
import type { Workout } from "../domain/workout.ts";
import type { Coach } from "./coach.ts";

/** The workouts that are done by the athlete's word alone. Archiving a plan does not undo its training. */
export function reportedWorkouts({ store }: Coach, situation: Situation): Workout[] {
  const ticks = situation.matches.filter(({ activityIds, said }) => activityIds.length === 0 && said !== "skipped");
  const [earliest] = ticks.map(({ date }) => date).toSorted();
  // Most athletes record their training, and are spared the matching.
  if (earliest === undefined) return [];
  const archived = archivedPlans(store.plans.history()).filter(({ on }) => on >= earliest);
  const plans = [...archived.map(({ version }) => store.plans.version(version)), situation.plan];
  const workouts = plans.flatMap((plan) => plan?.workouts ?? []);
  const { outcomeOf } = matchingOf({ ...situation, plan: { workouts } });
  return workouts.filter((workout) => outcomeOf(workout).state === "reported");
}
