import { type Message, message, type NameUnder } from "../../../text/message.ts";
import type { Choice, Question } from "../../ports/analysis.ts";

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
