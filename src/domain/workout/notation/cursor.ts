import type { Token } from "./lexicon.ts";
import { isNamedRecovery, isRecoveryRole, spanOf } from "./phrase.ts";
import type { Span } from "./source.ts";
import { isLength } from "./tokens.ts";

type Kind = Token["kind"];

const SEPARATORS: readonly Kind[] = ["comma", "break", "slash"];
const INCLUSIONS: readonly Kind[] = ["including", "first", "last"];
const ENDS_PHRASE: readonly Kind[] = [
  ...SEPARATORS,
  ...INCLUSIONS,
  "open",
  "close",
  "count",
  "count-after",
  "with",
  "as",
];

/** A position among the tokens, and what can be seen from it. */
export class Cursor {
  readonly #tokens: readonly Token[];
  at = 0;

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
  }

  peek(ahead = 0): Token | undefined {
    return this.#tokens[this.at + ahead];
  }

  here(): Span {
    return this.peek() ?? spanOf(this.#tokens.slice(-1));
  }

  since(start: number): Span {
    return spanOf(this.#tokens.slice(start, this.at));
  }

  take(...kinds: Kind[]): Token | undefined {
    const token = this.peek();
    if (!token || !kinds.includes(token.kind)) return undefined;
    this.at++;
    return token;
  }

  /** Consumes a word such as "incl." that nests one step in another. "Last" and "first" may follow a comma. */
  takeInclusion(): Token | undefined {
    const next = this.peek(1)?.kind;
    if (next === "first" || next === "last") this.take("comma", "with", "including");
    return this.take(...INCLUSIONS, "with");
  }

  skipSeparators(): boolean {
    const start = this.at;
    while (this.take(...SEPARATORS));
    return this.at > start;
  }

  /** The words of the step that starts `skip` tokens on. A second length, or a recovery with its own, starts another. */
  phrase(skip = 0, hasLength = false): Token[] {
    const phrase: Token[] = [];
    const tokens = this.#tokens.slice(this.at + skip);
    let [isSized, hasTarget, needsNoLength] = [hasLength, false, false];
    for (const [at, token] of tokens.entries()) {
      const [next, after] = tokens.slice(at + 1, at + 3);
      const isLinked = phrase.at(-1)?.kind === "in" || phrase.at(-1)?.kind === "at";
      const leadsRecovery =
        (token.kind === "recovery" && (isLength(next) || (isRecoveryRole(next) && isLength(after)))) ||
        (isRecoveryRole(token) && isLength(next) && !isRecoveryRole(after)) ||
        (isRecoveryRole(token) && next?.kind === "back" && hasTarget) ||
        (token.kind === "back" && !isRecoveryRole(phrase.at(-1)));
      const isComplete = isSized || (needsNoLength && leadsRecovery);
      if (ENDS_PHRASE.includes(token.kind) || (isComplete && !isLinked && (isLength(token) || leadsRecovery))) break;
      phrase.push(token);
      isSized ||= isLength(token);
      hasTarget ||= token.kind === "target";
      needsNoLength ||=
        token.kind === "lap" || token.kind === "back" || (token.kind === "target" && Boolean(token.usualS));
    }
    return phrase;
  }

  isAtRecovery(): boolean {
    const phrase = this.phrase();
    const isBookend = phrase.some((token) => token.kind === "role" && !isRecoveryRole(token));
    return !isBookend && (isNamedRecovery(phrase) || phrase.some(isRecoveryRole));
  }
}
