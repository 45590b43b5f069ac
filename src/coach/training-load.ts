import { formatCount } from "../domain/format.ts";
import { type ActivityLoad, activityLoads } from "../domain/load.ts";
import { type LoadDay, loadSeries } from "../domain/load-series.ts";
import type { GapAnswer, Situation } from "../domain/situation.ts";
import type { Coach } from "./coach.ts";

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

/** Fitness, fatigue and form as of today, or undefined when no activity is on record. */
export function trainingLoad(coach: Coach, situation: Situation): TrainingLoad | undefined {
  const activities = activityLoads(situation, coach.sports);
  // Rest days before the first run are still known for someone whose record holds other sports.
  const missing = (coach.sports[0]?.fitness?.recentTraining(situation).missing ?? []).filter(
    ({ from }) => from > (activities[0]?.date ?? from),
  );
  const gapAnswers = [
    ...missing.map(({ from, to }): GapAnswer => ({ from, to, was: "missing_data" })),
    ...situation.gapAnswers,
  ];
  const { days, knownDays, shortHistory } = loadSeries(activities, { ...situation, gapAnswers });
  const today = days.at(-1);
  if (!today) return undefined;

  const guessed = activities.filter(({ method }) => method === "duration").length;
  const caveats = [
    shortHistory && `Rough: only ${formatCount(knownDays, "day")} of history (fitness-and-fatigue).`,
    guessed > 0 &&
      `The load of ${formatCount(guessed, "activity", "activities")} is a guess from duration or distance alone (load-from-duration).`,
  ].filter((caveat) => caveat !== false);
  const [fitness, fatigue] = [Math.round(today.fitness), Math.round(today.fatigue)];
  return { fitness, fatigue, form: fitness - fatigue, caveats, days, activities };
}
