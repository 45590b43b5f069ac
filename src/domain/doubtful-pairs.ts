import type { CorrectedActivity } from "./corrections.ts";
import { isNearMiss } from "./merge-match.ts";

export type DoubtfulPair = [CorrectedActivity, CorrectedActivity];

/**
 * Activities from different sources that were too far apart to merge, and are too alike to be taken for two. They both
 * count until the athlete says. `activities` is in date order.
 */
export function doubtfulPairs(activities: readonly CorrectedActivity[]): DoubtfulPair[] {
  const open = activities.filter(({ suspect, standsAlone }) => !suspect && !standsAlone);
  return open.flatMap((one, at) => {
    const pairs: DoubtfulPair[] = [];
    for (let next = at + 1, other = open[next]; other?.date === one.date; other = open[++next]) {
      // What one source lists twice is two outings.
      if (!one.sources.some((source) => other?.sources.includes(source)) && isNearMiss(one, other))
        pairs.push([one, other]);
    }
    return pairs;
  });
}
