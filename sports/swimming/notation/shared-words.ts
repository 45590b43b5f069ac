import type { Source } from "../../../src/domain/workout/notation/source.ts";
import type { Token, TokenOf } from "./tokens.ts";

// What is said once, and meant for several sets.

function isTiming(token: Token | undefined): boolean {
  return token?.kind === "rest" || token?.kind === "interval" || token?.kind === "pace";
}

/** In "400, 2x200, 4x100 all with 15s rest" the timing goes to each set of its line or brackets that has none. */
export function withSharedTiming(tokens: readonly Token[], source: Source): Token[] {
  const at = tokens.findIndex(({ kind }) => kind === "throughout");
  const [mark, timing] = [tokens[at], tokens[at + 1]];
  if (!mark) return [...tokens];
  if (!timing || !isTiming(timing)) return withSharedTiming(tokens.toSpliced(at, 1), source);
  const end = tokens[at - 1]?.kind === "comma" ? at - 1 : at;
  const start = tokens.slice(0, end).findLastIndex(({ kind }) => ["line", "open", "close", "colon"].includes(kind)) + 1;
  const sets: Token[][] = [[]];
  for (const token of tokens.slice(start, end)) {
    if (token.kind === "comma") sets.push([]);
    sets.at(-1)?.push(token);
  }
  const takesIt = (set: readonly Token[]): boolean =>
    set.some(({ kind }) => kind === "length") &&
    !set.some((token) => isTiming(token) || (token.kind === "word" && token.manner.role !== undefined));
  if (sets.length > 1) source.assumptions.add(`${source.quote(timing)} is read as for each set before it.`);
  const shared = sets.flatMap((set) => (takesIt(set) || set === sets.at(-1) ? [...set, timing] : set));
  return withSharedTiming([...tokens.slice(0, start), ...shared, ...tokens.slice(at + 2)], source);
}

/** In "500 yds WU, 10x50" the first length's unit is for the bare figures too, whatever their own pool is. */
export function withSharedUnit(tokens: readonly Token[], poolUnit: "m" | "yd", source: Source): Token[] {
  const lengths = tokens.filter((token): token is TokenOf<"length"> => token.kind === "length");
  const [first] = lengths;
  const unit = first?.unit;
  const isOnlyUnit = lengths.every((length) => !length.unit || length.unit === unit);
  // Kilometres and miles are swum in any pool.
  if (!first || !unit || unit === "lengths" || unit === poolUnit || !isOnlyUnit || /k|mi/i.test(source.quote(first)))
    return [...tokens];
  if (lengths.some((length) => !length.unit))
    source.assumptions.add(`The bare figures are read in the unit of ${source.quote(first)}.`);
  return tokens.map((token) => (token.kind === "length" ? { ...token, unit } : token));
}
