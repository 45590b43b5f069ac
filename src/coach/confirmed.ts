import type { Confirmed } from "../domain/analysis.ts";
import type { Coach } from "./coach.ts";

/** What the athlete has already said about an activity. */
export function confirmedOf(_coach: Coach, _activityId: string): Confirmed {
  return { answers: [], leftOut: [], badHeartRate: [], beltSpeeds: [] };
}
