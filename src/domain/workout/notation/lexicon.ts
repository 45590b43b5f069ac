import { round } from "../../measures/numbers.ts";
import { parseDistanceM, parseDurationS } from "../../measures/quantities.ts";
import { HALF_MARATHON_M, HOUR_S, KM_M, MARATHON_M, MILE_M, type Units, unitLengthM } from "../../measures/units.ts";
import type { Climb, Step, StepRole, Target } from "../workout.ts";
import { heightOfFeet } from "./height.ts";
import type { Span } from "./source.ts";
import type { Word } from "./word.ts";

export type Length = Pick<Step, "distanceM" | "durationS">;

type Punctuation = "comma" | "break" | "slash" | "open" | "close";
type Link = "at" | "in" | "with" | "including" | "first" | "last" | "recovery" | "between" | "between-sets";
type Mark = Punctuation | Link | "lap" | "range" | "filler" | "or" | "to" | "back" | "progression" | "as";

/** `reading` tells the athlete how loose words were taken. */
export type Meaning = { reading?: string } & (
  | { kind: Mark }
  | { kind: "count" | "count-after" | "number"; value: number }
  | { kind: "length"; length: Length; form?: "clock" | "m"; bareM?: number }
  | { kind: "ladder"; rungs: Meaning[] }
  | { kind: "role"; role: StepRole }
  | { kind: "climb"; key: keyof Climb; heightM: number }
  | ({ kind: "target" } & Word)
);

export type Token = Meaning & Span;

/** Undefined when the words only look right, as "4:75" does. */
type Reader = (groups: (string | undefined)[], units: Units) => Meaning | undefined;

export type Spelling = readonly [pattern: string, read: Reader];
export type Lexicon = readonly (readonly [RegExp, Reader])[];

const re = String.raw;
const NUMBER = re`\d+(?:[.,]\d+)?`;
const WHOLE = re`\d{1,3}`;
const CLOCK = re`\d{1,2}[:'][0-5]\d"?`;
const TO = " ?(?:-|to) ?";
const PER = " ?(?:min(?:ute)?s? ?)?(?:/|per) ?(km|k|kilomet(?:er|re)|mile|mi)";
const DISTANCE = `${NUMBER}[ -]?(?:kilomet(?:er|re)s?|kms?|k|miles?|mi|met(?:er|re)s?|m|yards?|yds?)`;
const RACE = "half[ -]?marathon|half|hm|marathon|mile";
const HOURS = "(?:hours?|hrs?|h)";
const MINUTES = "(?:minutes?|mins?|mn|')";
const SECONDS = `(?:seconds?|secs?|s|"|'')`;
/** Digits that end a time, as in "1h30", unless they start the next quantity. */
const TAIL = re`[0-5]\d(?![\d:]|[.,]\d| ?[x*%])`;
const RUNG_UNIT = `(?: ?(?:kms?|k|miles?|mi|met(?:er|re)s?|${MINUTES}|${SECONDS}|m))`;
const ANY_UNIT = `(?:kilomet(?:er|re)s?|kms?|k|miles?|mi|met(?:er|re)s?|${HOURS}|${MINUTES}|${SECONDS}|m)`;
const HEIGHT = re`(\d{1,2}[,. ]\d{3}|\d{1,5})`;
const HEIGHT_UNIT = "(met(?:er|re)s?|m|feet|foot|ft)";
const UP = re`d\+|(?:elevation |elev\.? |vertical |total )?(?:gain|ascent)|climb(?:ing)?|vert(?:ical)?|elevation(?! loss)|elev|d[eé]nivel[eé](?: positif)?`;
const DOWN = "d-|(?:elevation |vertical |total )?(?:loss|descent)|descending";
const STEP_END = re`(?= *(?:$|[,;)\n]|\/? *-\d))`;
const HEART = "(?:hr|heart[ -]rate)";
const CEILING = "(?:<=?|≤|under|below|max|cap(?:ped)?(?: at)?|up to)";

