import { type PoolUnit, parsePool } from "../../../src/domain/athlete/swim-speed.ts";
import { HOUR_S, KM_M, MILE_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Span } from "../../../src/domain/workout/notation/source.ts";
import type { Pool } from "../../../src/domain/workout/workout.ts";
import { type Manner, WORDS } from "./words.ts";

/** With no unit, figures are in the pool's. */
export interface Length {
  figures: number[];
  unit?: PoolUnit | "lengths";
}

type Mark =
  | "comma"
  | "slash"
  | "dash"
  | "colon"
  | "open"
  | "close"
  | "as"
  | "including"
  | "alternating"
  | "odds"
  | "evens"
  | "throughout";
type Label = "main" | "open-water" | "test" | "long" | "laps" | "base" | "race-pace" | "medley-set";

export type Meaning =
  | { kind: Mark | Label | "remark" | "unknown" | "filler" }
  | { kind: "line"; indent: number; isBlank: boolean }
  | { kind: "times"; count: number; isRounds?: boolean; isAfter?: boolean }
  | ({ kind: "length" | "total" | "by" | "pace-of"; isLoose?: boolean } & Length)
  | { kind: "time"; seconds: number; isClock: boolean }
  | { kind: "rest"; seconds?: number; isRange?: boolean; isBetweenSets?: boolean }
  | { kind: "interval"; seconds: number; by: "on" | "at" | "in" | "bare"; isSeconds: boolean }
  | { kind: "pace"; seconds: number[]; per?: PoolUnit | "km" | "mi"; isSendOff?: boolean }
  | { kind: "css-send-off"; seconds: number }
  | { kind: "word"; manner: Manner; isLoose?: boolean }
  | { kind: "pool"; pool: Pool | undefined };

export type Token = Meaning & Span;
export type TokenOf<Kind extends Token["kind"]> = Token & { kind: Kind };

const END = String.raw`(?![\p{L}\d])`;
const NUMBER = String.raw`\d+(?:\.\d+)?`;
const SECONDS = String.raw`(?:(?:seconds?|secs?|s)(?!\p{L})|"|'')`;
const MINUTES = String.raw`(?:(?:minutes?|mins?)(?!\p{L})|'(?!['s]))`;
const CLOCK = String.raw`\d{0,2}:[0-5]\d(?::[0-5]\d)?(?!\d)`;
const HOURS = String.raw`${NUMBER} ?(?:hours?|hrs?|h)(?!\p{L})(?:[0-5]\d(?![\d:])(?:min)?| \d+ ?${MINUTES})?`;
const TIME = String.raw`(?:${CLOCK}(?: ?${MINUTES}| ?${SECONDS})?|${HOURS}|${NUMBER}[ -]?${MINUTES}(?: ?\d+ ?${SECONDS}|[0-5]\d${END})?|${NUMBER} ?${SECONDS})`;
const UNIT = String.raw`(?:(?:met(?:er|re)s?|m|yards?|yds?|y|lengths?)(?!\p{L}))`;
/** A number that is no count and no distance. */
const BARE = String.raw`\d{1,3}(?![\d.:]\d|\d| ?(?:[x*](?!\p{L})|${UNIT}))`;
const FIGURE = String.raw`(?:\d,\d{3}(?!\d)|\d\d,000|${NUMBER})`;
const NO_TIME_NEXT = `(?![ :=]*(?:${TIME}|${BARE}(?<!00|25|50|75)))`;
const REST = String.raw`(?:rest(?: interval)?|ri|sr|r(?! ?:?\d))(?!\p{L})${NO_TIME_NEXT}`;
const BETWEEN = String.raw`(?: (?:in )?(?:between|after|btwn?)(?: each| every)?(?: (sets?|rounds?)| rep(?:eat|etition)?s?| \d+'?s)?${END})`;
const AT = "(?:(?:@|at) ?)?";

function secondsIn(text: string): number {
  // "1.45" on a British whiteboard is 1:45.
  const clock = /^(\d*):(\d\d)(?::(\d\d))?|^(\d)\.(\d\d)$/.exec(text);
  if (clock) return clock.slice(1).reduce((all, part) => (part === undefined ? all : all * 60 + Number(part)), 0);
  let [seconds, unitS] = [0, MINUTE_S];
  for (const [, amount, unit] of text.matchAll(/([\d.]+)[ -]?(h|m|'(?!'))?/g)) {
    unitS = unit === "h" ? HOUR_S : unit ? MINUTE_S : unitS / 60;
    seconds += Number(amount) * unitS;
  }
  return Math.round(seconds);
}

