import { HOUR_S } from "../../../src/domain/measures/units.ts";
import type { Block, Step } from "../../../src/domain/workout/workout.ts";
import { isSpoken, type Lookahead } from "./lookahead.ts";
import { takeWords } from "./manners.ts";
import { distancesM } from "./meaning.ts";
import type { Phrase } from "./phrase.ts";
import type { Token, TokenOf } from "./tokens.ts";

// A set's counts, its length and its rests.

export const MOST_DEPTH = 4;
const MOST_COUNT = 200;

/** How a part of a set reads the sets inside it. */
export interface Nested {
  bracketed(open: Token, depth: number): Block[];
  set(depth: number): Block[];
}

export function countOf(cursor: Lookahead, token: TokenOf<"times">): number {
  if (token.count >= 1 && token.count <= MOST_COUNT) return token.count;
  throw cursor.reader.source.refuse(token, "count", `Repeat from 1 to ${MOST_COUNT} times.`);
}

export function restOf(cursor: Lookahead, { seconds, isRange, ...span }: TokenOf<"rest">): Step {
  const { source } = cursor.reader;
  if (seconds === undefined) return { role: "stand", untilLap: true };
  if (seconds === 0 || seconds > HOUR_S) throw source.refuse(span, "length", "A rest is from 1s to 1h.");
  if (isRange) source.assumptions.add(`${source.quote(span)} is read as the longer rest.`);
  return { role: "stand", durationS: seconds };
}

/** "100x8" is eight hundreds. */
export function takeReversed(cursor: Lookahead, times: TokenOf<"times">, phrase: Phrase): boolean {
  const next = cursor.peek();
  const count = next?.kind === "length" && !next.unit && next.figures.length === 1 ? (next.figures[0] ?? 0) : 0;
  if (!next || !Number.isInteger(count) || count < 1 || count > 20 || times.count < 25 || times.count % 25 !== 0)
    return false;
  cursor.at += 1;
  phrase.counts.push(count);
  phrase.body = distancesM({ ...times, figures: [times.count] }, cursor.reader).map((distanceM) => ({
    role: "work",
    distanceM,
  }));
  return true;
}

export function takeBody(cursor: Lookahead, nested: Nested, phrase: Phrase, depth: number): void {
  const { source } = cursor.reader;
  takeWords(cursor, phrase);
  const token = cursor.peek();
  if (token?.kind === "open" || token?.kind === "length" || token?.kind === "time") cursor.at += 1;
  if (token?.kind === "open") [phrase.body, phrase.isGroup] = [nested.bracketed(token, depth), true];
  else if (token?.kind === "length") {
    const [low = 0, high = 0] = token.figures;
    if (token.figures.length === 2 && low >= 800 && high > low && high < 2 * low)
      throw source.ask(token, "range", "Which distance?");
    phrase.body = distancesM(token, cursor.reader).map((distanceM) => ({ role: "work", distanceM }));
  } else if (token?.kind === "time") {
    const followsSendOff = token.isClock && cursor.peek(-3)?.kind === "interval" && !isSpoken(cursor.peek());
    if (followsSendOff) throw source.ask(token, "misfit", "Is it a send-off? Write each with its own swim.");
    if (token.seconds < 5) throw source.refuse(token, "length", "A swim takes at least 5s.");
    phrase.body = [{ role: "work", durationS: token.seconds }];
  } else if (phrase.manner.untilLap) phrase.body = [{ role: "work" }];
  else {
    const span = { from: phrase.span.from, to: Math.max(phrase.span.to, cursor.peek(-1)?.to ?? 0) };
    throw source.refuse(
      span,
      phrase.counts.length > 0 ? "repeats-nothing" : "no-length",
      "Give it a distance or a time.",
    );
  }
}
