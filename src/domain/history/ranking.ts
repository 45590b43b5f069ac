import type { Activity } from "../activity/activity.ts";
import { pacedPart } from "../activity/corrections.ts";
import { isBelieved } from "../activity/doubt/activities.ts";
import { isAssisted } from "../activity/recording/ride-measures.ts";
import { maxBy, median } from "../measures/numbers.ts";

export const SORTS = ["date", "distance", "pace", "climb"] as const;
export type Sort = (typeof SORTS)[number];

/** For a search, and looser than for a record: a watch reads a parkrun as anything from 4.8 to 5.2 km. */
const ABOUT_SHARE = 0.04;

export function isAbout(wantedM: number, { distanceM = 0 }: Activity): boolean {
  return Math.abs(distanceM - wantedM) <= wantedM * ABOUT_SHARE;
}

/** 0 where it is unknown or marked as wrong. */
function speedOf(activity: Activity): number {
  const paced = activity.paceIgnored || isAssisted(activity) ? undefined : pacedPart(activity);
  return paced ? paced.distanceM / paced.durationS : 0;
}

const MEASURES: Record<Exclude<Sort, "date">, (activity: Activity) => number> = {
  distance: ({ distanceM = 0 }) => distanceM,
  climb: ({ ascentM = 0 }) => ascentM,
  pace: speedOf,
};

/** Takes them oldest first. What is doubted or suspect comes last by any measure, so that it never looks like a best. */
export function ranked(activities: readonly Activity[], sort: Sort, measure?: (one: Activity) => number): Activity[] {
  if (sort === "date") return activities.toReversed();
  const sizeOf = measure ?? MEASURES[sort];
  return activities
    .map((activity) => ({ activity, size: isBelieved(activity) ? sizeOf(activity) : -1 }))
    .sort((a, b) => b.size - a.size)
    .map(({ activity }) => activity);
}

/**
 * The fastest outdoors. Where most are of one length, as parkruns are, it is the least time among those: the course is
 * the same, whatever the watch made of it.
 */
export function fastestOf(activities: readonly Activity[]): Activity | undefined {
  const timed = activities.filter((activity) => activity.terrain !== "indoor" && speedOf(activity) > 0);
  const usualM = median(timed.map(MEASURES.distance)) ?? 0;
  const usual = timed.filter((activity) => isAbout(usualM, activity));
  return usual.length > timed.length / 2 ? maxBy(usual, ({ durationS }) => -durationS) : maxBy(timed, speedOf);
}
