import { floorTo, round } from "../../../src/domain/measures/numbers.ts";
import { HOUR_S } from "../../../src/domain/measures/units.ts";
import type { Span } from "../../../src/domain/workout/notation/source.ts";
import { type Block, isRepeat, type Step } from "../../../src/domain/workout/workout.ts";
import { isRest, mapSteps, stepsIn, timeS, totalOf } from "../workouts/timing.ts";
import { isAmount, keepAsNote } from "./labels.ts";
import { formOf, isLabel, isSpoken, Lookahead, SEPARATORS } from "./lookahead.ts";
import { combined, distancesM, inheriting, mannerOf } from "./meaning.ts";
import { blocksOf, type Phrase, repeated } from "./phrase.ts";
import type { Token, TokenOf } from "./tokens.ts";
import type { Manner } from "./words.ts";

const MOST_DEPTH = 4;
const MOST_COUNT = 200;
/** Swim, kick, IM, pull, swim. "SKPS" has no medley. */
const MEDLEY_SET: Manner[] = [{}, { drill: "kick" }, { stroke: "medley" }, { drill: "pull" }, {}];

/** A label such as "Warm-up:" or "Pull set:", and how far it reaches. */
interface Section {
  span: Span;
  manner: Manner;
  reach: "set" | "line" | "label";
  isUsed: boolean;
}

/** Reads tokens into blocks. */
export class Grammar extends Lookahead {
  #indent = 0;

  workout(): Block[] {
    const blocks = this.#sequence(0, () => false);
    const stray = this.peek();
    if (stray) throw this.reader.source.refuse(stray, "stray-close", "Remove it, or open a bracket before it.");
    return blocks;
  }

