import { endOfOption, setAside } from "./choices.ts";
import { LEXICON, type Token, wholeWords } from "./lexicon.ts";
import { withOffset } from "./relative-pace.ts";
import type { Source } from "./source.ts";
import type { Vocabulary } from "./vocabulary.ts";

export function isLength(token: Token | undefined): boolean {
  return token?.kind === "length" || token?.kind === "number" || token?.kind === "ladder";
}

const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[×✕]/g, "x"],
  [/[’‘′´]/g, "'"],
  [/[”“″]/g, '"'],
  [/[–—−]/g, "-"],
  [/[^\S\n]/g, " "],
];

/** Every change keeps the text's length, so that a position in it is a position in what the athlete typed. */
function plain(text: string): string {
  const lower = text.replace(/[A-ZÉ]/g, (letter) => letter.toLowerCase());
  const alike = LOOK_ALIKES.reduce((result, [from, to]) => result.replace(from, to), lower);
  return alike.replace(/^ *[-•*] /gm, (bullet) => " ".repeat(bullet.length));
}

function matchAt(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function sharedWordAt(text: string, from: number, { units, spellings }: Vocabulary): Token | undefined {
  for (const [pattern, read] of spellings ? [...spellings, ...LEXICON] : LEXICON) {
    const match = matchAt(pattern, text, from);
    const meaning = match && read(match.slice(1), units);
    if (meaning) return { ...meaning, from, to: from + match[0].length };
  }
  return undefined;
}

/** In "4E+8M+1T" the M is a zone. With no other zone letter beside a number, "8M" is a length. */
function numberBeforeZoneAt(text: string, from: number, source: Source, { words }: Vocabulary): Token | undefined {
  const digits = words?.m && matchAt(/\d{1,2}(?:\.\d+)?(?= ?M(?!\p{L}))/uy, source.text, from)?.[0];
  if (!digits || /\d/.test(text.charAt(from - 1)) || !/\d ?[ELTIR](?!\p{L})/u.test(source.text)) return undefined;
  return { kind: "number", value: Number(digits), from, to: from + digits.length };
}

function sportWordAt(text: string, from: number, { words = {} }: Vocabulary): Token | undefined {
  const [longest] = Object.keys(words)
    .filter(
      (spelling) => text.startsWith(spelling, from) && matchAt(wholeWords(spelling.replace("+", "\\+")), text, from),
    )
    .toSorted((a, b) => b.length - a.length);
  const word = longest === undefined ? undefined : words[longest];
  return word && { kind: "target", ...word, from, to: from + (longest?.length ?? 0) };
}

/** Before a length, "r" is a recovery. A capital may be a sport's zone, unless the step already has its target. */
function recoveryLetterAt(text: string, from: number, source: Source, last: Token | undefined): Token | undefined {
  if (last?.kind === "at" || !matchAt(/r *\d/y, text, from)) return undefined;
  const span = { from, to: from + 1 };
  if (source.text[from] !== text[from] && isLength(last) && !source.timed) {
    throw source.ask(span, "zone-or-recovery", 'Put @ before a zone, or "rec" for a recovery.');
  }
  return { kind: "recovery", ...span };
}

function unknownWord(text: string, from: number, source: Source, { words = {}, help }: Vocabulary): Error {
  const to = from + (matchAt(/[^\s,;()]+/uy, text, from)?.[0].length ?? 1);
  const figure = /\d+ ?$/.exec(text.slice(0, from));
  if (figure && !help && matchAt(wholeWords("watts?|w"), text, from))
    return source.refuse(
      { from: figure.index, to },
      "power",
      'Give a pace, a heart rate or an effort. For a ride, give sport "cycling".',
    );
  const zones = new Set(Object.values(words).flatMap(({ target }) => target.zone ?? []));
  const targets = [...zones, "10K pace", "4:30/km", "140-150bpm", "<168bpm", "RPE4", "12km/h", "2% incline", "600m D+"];
  return source.refuse(
    { from, to },
    "unknown",
    help ??
      `Reword it, or keep it for a note. A step is a length (10min, 800m, 2mi, until lap) with an optional WU, CD, jog, walk or rest, and targets after @ (${targets.join(", ")}). A set is 5x(3min @RPE7, 1min rest).`,
  );
}

function wordAt(text: string, from: number, source: Source, vocabulary: Vocabulary): Token | undefined {
  const [shared, own] = [sharedWordAt(text, from, vocabulary), sportWordAt(text, from, vocabulary)];
  const isOwn = own && own.to + (vocabulary.spellings ? 1 : 0) > (shared?.to ?? 0);
  return numberBeforeZoneAt(text, from, source, vocabulary) ?? (isOwn ? own : shared);
}

/** "Jog or walk" and "easy or steady" are choices of one word. Any other is a choice of all that follows. */
function endOfChoice(text: string, or: Token, last: Token | undefined, source: Source, vocabulary: Vocabulary): number {
  const from = or.to + (/^ *(?:@ *|at )?/.exec(text.slice(or.to))?.[0].length ?? 0);
  const next = wordAt(text, from, source, vocabulary);
  const isOneWord = next && next.kind === last?.kind && (next.kind === "role" || next.kind === "target");
  return isOneWord && !/^ *:? *\d/.test(text.slice(next.to)) ? next.to : endOfOption(text, or.to);
}

/** The words as they were written. */
export function wordsOf(source: Source, vocabulary: Vocabulary): Token[] {
  const text = plain(source.text);
  const tokens: Token[] = [];
  for (let from = 0; from < text.length; ) {
    if (text[from] === " ") {
      from++;
      continue;
    }
    const word = recoveryLetterAt(text, from, source, tokens.at(-1)) ?? wordAt(text, from, source, vocabulary);
    if (!word) throw unknownWord(text, from, source, vocabulary);
    if (word.kind === "target" && word.lacks) {
      throw source.ask(word, word.lacks, "Add the race with set_goal, or give the pace.");
    }
    const token = withOffset(word, text, source, vocabulary);
    if (token.kind === "or") {
      from = endOfChoice(text, token, tokens.at(-1), source, vocabulary);
      if (text.slice(token.to, from).trim() === "") throw source.refuse(token, "no-step", "Leave it out.");
      setAside(token.from, from, source);
      continue;
    }
    if (token.reading && token.kind !== "target") {
      source.assumptions.add(`${source.quote(token)} is read as ${token.reading}.`);
    }
    if (token.kind === "range") {
      throw source.ask(token, "range", "Write the lower figure first, with one unit: 8-10km.");
    }
    if (token.kind === "target" && token.isRemark) {
      source.remarks.push(source.text.slice(token.from, token.to));
      source.assumptions.add(`${source.quote(token)} is no target, and is kept as a note.`);
    }
    tokens.push(token);
    from = token.to;
  }
  return tokens;
}
