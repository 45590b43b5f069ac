import type { Choice, Question } from "./analysis.ts";
import type { Debrief, GivenAnswer } from "./debrief.ts";
import { known } from "./merge-facts.ts";
import { Refusal } from "./refusal.ts";

export interface ToldAnswer {
  /** Its number or its id. */
  question: string;
  letter?: string | undefined;
  words?: string | undefined;
}

/** A choice may ask for a figure, as in "A climb (what %?)". That is no part of the answer. */
const PROMPT = / \([^()]*\?\)$/;

export function questionNamed({ asked }: Debrief, name: string): Question | undefined {
  return asked.find(({ id }, index) => name === id || name === `${index + 1}`);
}

function questionMeant(debrief: Debrief, { question: name }: ToldAnswer): Question {
  const question = questionNamed(debrief, name);
  if (question) return question;
  const listed = debrief.asked.map(({ id }, index) => `${index + 1} (${id})`).join(", ");
  throw new Refusal(
    "not_found",
    `answers: this activity has no question ${JSON.stringify(name.slice(0, 40))}.`,
    listed ? `Use one of: ${listed}.` : "It has none. Keep what the athlete said with log_activity, its id and a note.",
  );
}

function choiceMeant({ choices }: Question, { question, letter, words }: ToldAnswer): Choice | undefined {
  const choice = choices.find((one) => one.letter === letter?.toLowerCase());
  if (choice || (letter === undefined && words !== undefined)) return choice;
  throw new Refusal(
    "invalid_argument",
    `answers: question ${question} ${letter ? `has no choice ${JSON.stringify(letter)}` : "needs a choice or words"}.`,
    `Give words, or one of: ${choices.map((one) => `${one.letter} (${one.text})`).join(", ")}.`,
  );
}

/** A second answer to a question replaces the first, but words alone add to the choice that was made. */
export function withAnswer(debrief: Debrief, told: ToldAnswer): { debrief: Debrief; answer: GivenAnswer } {
  const question = questionMeant(debrief, told);
  const choice = choiceMeant(question, told);
  const before = debrief.answers.find(({ questionId }) => questionId === question.id);
  const isChanged = choice !== undefined && before?.letter !== undefined && before.letter !== choice.letter;
  const answer: GivenAnswer = {
    ...(isChanged ? {} : before),
    questionId: question.id,
    question: question.text,
    ...known({
      letter: choice?.letter,
      choice: choice?.text.replace(PROMPT, ""),
      effect: choice?.effect,
      words: told.words,
    }),
  };
  const answers = before ? debrief.answers.map((old) => (old === before ? answer : old)) : [...debrief.answers, answer];
  return { debrief: { ...debrief, answers }, answer };
}
