import { type Message, message, type NameUnder } from "../../../text/message.ts";
import { Refusal, type RefusalCode } from "../../refusal.ts";
import type { Timed } from "./word.ts";

/** A stretch of the athlete's text. */
export interface Span {
  from: number;
  to: number;
}

/** Completes a sentence that starts with the quoted words. */
type Fault = NameUnder<"notation.fault"> | Message;

const QUOTED_CHARACTERS = 40;
const CONTEXT_CHARACTERS = 24;

/** The text being read: it quotes itself in refusals, and collects what had to be assumed. */
export class Source {
  readonly text: string;
  readonly assumptions = new Set<string>();
  /** Words that are no step, and stay with the workout as its note. */
  readonly remarks: string[] = [];

  readonly timed: Timed | undefined;

  constructor(text: string, timed?: Timed) {
    this.text = text;
    this.timed = timed;
  }

  quote({ from, to }: Span): string {
    return `"${this.#slice(from, Math.min(to, from + QUOTED_CHARACTERS))}"`;
  }

  /** `fix` is English, because only a model is shown it. */
  refuse(span: Span, fault: Fault, fix: string, code: RefusalCode = "invalid_argument"): Refusal {
    const { from } = span;
    const to = Math.min(span.to, from + QUOTED_CHARACTERS);
    const before = this.#slice(Math.max(0, from - CONTEXT_CHARACTERS), from);
    const words = this.#slice(from, to);
    const pointer = `${before}»${words}«${this.#slice(to, to + CONTEXT_CHARACTERS)}`;
    const said = typeof fault === "string" ? message(`notation.fault.${fault}`) : fault;
    return new Refusal(code, message("notation.at", { words, fault: said, at: from + 1, pointer }), fix);
  }

  /** For words with two meanings, between which only the athlete can choose. */
  ask(span: Span, fault: Fault, fix: string): Refusal {
    return this.refuse(span, fault, `Ask the athlete. ${fix}`, "needs_answer");
  }

  #slice(from: number, to: number): string {
    return this.text.slice(from, to).replace(/\s/g, " ");
  }
}