/** What runners write for the two road races. Any other spelling of these numbers is taken to the letter. */
export const ROUNDED_RACES_M: Readonly<Record<string, number>> = {
  "21.1km": HALF_MARATHON_M,
  "13.1mi": HALF_MARATHON_M,
  "42.2km": MARATHON_M,
  "26.2mi": MARATHON_M,
};

export function decimal(text = ""): number {
  return Number(text.replace(",", "."));
}

function unitM(word: string | undefined, units: Units): number {
  if (word === undefined) return unitLengthM(units);
  return word.startsWith("m") ? MILE_M : KM_M;
}

/** To the metre, or to a thousandth of a mile: no finer than the printer writes. */
export function distanceOf(written = ""): number | undefined {
  const text = written.replace(/(?<=\d)-/, "");
  const short = text
    .replace(",", ".")
    .replace(/ ?k.*/, "km")
    .replace(/ ?mi.*/, "mi");
  const distanceM = ROUNDED_RACES_M[short] ?? parseDistanceM(text);
  if (distanceM === undefined || distanceM === HALF_MARATHON_M || distanceM === MARATHON_M) return distanceM;
  return short.endsWith("mi") ? round(distanceM / MILE_M, 3) * MILE_M : Math.round(distanceM);
}

function distance(text: string | undefined, form?: "m"): Meaning | undefined {
  const distanceM = distanceOf(text);
  const bareM = form && decimal(text?.replace(/,(?=\d{3})| ?m/g, ""));
  return distanceM === undefined ? undefined : { kind: "length", length: { distanceM }, form, bareM };
}

function duration(text = "", form?: "clock"): Meaning | undefined {
  const durationS = parseDurationS(text.replace("''", "s").replace("mn", "min"));
  return durationS === undefined ? undefined : { kind: "length", length: { durationS: Math.round(durationS) }, form };
}

function amountOf(amount: number, unit = ""): Meaning | undefined {
  if (unit === "") return { kind: "number", value: amount };
  if (unit === "m") return distance(`${amount}m`, "m");
  return duration(`${amount}${unit}`) ?? distance(`${amount}${unit}`);
}

/** "8-10km" is its middle, and "3 or 4 miles" its first. */
const lengthRange: Reader = ([low, lowUnit, link, high, unit]) => {
  if (lowUnit && lowUnit !== unit) return undefined;
  const isChoice = link === "or";
  if (!isChoice && decimal(low) >= decimal(high)) return undefined;
  const amount = isChoice ? decimal(low) : round((decimal(low) + decimal(high)) / 2, 3);
  const meaning = amountOf(amount, unit);
  const reading = `${amount}${unit ?? ""}, the ${isChoice ? "first of the choice" : "middle of the range"}`;
  return meaning && { ...meaning, reading };
};

function countRange(kind: "count" | "count-after" | "number"): Reader {
  return ([low, link, high]) => {
    const value = link === "or" ? Number(low) : Math.floor((Number(low) + Number(high)) / 2);
    const reading = `${value}, the ${link === "or" ? "first of the choice" : "middle of the range, rounded down"}`;
    return Number(low) < Number(high) ? { kind, value, reading } : undefined;
  };
}

/** A rung with no unit of its own takes the last one's. */
const ladder: Reader = ([text = ""]) => {
  const written = text.split(/[-/]/.test(text) ? / ?[-/] ?/ : /, ?/);
  const unitOf = (rung = ""): string => rung.replace(/^[\d.,]+ ?/, "");
  const rungs = written.map((rung): Meaning | undefined => {
    const unit = unitOf(rung) || unitOf(written.at(-1));
    return amountOf(Number.parseFloat(rung.replace(",", ".")), unit);
  });
  return rungs.every((rung) => rung !== undefined) ? { kind: "ladder", rungs } : undefined;
};

function target(value: Target): Meaning {
  return { kind: "target", target: value };
}