function lengthIn(figures: string[], word: string | undefined): Length {
  const unit = word === undefined ? undefined : word.startsWith("l") ? "lengths" : word.startsWith("y") ? "yd" : "m";
  return { figures: figures.map((figure) => Number(figure.replace(",", ""))), unit };
}

function restOf(time: string, sets: string | undefined, from?: string): Meaning {
  return { kind: "rest", seconds: secondsIn(time), isBetweenSets: Boolean(sets), isRange: Boolean(from) };
}

function intervalOf(time: string, by: TokenOf<"interval">["by"]): Meaning {
  return { kind: "interval", seconds: secondsIn(time), by, isSeconds: !/^\d+[:.]|m|h|'(?!')/.test(time) };
}

function offsetIn(sign: string | undefined, amount = "0"): number {
  return sign === "-" || sign === "minus" ? 0 - Number(amount) : Number(amount);
}

function word(manner: Manner, isLoose?: boolean): Meaning {
  return { kind: "word", manner, isLoose };
}

const COUNT_WORDS = ["once", "twice", "two", "three", "four", "five", "six"];
const COUNT = String.raw`(\d+|${COUNT_WORDS.slice(2).join("|")})`;
const countIn = (text = ""): number => (COUNT_WORDS.includes(text) ? COUNT_WORDS.indexOf(text) : Number(text));
const OFFSET = String.raw`(?: ?(\+|-|plus|minus) ?([12]?\d(?:\.\d)?|30)(?![\d:]| ?(?:[x*](?!\p{L})|${UNIT}|${MINUTES})|(?: ?${SECONDS})? ?${REST})(?: ?${SECONDS})?(?:(?:/| per )100${UNIT}?)?)?`;

type Rule = readonly [pattern: string, read: Meaning["kind"] | ((...groups: string[]) => Meaning)];

