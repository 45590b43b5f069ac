import { sum } from "../numbers.ts";
import { MINUTE_S } from "../units.ts";
import { type Block, isRepeat, type Repeat, type Step } from "../workout.ts";
import { including } from "./including.ts";
import { isNamedRecovery, isRecoveryRole, type Place, spanOf, stepOf } from "./phrase.ts";
import type { Source, Span } from "./source.ts";
import { isLength, type Token } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";

type Kind = Token["kind"];

const MOST_REPEATS = 100;
const MOST_STEPS = 500;
const DEEPEST = 3;
const SEPARATORS: readonly Kind[] = ["comma", "break", "slash"];
const ENDS_PHRASE: readonly Kind[] = [...SEPARATORS, "open", "close", "count", "count-after", "with", "including"];
const BRACKETS_FIX = "Bracket what repeats, as in 5x(1km, 1min jog), and put commas between the steps.";

function stepCount(blocks: readonly Block[]): number {
  return sum(blocks, (block) => (isRepeat(block) ? block.repeat * stepCount(block.steps) : 1));
}

function couldBeRecovery({ role, durationS = Infinity, distanceM = Infinity }: Step): boolean {
  return role === "work" && (durationS <= 4 * MINUTE_S || distanceM <= 600);
}

/**
 * Recursive descent over the tokens:
 *
 *     list = item {separator item}
 *     item = set | "(" list ")" ["x" count] | step ["x" count recovery | "incl." item | recovery]
 *     set  = count "x" (set | "(" list ")" | step) [recovery]
 */
export class Grammar {
  readonly #tokens: readonly Token[];
  readonly #source: Source;
  readonly #vocabulary: Vocabulary;
  #at = 0;

  constructor(tokens: readonly Token[], source: Source, vocabulary: Vocabulary) {
    this.#tokens = tokens;
    this.#source = source;
    this.#vocabulary = vocabulary;
  }

  workout(): Block[] {
    const blocks = this.#list(0);
    if (this.#peek()) throw this.#source.refuse(this.#here(), "closes no bracket", BRACKETS_FIX);
    return blocks;
  }

  #peek(ahead = 0): Token | undefined {
    return this.#tokens[this.#at + ahead];
  }

