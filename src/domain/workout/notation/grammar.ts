import { message } from "../../../text/message.ts";
import { sum } from "../../measures/numbers.ts";
import { MINUTE_S } from "../../measures/units.ts";
import { type Block, isRepeat, type Repeat, type Step, unroll } from "../workout.ts";
import { Cursor } from "./cursor.ts";
import { divided } from "./divided.ts";
import { including } from "./including.ts";
import type { Token } from "./lexicon.ts";
import { isNamedRecovery, type Place, rungsOf, spanOf, stepOf } from "./phrase.ts";
import { progressionOf } from "./progression.ts";
import type { Source, Span } from "./source.ts";
import { withTarget } from "./targets.ts";
import type { Vocabulary } from "./vocabulary.ts";

const MOST_REPEATS = 100;
const MOST_STEPS = 500;
const DEEPEST = 3;
const LONGEST_GAP_S = 8 * MINUTE_S;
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
 *     item = set | "(" list ")" ["x" count] | ladder [recovery] | progression
 *          | step parts | step ["x" count recovery | ("incl." | "first" | "last") item | recovery]
 *     set  = count "x" (set | "(" list ")" | step [parts]) [recovery]
 *     parts = ["as"] "(" list ")" | "as" step separator step {"/" step}
 */
export class Grammar {
  readonly #cursor: Cursor;
  readonly #source: Source;
  readonly #vocabulary: Vocabulary;
  #lastWork: Step | undefined;

  constructor(tokens: readonly Token[], source: Source, vocabulary: Vocabulary) {
    this.#cursor = new Cursor(tokens);
    this.#source = source;
    this.#vocabulary = vocabulary;
  }

  workout(): Block[] {
    const blocks = this.#list(0);
    if (this.#cursor.peek()) throw this.#source.refuse(this.#cursor.here(), "stray-close", BRACKETS_FIX);
    return blocks;
  }

  #step(place: Place): Step {
    const phrase = this.#cursor.phrase();
    if (phrase.length === 0) throw this.#source.refuse(this.#cursor.here(), "no-step", BRACKETS_FIX);
    this.#cursor.at += phrase.length;
    return this.#noted(stepOf(phrase, place, this.#source, this.#lastWork));
  }

