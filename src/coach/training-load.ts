import { isWithin } from "../domain/calendar.ts";
import { formatCount } from "../domain/format.ts";
import { type ActivityLoad, activityLoads } from "../domain/load.ts";
import { type LoadDay, loadSeries } from "../domain/load-series.ts";
import type { GapAnswer, Situation } from "../domain/situation.ts";
import type { Workout } from "../domain/workout.ts";
import type { Coach } from "./coach.ts";
import { reportedWorkouts } from "./reported-workouts.ts";

export interface TrainingLoad {
  /** Today's figures, in whole points. */
  fitness: number;
  fatigue: number;
  form: number;
  /** Why they may be off, in sentences that name their rule. */
  caveats: string[];
  days: LoadDay[];
  activities: ActivityLoad[];
}

/** Fitness, fatigue and form as of today, or undefined when no training is on record. */
export function trainingLoad(
  coach: Coach,
  situation: Situation,
  reported: readonly Workout[] = reportedWorkouts(coach, situation),
): TrainingLoad | undefined {
  const activities = activityLoads(situation, coach.sports, reported);
  // Rest days before the first run are still known for someone whose record holds other sports.
  const missing = (coach.sports[0]?.fitness?.recentTraining(situation).missing ?? []).filter(
    (gap) =>
      gap.from > (activities[0]?.date ?? gap.from) &&
      // The sport sees only the current plan, and takes an archived plan's ticked weeks for a gap.
      !reported.some(({ date, sport }) => sport === coach.sports[0]?.name && isWithin(date, gap)),
  );
  const gapAnswers = [
    ...missing.map(({ from, to }): GapAnswer => ({ from, to, was: "missing_data" })),
    ...situation.gapAnswers,
  ];
  const { days, knownDays, shortHistory } = loadSeries(activities, { ...situation, gapAnswers });
  const today = days.at(-1);
  if (!today) return undefined;

  const guessed = activities.filter(
    ({ activityId, method }) => activityId !== undefined && method === "duration",
  ).length;
  const caveats = [
    shortHistory && `Rough: only ${formatCount(knownDays, "day")} of history (fitness-and-fatigue).`,
    guessed > 0 &&
      `The load of ${formatCount(guessed, "activity", "activities")} is a guess from duration or distance alone (load-from-duration).`,
    reported.length > 0 &&
      `The load of ${formatCount(reported.length, "workout")} with no recording is estimated from the plan (load-from-plan).`,
  ].filter((caveat) => caveat !== false);
  const [fitness, fatigue] = [Math.round(today.fitness), Math.round(today.fatigue)];
  return { fitness, fatigue, form: fitness - fatigue, caveats, days, activities };
}
