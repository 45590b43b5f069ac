import type { Confirmed, Question } from "../domain/analysis.ts";
import { confirmedBy, NO_DEBRIEF, withAsked } from "../domain/debrief.ts";
import type { Coach } from "./coach.ts";

export interface NumberedQuestion extends Question {
  number: number;
}

/** What the athlete has already said about an activity. */
export function confirmedOf(coach: Coach, activityId: string): Confirmed {
  return confirmedBy(coach.store.debriefs.get(activityId) ?? NO_DEBRIEF);
}

/**
 * The open questions, as every result must show them: each with the number and letters that `debriefActivity` will
 * read its answer by. They stay the same when other answers change the list.
 */
export function numberedQuestions(coach: Coach, activityId: string, open: readonly Question[]): NumberedQuestion[] {
  return withAsked(coach.store.debriefs.get(activityId) ?? NO_DEBRIEF, open)
    .asked.map((question, index) => ({ ...question, number: index + 1 }))
    .filter(({ id }) => open.some((question) => question.id === id));
}
