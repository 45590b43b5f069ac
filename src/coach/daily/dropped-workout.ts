import { addDays, type Day } from "../../domain/measures/calendar.ts";
import type { Advice } from "../../domain/plan/advice.ts";
import { anotherDayFor, isWorthAnotherDay } from "../../domain/plan/edits/another-day.ts";
import type { Offer } from "../../domain/plan/edits/offers.ts";
import type { Matching } from "../../domain/plan/matching/matching.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { Coach } from "../coach.ts";
import { markAsked, notYetAsked } from "./ask-once.ts";
import { seemsMissed } from "./match-questions.ts";

/** A key workout that will not be done on its day. */
export interface Dropped {
  workout: Workout;
  /** `silent`: nothing is on record, which may only mean that it was not logged. */
  why: "advised" | "skipped" | "silent";
  /** The changes that give it another day. Empty when it is to be let go. */
  changes: Offer[];
}

/** Undefined for a minor workout, and for one that has been raised before. */
export function raiseDropped(
  coach: Coach,
  workout: Workout,
  why: Dropped["why"],
  earliest: Day,
  situation: Situation,
): Dropped | undefined {
  const { plan, today } = situation;
  const fresh = notYetAsked(coach, [{ key: `dropped:${workout.id}` }]);
  if (!plan || !isWorthAnotherDay(workout) || fresh.length === 0) return undefined;
  markAsked(coach, fresh, today);
  return { workout, why, changes: anotherDayFor(workout, earliest, plan, { sports: coach.sports, situation }) };
}

/** The key workout that this morning's advice takes away, or else yesterday's that was missed. */
export function droppedThisMorning(
  coach: Coach,
  { action, remedies, each }: Advice,
  isFlagged: boolean,
  matching: Matching,
  situation: Situation,
): Dropped | undefined {
  const { plan, today } = situation;
  const [yesterday, tomorrow] = [addDays(today, -1), addDays(today, 1)];
  const keyOn = (day: Day): Workout[] =>
    (plan?.workouts ?? []).filter((workout) => workout.date === day && isWorthAnotherDay(workout));
  const todays = keyOn(today).find(
    ({ id }) => ["easy", "rest"].includes(each?.get(id) ?? action) && remedies.some((remedy) => remedy.id === id),
  );
  if (todays) return raiseDropped(coach, todays, "advised", tomorrow, situation);
  const missed = keyOn(yesterday).find(
    (workout) => seemsMissed(workout, matching, situation) || matching.outcomeOf(workout).state === "skipped",
  );
  if (!missed) return undefined;
  const isSilent = seemsMissed(missed, matching, situation);
  // A rest day of the plan's own is no warning, and may take it.
  const isFresh = !isFlagged && (action === "proceed" || !plan?.workouts.some(({ date }) => date === today));
  return raiseDropped(coach, missed, isSilent ? "silent" : "skipped", isFresh ? today : tomorrow, situation);
}