/** The first that fits is taken, so the longer phrases come first. */
const RULES: readonly Rule[] = [
  [
    String.raw`\n((?: *\n)*)( *)(?:[-•*–] +|\d{1,2}[.)] +)?`,
    (blank = "", indent = "") => ({ kind: "line", indent: indent.length, isBlank: blank !== "" }),
  ],
  [String.raw`(?:open[ -]?water|ows?|lake|sea|ocean|river)${END}(?:,? \(?never alone\)?)?|never alone`, "open-water"],
  [`(?:css test|400 ?/ ?200 (?:css )?test)${END}`, "test"],
  [`(scy|scm|lcm)${END}`, (course = "") => ({ kind: "pool", pool: parsePool(course) })],
  [
    `(long|short)[ -]course(?: (met|yard)(?:ers|res|s))?`,
    (course, unit) => ({ kind: "pool", pool: parsePool(course === "long" ? "lcm" : unit === "yard" ? "scy" : "scm") }),
  ],
  [
    `(${NUMBER}(?<!00)[ -]?${UNIT}) pool|pool:? (\\d\\d(?:\\.\\d+)? ?${UNIT})`,
    (before, after = "") => ({ kind: "pool", pool: parsePool(before ?? after) }),
  ],
  [
    `(?:total(?: distance)?[ :=]*|= ?)(${FIGURE}) ?(${UNIT})?|(${FIGURE}) ?(${UNIT})? total(?![ :=]*\\d)`,
    (figure, unit, first = "", firstUnit) => ({ kind: "total", ...lengthIn([figure ?? first], unit ?? firstUnit) }),
  ],
  [
    `(?<=\\n *)\\((${FIGURE}) ?(${UNIT})?\\)(?=\\n|$)`,
    (figure = "", unit) => ({ kind: "total", ...lengthIn([figure], unit) }),
  ],
  [
    `(?:main(?! stroke)(?:[ -]?set)?(?: #?\\d(?=:))?|m/?s|pre[ -]?(?:set|main)|set #?[1-9a-d](?= ?[:\\n]))${END}`,
    "main",
  ],
  [
    `broken (${FIGURE}) ?(${UNIT})? ?(?::|as${END}|-)`,
    (figure = "", unit) => ({ kind: "total", ...lengthIn([figure], unit) }),
  ],
  [`(?:skps|skips)${END}`, "medley-set"],
  [`${NUMBER}(?:(?:-\\d+)*) ?laps?${END}`, "laps"],

  // Cues that carry figures.
  [String.raw`build 1 ?- ?(\d)(?!\d)`, (last) => word({ cues: [`descend 1-${last}`] })],
  [`1-(\\d) desc(?:end(?:ing)?)?${END}`, (last) => word({ cues: [`descend 1-${last}`] })],
  [
    String.raw`(desc(?:end(?:ing)?)?|ascend(?:ing)?)\.?(?: ?\(?1 ?(?:-|to|>) ?(\d\d?)(?:(?:,|/| and| &) ?1?\d-1?\d(?!\d))*\)?(?!\d))?(?!\p{L})`,
    (way = "", last) => word({ cues: [`${way.startsWith("d") ? "descend" : "ascend"}${last ? ` 1-${last}` : ""}`] }),
  ],
  [
    String.raw`(?:breath(?:e|ing)?(?: pattern)?(?: every)?|bp|(hypoxic)) ?(\d(?!\d)(?:[/,-]\d(?!\d| ?x))*)(?:rd|th|nd)?(?: strokes?)?(?:( by (?:length|25|50|100))s?)?`,
    (hypoxic, strokes = "", by = "") =>
      word({ cues: [...(hypoxic ? [hypoxic] : []), `breathe ${strokes.replace(/\D/g, "/")}${by}`] }),
  ],
  [
    String.raw`(?:focus|concentrat|think|work(?:ing)? on|keep|every (?:other|\d+(?:th|rd|nd)|\d+(?:-\d+)? strokes)|last |first )(?:(?! r ?:?\d| (?:on|@|at|w/|with) ?:?\d| ${TIME}| rest)[^,;()\n])*`,
    "remark",
  ],
  ...WORDS.filter(startsWithFigure).map(wordRule),

  // Rests, send-offs and paces.
  [
    `(?:(?:@|on) ?)?(?:(\\d+) ?- ?(?=\\d\\d?\\D))?(?<!\\d00 ?- ?)(${TIME}|${BARE}(?<!00)) ?(?:of )?${REST}${BETWEEN}?`,
    (from, time = "", sets) => restOf(time, sets, from),
  ],
  [
    `(${TIME}) ?(?:(?:recovery|rec|off|break)${END}${BETWEEN}?|${BETWEEN})`,
    (time = "", sets, others) => restOf(time, sets ?? others),
  ],
  [
    `(?:rest(?:ing)?(?: for)?|ri|r)(?: ?=|:(?= )|:(?=\\d+ ?s))? ?(?:(\\d+)-)?(${TIME}|${BARE})${BETWEEN}?`,
    (from, time = "", sets) => restOf(time, sets, from),
  ],
  [`(?:full rest|rest as needed|rest)${END}`, () => ({ kind: "rest" })],
  [
    `(?:on|off) (?:css|t-pace)${OFFSET}${END}`,
    (sign, amount) => ({ kind: "css-send-off", seconds: offsetIn(sign, amount) }),
  ],
  [`(?:on |@ ?)(?:base|b)${END}`, "base"],
  [
    `(?:css|t[ -]pace)(?: pace)?${OFFSET}(?!\\p{L})`,
    (sign, amount) => word({ target: { offThresholdS: offsetIn(sign, amount) } }),
  ],
  [
    `(on )?${AT}(?:hold(?:ing)? )?(${CLOCK})(?: ?- ?(${CLOCK}))? ?(?:min)?(?:(?:/|per) ?(?:100 ?(${UNIT})?(?!\\d)|(km|mi)${END})|(base|pace)${END})`,
    (on, fast = "", slow, unit, land, named) => ({
      kind: "pace",
      seconds: [fast, slow ?? fast].map(secondsIn),
      per: land === "km" || land === "mi" ? land : unit === undefined ? undefined : unit.startsWith("y") ? "yd" : "m",
      isSendOff: Boolean(on) || named === "base",
    }),
  ],
  [
    `(?:@|at) ?(${CLOCK}) ?- ?(${CLOCK})`,
    (fast = "", slow = "") => ({ kind: "pace", seconds: [fast, slow].map(secondsIn) }),
  ],
  ["on the minute", () => intervalOf("1:00", "on")],
  [
    `(?:(?:leaving|leave|going|go) )?(?:on|off|every|send[ -]?off:?|interval:?)(?: the| an?)? ?(${TIME}|\\d\\.\\d\\d|${BARE})(?: (?:send[ -]?off|interval|cycle))?`,
    (time = "") => intervalOf(time, "on"),
  ],
  [`${AT}(${TIME}) (?:send[ -]?offs?|interval|cycle|turnaround)${END}`, (time = "") => intervalOf(time, "on")],
  [`(?:in|hold(?:ing)?|target|aim(?:ing)? for) (${TIME})`, (time = "") => intervalOf(time, "in")],
  [
    `${AT}(?:(70\\.3|half[ -]iron(?:man)?|him)|(140\\.6|iron ?man)|olympic|oly) (?:race )?(?:pace|effort)`,
    (half, full) => ({ kind: "pace-of", figures: [half ? 1900 : full ? 3800 : 1500], unit: "m" }),
  ],
  [`(?:race|goal)[ -](?:pace|effort)|rp${END}`, "race-pace"],
  [
    `(?:(?:@|at) ?|(?<=\\d\\d(?:m|yd)? ))(${FIGURE}) ?(${UNIT})? (?:race )?pace`,
    (figure = "", unit) => ({ kind: "pace-of", ...lengthIn([figure], unit) }),
  ],
  [
    `rpe ?(${NUMBER})(?:/10)?(?![\\d-])|(\\d|10)/10(?!\\d)`,
    (effort, outOfTen) => word({ target: { effort: Number(effort ?? outOfTen) } }),
  ],
  [
    String.raw`(?:\d\d-)?([4-9]\d|100) ?%`,
    (percent) => word({ target: { effort: Math.round(Number(percent) / 10) } }, true),
  ],
  [
    String.raw`(?:<|(\d{2,3})-)(\d{2,3}) ?bpm`,
    (low, high) => word({ target: { hr: { ...(low && { low: Number(low) }), high: Number(high) } } }),
  ],
  [
    `(?:@|at) ?(${TIME}|\\d\\.\\d\\d(?! ?\\p{L})|${BARE}(?![%/-]| ?(?:bpm|km|mph)))`,
    (time = "") => intervalOf(time, "at"),
  ],

  // Counts and lengths.
  [
    String.raw`\((?:x ?(\d+)|(\d+) ?(?:x|rounds|times))\)`,
    (after, before) => ({ kind: "times", count: Number(after ?? before), isAfter: true }),
  ],
  [
    `(?:repeat )?(?:${COUNT} (?:rounds?|sets?|times)|(twice))(?: through| thru)?(?: of)?${END}|repeat (?:x ?(\\d+)|(\\d+) ?x)`,
    (count, twice, after, before) => ({
      kind: "times",
      count: countIn(count ?? twice ?? after ?? before),
      isRounds: true,
    }),
  ],
  [
    String.raw`(\d+) ?[x*](?!\p{L})( through| thru)?`,
    (count, through) => ({ kind: "times", count: Number(count), isRounds: Boolean(through) }),
  ],
  [String.raw`(\d\d?) (?=\d+(?:00|25|50|75)'?s${END})`, (count) => ({ kind: "times", count: Number(count) })],
  [String.raw`[x*] ?(\d+)${END}`, (count) => ({ kind: "times", count: Number(count), isAfter: true })],
  [
    `(\\d*(?:00|50|75))'?s${END}|(25)'s`,
    (figure, short = "") => ({ kind: "length", ...lengthIn([figure ?? short], undefined), isLoose: true }),
  ],
  [TIME, (time = "") => ({ kind: "time", seconds: secondsIn(time), isClock: !/m|h|'(?!')/.test(time) })],
  [
    `by (?:(\\d+)(${UNIT})?'?s?|lengths?)`,
    (figure, unit) => ({ kind: "by", ...lengthIn([figure ?? "1"], figure ? unit : "lengths") }),
  ],
  [
    // "100K" is a kick.
    `((?:1?\\d)(?:\\.\\d+)?) ?(?:(km|k)|miles?|mi)${END}`,
    (amount, km) => ({ kind: "length", figures: [Math.round(Number(amount) * (km ? KM_M : MILE_M))], unit: "m" }),
  ],
  [
    String.raw`(\d+(?:[-/]\d+)+|\d+(?: [-/] \d+){2,}|\d{2,}(?:, ?\d{2,}){2,}(?! ?(?:cd|wu|cool|warm)))(?![\d:.]| ?(?:[x*](?!\p{L})|${SECONDS}|${MINUTES})) ?(${UNIT})?`,
    (figures = "", unit) => ({ kind: "length", ...lengthIn(figures.split(/\D+/), unit) }),
  ],
  [`(${FIGURE})(?:[ -]?(${UNIT}))?`, (figure = "", unit) => ({ kind: "length", ...lengthIn([figure], unit) })],

  ...WORDS.filter((one) => !startsWithFigure(one)).map(wordRule),
  [`(?:incl(?:uding|\\.)?|inc)(?!\\p{L})|(?:with|w/) ?(?=\\d+ ?x)`, "including"],
  [`(?:done |swum |broken )?as${END}`, "as"],
  [`all(?= (?:with |w/ ?|on |off |@|r ?:?\\d|:?\\d+ ?(?:${SECONDS}|r)))`, "throughout"],
  [`alt(?:ernat(?:e|ing))?${END}\\.?`, "alternating"],
  [`odds?(?: reps?)?${END}[ :=-]*`, "odds"],
  [`evens?(?: reps?)?${END}(?! pace| split)[ :=-]*`, "evens"],
  [`even (?:pace|splits?)${END}`, () => word({ cues: ["even pace"] })],
  [`(?:^long|long(?= swim|:|$))${END}`, "long"],
  [`long${END}`, () => word({ cues: ["long strokes"] })],
  [
    String.raw`(?:and|&|\+)(?= ?\p{L})(?! then)|w/|@|(?:at|with|w|using|of|the|a|in|for|each|all|pace|effort|set|session|workout|pool|ladder|pyramid|only|to finish)${END}`,
    "filler",
  ],
  [String.raw`[,;+&|]|\.(?!\d)|->|→|(?:and then|then|and|followed by|into)${END}`, "comma"],
  ["/", "slash"],
  ["-", "dash"],
  [":", "colon"],
  [String.raw`[(\[{]`, "open"],
  [String.raw`[)\]}]`, "close"],
  [String.raw`[\p{L}'’]+|\S`, "unknown"],
];

