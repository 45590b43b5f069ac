import type { Activity } from "../domain/activity.ts";
import { daysBetween } from "../domain/calendar.ts";
import { findWorkout, invalid } from "../domain/edits/places.ts";
import { formatDay } from "../domain/format.ts";
import type { Match } from "../domain/match.ts";
import { known } from "../domain/merge-facts.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Situation } from "../domain/situation.ts";
import type { Workout } from "../domain/workout.ts";
import type { Coach } from "./coach.ts";
import { refreshNotebook } from "./refresh-notebook.ts";
import { situationOf } from "./situation.ts";

export interface MatchRequest extends Pick<Match, "activityIds" | "said" | "note"> {
  /** An id, or a date that has one workout. */
  workout?: string;
}

export interface Matched {
  match: Match;
  workout?: Workout;
  situation: Situation;
}

/** Further apart than this, the ids are more likely a slip than a workout done late. */
const MOST_DAYS_APART = 7;

function activityNamed(id: string, coach: Coach): Activity {
  const activity = coach.store.activities.get(id);
  if (!activity)
    throw new Refusal("not_found", `There is no activity ${JSON.stringify(id)}.`, "list_activities shows the ids.");
  if (activity.suspect)
    throw invalid(`${id} cannot be true. ${activity.suspect}`, "Correct it first, with log_activity and its id.");
  return activity;
}

function refuseMismatch(
  workout: Workout,
  activities: readonly Activity[],
  { said }: MatchRequest,
  { today }: Situation,
): void {
  const day = formatDay(workout.date);
  if (said === "skipped" && activities.length > 0)
    throw invalid("A skipped workout has no activity.", "Leave activity_ids out, or give the state partial.");
  if (activities.length === 0 && said === undefined)
    throw invalid(`Nothing is said of ${workout.id}.`, "Give activity_ids, or a state: done, partial or skipped.");
  if (activities.length === 0 && workout.date > today)
    throw invalid(
      `${workout.id} on ${day} is in the future: today is ${formatDay(today)}.`,
      "To drop it, use propose_change with skip.",
    );
  const far = activities.find(({ date }) => Math.abs(daysBetween(date, workout.date)) > MOST_DAYS_APART);
  if (far)
    throw invalid(
      `${far.id} was on ${formatDay(far.date)}, and ${workout.id} on ${day}.`,
      `Match within ${MOST_DAYS_APART} days, or leave it as an extra.`,
    );
}

/** Stores the athlete's word, in place of what they said before about that workout or those activities. */
export function recordMatch(coach: Coach, situation: Situation, request: MatchRequest): Omit<Matched, "situation"> {
  const { plan } = situation;
  const { said, note } = request;
  const activityIds = [...new Set(request.activityIds)];
  const activities = activityIds.map((id) => activityNamed(id, coach));
  if (request.workout !== undefined && !plan)
    throw new Refusal(
      "not_found",
      "There is no current plan to match against.",
      "Record what was done with log_activity.",
    );
  const workout = plan && request.workout !== undefined ? findWorkout(plan, request.workout) : undefined;
  const date = workout?.date ?? activities[0]?.date;
  if (date === undefined || (!workout && said !== undefined))
    throw invalid(
      "workout_id is missing.",
      "Give workout_id with activity_ids or a state, or activity_ids alone for extras.",
    );
  if (workout) refuseMismatch(workout, activities, request, situation);

  for (const old of coach.store.matches.all()) {
    const isReplaced = workout !== undefined && old.workoutId === workout.id;
    const left = old.activityIds.filter((id) => !activityIds.includes(id));
    if (!isReplaced && left.length === old.activityIds.length) continue;
    coach.store.matches.remove(old.id);
    if (!isReplaced && left.length > 0) coach.store.matches.add({ ...old, activityIds: left });
  }
  return {
    match: coach.store.matches.add({ date, activityIds, ...known({ workoutId: workout?.id, said, note }) }),
    workout,
  };
}

export async function matchActivity(
  coach: Coach,
  request: MatchRequest,
): Promise<Matched & { notebookWarning?: string }> {
  const matched = coach.store.transaction(() => ({
    ...recordMatch(coach, situationOf(coach), request),
    situation: situationOf(coach),
  }));
  return { ...matched, notebookWarning: await refreshNotebook(coach) };
}
