import type { Source } from "../../../src/domain/workout/notation/source.ts";
import type { Token } from "./tokens.ts";

// Words that are no step: a heading becomes the name, and prose becomes the note. Any other unknown word is refused.

/** These speak of the whole workout, wherever they stand. */
const OF_THE_WHOLE: readonly Token["kind"][] = ["open-water", "pool", "test", "long", "total"];

export interface Sorted {
  tokens: Token[];
  ofTheWhole: Token[];
  heading?: string;
}

export function isAmount(token: Token | undefined): boolean {
  return token?.kind === "length" || token?.kind === "time" || token?.kind === "times" || token?.kind === "laps";
}

function isTiming({ kind }: Token): boolean {
  return kind === "rest" || kind === "interval" || kind === "pace";
}

export function keepAsNote(words: string, source: Source): void {
  source.remarks.push(words);
  source.assumptions.add(`"${words}" is no step, and is kept as a note.`);
}

/** The token at `at`, and those after it up to one that ends the run. */
function runAt(tokens: readonly Token[], at: number, ends: (token: Token) => boolean): Token[] {
  let end = at + 1;
  for (let token = tokens[end]; token && !ends(token); token = tokens[end]) end += 1;
  return tokens.slice(at, end);
}

/** The tokens from `at` that are prose, if any: in brackets, after a dash, a heading, a line, or a drill's name. */
function proseAt(tokens: readonly Token[], at: number): Token[] | undefined {
  const [before, first] = [tokens[at - 1], tokens[at]];
  const upTo = (...kinds: Token["kind"][]): Token[] => runAt(tokens, at, ({ kind }) => kinds.includes(kind));
  const isProse = (run: Token[]): boolean => run.some(({ kind }) => kind === "unknown") && !run.some(isTiming);
  if (first?.kind === "remark") return [first];
  if (first?.kind === "open" && before?.kind !== "times") {
    const run = upTo("close", "open", "line");
    const close = tokens[at + run.length];
    if (close?.kind === "close" && isProse(run) && !run.some(isAmount)) return [...run, close];
  }
  if (first?.kind === "dash" || ((!before || before.kind === "line") && first?.kind !== "line")) {
    const run = first?.kind === "dash" ? upTo("line", "comma", "close") : upTo("line", "colon", "dash");
    // "Week 3" and "Day 12" hold a number that is no distance.
    const isSwum = (token: Token): boolean =>
      isAmount(token) && !(token.kind === "length" && !token.unit && (token.figures[0] ?? 0) < 20 && token !== first);
    if (isProse(run) && !run.some(isSwum)) return run;
  }
  if (first?.kind !== "unknown") return undefined;
  const name = runAt(tokens, at, ({ kind }) => kind !== "unknown");
  const next = tokens[at + name.length];
  return next?.kind === "word" && next.manner.drill === "drill" && !next.manner.cues ? name : undefined;
}

export function sortOut(all: readonly Token[], source: Source): Sorted {
  const tokens: Token[] = [];
  let heading: string | undefined;
  for (let at = 0; at < all.length; at++) {
    const prose = proseAt(all, at);
    const [first, last] = [all[at], prose?.at(-1)];
    if (first && prose && last) {
      const words = source.text.slice(first.from, last.to).replace(/^[\s([{-]+|[\s)\]}]+$/g, "");
      if (at === 0) heading = words;
      else keepAsNote(words, source);
      at += prose.length - 1;
    } else if (first && first.kind !== "filler" && !OF_THE_WHOLE.includes(first.kind)) tokens.push(first);
  }
  const stray = tokens.find(({ kind }) => kind === "unknown");
  const laps = tokens.find(({ kind }) => kind === "laps");
  if (laps) {
    throw source.ask(
      laps,
      { key: "swimming.fault.laps" },
      'Then write lengths or a distance, such as "20 lengths" or "500m".',
    );
  }
  if (stray) {
    throw source.refuse(
      stray,
      "unknown",
      'Write sets such as "400 WU, 10x100 on 1:45, 4x50 kick r15". Put a remark in brackets.',
    );
  }
  // Brackets that held only a total or a pool are now empty.
  const isEmptied = (open: Token | undefined, close: Token | undefined): boolean =>
    open?.kind === "open" && close?.kind === "close" && source.text.slice(open.to, close.from).trim() !== "";
  return {
    tokens: tokens.filter((token, at) => !isEmptied(token, tokens[at + 1]) && !isEmptied(tokens[at - 1], token)),
    ofTheWhole: all.filter(({ kind }) => OF_THE_WHOLE.includes(kind)),
    heading,
  };
}
