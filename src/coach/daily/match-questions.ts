import { isCommute } from "../../domain/activity/sessions.ts";
import { groundedBy } from "../../domain/athlete/health/health-guidance.ts";
import { restrictionsOn } from "../../domain/athlete/health/restriction.ts";
import { restrictionsOf } from "../../domain/athlete/health/restrictions-of.ts";
import { isByTime, runsOnly } from "../../domain/athlete/trained-sports.ts";
import { addDays, daysBetween, isWithin } from "../../domain/measures/calendar.ts";
import type { Action } from "../../domain/plan/advice.ts";
import { type CloseCall, type Matching, matchingOf } from "../../domain/plan/matching/matching.ts";
import { MATCHING_RULES } from "../../domain/plan/matching/matching-rules.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { Coach } from "../coach.ts";
import { markAsked, notYetAsked, type Question } from "./ask-once.ts";

/** The check-in's questions about matching workouts to activities. Each is asked once. */
export interface MatchQuestions {
  /** Which workout was this session? */
  closeCall?: CloseCall;
  /** Were they done? They share a day. */
  silent?: Workout[];
  /** How much of it was done? */
  partial?: Workout;
}

/** With fewer sessions than this in six weeks, the athlete does not record reliably and a missing one means nothing. */
const RECORDING = { days: 42, leastSessions: 3 };
const SILENT_ASK_DAYS = 2;

export function amountQuestion({ id }: Workout): Question {
  return { key: `partial:${id}` };
}

function recordsSport({ sport }: Workout, matching: Matching, { today, plan }: Situation): boolean {
  const lately = { from: addDays(today, -RECORDING.days), to: today };
  const isRecent = (one: Pick<Workout, "date" | "sport">): boolean => one.sport === sport && isWithin(one.date, lately);
  const ticked = (plan?.workouts ?? []).filter((one) => isRecent(one) && matching.outcomeOf(one).state === "reported");
  return matching.sessions.filter(isRecent).length >= Math.max(RECORDING.leastSessions, ticked.length);
}

function isUnexplained(workout: Workout, matching: Matching, situation: Situation): boolean {
  const { date } = workout;
  return (
    matching.outcomeOf(workout).state === "no_evidence" &&
    !matching.sessions.some(
      (session) => session.date === date && session.sport === workout.sport && !isCommute(session, situation.rules),
    ) &&
    // Do not ask when an illness or absence explains it, or when the next sync will.
    groundedBy(date, situation, isByTime(workout.sport) ? workout.sport : undefined).length === 0 &&
    !restrictionsOn(date, restrictionsOf(situation.plan?.absences, situation)).some(({ allSports }) => allSports) &&
    !situation.unread.some((days) => days.cause === "stale" && isWithin(date, days))
  );
}

/** Nothing is on record for it, of an athlete who records what they do. */
export function seemsMissed(workout: Workout, matching: Matching, situation: Situation): boolean {
  return isUnexplained(workout, matching, situation) && recordsSport(workout, matching, situation);
}

/** `actionOn` gives today's advice under the alternative match. The returned questions are marked as asked. */
export function askAboutMatches(
  coach: Coach,
  situation: Situation,
  matching: Matching,
  actionOn: (reading: Matching) => Action,
): MatchQuestions {
  const { today, plan, rules } = situation;
  const within = (days: number): Workout[] =>
    (plan?.workouts ?? []).filter(({ date }) => date <= today && daysBetween(date, today) <= days);
  function latestNew<Item>(items: readonly Item[], questionOf: (item: Item) => Question): Item | undefined {
    const asked = notYetAsked(
      coach,
      items.map((item) => ({ item, ...questionOf(item) })),
    ).slice(-1);
    markAsked(coach, asked, today);
    return asked[0]?.item;
  }
  function changesAdvice({ rival, activities }: CloseCall): boolean {
    const word = { id: "", date: rival.date, workoutId: rival.id, activityIds: activities.map(({ id }) => id) };
    return actionOn(matchingOf({ ...situation, matches: [...situation.matches, word] })) !== actionOn(matching);
  }
  const silent = within(SILENT_ASK_DAYS).filter(
    (workout) => isUnexplained(workout, matching, situation) && !recordsSport(workout, matching, situation),
  );
  const unsized = within(rules.numbers(MATCHING_RULES).matching.ask_days).filter((workout) => {
    const { state, activities } = matching.outcomeOf(workout);
    return state === "partial" && activities.length === 0 && !workout.lifts;
  });
  const last = latestNew(silent.slice(-1), ({ id }) => ({ key: `done:${id}` }));
  return {
    closeCall: latestNew(matching.closeCalls.filter(changesAdvice), ({ activities }) => ({
      key: `which:${activities[0]?.id}`,
    })),
    silent: last && (runsOnly(situation) ? [last] : silent.filter(({ date }) => date === last.date)),
    partial: latestNew(unsized, amountQuestion),
  };
}