  #sequence(depth: number, endsAt: (token: Token, blocks: Block[]) => boolean): Block[] {
    const { source } = this.reader;
    const blocks: Block[] = [];
    let section: Section | undefined;
    let hasSets = false;
    const open = (next?: Section): void => {
      if (section && !section.isUsed) keepAsNote(source.text.slice(section.span.from, section.span.to), source);
      [section, hasSets] = [next, false];
    };
    for (let token = this.peek(); token && token.kind !== "close" && !endsAt(token, blocks); token = this.peek()) {
      if (SEPARATORS.includes(token.kind)) {
        this.at += 1;
        if (token.kind !== "line") continue;
        this.#indent = token.indent;
        if (hasSets && section?.reach === "line") open();
        continue;
      }
      const label = this.#label();
      if (label) {
        open(label);
        continue;
      }
      const read = this.#set(depth);
      const manner = section?.manner ?? {};
      blocks.push(...mapSteps(read, (step) => (step.role === "work" ? inheriting(step, manner) : step)));
      if (section && stepsIn(read).some(({ role }) => role === "work" || role === manner.role)) section.isUsed = true;
      hasSets = true;
      if (section?.reach === "set") open();
    }
    open();
    return blocks;
  }

  /** Words with no length before a colon or a line's end, or a role before a length. */
  #label(): Section | undefined {
    const words = this.upTo(0, ["colon", "line", "dash", "length", "time", "times", "comma", "open"]);
    const [first, after] = [words[0], this.peek(words.length)];
    const isHeading = after?.kind === "colon" || after?.kind === "line" || after?.kind === "dash";
    const isWords = words.every((token) => token.kind === "main" || isSpoken(token));
    if (!first || !isWords || !(isHeading || (isLabel(first) && after && after.kind !== "comma"))) return undefined;
    const own = isHeading ? words : [first];
    this.at += own.length;
    const manner = own.reduce<Manner>(
      (all, token) => combined(all, mannerOf(token, this.reader) ?? {}, token, this.reader),
      {},
    );
    const later = this.tokens.slice(this.at);
    const firstSet = later.findIndex(isAmount);
    const isOverLines = later.slice(0, Math.max(0, firstSet)).some(({ kind }) => kind === "line");
    const hasMoreLines = later.slice(firstSet).some(({ kind }) => kind === "line");
    // With no "main set" to end it, a warm-up must not swallow the workout.
    const ofWarmUp = later.some(({ kind }) => kind === "main") ? "label" : hasMoreLines ? "line" : "set";
    const reach = manner.role === "warmup" ? ofWarmUp : manner.role || isOverLines ? "label" : "line";
    const span = { from: first.from, to: own.at(-1)?.to ?? first.to };
    return { span, manner, reach, isUsed: Object.keys(manner).length === 0 };
  }

  #count(token: TokenOf<"times">): number {
    if (token.count >= 1 && token.count <= MOST_COUNT) return token.count;
    throw this.reader.source.refuse(token, "count", `Repeat from 1 to ${MOST_COUNT} times.`);
  }

  #rest({ seconds, isRange, ...span }: TokenOf<"rest">): Step {
    const { source } = this.reader;
    if (seconds === undefined) return { role: "stand", untilLap: true };
    if (seconds === 0 || seconds > HOUR_S) throw source.refuse(span, "length", "A rest is from 1s to 1h.");
    if (isRange) source.assumptions.add(`${source.quote(span)} is read as the longer rest.`);
    return { role: "stand", durationS: seconds };
  }

  #bracketed(open: Token, depth: number): Block[] {
    const { source } = this.reader;
    if (depth >= MOST_DEPTH) throw source.refuse(open, "too-deep", `Nest at most ${MOST_DEPTH} deep.`);
    const blocks = this.#sequence(depth + 1, () => false);
    if (!this.take("close")) throw source.refuse(open, "unclosed", "Close the bracket.");
    if (blocks.length === 0) throw source.refuse(open, "empty-brackets", "Put a swim in them.");
    return blocks;
  }

  /** "3 rounds:" holds the rest of its line, or the lines below up to a gap, a label or less indentation. */
  #rounds(token: TokenOf<"times">, depth: number): Block[] {
    const { source } = this.reader;
    if (depth >= MOST_DEPTH) throw source.refuse(token, "too-deep", `Nest at most ${MOST_DEPTH} deep.`);
    this.take("colon");
    const [own, below] = [this.#indent, this.take("line")];
    const inner = this.#sequence(depth + 1, (next) => {
      if (next.kind !== "line") return isLabel(next);
      return (
        !below ||
        next.isBlank ||
        (below.indent > own && next.indent <= own) ||
        (below.indent <= own && this.peek(2)?.kind === "colon")
      );
    });
    const end = inner.findIndex((block) => stepsIn([block]).some(({ role }) => role === "cooldown"));
    const held = end < 0 ? inner : inner.slice(0, end);
    if (held.length === 0)
      throw source.ask(token, "one-or-several", 'Put brackets around what is repeated: "3x(200, 4x50)".');
    if (held.length > 1 && (below?.indent ?? own) <= own) {
      source.assumptions.add(
        `${source.quote(token)} is read as repeating all that follows it, up to a gap, a label or the cool-down.`,
      );
    }
    return [...repeated(this.#count(token), held), ...inner.slice(held.length)];
  }

  #set(depth: number): Block[] {
    const { source } = this.reader;
    const first = this.peek();
    if (!first) return [];
    const rest = this.take("rest");
    if (rest) return [this.#rest(rest)];
    const phrase: Phrase = {
      span: { ...first },
      counts: [],
      body: [],
      isGroup: false,
      manner: {},
      turns: [],
      timings: [],
    };
    this.#words(phrase);
    for (let times = this.take("times"); times; times = this.take("times")) {
      const next = this.peek();
      const isBracketed = next?.kind === "open" || (next?.kind === "line" && this.peek(1)?.kind === "open");
      if (isBracketed) this.take("line");
      else if (phrase.counts.length === 0 && (times.isRounds || next?.kind === "colon" || next?.kind === "line")) {
        return mapSteps(this.#rounds(times, depth), (step) => inheriting(step, phrase.manner));
      }
      if (phrase.counts.length >= MOST_DEPTH)
        throw source.refuse(times, "too-deep", `Nest at most ${MOST_DEPTH} deep.`);
      if (this.#isReversed(times, phrase)) break;
      phrase.counts.push(this.#count(times));
    }
    if (phrase.body.length === 0) this.#body(phrase, depth);
    this.#tail(phrase, depth);
    phrase.span.to = this.peek(-1)?.to ?? first.to;
    const blocks = blocksOf(phrase, this.reader);
    const including = this.take("including");
    return including ? this.#including(blocks, including, depth) : blocks;
  }

  /** "100x8" is eight hundreds. */
  #isReversed(times: TokenOf<"times">, phrase: Phrase): boolean {
    const next = this.peek();
    const count = next?.kind === "length" && !next.unit && next.figures.length === 1 ? (next.figures[0] ?? 0) : 0;
    if (!next || !Number.isInteger(count) || count < 1 || count > 20 || times.count < 25 || times.count % 25 !== 0)
      return false;
    this.at += 1;
    phrase.counts.push(count);
    phrase.body = distancesM({ ...times, figures: [times.count] }, this.reader).map((distanceM) => ({
      role: "work",
      distanceM,
    }));
    return true;
  }

  #body(phrase: Phrase, depth: number): void {
    const { source } = this.reader;
    this.#words(phrase);
    const token = this.peek();
    if (token?.kind === "open" || token?.kind === "length" || token?.kind === "time") this.at += 1;
    if (token?.kind === "open") [phrase.body, phrase.isGroup] = [this.#bracketed(token, depth), true];
    else if (token?.kind === "length") {
      const [low = 0, high = 0] = token.figures;
      if (token.figures.length === 2 && low >= 800 && high > low && high < 2 * low)
        throw source.ask(token, "range", "Which distance?");
      phrase.body = distancesM(token, this.reader).map((distanceM) => ({ role: "work", distanceM }));
    } else if (token?.kind === "time") {
      const followsSendOff = token.isClock && this.peek(-3)?.kind === "interval" && !isSpoken(this.peek());
      if (followsSendOff) throw source.ask(token, "misfit", "Is it a send-off? Write each with its own swim.");
      if (token.seconds < 5) throw source.refuse(token, "length", "A swim takes at least 5s.");
      phrase.body = [{ role: "work", durationS: token.seconds }];
    } else if (phrase.manner.untilLap) phrase.body = [{ role: "work" }];
    else {
      const span = { from: phrase.span.from, to: Math.max(phrase.span.to, this.peek(-1)?.to ?? 0) };
      throw source.refuse(
        span,
        phrase.counts.length > 0 ? "repeats-nothing" : "no-length",
        "Give it a distance or a time.",
      );
    }
  }

  #manner(): Manner {
    let manner: Manner = {};
    for (let token = this.peek(); token && isSpoken(token); token = this.peek()) {
      if (this.peek(1)?.kind === "colon" && isLabel(token) && this.at > 0 && !isAmount(this.peek(-1))) break;
      if (
        token.kind === "word" &&
        Object.keys(token.manner).length === 0 &&
        manner.drill &&
        formOf(this.peek(-1)) &&
        !manner.cues
      ) {
        throw this.reader.source.ask(token, "misfit", 'To divide a repetition, write "50 drill/swim".');
      }
      manner = combined(manner, mannerOf(token, this.reader) ?? {}, token, this.reader);
      this.at += 1;
    }
    return manner;
  }

  /** Words, or several of them between slashes. False when there are none. */
  #words(phrase: Phrase): boolean {
    const [from, first] = [this.at, this.peek()];
    const turns = [this.#manner()];
    if (!first || this.at === from) return false;
    while (this.isListed() && !this.startsSet(1)) {
      this.at += 1;
      turns.push(this.#manner());
    }
    // Equipment and a role are for the whole, wherever in the list they stand.
    const isKit = turns.every(
      ({ aids, drill, ...others }) =>
        (aids ?? drill === "pull") && drill !== "kick" && Object.keys(others).length === 0,
    );
    const isList = turns.length > 1 && !isKit;
    for (const turn of turns) {
      const { role, aids } = turn;
      phrase.manner = combined(
        phrase.manner,
        isList ? { ...(role && { role }), ...(aids && turn === turns.at(-1) && { aids }) } : turn,
        first,
        this.reader,
      );
    }
    if (isList) phrase.turns.push(...turns.map(({ role, ...turn }) => turn));
    return true;
  }

  /** The parts after "as". Commas go on only while the repetition is not yet full. */
  #parts(phrase: Phrase, depth: number): Block[] {
    const open = this.take("open");
    if (open) return this.#bracketed(open, depth);
    if (this.peek()?.kind === "times") return this.#set(depth + 1);
    const wholeM = stepsIn(phrase.body)[0]?.distanceM ?? 0;
    const parts: Step[] = [];
    for (let token = this.take("length"); token; token = this.take("length")) {
      const lengths = distancesM(token, this.reader);
      const manner = lengths.length > 1 ? {} : this.#manner();
      parts.push(...lengths.map((distanceM) => inheriting({ role: "work", distanceM }, manner)));
      const isFull = totalOf(parts, ({ distanceM = 0 }) => distanceM) > wholeM - 1;
      if (isFull) break;
      if (
        SEPARATORS.includes(this.peek()?.kind ?? "close") &&
        this.peek()?.kind !== "line" &&
        this.peek(1)?.kind === "length"
      ) {
        const isPattern =
          this.peek()?.kind === "comma" &&
          this.peek(-2)?.kind !== "comma" &&
          parts.length > 1 &&
          this.tokens.slice(0, this.at).findLast(({ kind }) => SEPARATORS.includes(kind))?.kind === "slash";
        if (isPattern) break;
        this.at += 1;
      }
    }
    return parts;
  }

  /** Brackets after a length hold its parts, or more words about it. */
  #aside(open: Token, phrase: Phrase, depth: number): void {
    const inside = this.upTo(0, ["close"]);
    const [only] = inside;
    const ownM =
      totalOf(phrase.body, ({ distanceM = 0 }) => distanceM) * phrase.counts.reduce((all, count) => all * count, 1);
    if (
      inside.length === 1 &&
      only?.kind === "length" &&
      Math.abs((distancesM(only, this.reader)[0] ?? 0) - ownM) < 1
    ) {
      // The set's own total, as coaches note it in the margin.
      this.at += 2;
    } else if (inside.some((token) => token.kind === "length" || (token.kind === "time" && inside.length > 1))) {
      phrase.division = this.#bracketed(open, depth);
    } else {
      this.#tail(phrase, depth + 1);
      if (!this.take("close")) throw this.reader.source.refuse(open, "unclosed", "Close the bracket.");
    }
  }

  /** All that follows a set's length. */
  #tail(phrase: Phrase, depth: number): void {
    const { source } = this.reader;
    const said = new Set<string>();
    /** Each of these has one place in a phrase, so a second would silently replace the first. */
    const once = (what: string, token: Token): void => {
      if (said.has(what)) throw source.refuse(token, "misfit", "Give it once, or start another set.");
      said.add(what);
    };
    for (let token = this.peek(); token; token = this.peek()) {
      if (depth > MOST_DEPTH) throw source.refuse(token, "too-deep", `Nest at most ${MOST_DEPTH} deep.`);
      if (this.#words(phrase)) continue;
      const isMark = token.kind === "dash" || token.kind === "colon";
      if (this.dividesAt(isMark ? 1 : 0, phrase)) {
        if (isMark)
          source.assumptions.add(
            `The lengths after ${source.quote({ from: phrase.span.from, to: token.to })} are read as its parts.`,
          );
        once("parts", token);
        this.at += isMark ? 1 : 0;
        phrase.division = this.#parts(phrase, depth);
        continue;
      }
      if (!this.belongs(token, phrase)) return;
      this.at += 1;
      if (token.kind === "rest")
        phrase[token.isBetweenSets || phrase.rest ? "restBetweenSets" : "rest"] = this.#rest(token);
      else if (token.kind === "interval" || token.kind === "pace" || token.kind === "css-send-off")
        phrase.timings.push(token);
      else if (token.kind === "time") {
        const isSeconds = token.seconds < 60;
        phrase.timings.push({
          ...token,
          kind: "interval",
          by: phrase.counts.length > 0 || isSeconds ? "bare" : "in",
          isSeconds,
        });
      } else if (token.kind === "base")
        throw source.ask(token, "no-pace", 'What is their base? Write it as "on 1:45/100".');
      else if (token.kind === "times") phrase.counts.unshift(this.#count(token));
      else if (token.kind === "by") phrase.by = token;
      else if (token.kind === "alternating") phrase.takesTurns = "if-possible";
      else if (token.kind === "medley-set")
        phrase.turns = MEDLEY_SET.filter(({ stroke }) => !stroke || token.to - token.from > 4);
      else if (token.kind === "odds" || token.kind === "evens") {
        once(token.kind, token);
        if (phrase.turns.length > 0 && phrase.takesTurns !== "by-repetition")
          throw source.refuse(token, "misfit", "Give what the odds and the evens are, and no other list.");
        if (phrase.takesTurns !== "by-repetition") [phrase.turns, phrase.takesTurns] = [[{}, {}], "by-repetition"];
        phrase.turns[token.kind === "odds" ? 0 : 1] = this.#manner();
      } else if (token.kind === "open") this.#aside(token, phrase, depth);
      if (
        (token.kind === "as" || token.kind === "alternating") &&
        (isAmount(this.peek()) || this.peek()?.kind === "open")
      ) {
        once("parts", token);
        phrase.division = this.#parts(phrase, depth);
      }
    }
  }

  /** "2000 with 10x100 fast": the set, with the rest of the whole before it. */
  #including(blocks: Block[], token: Token, depth: number): Block[] {
    const { source, swimmer } = this.reader;
    const [whole] = blocks;
    if (!whole || isRepeat(whole) || blocks.length > 1 || whole.parts || depth >= MOST_DEPTH)
      throw source.ask(token, "unmeasured", "Write out each swim.");
    const inner = this.#set(depth + 1);
    const innerM = totalOf(inner, (step) => (isRest(step) ? 0 : (step.distanceM ?? Number.NaN)));
    const left = whole.distanceM
      ? round(whole.distanceM - innerM, 4)
      : floorTo((whole.durationS ?? 0) - timeS(inner, swimmer), 1);
    if (Number.isNaN(left) || inner.length === 0)
      throw source.refuse(token, "unmeasured", "Give both as distances, or both as times.");
    if (left < 0) throw source.ask(token, "over-whole", "Which is right?");
    source.assumptions.add("The set is part of the whole, and the rest of the whole is put before it.");
    return left < 5 ? inner : [{ ...whole, [whole.distanceM ? "distanceM" : "durationS"]: left }, ...inner];
  }
}
