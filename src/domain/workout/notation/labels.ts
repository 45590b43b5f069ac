import { Refusal } from "../../refusal.ts";
import { type Block, isRepeat, type Step, type Target, unroll } from "../workout.ts";
import type { Token } from "./lexicon.ts";
import { printTarget } from "./print.ts";
import { Source } from "./source.ts";
import { sportNamedIn } from "./sport-words.ts";
import { wordsOf } from "./tokens.ts";
import type { Vocabulary, Word } from "./vocabulary.ts";

// Words that name or describe a workout, and are none of its steps.

export interface Labelled {
  body: string;
  heading?: string;
  /** The sport's words in the heading. */
  words: Word[];
  /** True when those words are all that the heading says. */
  isOnlyWords?: boolean;
  remarks: string[];
}

/** The first line of a list of steps, whatever it holds. */
const DECLARED = /^(?:running|run) ?: *([^\n]{1,100})\n(?=\s*[-•*] )/i;
const HEADING = /^([^\n:]{1,80}?)(?::(?!\d\d)|(?<!\d):| [-–—] |\n) *\n?(?=\s*\S)/;
const QUANTITY = /^\d|\d ?(?:[x×:'@]|(?:k|km|m|mi|miles?|mins?|minutes?|h)\b)/i;
/** "plank: 2x45s" is an exercise. */
const HOLD = /^\d+ ?x ?\d+ ?\p{L}*$/u;
const REMARK = /\(([^()\d]{3,200})\)|(?: [-–—] |\n)([^()\d\n]{3,200})$/g;

function tokensOf(text: string, vocabulary: Vocabulary): Token[] | undefined {
  try {
    return wordsOf(new Source(text, vocabulary.timed), vocabulary);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Among other words, a single letter is not a zone. */
function sportWordsIn(text: string, { words = {} }: Vocabulary): Word[] {
  const spaced = ` ${text.toLowerCase().replace(/[^\p{L}\d]+/gu, " ")} `;
  return Object.entries(words)
    .filter(([spelling, word]) => spelling.length > 1 && !word.isEveryday && spaced.includes(` ${spelling} `))
    .toSorted(([a], [b]) => b.length - a.length)
    .map(([, word]) => word);
}

function headingOf(text: string, vocabulary: Vocabulary): Omit<Labelled, "remarks"> {
  const declared = DECLARED.exec(text);
  if (declared) return { body: text.slice(declared[0].length), heading: declared[1]?.trim(), words: [] };
  const [whole, heading] = HEADING.exec(text) ?? [];
  const none = { body: text, words: [] };
  if (!whole || !heading || /^\s*([-•*] |repeat\b)/i.test(heading)) return none;
  const body = text.slice(whole.length);
  const tokens = tokensOf(heading, vocabulary)?.filter(({ kind }) => kind !== "filler" && kind !== "at");
  if (!tokens) {
    const isLabel = !QUANTITY.test(heading) && !sportNamedIn(heading) && !HOLD.test(body.trim());
    return isLabel ? { body, heading, words: sportWordsIn(heading, vocabulary) } : none;
  }
  const words = tokens.filter((token) => token.kind === "target");
  const isOnlyWords = words.every(({ isTitle, type }) => !isTitle || type !== undefined);
  return words.length > 0 && words.length === tokens.length ? { body, heading, words, isOnlyWords } : none;
}

/** Takes off a heading, and prose in brackets or at the end. Prose that speaks of hard work stays, to be refused. */
export function withoutLabels(text: string, vocabulary: Vocabulary): Labelled {
  const headed = headingOf(text, vocabulary);
  const easy = vocabulary.words?.easy?.target.zone;
  const remarks: string[] = [];
  const body = headed.body.replace(REMARK, (whole, bracketed?: string, last?: string) => {
    const words = (bracketed ?? last ?? "").trim();
    const asksForWork = sportWordsIn(words, vocabulary).some(
      ({ target, isTitle, isRemark }) =>
        !isTitle && !isRemark && target.zone !== easy && !vocabulary.timed?.isEasy(target),
    );
    if (asksForWork || sportNamedIn(words) || tokensOf(words, vocabulary)) return whole;
    remarks.push(words);
    return " ".repeat(whole.length);
  });
  return { ...headed, body, remarks };
}

function isEasyIn({ timed, words }: Vocabulary, target: Target): boolean {
  return timed ? timed.isEasy(target) : target.zone !== undefined && target.zone === words?.easy?.target.zone;
}

function isBare(step: Step): boolean {
  return step.role === "work" && step.target === undefined;
}

function unbrokenTarget({ target, unbroken = target }: Word, { distanceM }: Step): Target | undefined {
  if (unbroken !== "race") return unbroken;
  return distanceM !== undefined && distanceM >= 400 && distanceM <= 100_000 ? { racePaceM: distanceM } : { effort: 8 };
}

/** Gives a title's target to the work that has none: to the repetitions if it is hard, and else to the rest. */
export function applyTitle(
  blocks: readonly Block[],
  title: string,
  word: Word,
  source: Source,
  vocabulary: Vocabulary,
): boolean {
  if (Object.keys(word.target).length === 0) return false;
  const isEasy = isEasyIn(vocabulary, word.target);
  const inSets = new Set(unroll(blocks.filter(isRepeat)));
  const work = [...new Set(unroll(blocks))].filter(({ role }) => role === "work");
  const outside = work.filter((step) => !inSets.has(step));
  const repeated = work.filter((step) => inSets.has(step) && (isBare(step) || word.unbroken !== "race"));
  const isHardAlready = work.some(({ target }) => target && !isEasyIn(vocabulary, target));
  const chosen = isEasy ? outside : repeated.length > 0 ? repeated : isHardAlready && !word.unbroken ? [] : outside;
  const steps = chosen.filter(isBare);
  const isUnbroken = chosen === outside && (steps.length === 1 || word.unbroken === "race");
  for (const step of steps) step.target = isUnbroken ? unbrokenTarget(word, step) : word.target;
  const target = steps[0]?.target;
  if (target && (word.reading || (!isEasy && (word.isTitle || target !== word.target || steps.length > 1)))) {
    const printed = printTarget(target, vocabulary.units).join(" ");
    source.assumptions.add(
      `"${title}" gives no ${vocabulary.timed ? "target" : "pace"} of its own, and is read as ${printed}.`,
    );
  }
  return target !== undefined;
}
