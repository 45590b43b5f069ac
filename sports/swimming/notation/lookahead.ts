import { sum } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import { stepsIn } from "../workouts/timing.ts";
import { isAmount } from "./labels.ts";
import { distancesM, type Reader, type Timing } from "./meaning.ts";
import type { Phrase } from "./phrase.ts";
import type { Token, TokenOf } from "./tokens.ts";

export const SEPARATORS: readonly Token["kind"][] = ["comma", "slash", "dash", "colon", "line"];

export function isSpoken(token: Token | undefined): boolean {
  return (
    token?.kind === "word" ||
    token?.kind === "race-pace" ||
    token?.kind === "pace-of" ||
    (token?.kind === "pace" && !token.isSendOff)
  );
}

export function isLabel(token: Token | undefined): boolean {
  return token?.kind === "main" || (token?.kind === "word" && token.manner.role !== undefined);
}

/** Of two words in the same class, a swimmer can do only one at a time. */
export function formOf(token: Token | undefined): "stroke" | "drill" | undefined {
  if (token?.kind !== "word" || token.manner.cues) return undefined;
  if (token.manner.stroke) return "stroke";
  return token.manner.drill || Object.keys(token.manner).length === 0 ? "drill" : undefined;
}

/** A place among the tokens. Swimmers punctuate loosely, so where a set ends is found by looking ahead. */
export class Lookahead {
  readonly tokens: readonly Token[];
  readonly reader: Reader;
  at = 0;
  /** Of the line being read. */
  indent = 0;

  constructor(tokens: readonly Token[], reader: Reader) {
    this.tokens = tokens;
    this.reader = reader;
  }

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.at + ahead];
  }

  take<Kind extends Token["kind"]>(kind: Kind): TokenOf<Kind> | undefined {
    const token = this.peek();
    if (token?.kind !== kind) return undefined;
    this.at += 1;
    return token as TokenOf<Kind>;
  }

  /** The tokens from `ahead` up to the next of these kinds. */
  upTo(ahead: number, kinds: readonly Token["kind"][]): Token[] {
    const later = this.tokens.slice(this.at + ahead);
    const end = later.findIndex(({ kind }) => kinds.includes(kind));
    return end < 0 ? later : later.slice(0, end);
  }

  /** "free/back", and with two words of a kind also "kick, drill, swim" and "fly-back". */
  isListed(): boolean {
    const [before, mark, after] = [this.peek(-1), this.peek(), this.peek(1)];
    if (mark?.kind === "slash") return isSpoken(after);
    return (
      (mark?.kind === "comma" || mark?.kind === "dash") &&
      formOf(before) !== undefined &&
      formOf(before) === formOf(after)
    );
  }

  /** True when the words from there lead to a length of their own. */
  startsSet(ahead: number): boolean {
    const run = this.upTo(ahead, [...SEPARATORS, "close", "open", "as", "including"]);
    return (
      run.some((token) => isAmount(token) && !(token.kind === "times" && token.isAfter)) ||
      (run.some(isLabel) && this.peek(ahead + run.length)?.kind === "colon")
    );
  }

  /** True when what follows a separator goes on describing the set before it. */
  goesOn(separator: Token, phrase: Phrase): boolean {
    const next = this.peek(1);
    if (!next || separator.kind === "line") return next?.kind === "odds" || next?.kind === "evens";
    if (next.kind === "time")
      return separator.kind !== "comma" && next.isClock && !isSpoken(this.peek(2)) && !phrase.isGroup;
    if (next.kind === "rest") {
      if (next.isBetweenSets) return true;
      const mayBeEach = phrase.counts.length === 0 || (next.seconds ?? Infinity) < MINUTE_S;
      const isSendOff = (one: Timing): boolean =>
        one.kind !== "interval" || one.by === "on" || (one.by !== "in" && !mayBeEach);
      if (phrase.rest || phrase.timings.some(isSendOff)) return false;
      if (separator.kind === "comma" && phrase.isGroup) return false;
      if (separator.kind === "comma" && phrase.counts.length > 0) {
        this.reader.source.assumptions.add(
          `${this.reader.source.quote(next)} is read as a rest after each repetition.`,
        );
      }
      return true;
    }
    if (SEPARATORS.includes(next.kind) || ["open", "close", "main"].includes(next.kind) || next.kind === "times")
      return false;
    const isOwnStep =
      isLabel(next) || this.upTo(1, SEPARATORS).some((token) => token.kind === "word" && token.manner.untilLap);
    return !isOwnStep && !this.startsSet(1);
  }

  /** True when the lengths from there, between slashes, make up the repetition: "4x50 25 drill/25 swim". */
  dividesAt(ahead: number, phrase: Phrase): boolean {
    const wholeM = stepsIn(phrase.body)[0]?.distanceM;
    if (phrase.isGroup || phrase.division || !wholeM || this.peek(ahead)?.kind !== "length") return false;
    const ends = ["line", "close", "open", "times", "dash"] as const;
    const lengthsIn = (run: Token[]): number[] =>
      run.flatMap((token) => (token.kind === "length" ? distancesM(token, this.reader) : []));
    const run = this.upTo(ahead, [...ends, "comma"]);
    const partsM = lengthsIn(run);
    const rounds = wholeM / sum(partsM, (one) => one);
    const isSlashed = run.some(
      (token) => token.kind === "slash" || (token.kind === "length" && token.figures.length > 1),
    );
    if (isSlashed && partsM.length > 1 && rounds > 0.99 && Math.abs(rounds - Math.round(rounds)) < 0.01) return true;
    // After a dash or a colon, commas may part them too.
    const listedM = ahead > 0 ? lengthsIn(this.upTo(ahead, ends)) : [];
    return listedM.some((_, at) => at > 0 && Math.abs(sum(listedM.slice(0, at + 1), (one) => one) - wholeM) < 1);
  }

  belongs(token: Token, phrase: Phrase): boolean {
    if (SEPARATORS.includes(token.kind)) return this.goesOn(token, phrase);
    if (token.kind === "times")
      return (
        Boolean(token.isAfter) ||
        (!isAmount(this.peek(1)) && [undefined, "comma", "close"].includes(this.peek(1)?.kind))
      );
    if (token.kind === "time") {
      const isTimeOfSwim = this.peek(-1)?.kind === "length" && !isSpoken(this.peek(1));
      return !phrase.isGroup && (isTimeOfSwim || (token.isClock && !isSpoken(this.peek(1))));
    }
    if (token.kind === "open") return !phrase.isGroup || !this.upTo(1, ["close"]).some(({ kind }) => kind === "times");
    if (token.kind === "rest") return !phrase.restBetweenSets;
    return !["length", "close", "main", "including", "word"].includes(token.kind);
  }
}
