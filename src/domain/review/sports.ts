import type { SportName } from "../activity/sport-names.ts";
import type { Training, Volume } from "../activity/totals.ts";
import { timeVolumeOf, volumeOf } from "../activity/totals.ts";
import { isByTime } from "../athlete/trained-sports.ts";
import type { DayRange } from "../measures/calendar.ts";

/** The sports that a review counts. Running alone is measured by distance, and anything else by time. */
export type Reviewed = readonly SportName[];

export function isReviewedByTime(sports: Reviewed): boolean {
  return sports.some(isByTime);
}

/** What a sentence calls them: "cycling", or "training" for several. */
export function reviewedName([first, ...others]: Reviewed): string {
  return first && others.length === 0 ? first : "training";
}

export function reviewedVolume(sports: Reviewed, days: DayRange, training: Training): Volume {
  const each = sports.map((sport) => volumeOf(sport, days, training));
  return each.length === 1 && each[0] ? each[0] : timeVolumeOf(each);
}