  #noted(step: Step): Step {
    if (step.role === "work") this.#lastWork = step;
    return step;
  }

  #list(depth: number): Block[] {
    const blocks: Block[] = [];
    this.#cursor.skipSeparators();
    while (this.#cursor.peek() && this.#cursor.peek()?.kind !== "close") {
      const start = this.#cursor.at;
      blocks.push(...this.#item(depth));
      this.#checkSize(blocks, this.#cursor.since(start));
      const isEnd = this.#cursor.skipSeparators() || !this.#cursor.peek() || this.#cursor.peek()?.kind === "close";
      if (!isEnd && !this.#cursor.isAtRecovery()) {
        throw this.#source.refuse(this.#cursor.here(), "misfit", BRACKETS_FIX);
      }
    }
    return blocks;
  }

  #item(depth: number): Block[] {
    const count = this.#count();
    if (count) return [this.#set(count, depth)];
    const isGroup = this.#cursor.peek()?.kind === "open";
    const isCounted = this.#cursor.peek(this.#cursor.phrase().length)?.kind === "count-after";
    if (isCounted && !isGroup) return [this.#countedAfter(depth)];
    if (isGroup) {
      const steps = this.#group(depth);
      const after = this.#cursor.take("count-after");
      return after ? [this.#repeat(after, [...steps, ...this.#recovery(steps, true, depth)])] : steps;
    }
    if (this.#cursor.phrase().some(({ kind }) => kind === "ladder")) return this.#ladder(depth);
    const phrase = this.#cursor.phrase();
    const stands = depth > 0 ? "in-set" : "alone";
    if (phrase.some(({ kind }) => kind === "progression")) {
      this.#cursor.at += phrase.length;
      return progressionOf(phrase, stands, this.#source, this.#vocabulary);
    }
    const step = this.#step(stands);
    const parts = this.#parts(step, depth);
    if (parts) return this.#cursor.take("with") ? [...parts, this.#step("recovery")] : parts;
    const link = this.#cursor.takeInclusion();
    if (!link) return [step];
    if (link.kind === "with" && (depth > 0 || this.#cursor.isAtRecovery())) return [step, this.#step("recovery")];
    const start = this.#cursor.at;
    const part = this.#item(depth);
    const place = link.kind === "first" || link.kind === "last" ? link.kind : "middle";
    const isTitled = phrase.find(({ kind }) => kind !== "filler")?.kind === "target";
    return including(
      step,
      { steps: part, place, span: this.#cursor.since(start), isTitled },
      this.#source,
      this.#vocabulary,
    );
  }

  /** "400-800-400 @RPE8 with 200 jog": the other words, and the recovery, go with every rung. */
  #ladder(depth: number): Step[] {
    const phrase = this.#cursor.phrase();
    this.#cursor.at += phrase.length;
    const rungs = rungsOf(phrase, this.#source);
    const start = this.#cursor.at;
    // Read for each rung, since "equal jog" differs between them.
    return rungs.flatMap((rung) => {
      this.#cursor.at = start;
      return [this.#noted(rung), ...this.#recovery(rungs, false, depth)];
    });
  }

  /** "5x", or the number in "6 strides". */
  #count(): Token | undefined {
    const next = this.#cursor.peek(1);
    return (
      this.#cursor.take("count") ?? (next?.kind === "target" && next.usualS ? this.#cursor.take("number") : undefined)
    );
  }

  /** "400m x 6 @RPE8": the words on both sides of the count are one step. */
  #countedAfter(depth: number): Repeat {
    const before = this.#cursor.phrase();
    const count = this.#cursor.peek(before.length);
    const after = this.#cursor.phrase(before.length + 1, true);
    if (before.length === 0 || !count) throw this.#source.refuse(this.#cursor.here(), "repeats-nothing", BRACKETS_FIX);
    if (this.#cursor.isAtRecovery()) throw this.#source.ask(count, "one-or-several", BRACKETS_FIX);
    this.#cursor.at += before.length + 1 + after.length;
    const steps = [this.#noted(stepOf([...before, ...after], "in-set", this.#source))];
    return this.#repeat(count, [...steps, ...this.#recovery(steps, false, depth)]);
  }

  #group(depth: number): Block[] {
    const open = this.#cursor.here();
    this.#checkDepth(depth);
    this.#cursor.at++;
    const steps = this.#list(depth + 1);
    if (!this.#cursor.take("close")) throw this.#source.refuse(open, "unclosed", BRACKETS_FIX);
    if (steps.length === 0) throw this.#source.refuse(open, "empty-brackets", BRACKETS_FIX);
    return steps;
  }

  #set(count: Token, depth: number): Repeat {
    this.#checkDepth(depth);
    const isBracketed = this.#cursor.peek()?.kind === "open";
    const inner = this.#count();
    const single = (): Block[] => {
      if (inner) return [this.#set(inner, depth + 1)];
      const step = this.#step("in-set");
      return this.#parts(step, depth + 1) ?? [step];
    };
    const steps = isBracketed ? this.#group(depth) : single();
    return this.#repeat(count, [...steps, ...this.#recovery(steps, isBracketed, depth, !inner)]);
  }

  /** The steps that a step is divided into, if any. */
  #parts(whole: Step, depth: number): Block[] | undefined {
    if (!this.#vocabulary.timed) return undefined;
    const start = this.#cursor.at;
    const isSaid = this.#cursor.take("as") !== undefined;
    const parts: Block[] = [];
    if (this.#cursor.peek()?.kind === "open") parts.push(...this.#group(depth));
    else if (isSaid) {
      do parts.push(this.#step("in-set"));
      while (parts.length < 2 ? this.#cursor.skipSeparators() : this.#cursor.take("slash"));
    }
    if (isSaid || unroll(parts).length > 1) return divided(whole, parts, this.#cursor.since(start), this.#source);
    this.#cursor.at = start;
    return undefined;
  }

  /** In "4x(2min @250W, 1min @290W) 90rpm" the target is for all the work, or else for the work that has none. */
  #shareTargets(work: readonly Block[]): void {
    const words = this.#cursor.phrase();
    const end = words.findIndex(({ kind }) => kind !== "at" && kind !== "target" && kind !== "filler");
    if (end >= 0 && words[end]?.kind !== "recovery") return;
    const steps = [...new Set(unroll(work))].filter(({ role }) => role === "work");
    const bare = steps.filter(({ target }) => !target);
    for (const word of end < 0 ? words : words.slice(0, end)) {
      this.#cursor.at++;
      if (word.kind !== "target" || Object.keys(word.target).length === 0) continue;
      for (const step of word.target.cadenceRpm || bare.length === 0 ? steps : bare)
        step.target = withTarget(step.target, word.target, word, this.#source);
    }
  }

  /** An easy step, short enough to be the recovery from this work. */
  #isEasyGap(phrase: readonly Token[], work: readonly Block[]): boolean {
    const { timed } = this.#vocabulary;
    const isEasy = phrase.some((word) => word.kind === "target" && timed?.isEasy(word.target));
    const [durationS] = phrase.flatMap((word) => (word.kind === "length" ? (word.length.durationS ?? []) : []));
    if (!isEasy || durationS === undefined || phrase.some(({ kind }) => kind === "role")) return false;
    const workS = sum(unroll(work), (step) => step.durationS ?? 0);
    return durationS <= LONGEST_GAP_S || durationS <= workS / 2;
  }

  /** Inside another set, a recovery that is near the length of one repetition comes after each. */
  #fitsEach(phrase: readonly Token[], work: readonly Block[]): boolean {
    const workS = sum(unroll(work), (step) => step.durationS ?? 0);
    const fits = (word: Token): boolean => word.kind === "length" && (word.length.durationS ?? Infinity) <= 2 * workS;
    return this.#vocabulary.timed !== undefined && phrase.some(fits);
  }

  /** The recovery that follows a set's work, if any. A step that is divided into rounds is still one effort. */
  #recovery(work: readonly Block[], isBracketed: boolean, depth: number, isOneEffort = !work.some(isRepeat)): Step[] {
    if (this.#vocabulary.timed) this.#shareTargets(work);
    const start = this.#cursor.at;
    const isComma = this.#cursor.peek()?.kind === "comma";
    const link = this.#cursor.take("with", "open") ?? (isBracketed ? undefined : this.#cursor.take("slash"));
    const isSeparated = !link && this.#cursor.skipSeparators();
    if (isSeparated) this.#cursor.take("with");
    const phrase = this.#cursor.phrase();
    const isRecovery = this.#cursor.isAtRecovery() || this.#isEasyGap(phrase, work);
    if (this.#cursor.at === start && (phrase[0]?.kind === "at" || phrase[0]?.kind === "target")) {
      throw this.#source.refuse(spanOf(phrase), "target-outside", "Write each target beside its step.");
    }
    const isForSets = phrase.some(({ kind }) => kind === "between-sets");
    const isOwn = isForSets
      ? (isBracketed && !this.#vocabulary.timed) || work.some(isRepeat) || depth === 0
      : isNamedRecovery(phrase) || !isSeparated;
    const isOpen = isSeparated && !isBracketed && !isForSets && isOneEffort;

    if (isOpen && !isOwn && phrase.length > 0) {
      const span = spanOf(phrase);
      if (isRecovery && isComma && (depth === 0 || this.#fitsEach(phrase, work))) {
        this.#source.assumptions.add(`${this.#source.quote(span)} is read as the recovery after each repetition.`);
        return [this.#step("recovery")];
      }
      if (isRecovery || couldBeRecovery(stepOf(phrase, "in-set", this.#source))) {
        throw this.#source.ask(span, "each-or-once", BRACKETS_FIX);
      }
    }
    if (isOwn && (isRecovery || (link && link.kind !== "open"))) {
      const step = this.#step("recovery");
      if (link?.kind === "open" && !this.#cursor.take("close"))
        throw this.#source.refuse(link, "unclosed", BRACKETS_FIX);
      return [step];
    }
    this.#cursor.at = start;
    return [];
  }

  #repeat(count: Token, steps: Block[]): Repeat {
    const repeat = "value" in count ? count.value : 0;
    if (!Number.isInteger(repeat) || repeat < 1 || repeat > MOST_REPEATS) {
      throw this.#source.refuse(count, "count", `Repeat 1 to ${MOST_REPEATS} times, with the count first: 6x400m.`);
    }
    this.#checkSize([{ repeat, steps }], count);
    return { repeat, steps };
  }

  #checkSize(blocks: readonly Block[], span: Span): void {
    if (stepCount(blocks) <= MOST_STEPS) return;
    throw this.#source.refuse(span, message("notation.fault.too-many", { most: MOST_STEPS }), "Check the counts.");
  }

  #checkDepth(depth: number): void {
    if (depth < DEEPEST) return;
    throw this.#source.refuse(this.#cursor.here(), "too-deep", `Sets go at most ${DEEPEST} deep.`);
  }
}
