import type { Activity, ActivityDetail } from "../domain/activity.ts";
import type { Analysis, Confirmed, Recording } from "../domain/analysis.ts";
import { matchingOf } from "../domain/matching.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Situation } from "../domain/situation.ts";
import type { Conditions } from "../domain/sport.ts";
import type { Workout } from "../domain/workout.ts";
import type { Coach } from "./coach.ts";
import { confirmedOf } from "./confirmed.ts";
import { situationOf } from "./situation.ts";
import { currentFitness } from "./sports.ts";

export interface AnalyzedActivity {
  /**
   * The activity that the questions belong to. While a join is proposed, this is the earlier piece whichever was asked
   * for, and `detail` and `analysis` cover both pieces as one.
   */
  activity: Activity;
  detail?: ActivityDetail;
  workout?: Workout;
  confirmed: Confirmed;
  analysis: Analysis;
  /** Today's. */
  situation: Situation;
}

/** Analyses one activity, by default the latest. Nothing is saved. */
export async function analyzeActivity(coach: Coach, id?: string, conditions?: Conditions): Promise<AnalyzedActivity> {
  const situation = situationOf(coach);
  const activity = id === undefined ? situation.activities.at(-1) : coach.store.activities.get(id);
  if (!activity) throw new Refusal("not_found", "There is no such activity.", "Call list_activities for the ids.");
  const recordingOf = (one: Activity): Recording => ({
    activity: one,
    detail: coach.store.activities.detail(one.id),
    confirmed: confirmedOf(coach, one.id),
  });
  const recording = recordingOf(activity);
  const workout = matchingOf(situation).workoutOf(activity);
  const fitness = (workout && (workout.fitness ?? situation.plan?.fitness)) ?? currentFitness(coach, situation);
  const capability = coach.sports.find(({ name }) => name === activity.sport)?.analysis;
  if (!capability) throw new Refusal("invalid_argument", `${activity.sport} has no analysis.`, "Choose a run.");
  const request = { ...recording, workout, fitness, conditions, distanceIsReported: false, recordingOf };
  return { ...recording, workout, situation, analysis: await capability.analyze(request, situation) };
}
