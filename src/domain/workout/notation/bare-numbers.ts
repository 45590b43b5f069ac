import { KM_M, MILE_M, MINUTE_S } from "../../measures/units.ts";
import type { Token } from "./lexicon.ts";
import { distanceOf, type Length } from "./lexicon.ts";
import type { Source } from "./source.ts";
import type { BareUnit, KnownUnit, Vocabulary } from "./vocabulary.ts";

// Plans leave out the unit: "4 Easy", "8mi with 4 @MP", "4E+8M+1T". A number that may as well be minutes gets none.

type Kind = Token["kind"];

const LINKS: readonly Kind[] = ["with", "including", "first", "last"];
const SEPARATORS: readonly Kind[] = ["comma", "break", "slash"];
const EDGES: readonly Kind[] = [...LINKS, ...SEPARATORS, "open", "close", "count", "count-after"];
const UNIT_NAMES: Record<BareUnit, string> = { km: "kilometres", mi: "miles", min: "minutes" };
/** From here on a bare number is metres, or nothing. */
const LEAST_METRES = 100;
const LONGEST_BARE_MIN = 360;
const LONGEST_RUN_M = 52 * KM_M;
/** "3x2 @MP" and "2 WU" are distances, and "3x10 @MP" and "15 WU" may be minutes. */
const MOST_IN_PART = 5;
/** "20 easy" is as often minutes. In a table that gives its unit, the doubt starts later. */
const ROUND_MINUTES_FROM = { athlete: 20, guess: 30, table: 35 };

interface Clause {
  words: Token[];
  isInSet: boolean;
  /** The length that this clause is a part of. */
  whole?: Token;
}

function clauseAt(tokens: readonly Token[], at: number): Clause {
  const isEdge = ({ kind }: Token): boolean => EDGES.includes(kind);
  const before = tokens.slice(0, at);
  const from = before.findLastIndex(isEdge) + 1;
  const to = at + [...tokens.slice(at), undefined].findIndex((token) => !token || isEdge(token));
  const count = (kind: Kind): number => before.filter((token) => token.kind === kind).length;
  const isInSet =
    tokens[from - 1]?.kind === "count" ||
    tokens[to]?.kind === "count-after" ||
    (count("open") > count("close") && count("count") > 0);
  const link = before.findLastIndex(({ kind }) => LINKS.includes(kind) || SEPARATORS.includes(kind));
  const isPart =
    LINKS.some((kind) => kind === before[link]?.kind) && !before.slice(0, link).some(({ kind }) => kind === "count");
  const whole = isPart ? before.slice(0, link).findLast(({ kind }) => kind === "length") : undefined;
  return { words: tokens.slice(from, to), isInSet, whole };
}

function unitOf(token: Token | undefined): BareUnit | undefined {
  if (token?.kind !== "length") return undefined;
  const { distanceM } = token.length;
  return distanceM === undefined ? "min" : distanceM % 1 === 0 ? "km" : "mi";
}

function isRecovery(words: readonly Token[]): boolean {
  return words.some(
    (token) =>
      ["recovery", "between", "between-sets", "back"].includes(token.kind) ||
      (token.kind === "role" && token.role !== "warmup" && token.role !== "cooldown"),
  );
}

function fits(value: number, { unit, from }: KnownUnit, { words, isInSet }: Clause, isTitled: boolean): boolean {
  const targets = words.filter((token) => token.kind === "target");
  const hasRole = words.some(({ kind }) => kind === "role");
  if (unit === "min") return true;
  if (isInSet) return value <= MOST_IN_PART && targets.some(({ reading, slope }) => !reading && !slope);
  if (hasRole) return value <= MOST_IN_PART;
  if (value * (unit === "km" ? KM_M : MILE_M) > LONGEST_RUN_M) return false;
  if (targets.some(({ type }) => type === "long")) return true;
  if (targets.length === 0 && from !== "athlete") return true;
  return (
    (targets.length > 0 || isTitled) && (value < ROUND_MINUTES_FROM[from] || (from !== "athlete" && value % 5 !== 0))
  );
}

/** "3m" is miles in a table that counts in miles, and minutes in one that says that it does not. */
function unitOfM(value: number, bare: KnownUnit | undefined, clause: Clause): BareUnit | undefined {
  if (!bare || bare.from === "athlete" || (clause.isInSet && value >= 40)) return undefined;
  if (bare.unit !== "mi") return bare.from === "table" && Number.isInteger(value) ? "min" : undefined;
  return !isRecovery(clause.words) && value <= (clause.isInSet ? MOST_IN_PART : LONGEST_RUN_M / MILE_M)
    ? "mi"
    : undefined;
}

function lengthIn(value: number, unit: BareUnit): Length {
  return unit === "min" ? { durationS: Math.round(value * MINUTE_S) } : { distanceM: distanceOf(`${value}${unit}`) };
}

export function withUnits(
  given: readonly Token[],
  source: Source,
  { bare, timed }: Vocabulary,
  isTitled: boolean,
): Token[] {
  const tokens = [...given];
  for (const [at, token] of given.entries()) {
    const value = token.kind === "number" ? token.value : token.kind === "length" ? token.bareM : undefined;
    const [before, next] = [tokens[at - 1], tokens[at + 1]];
    const isCount = token.kind === "number" && next?.kind === "target" && next.usualS !== undefined;
    if (!value || isCount || before?.kind === "at" || before?.kind === "in") continue;
    const mayBeMetres = timed
      ? value > LONGEST_BARE_MIN || before?.kind === "count"
      : bare?.unit !== "min" || tokens.some(({ kind }) => kind === "count");
    if (value >= LEAST_METRES && mayBeMetres) continue;
    const clause = clauseAt(tokens, at);
    const isBetween = isRecovery(clause.words) && tokens.length > clause.words.length;
    if (token.kind === "number" && isBetween && bare?.unit !== "min") continue;
    const ofWhole = timed ? undefined : unitOf(clause.whole);
    const known: KnownUnit | undefined = ofWhole ? { unit: ofWhole, from: "table" } : bare;
    const unit =
      token.kind === "length"
        ? timed
          ? "min"
          : unitOfM(value, bare, clause)
        : known && fits(value, known, clause, isTitled)
          ? known.unit
          : undefined;
    if (!unit) continue;
    tokens[at] = { kind: "length", length: lengthIn(value, unit), from: token.from, to: token.to };
    const isTables = token.kind === "number" && bare?.from !== "athlete" && bare?.unit === unit;
    if (timed)
      source.assumptions.add(
        token.kind === "number" ? "A length with no unit is read as minutes." : '"m" is read as minutes.',
      );
    else if (!isTables) source.assumptions.add(`${source.quote(token)} is read as ${UNIT_NAMES[unit]}.`);
  }
  return tokens;
}