function startsWithFigure([spellings]: (typeof WORDS)[number]): boolean {
  return /^\W*\d/.test(spellings);
}

function wordRule([spellings, manner]: (typeof WORDS)[number]): Rule {
  return [`(?:${spellings.replaceAll(" ", "[ -]?")})${END}`, () => word(manner)];
}

/** Compiled on first use, since most athletes never swim. */
let compiled: (readonly [RegExp, Rule[1]])[] | undefined;

/** Every character but spaces ends up in a token, so nothing is passed over. */
export function tokenise(text: string): Token[] {
  compiled ??= RULES.map(([pattern, read]) => [new RegExp(pattern, "uy"), read] as const);
  // A few capitals grow when lowered, which would move every later span.
  const lower = text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const tokens: Token[] = [];
  for (let from = 0; from < lower.length; ) {
    if (lower[from] === " ") from += 1;
    else {
      const token = tokenAt(lower, from, compiled);
      tokens.push(token);
      from = token.to;
    }
  }
  return tokens;
}

function tokenAt(text: string, from: number, rules: NonNullable<typeof compiled>): Token {
  for (const [pattern, read] of rules) {
    pattern.lastIndex = from;
    const found = pattern.exec(text);
    if (!found) continue;
    const groups = found.length > 1 ? found.slice(1) : found;
    const meaning = typeof read === "string" ? ({ kind: read } as Meaning) : read(...groups);
    return { ...meaning, from, to: pattern.lastIndex };
  }
  return { kind: "unknown", from, to: from + 1 };
}
