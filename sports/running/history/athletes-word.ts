import { matchingOf } from "../../../src/domain/matching.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Workout } from "../../../src/domain/workout.ts";

/** What the athlete has said about planned runs, as the history needs it. */
export interface AthletesWord {
  /** Done with no record. A partial one is left out, because nobody knows how far it went. */
  reported: Workout[];
  /** Workouts that are accounted for, and so are never presumed to have been run. */
  settledIds: ReadonlySet<string>;
  /** The workout behind an activity, or undefined for one that they called an extra. */
  byActivity: ReadonlyMap<string, Workout | undefined>;
}

export function athletesWord(situation: Situation): AthletesWord {
  const { matches, plan } = situation;
  // The checker comes here for every plan that it judges, and most athletes have said nothing.
  if (matches.length === 0) return { reported: [], settledIds: new Set(), byActivity: new Map() };
  const { outcomeOf, workoutOf } = matchingOf(situation);
  const settled = (plan?.workouts ?? []).filter(
    (workout) => workout.sport === "running" && outcomeOf(workout).by === "athlete",
  );
  return {
    reported: settled.filter((workout) => outcomeOf(workout).state === "reported"),
    settledIds: new Set(settled.map(({ id }) => id)),
    byActivity: new Map(
      matches.flatMap(({ activityIds }) => activityIds.map((id) => [id, workoutOf({ id })] as const)),
    ),
  };
}
