import type { Block, Step } from "../../../src/domain/workout/workout.ts";
import { stepsIn, totalOf } from "../workouts/timing.ts";
import { countOf, MOST_DEPTH, type Nested, restOf } from "./amounts.ts";
import { isAmount } from "./labels.ts";
import { type Lookahead, SEPARATORS } from "./lookahead.ts";
import { takeManner, takeWords } from "./manners.ts";
import { distancesM, inheriting } from "./meaning.ts";
import type { Phrase } from "./phrase.ts";
import type { Token } from "./tokens.ts";
import type { Manner } from "./words.ts";

/** Swim, kick, IM, pull, swim. "SKPS" has no medley. */
const MEDLEY_SET: Manner[] = [{}, { drill: "kick" }, { stroke: "medley" }, { drill: "pull" }, {}];

/** The parts after "as". Commas go on only while the repetition is not yet full. */
function takeParts(cursor: Lookahead, nested: Nested, phrase: Phrase, depth: number): Block[] {
  const open = cursor.take("open");
  if (open) return nested.bracketed(open, depth);
  if (cursor.peek()?.kind === "times") return nested.set(depth + 1);
  const wholeM = stepsIn(phrase.body)[0]?.distanceM ?? 0;
  const parts: Step[] = [];
  for (let token = cursor.take("length"); token; token = cursor.take("length")) {
    const lengths = distancesM(token, cursor.reader);
    const manner = lengths.length > 1 ? {} : takeManner(cursor);
    parts.push(...lengths.map((distanceM) => inheriting({ role: "work", distanceM }, manner)));
    const isFull = totalOf(parts, ({ distanceM = 0 }) => distanceM) > wholeM - 1;
    if (isFull) break;
    if (
      SEPARATORS.includes(cursor.peek()?.kind ?? "close") &&
      cursor.peek()?.kind !== "line" &&
      cursor.peek(1)?.kind === "length"
    ) {
      const isPattern =
        cursor.peek()?.kind === "comma" &&
        cursor.peek(-2)?.kind !== "comma" &&
        parts.length > 1 &&
        cursor.tokens.slice(0, cursor.at).findLast(({ kind }) => SEPARATORS.includes(kind))?.kind === "slash";
      if (isPattern) break;
      cursor.at += 1;
    }
  }
  return parts;
}

/** Brackets after a length hold its parts, or more words about it. */
function takeAside(cursor: Lookahead, nested: Nested, open: Token, phrase: Phrase, depth: number): void {
  const inside = cursor.upTo(0, ["close"]);
  const [only] = inside;
  const ownM =
    totalOf(phrase.body, ({ distanceM = 0 }) => distanceM) * phrase.counts.reduce((all, count) => all * count, 1);
  if (
    inside.length === 1 &&
    only?.kind === "length" &&
    Math.abs((distancesM(only, cursor.reader)[0] ?? 0) - ownM) < 1
  ) {
    // The set's own total, as coaches note it in the margin.
    cursor.at += 2;
  } else if (inside.some((token) => token.kind === "length" || (token.kind === "time" && inside.length > 1))) {
    phrase.division = nested.bracketed(open, depth);
  } else {
    takeTail(cursor, nested, phrase, depth + 1);
    if (!cursor.take("close")) throw cursor.reader.source.refuse(open, "unclosed", "Close the bracket.");
  }
}

/** All that follows a set's length. */
export function takeTail(cursor: Lookahead, nested: Nested, phrase: Phrase, depth: number): void {
  const { source } = cursor.reader;
  const said = new Set<string>();
  /** Each of these has one place in a phrase, so a second would silently replace the first. */
  const once = (what: string, token: Token): void => {
    if (said.has(what)) throw source.refuse(token, "misfit", "Give it once, or start another set.");
    said.add(what);
  };
  for (let token = cursor.peek(); token; token = cursor.peek()) {
    if (depth > MOST_DEPTH) throw source.refuse(token, "too-deep", `Nest at most ${MOST_DEPTH} deep.`);
    if (takeWords(cursor, phrase)) continue;
    const isMark = token.kind === "dash" || token.kind === "colon";
    if (cursor.dividesAt(isMark ? 1 : 0, phrase)) {
      if (isMark)
        source.assumptions.add(
          `The lengths after ${source.quote({ from: phrase.span.from, to: token.to })} are read as its parts.`,
        );
      once("parts", token);
      cursor.at += isMark ? 1 : 0;
      phrase.division = takeParts(cursor, nested, phrase, depth);
      continue;
    }
    if (!cursor.belongs(token, phrase)) return;
    cursor.at += 1;
    if (token.kind === "rest")
      phrase[token.isBetweenSets || phrase.rest ? "restBetweenSets" : "rest"] = restOf(cursor, token);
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
    else if (token.kind === "times") phrase.counts.unshift(countOf(cursor, token));
    else if (token.kind === "by") phrase.by = token;
    else if (token.kind === "alternating") phrase.takesTurns = "if-possible";
    else if (token.kind === "medley-set")
      phrase.turns = MEDLEY_SET.filter(({ stroke }) => !stroke || token.to - token.from > 4);
    else if (token.kind === "odds" || token.kind === "evens") {
      once(token.kind, token);
      if (phrase.turns.length > 0 && phrase.takesTurns !== "by-repetition")
        throw source.refuse(token, "misfit", "Give what the odds and the evens are, and no other list.");
      if (phrase.takesTurns !== "by-repetition") [phrase.turns, phrase.takesTurns] = [[{}, {}], "by-repetition"];
      phrase.turns[token.kind === "odds" ? 0 : 1] = takeManner(cursor);
    } else if (token.kind === "open") takeAside(cursor, nested, token, phrase, depth);
    if (
      (token.kind === "as" || token.kind === "alternating") &&
      (isAmount(cursor.peek()) || cursor.peek()?.kind === "open")
    ) {
      once("parts", token);
      phrase.division = takeParts(cursor, nested, phrase, depth);
    }
  }
}
