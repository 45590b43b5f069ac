import { type Day, earlier } from "../../measures/calendar.ts";
import type { Situation } from "../../situation.ts";
import type { Workout } from "../../workout/workout.ts";

// A way back in stages counts from its first run. Until that is done, the plan says when it will be.

export function firstPlannedRun(workouts: readonly Workout[], from: Day, { matches }: Situation): Day | undefined {
  const isSkipped = (id: string): boolean => matches.some((one) => one.workoutId === id && one.said === "skipped");
  const days = workouts.filter(({ id, sport, date }) => sport === "running" && date >= from && !isSkipped(id));
  return days.length > 0 ? days.map(({ date }) => date).reduce(earlier) : undefined;
}

/** Today when no run is planned, since one could be done. */
export function nextRunDay(situation: Situation): Day {
  const { nextRunOn, plan, today } = situation;
  return nextRunOn ?? firstPlannedRun(plan && !plan.archived ? plan.workouts : [], today, situation) ?? today;
}

/** The situation in which these workouts, and not the current plan's, are the ones to come. */
export function expecting(workouts: readonly Workout[], situation: Situation): Situation {
  const { health, today } = situation;
  return health.length > 0
    ? { ...situation, nextRunOn: firstPlannedRun(workouts, today, situation) ?? today }
    : situation;
}
