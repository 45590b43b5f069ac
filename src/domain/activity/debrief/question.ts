import { type Message, message, type NameUnder } from "../../../text/message.ts";
import type { Choice, Confirmed, Question } from "../../ports/analysis.ts";

export type Option = Omit<Choice, "letter">;

/** There is one question for each cause, so the cause is its id. */
export function question(id: string, text: Message, options: readonly Option[]): Question {
  const choices = [...options, option("other")].map((one, index) => ({
    letter: "abcdefgh".charAt(index),
    ...one,
  }));
  return { id, text, choices };
}

export function option(name: NameUnder<"analysis.choice">, rest?: Omit<Option, "text">): Option {
  return { text: message(`analysis.choice.${name}`), ...rest };
}

/** The letter chosen for a question, "" for an answer in words, or undefined when it has no answer. */
export function answerTo({ confirmed }: { confirmed: Confirmed }, questionId: string): string | undefined {
  const answer = confirmed.answers.findLast((one) => one.questionId === questionId);
  return answer && (answer.letter ?? "");
}
