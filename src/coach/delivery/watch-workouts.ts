import { speaksOfHealth } from "../../domain/health-privacy.ts";
import { asTheAthleteReads } from "../../domain/language.ts";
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

/** Judged by the word list alone, since a sore calf makes no secret of a calf raise. */
function aliasesFor({ lifts = [] }: Workout, { format }: Situation): Map<string, string> {
  const names = new Set(lifts.map(({ exercise }) => exercise).filter((name) => speaksOfHealth(name, { health: [] })));
  return new Map([...names].map((name, at) => [name, `${format.terms.ownExercise} ${String.fromCharCode(65 + at)}`]));
}

/** A planned workout in the form that every target is given, and in the athlete's language. */
export function prepared(coach: Coach, known: Situation, plan: Plan, workout: Workout): Prepared {
  const situation = asTheAthleteReads(known);
  const [name, note] = [workout.name, workout.note].map((text) =>
    text && speaksOfHealth(text, situation) ? undefined : text,
  );
  const aliases = aliasesFor(workout, situation);
  const lifts = workout.lifts?.map((lift) => ({ ...lift, exercise: aliases.get(lift.exercise) ?? lift.exercise }));
  const discreet = { ...workout, name, lifts };
  const { title, text, purpose, fuelling } = cardOf(coach, situation, plan, discreet);
  const { steps, ...form } = workoutsOf(coach, workout.sport).forWatch(
    discreet,
    workout.fitness ?? plan.fitness,
    situation,
  );
  const { wording } = coach.sports.find((sport) => sport.name === workout.sport) ?? {};
  const shownNote = note && (wording?.note?.(note, situation) ?? note);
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
      note: [shownNote, purpose, fuelling].filter(Boolean).join("\n") || undefined,
      units: situation.format.units,
      ...(situation.language !== "en" && { language: situation.language }),
    },
    losses: [
      ...(isWithheld ? ["The athlete's name or note for it is left off, because it may speak of health."] : []),
      ...[...aliases].map(([own, alias]) => `"${own}" goes as "${alias}", because it may speak of health.`),
    ],
  };
}
