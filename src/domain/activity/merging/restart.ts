import { MINUTE_S } from "../../measures/units.ts";
import type { Situation } from "../../situation.ts";
import type { Activity } from "../activity.ts";
import { spanS } from "./join.ts";
import { lagS } from "./merge-match.ts";

export const RESTART_RULES = { "watch-restart": ["gap_min"] } as const;

/** A summary's start may be rounded to the minute. */
const MOST_OVERLAP_S = MINUTE_S;

export function joinQuestionId(later: Pick<Activity, "id">): string {
  return `join-${later.id}`;
}

/** From the end of one activity to the start of the other, or undefined when either has no clock. */
export function restartGapS(earlier: Activity, later: Activity): number | undefined {
  const lag = lagS(earlier.start, later.start);
  return lag === undefined ? undefined : lag - spanS(earlier);
}

/**
 * The pairs, earlier piece first, that this activity forms with one recorded just before or just after it.
 * `outing` holds those that are known to be one outing with it, however long the stop.
 */
export function restartPairs(
  activity: Activity,
  { activities, rules }: Situation,
  outing: readonly Activity[] = [],
): [Activity, Activity][] {
  const mostGapS = rules.numbers(RESTART_RULES)["watch-restart"].gap_min * MINUTE_S;
  // A race is kept apart from its warm-up, and a road from a treadmill.
  const isAlike = (other: Activity): boolean =>
    other.sport === activity.sport &&
    (other.terrain === "indoor") === (activity.terrain === "indoor") &&
    !other.race === !activity.race &&
    !(other.leg && activity.leg) &&
    other.origin !== "athlete";
  return activities
    .filter((other) => other.id !== activity.id && isAlike(other) && activity.origin !== "athlete")
    .flatMap((other): [Activity, Activity][] => [
      [other, activity],
      [activity, other],
    ])
    .filter((pair) => {
      const gapS = restartGapS(...pair);
      const [first = -1, second = -1] = pair.map(({ id }) => outing.findIndex((one) => one.id === id));
      const isStop = first >= 0 && second === first + 1;
      return gapS !== undefined && gapS >= -MOST_OVERLAP_S && (gapS <= mostGapS || isStop);
    });
}
