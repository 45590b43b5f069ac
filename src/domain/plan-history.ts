import { addDays, type Day, startOfWeek, type WeekStart } from "./calendar.ts";
import type { Fitness } from "./fitness.ts";
import type { Plan, PlanWeek } from "./plan.ts";
import type { Situation } from "./situation.ts";
import type { Workout } from "./workout.ts";

/** A workout whose day is over, or today's once its sport has been done, is history and never changes. */
export function isPast({ date, sport }: Pick<Workout, "date" | "sport">, { today, activities }: Situation): boolean {
  return (
    date < today ||
    (date === today && activities.some((activity) => activity.date === today && activity.sport === sport))
  );
}

/** The plan's past workouts. When the fitness is about to change, each keeps the one it was planned with. */
export function pastWorkouts(plan: Plan, nextFitness: Fitness, situation: Situation): Workout[] {
  const fitnessChanges = JSON.stringify(plan.fitness) !== JSON.stringify(nextFitness);
  return plan.workouts
    .filter((workout) => isPast(workout, situation))
    .map((workout) => (fitnessChanges && !workout.fitness ? { ...workout, fitness: plan.fitness } : workout));
}

/** The weeks before this one. They are laid out afresh, since the athlete may have changed the day on which weeks start. */
export function pastWeeks(plan: Plan, today: Day, weekStart: WeekStart): PlanWeek[] {
  const thisWeek = startOfWeek(today, weekStart);
  return plan.weeks
    .map((week) => ({ ...week, start: startOfWeek(addDays(week.start, 3), weekStart) }))
    .filter(({ start }) => start < thisWeek);
}

/** A new workout on the day and in the sport of an old one takes over its id, so that ids last across versions. */
export function keepingIds(fresh: readonly Workout[], old: readonly Workout[]): Workout[] {
  const taken = new Set(fresh.map(({ id }) => id));
  const oldIds = new Set(old.map(({ id }) => id));
  return fresh.map((workout) => {
    const heir = oldIds.has(workout.id)
      ? undefined
      : old.find(({ id, date, sport }) => !taken.has(id) && date === workout.date && sport === workout.sport);
    if (heir) taken.add(heir.id);
    return heir ? { ...workout, id: heir.id } : workout;
  });
}