const pace: Reader = ([first = "", second = first, unit], units) => {
  const seconds = [first, second].map((clock) => parseDurationS(clock.replace("'", ":").replace('"', "")) ?? 0);
  const sPerKm = seconds.map((perUnitS) => (perUnitS * KM_M) / unitM(unit, units));
  return target({ pace: { fastSPerKm: Math.min(...sPerKm), slowSPerKm: Math.max(...sPerKm) } });
};
const racePace: Reader = ([race]) => {
  const racePaceM = distanceOf(race);
  return racePaceM === undefined ? undefined : target({ racePaceM });
};
const racePaceRange: Reader = ([first, second]) => {
  const racePaceM = Math.max(distanceOf(first) ?? Number.NaN, distanceOf(second) ?? Number.NaN);
  return racePaceM > 0 ? { ...target({ racePaceM }), reading: "the slower of the two" } : undefined;
};
const effortRange: Reader = ([low, high]) => {
  const middle = (decimal(low) + decimal(high)) / 2;
  return { ...target({ effort: middle }), reading: `RPE${middle}, the middle of the range` };
};
const heartRange: Reader = (ends) =>
  target({ hr: { low: Math.min(...ends.map(Number)), high: Math.max(...ends.map(Number)) } });
const heartCeiling: Reader = ([bpm]) => target({ hr: { high: Number(bpm) } });
const effort: Reader = ([level]) => target({ effort: decimal(level) });
const incline: Reader = ([percent]) => target({ inclinePercent: decimal(percent) });
const speed: Reader = ([amount, unit]) =>
  target({ speedMPerS: (round(decimal(amount), 2) * unitM(unit, "metric")) / HOUR_S });

const speedRange: Reader = ([low, high, unit], units) => {
  const middle = speed([`${(decimal(low) + decimal(high)) / 2}`, unit], units);
  return middle && { ...middle, reading: "the middle of the range" };
};

