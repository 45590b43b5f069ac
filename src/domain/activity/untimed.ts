import { formatClock } from "../../text/format.ts";
import { median } from "../measures/numbers.ts";
import type { ActivityFacts, SportName } from "./activity.ts";

// An activity that is known by its distance alone. It counts in volume, and has no time to show or pace to judge.

/** Easy going, for an athlete with no timed activity in the sport. */
const EASY_M_PER_S: Partial<Record<SportName, number>> = { cycling: 6, swimming: 0.6, walking: 1.3, hiking: 1.1 };
const EASY_RUN_M_PER_S = 2.6;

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
export function presumedMPerS(sport: SportName, activities: readonly ActivityFacts[]): number {
  return median(speedsMPerS(sport, activities)) ?? EASY_M_PER_S[sport] ?? EASY_RUN_M_PER_S;
}
