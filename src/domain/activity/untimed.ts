import { formatClock } from "../../text/format.ts";
import { median } from "../measures/numbers.ts";
import type { RuleBook } from "../rules.ts";
import type { ActivityFacts, SportName } from "./activity.ts";
import { traitsOf } from "./sport-traits.ts";

// An activity that is known by its distance alone. It counts in volume, and has no time to show or pace to judge.

/** What is logged without a time was mostly easy going: this share of the sport's usual speed. */
const EASY_SHARE = 0.93;

export function isUntimed({ untimed, durationS }: Pick<ActivityFacts, "untimed" | "durationS">): boolean {
  return untimed === true && durationS === 0;
}

/** Undefined for an activity with no time. */
export function timeText(facts: Pick<ActivityFacts, "untimed" | "durationS">): string | undefined {
  return isUntimed(facts) ? undefined : formatClock(facts.durationS);
}

/** The speed of each activity in a sport that has both a distance and a time, in their order. */
export function speedsMPerS(sport: SportName, activities: readonly ActivityFacts[]): number[] {
  return activities.flatMap(({ sport: own, distanceM, durationS, assisted }) =>
    own === sport && !assisted && distanceM && durationS ? distanceM / durationS : [],
  );
}

/** The speed that an untimed activity is taken to have. It sizes its load, and is never shown or stored. */
export function presumedMPerS(sport: SportName, activities: readonly ActivityFacts[], rules: RuleBook): number {
  return median(speedsMPerS(sport, activities)) ?? EASY_SHARE * traitsOf(sport, rules).usualMPerS;
}