function climb(key: keyof Climb, reading?: string): Reader {
  return ([digits = "", unit], units) => {
    const amount = Number(digits.replace(/\D/g, ""));
    const isFeet = unit ? /^[f']/.test(unit) : units === "imperial";
    return {
      kind: "climb",
      key,
      heightM: isFeet ? heightOfFeet(amount) : amount,
      reading: unit ? reading : isFeet ? "feet" : "metres",
    };
  };
}

/** With no unit, "D+" is metres, as it is wherever people write it. */
function inMetres(read: Reader): Reader {
  return ([digits, unit = "m"], units) => read([digits, unit], units);
}

function mark(kind: Mark): Reader {
  return () => ({ kind });
}

function role(name: StepRole): Reader {
  return () => ({ kind: "role", role: name });
}

/** A match never ends inside a word or a number. */
export function wholeWords(pattern: string): RegExp {
  return new RegExp(re`(?:${pattern})(?!(?<=\p{L})(?!x ?\d)\p{L}|(?<=\d)\d)`, "uy");
}

const SPELLINGS: readonly Spelling[] = [
  [re`\+?${HEIGHT} ?${HEIGHT_UNIT}? ?(?:of |de )?d\+`, inMetres(climb("ascentM"))],
  [`-?${HEIGHT} ?${HEIGHT_UNIT}? ?(?:of |de )?d-`, inMetres(climb("descentM"))],
  [re`d\+ ?:? ?${HEIGHT}(?: ?${HEIGHT_UNIT})?`, inMetres(climb("ascentM"))],
  [`d- ?:? ?${HEIGHT}(?: ?${HEIGHT_UNIT})?`, inMetres(climb("descentM"))],
  [`-?${HEIGHT} ?(?:${HEIGHT_UNIT} ?)?(?:of )?(?:${DOWN})`, climb("descentM")],
  [re`\+?${HEIGHT} ?(?:(met(?:er|re)s?|m|feet|foot|ft|') ?)?(?:of |de )?(?:${UP})`, climb("ascentM")],
  [`(?:${UP}):? ${HEIGHT} ?${HEIGHT_UNIT}`, climb("ascentM")],
  [`(?:${DOWN}):? ${HEIGHT} ?${HEIGHT_UNIT}`, climb("descentM")],
  // In "2km + 400m" and "2km+800m+400m" the sign only separates steps.
  [re`(?<=^[^+]*[ (])\+${HEIGHT} ?${HEIGHT_UNIT}${STEP_END}`, climb("ascentM", "the climb")],
  [re`${HEIGHT} ?${HEIGHT_UNIT}\+${STEP_END}`, climb("ascentM", "the climb")],
  [re`(?<=\+[\d,. ]+[a-z]+[ /]+)-${HEIGHT} ?${HEIGHT_UNIT}`, climb("descentM")],
  [`(${WHOLE}) ?(-|to|or) ?(${WHOLE}) ?(?:[x*]|times|(?:sets?|reps?|rounds?) of)`, countRange("count")],
  [`[x*] ?(${WHOLE})(-)(${WHOLE})(?! ?${ANY_UNIT})`, countRange("count-after")],
  [`(${WHOLE}) ?(-|to|or) ?(${WHOLE})(?= strides)`, countRange("number")],
  [re`(${NUMBER}) ?(?:[x*]|times|(?:sets?|reps?|rounds?) of)`, ([n]) => ({ kind: "count", value: decimal(n) })],
  [re`[x*] ?(\d+)`, ([n]) => ({ kind: "count-after", value: decimal(n) })],

  [`(${CLOCK})(?:${TO}(${CLOCK}))?(?:${PER}(?: pace)?| pace)`, pace],
  [`(${CLOCK})${TO}(${CLOCK})(?:${PER})?`, pace],
  [`(?:@|at) ?(${CLOCK})(?:${TO}(${CLOCK}))?(?:${PER})?(?: pace)?`, pace],
  [
    `(${NUMBER}) ?min(?:ute)?s? ?(?:/|per) ?(km|mile|mi)`,
    ([n, unit], units) => pace([`${n}min`, undefined, unit], units),
  ],
  [`(${NUMBER})${TO}(${NUMBER}) ?(km/h|kmh|kph|mph)`, speedRange],
  [`(${NUMBER}) ?(km/h|kmh|kph|mph)`, speed],
  [
    `(?:(?:@|at) ?)?(${NUMBER} ?k|${RACE}) ?(?:-|to|or|/) ?(${NUMBER} ?k|${RACE})[ -]?(?:race )?(?:pace|effort)`,
    racePaceRange,
  ],
  [`(${DISTANCE}|${RACE})[ -]?(?:race )?(?:pace|effort)`, racePace],
  [`(?:@|at) ?(${NUMBER} ?k|half[ -]?marathon|half|hm|mile)(?:[ -]?(?:race )?(?:pace|effort))?`, racePace],
  [re`(?:${HEART} ?)?(\d{2,3})${TO}(\d{2,3}) ?(?:bpm|hr)`, heartRange],
  [re`${HEART} ?(\d{2,3})${TO}(\d{2,3})`, heartRange],
  [
    re`(?:${HEART} ?)?${CEILING} ?(?:${HEART} ?)?(\d{2,3})(?: ?bpm|(?! ?(?:[%:'"]|${SECONDS}\b|${MINUTES}\b|k?m\b|mi)))`,
    heartCeiling,
  ],
  [re`(\d{2,3}) ?bpm (?:max|cap|ceiling)`, heartCeiling],
  // Slashes between lengths that have units only separate steps.
  [`((?:(?:${NUMBER}${RUNG_UNIT}? ?- ?){2,}|(?:${NUMBER}/){2,})${NUMBER}${RUNG_UNIT}?)`, ladder],
  [re`((?:\d{1,4}, ?){3,}\d{1,4}${RUNG_UNIT})`, ladder],
  [`(?:rpe ?|effort )(${NUMBER})${TO}(${NUMBER})(?:/10)?`, effortRange],
  [re`(${NUMBER}) ?(${ANY_UNIT})? ?(-|to|or) ?(${NUMBER})(?![:%]|[.,]\d| ?[x*%])(?: ?(${ANY_UNIT}))?`, lengthRange],
  [`(?:rpe ?|effort )?${NUMBER}(?::[0-5]\\d)?${TO}${NUMBER}`, mark("range")],
  [`(?:rpe ?|effort )(${NUMBER})(?:/10)?`, effort],
  [`(${NUMBER})(?:/10 (?:effort|rpe)| rpe)`, effort],
  [`(?:incline|grade|gradient) (-?${NUMBER}) ?%`, incline],
  [`(-?${NUMBER}) ?% ?(?:incline|grade|gradient)`, incline],
  // Above 30 it would more likely be a share of a heart rate or of an effort.
  [re`((?:[12]?\d)(?:[.,]\d+)?) ?%`, incline],

  [re`(\d+:\d\d:\d\d)`, ([text]) => duration(text)],
  [re`(\d+:\d\d) ?min(?:ute)?s?`, ([text]) => duration(text)],
  [re`(\d+:\d\d)`, ([text]) => duration(text, "clock")],
  [re`(${NUMBER} ?${HOURS}(?: ?\d+ ?${MINUTES}|\d+m|${TAIL})?)`, ([text]) => duration(text)],
  [`(${NUMBER} ?${SECONDS})`, ([text]) => duration(text)],
  [re`(\d+ ?(?:${MINUTES}|m))(\d\d?)${SECONDS}`, ([minutes, seconds]) => duration(`${minutes}${seconds}s`)],
  [re`(\d+ ?${MINUTES})(${TAIL})(?! ?(?:k?m|mi))`, ([minutes, seconds]) => duration(`${minutes}${seconds}s`)],
  [re`(\d+ ?${MINUTES} [0-5]?\d ?${SECONDS})(?! (?:jog|walk|rest|rec|off))`, ([text]) => duration(text)],
  [`(${NUMBER} ?${MINUTES})`, ([text]) => duration(text)],
  [`(${NUMBER} ?m)`, ([text]) => distance(text, "m")],
  [`(${DISTANCE}|mile|half[ -]marathon)`, ([text]) => distance(text)],
  [re`(${NUMBER})(?![.,]\d| ?(?:%|bpm))`, ([n]) => ({ kind: "number", value: decimal(n) })],

  [
    "(?:until|till) (?:(?:i|you) )?(?:(?:press|hit) )?(?:the )?lap(?: button| press)?|lap(?:[ -]button| press)",
    mark("lap"),
  ],
  ["warm[ -]?up|w/u|wu", role("warmup")],
  ["(?:cool|warm)[ -]?down|c/d|cd", role("cooldown")],
  [re`(?<=(?:jog|walk|hike)(?:ging|ing)?[ -])(?:back down|down(?:hill)?|back)|equal(?: time| distance)?`, mark("back")],
  ["jog(?:ging|ged|s)?(?:-(?=down|back))?|jg", role("jog")],
  ["walk(?:ing|ed|s)?(?:-(?=down|back))?", role("walk")],
  ["(?:power[ -]?)?hik(?:e|ing)", role("walk")],
  ["stand(?:ing)?|rests?", role("stand")],
  ["between (?:the )?sets", mark("between-sets")],
  ["(?:in )?between(?: (?:each|reps|repetitions))?|after each|off", mark("between")],
  ["(?:recover(?:y|ies)?|r[eé]cup|rec)[.:=]?|r ?[:=]", mark("recovery")],
  [re`including|incl\.?|inc\.?|of which|dont`, mark("including")],
  ["(?:the )?first", mark("first")],
  ["(?:the )?(?:last|final)", mark("last")],
  ["progressi(?:on|ve)|from|building", mark("progression")],
  ["(?:down )?to|-?>|→", mark("to")],
  ["or|ou", mark("or")],
  ["with|w/|avec", mark("with")],
  ["@|at", mark("at")],
  ["in", mark("in")],
  [re`run(?:ning)?|go|reps|repeats|for|of|on|pace|main set|(?<!\d):|!`, mark("filler")],
  [",", mark("comma")],
  [re`[;+\n]|\.(?!\d)|(?:and )?then|followed by|and|&|plus`, mark("break")],
  ["/", mark("slash")],
  [re`[(\[]`, mark("open")],
  [re`[)\]]`, mark("close")],
];

export function spellingsOf(spellings: readonly Spelling[]): Lexicon {
  return spellings.map(([pattern, read]) => [wholeWords(pattern), read]);
}

/** The words that every sport shares, in the order they are tried. */
export const LEXICON = spellingsOf(SPELLINGS);