  #here(): Span {
    return this.#peek() ?? spanOf(this.#tokens.slice(-1));
  }

  #since(start: number): Span {
    return spanOf(this.#tokens.slice(start, this.#at));
  }

  #take(...kinds: Kind[]): Token | undefined {
    const token = this.#peek();
    if (!token || !kinds.includes(token.kind)) return undefined;
    this.#at++;
    return token;
  }

  #skipSeparators(): boolean {
    const start = this.#at;
    while (this.#take(...SEPARATORS));
    return this.#at > start;
  }

  /** The words of the step that starts here. A second length, or a recovery with its own, starts another. */
  #phraseAt(start: number, hasLength = false): Token[] {
    const phrase: Token[] = [];
    for (const [ahead, token] of this.#tokens.slice(start).entries()) {
      const [next, after] = this.#tokens.slice(start + ahead + 1, start + ahead + 3);
      const isLinked = phrase.at(-1)?.kind === "in" || phrase.at(-1)?.kind === "at";
      const leadsRecovery =
        (token.kind === "recovery" && (isLength(next) || (isRecoveryRole(next) && isLength(after)))) ||
        (isRecoveryRole(token) && isLength(next) && !isRecoveryRole(after));
      const needsNoLength = phrase.some((word) => word.kind === "lap" || (word.kind === "target" && word.usualS));
      const isComplete = hasLength || phrase.some(isLength) || (needsNoLength && leadsRecovery);
      if (ENDS_PHRASE.includes(token.kind) || (isComplete && !isLinked && (isLength(token) || leadsRecovery))) break;
      phrase.push(token);
    }
    return phrase;
  }

  #step(place: Place): Step {
    const phrase = this.#phraseAt(this.#at);
    if (phrase.length === 0) throw this.#source.refuse(this.#here(), "needs a step with it", BRACKETS_FIX);
    this.#at += phrase.length;
    return stepOf(phrase, place, this.#source);
  }

  #isRecoveryAt(start: number): boolean {
    const phrase = this.#phraseAt(start);
    const isBookend = phrase.some((token) => token.kind === "role" && !isRecoveryRole(token));
    return !isBookend && (isNamedRecovery(phrase) || phrase.some(isRecoveryRole));
  }

  #list(depth: number): Block[] {
    const blocks: Block[] = [];
    this.#skipSeparators();
    while (this.#peek() && this.#peek()?.kind !== "close") {
      const start = this.#at;
      blocks.push(...this.#item(depth));
      this.#checkSize(blocks, this.#since(start));
      const isEnd = this.#skipSeparators() || !this.#peek() || this.#peek()?.kind === "close";
      if (!isEnd && !this.#isRecoveryAt(this.#at)) {
        throw this.#source.refuse(this.#here(), "does not fit the step before it", BRACKETS_FIX);
      }
    }
    return blocks;
  }

  #item(depth: number): Block[] {
    const count = this.#count();
    if (count) return [this.#set(count, depth)];
    const isGroup = this.#peek()?.kind === "open";
    const isCounted = this.#peek(this.#phraseAt(this.#at).length)?.kind === "count-after";
    if (isCounted && !isGroup) return [this.#countedAfter(depth)];
    if (isGroup) {
      const steps = this.#group(depth);
      const after = this.#take("count-after");
      return after ? [this.#repeat(after, [...steps, ...this.#recovery(steps, true, depth)])] : steps;
    }
    const step = this.#step(depth > 0 ? "in-set" : "alone");
    const link = this.#take("including", "with");
    if (!link) return [step];
    if (link.kind === "with" && (depth > 0 || this.#isRecoveryAt(this.#at))) return [step, this.#step("recovery")];
    const start = this.#at;
    const part = this.#item(depth);
    return including(step, part, this.#since(start), this.#source, this.#vocabulary);
  }

  /** "5x", or the number in "6 strides". */
  #count(): Token | undefined {
    const next = this.#peek(1);
    return this.#take("count") ?? (next?.kind === "target" && next.usualS ? this.#take("number") : undefined);
  }

  /** "400m x 6 @RPE8": the words on both sides of the count are one step. */
  #countedAfter(depth: number): Repeat {
    const before = this.#phraseAt(this.#at);
    const count = this.#tokens[this.#at + before.length];
    const after = this.#phraseAt(this.#at + before.length + 1, true);
    if (before.length === 0 || !count) throw this.#source.refuse(this.#here(), "repeats nothing", BRACKETS_FIX);
    if (this.#isRecoveryAt(this.#at)) throw this.#source.ask(count, "may repeat one step or several", BRACKETS_FIX);
    this.#at += before.length + 1 + after.length;
    const steps = [stepOf([...before, ...after], "in-set", this.#source)];
    return this.#repeat(count, [...steps, ...this.#recovery(steps, false, depth)]);
  }

  #group(depth: number): Block[] {
    const open = this.#here();
    this.#checkDepth(depth);
    this.#at++;
    const steps = this.#list(depth + 1);
    if (!this.#take("close")) throw this.#source.refuse(open, "is never closed", BRACKETS_FIX);
    if (steps.length === 0) throw this.#source.refuse(open, "holds no step", BRACKETS_FIX);
    return steps;
  }

  #set(count: Token, depth: number): Repeat {
    this.#checkDepth(depth);
    const isBracketed = this.#peek()?.kind === "open";
    const inner = this.#count();
    const single = (): Block => (inner ? this.#set(inner, depth + 1) : this.#step("in-set"));
    const steps = isBracketed ? this.#group(depth) : [single()];
    return this.#repeat(count, [...steps, ...this.#recovery(steps, isBracketed, depth)]);
  }

  /** The recovery that follows a set's work, if any. */
  #recovery(work: readonly Block[], isBracketed: boolean, depth: number): Step[] {
    const start = this.#at;
    const link = this.#take("with", "open") ?? (isBracketed ? undefined : this.#take("slash"));
    const isSeparated = !link && this.#skipSeparators();
    if (isSeparated) this.#take("with");
    const phrase = this.#phraseAt(this.#at);
    const isRecovery = this.#isRecoveryAt(this.#at);
    if (this.#at === start && (phrase[0]?.kind === "at" || phrase[0]?.kind === "target")) {
      throw this.#source.refuse(
        spanOf(phrase),
        "puts a target outside the brackets",
        "Write each target beside its step.",
      );
    }
    const isForSets = phrase.some(({ kind }) => kind === "between-sets");
    const isOwn = isForSets
      ? isBracketed || work.some(isRepeat) || depth === 0
      : isNamedRecovery(phrase) || !isSeparated;
    const isOpen = isSeparated && !isBracketed && !isForSets && !work.some(isRepeat);

    if (isOpen && !isOwn && phrase.length > 0) {
      const [span, isComma] = [spanOf(phrase), this.#tokens[start]?.kind === "comma"];
      if (isRecovery && isComma && depth === 0) {
        this.#source.assumptions.add(`${this.#source.quote(span)} is read as the recovery after each repetition.`);
        return [this.#step("recovery")];
      }
      if (isRecovery || couldBeRecovery(stepOf(phrase, "in-set", this.#source))) {
        throw this.#source.ask(span, "may come after each repetition, or once after them all", BRACKETS_FIX);
      }
    }
    if (isOwn && (isRecovery || (link && link.kind !== "open"))) {
      const step = this.#step("recovery");
      if (link?.kind === "open" && !this.#take("close"))
        throw this.#source.refuse(link, "is never closed", BRACKETS_FIX);
      return [step];
    }
    this.#at = start;
    return [];
  }

  #repeat(count: Token, steps: Block[]): Repeat {
    const repeat = "value" in count ? count.value : 0;
    if (!Number.isInteger(repeat) || repeat < 1 || repeat > MOST_REPEATS) {
      throw this.#source.refuse(
        count,
        "is not a possible count",
        `Repeat 1 to ${MOST_REPEATS} times, with the count first: 6x400m.`,
      );
    }
    this.#checkSize([{ repeat, steps }], count);
    return { repeat, steps };
  }

  #checkSize(blocks: readonly Block[], span: Span): void {
    if (stepCount(blocks) <= MOST_STEPS) return;
    throw this.#source.refuse(span, `makes more than ${MOST_STEPS} steps in all`, "Check the counts.");
  }

  #checkDepth(depth: number): void {
    if (depth < DEEPEST) return;
    throw this.#source.refuse(this.#here(), "is nested too deeply", `Sets go at most ${DEEPEST} deep.`);
  }
}
