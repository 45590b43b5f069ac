import { speaksOfHealth } from "../../domain/health-privacy.ts";
import type { Plan } from "../../domain/plan.ts";
import type { Situation } from "../../domain/situation.ts";
import type { WatchWorkout } from "../../domain/watch-workout.ts";
import type { Workout } from "../../domain/workout.ts";
import type { Coach } from "../coach.ts";
import { workoutsOf } from "../sports.ts";
import { cardOf } from "../week-views.ts";

export interface Prepared {
  workout: Omit<WatchWorkout, "key">;
  isStructured: boolean;
  thresholdMPerS?: number;
  /** What was kept back before any target saw it. */
  losses: string[];
}

/** A planned workout in the form that every target is given. */
export function prepared(coach: Coach, situation: Situation, plan: Plan, workout: Workout): Prepared {
  const [name, note] = [workout.name, workout.note].map((text) =>
    text && speaksOfHealth(text, situation) ? undefined : text,
  );
  const { title, text, purpose, fuelling } = cardOf(coach, situation, plan, { ...workout, name });
  const { steps, ...form } = workoutsOf(coach, workout.sport).forWatch(
    workout,
    workout.fitness ?? plan.fitness,
    situation,
  );
  const { id, date, sport, durationS } = workout;
  const isWithheld = name !== workout.name || note !== workout.note;
  return {
    ...form,
    workout: {
      workoutId: id,
      date,
      sport,
      name: title,
      text,
      durationS,
      steps,
      note: [note, purpose, fuelling].filter(Boolean).join("\n") || undefined,
      units: situation.format.units,
    },
    losses: isWithheld ? ["The athlete's name or note for it is left off, because it may speak of health."] : [],
  };
}
