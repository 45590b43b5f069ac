import { withUnits } from "./bare-numbers.ts";
import type { Token } from "./lexicon.ts";
import type { Source } from "./source.ts";
import { isLength, wordsOf } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";

// Settles from its neighbours what a word is, so that the grammar sees one way of saying each thing.

/** Brackets around nothing but targets are an aside, as in "20min @RPE7 (4:15/km)". */
function withoutAsides(tokens: Token[]): Token[] {
  const asides = tokens.flatMap((token, at): Token[] => {
    if (token.kind !== "open") return [];
    const end = tokens.slice(at + 1).find(({ kind }) => kind !== "target" && kind !== "at");
    return end?.kind === "close" && end !== tokens[at + 1] ? [token, end] : [];
  });
  return tokens.filter((token) => !asides.includes(token));
}

/** In "30min @12km/h, 1% incline" the comma separates targets. After a recovery it is unclear which step they are for. */
function joinsTargets(tokens: readonly Token[], at: number): boolean {
  if (tokens[at]?.kind !== "comma") return false;
  const isSeparator = ({ kind }: Token): boolean => kind === "comma" || kind === "break";
  const [earlier, later] = [tokens.slice(0, at), tokens.slice(at + 1)];
  const before = earlier.slice(Math.max(0, earlier.findLastIndex(isLength) - 1));
  const end = later.findIndex((token) => isSeparator(token) || ["close", "with", "recovery"].includes(token.kind));
  const after = end < 0 ? later : later.slice(0, end);
  return (
    !before.some(({ kind }) => ["close", "role", "recovery", "between", "with", "slash"].includes(kind)) &&
    after.length > 0 &&
    after.every((token) => token.kind === "at" || (token.kind === "target" && !token.target.zone))
  );
}

const STEP_ENDS: readonly Token["kind"][] = ["comma", "break", "with", "including"];

/** With nothing before it to recover from, "5km recovery" is an easy run. */
function withRecoveryRun(tokens: readonly Token[], source: Source, { words }: Vocabulary): Token[] {
  const end = tokens.findIndex(({ kind }) => STEP_ENDS.includes(kind));
  const first = end < 0 ? tokens : tokens.slice(0, end);
  const isRun =
    first.filter(isLength).length === 1 &&
    !first.some(({ kind }) => ["count", "count-after", "open", "role"].includes(kind));
  return tokens.map((token) =>
    isRun && words?.easy && token.kind === "recovery" && first.includes(token) && /^"rec/i.test(source.quote(token))
      ? { ...token, kind: "target", ...words.easy, ...(first.some(({ kind }) => kind === "target") && { target: {} }) }
      : token,
  );
}

/** A convention: plans that say only "strides" mean four to six. */
const USUAL_STRIDES = 4;

function withStrideCount(tokens: readonly Token[], source: Source): Token[] {
  return tokens.flatMap((token, at): Token[] => {
    const [before, next] = [tokens[at - 1], tokens[at + 1]];
    const standsAlone = before && STEP_ENDS.includes(before.kind) && (!next || STEP_ENDS.includes(next.kind));
    if (token.kind !== "target" || !token.usualS || !standsAlone) return [token];
    source.assumptions.add(`${source.quote(token)} has no count, so ${USUAL_STRIDES} are taken.`);
    return [{ kind: "count", value: USUAL_STRIDES, from: token.from, to: token.from }, token];
  });
}

/** In "Tempo 3x10min" the first word names the workout. */
function withLeadingTitle(tokens: readonly Token[]): readonly Token[] {
  const [first, next] = tokens.filter(({ kind }) => kind !== "filler");
  if (first?.kind !== "target" || next?.kind !== "count") return tokens;
  const target = first.slope ?? first.target;
  return tokens.map((token) => (token === first ? { ...first, target, isTitle: true } : token));
}

/** Brackets add nothing to "20km (last 5km fast)", and hold nothing once the title in "8km (trail)" is out. */
function withoutIdleBrackets(tokens: readonly Token[], hadTitles: boolean): Token[] {
  const idle = tokens.flatMap((token, at): Token[] => {
    const next = tokens[at + 1]?.kind;
    const leads = next === "first" || next === "last" || next === "including" || (hadTitles && next === "close");
    const end =
      leads && token.kind === "open" && tokens.slice(at + 1).find(({ kind }) => kind === "open" || kind === "close");
    return end && end.kind === "close" ? [token, end] : [];
  });
  return tokens.filter((token) => !idle.includes(token));
}

/** The words that make steps, and apart from them those that name the workout. */
export function tokenise(
  source: Source,
  vocabulary: Vocabulary,
  hasHeading: boolean,
): { tokens: Token[]; titles: Token[] } {
  const written = withLeadingTitle(withRecoveryRun(wordsOf(source, vocabulary), source, vocabulary));
  const all = withUnits(withStrideCount(written, source), source, vocabulary, hasHeading);
  const isTitle = (token: Token | undefined): boolean => token?.kind === "target" && token.isTitle === true;
  // "Main set:" and "ride" may stand before a count.
  const isIdle = (token: Token, at: number): boolean =>
    token.kind === "filler" ? vocabulary.timed !== undefined : token.kind === "at" && isTitle(all[at + 1]);
  const steps = all.filter((token, at) => !isTitle(token) && !isIdle(token, at));
  const tokens = withoutAsides(withoutIdleBrackets(steps, steps.length < all.length));
  return { tokens: tokens.filter((_, at) => !joinsTargets(tokens, at)), titles: all.filter(isTitle) };
}
