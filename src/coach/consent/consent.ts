import { createHash } from "node:crypto";
import { Refusal } from "../../domain/refusal.ts";
import { formatFor } from "../../text/format.ts";
import { type Message, message } from "../../text/message.ts";
import { say } from "../../text/say.ts";
import type { Coach } from "../coach.ts";

/** A question for the athlete in person, in their language. */
export interface ConsentForm {
  /** Differs whenever the words or the facts behind them do, so that a yes counts only for what was shown. */
  key: string;
  text: string;
  /** The label of the box to tick. */
  agree: string;
  /** Goes before `text` when they had said yes to an earlier form. */
  changed: string;
}

/** True once the athlete has said yes to this very form. Only a frontend that can reach them directly supplies one. */
export type AskAthlete = (form: ConsentForm) => boolean;

export interface Request {
  paragraphs: Message[];
  agree: Message;
  /** What the yes rests on, beyond the words. */
  facts: unknown;
}

const LONGEST_QUOTE = 160;

/** A model may have written these words, so they stay short and on one line, and cannot pass for the form's own. */
export function quotable(text: string): string {
  const characters = [...text.replace(/[\s\p{Cc}\p{Bidi_Control}"“”«»「」]+/gu, " ").trim()];
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join("")}…` : characters.join("");
}

/** Throws until the athlete has agreed. Inside a transaction, that takes back the change that the request describes. */
export function requireConsent({ store }: Coach, ask: AskAthlete, { paragraphs, agree, facts }: Request): void {
  const { language = "en", units = "metric" } = store.athlete.read();
  const worded = (said: Message): string => say(said, { language, format: formatFor(units, language) });
  const text = paragraphs.map(worded).join("\n\n");
  const key = createHash("sha256")
    .update(JSON.stringify([text, facts]))
    .digest("hex")
    .slice(0, 24);
  if (ask({ key, text, agree: worded(agree), changed: worded(message("consent.changed")) })) return;
  throw new Refusal("needs_answer", "The athlete has not answered yet.", "Wait for their answer.");
}
