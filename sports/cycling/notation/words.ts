import { round } from "../../../src/domain/measures/numbers.ts";
import { decimal, type Meaning, type Spelling, spellingsOf } from "../../../src/domain/workout/notation/lexicon.ts";
import type { Word } from "../../../src/domain/workout/notation/vocabulary.ts";
import type { Band, Target } from "../../../src/domain/workout/workout.ts";

function spelt(spellings: string, word: Word): [string, Word][] {
  return spellings.split(",").map((spelling) => [spelling, word]);
}

const zone = (name: string): Pick<Word, "target"> => ({ target: { zone: name } });
/** A workout known only by its type and its whole length: hard work and its recoveries, taken together. */
const MIXED = { effort: 6 };
const CLIMB = { inclinePercent: 6, effort: 7 };

// The loose words' meanings are conventions, and each is told to the athlete.
export const RIDE_WORDS: Readonly<Record<string, Word>> = Object.fromEntries([
  ...spelt("easy,ez,e,facile,easy spin,easy spinning,spin easy,easy pedalling,easy pedaling", zone("easy")),
  ...spelt("very easy,recovery ride,recovery spin,active recovery,soft pedal,soft pedalling", zone("Z1")),
  ...spelt("gentle,light,relaxed,conversational", { ...zone("easy"), reading: "easy" }),
  ...spelt("endurance,end,aerobic,base", zone("endurance")),
  ...spelt("steady,moderate", { ...zone("endurance"), reading: "endurance" }),
  ...spelt("tempo", zone("tempo")),
  ...spelt("sweet spot,sweet-spot,sweetspot,sst,ss", zone("sweet spot")),
  ...spelt("threshold,thresh,thr,lt,lactate threshold,seuil", zone("threshold")),
  ...spelt("ftp", { target: { powerShare: { low: 1, high: 1 } } }),
  ...spelt("vo2max,vo2 max,vo2,v02,v02max,v02 max,pma", { ...zone("VO2max"), unbroken: MIXED }),
  ...spelt("anaerobic", { ...zone("Z6"), unbroken: MIXED }),
  ...spelt("neuromuscular", { ...zone("Z7"), unbroken: MIXED }),
  ...spelt("hard,fast", { target: { effort: 8 }, reading: "RPE8" }),
  ...spelt("very hard", { target: { effort: 9 }, reading: "RPE9" }),
  ...spelt("all out,all-out,max,max effort,maximal,flat out,full gas", { target: { effort: 10 } }),
  ...spelt("sprint,sprints,standing start,standing starts,stomps", { target: { effort: 10 }, usualS: 15 }),
  ...spelt("high cadence,fast pedal,fast pedals,fast pedalling,fast pedaling,spin-ups,spin ups,spinups,spin-up", {
    target: { cadenceRpm: { low: 100, high: 110 } },
    reading: "100-110rpm",
  }),
  ...spelt("low cadence,big gear,overgear,over-gear,torque", {
    target: { cadenceRpm: { low: 55, high: 65 } },
    reading: "55-65rpm",
  }),
  ...spelt("uphill,hill,climb,climbs,climbing", { target: {}, slope: CLIMB }),
  ...spelt("long,long ride,sortie longue", { ...zone("endurance"), isTitle: true, type: "long" }),
  ...spelt("hills,hill repeats,hill reps", { target: CLIMB, isTitle: true, unbroken: MIXED }),
  ...spelt("tabata,tabatas,pyramid,ladder", { target: { effort: 8 }, isTitle: true, unbroken: MIXED }),
  ...spelt("race,time trial,tt,crit", { target: { effort: 8 }, isTitle: true }),
  ...spelt("ftp test,test", { target: { effort: 9 }, isTitle: true, type: "test" }),
  ...spelt("indoor,indoors,trainer,indoor trainer,turbo,turbo trainer,rollers,zwift,erg,erg mode,home trainer", {
    target: {},
    isTitle: true,
    setting: "indoor",
  }),
  ...spelt(
    "outdoor,outdoors,outside,road,gravel,mtb,hilly,rolling,flat,group,club,social,coffee,cafe,commute,optional,fasted,workout,session",
    { target: {}, isTitle: true },
  ),
  ...spelt(
    "seated,standing,out of the saddle,aero,aero position,in aero,aero bars,single leg,single-leg,each leg,single leg drills,single-leg drills,one leg,one-legged,drill,drills",
    {
      target: {},
      isRemark: true,
    },
  ),
]);

const re = String.raw;
const PERCENT = re`(\d{1,4}(?:\.\d)?)`;
const WATTS = re`(\d,\d{3}|\d{1,5})`;
const W = "(?:watts?|w(?!/(?! ?\\d+ ?(?:min|s|')))(?!/[ou]\\b))";
const OF_FTP = "(?: ?(?:of )?(?:ftp|cp))?";
const TO = " ?(?:-|to) ?";
const TOWARDS = " ?(?:-?>|→|-|(?:up |down )?to) ?";
const RAMP = "(?:ramp(?:ing)?(?: up| down)?|build(?:ing)?|progressive)(?: from)? ?@? ?";
const ZONE = "(?:z|zone ?|l|level )";
export const OVER_UNDER = "(?:over[ /-]?unders?|under[ /-]?overs?|o/us?|criss[ -]?cross)";
const RPM = "(?:rpm|cadence|cad)";
/** Below this, a bare percentage is a gradient. */
const LEAST_POWER_PERCENT = 26;

function target(value: Target, reading?: string): Meaning {
  return { kind: "target", target: value, reading };
}

function band(first: number, second: number): Band {
  return { low: Math.min(first, second), high: Math.max(first, second) };
}

function power(key: "powerShare" | "powerW", isRamp = false): Spelling[1] {
  const read = (text: string): number =>
    key === "powerW" ? Number(text.replace(",", "")) : round(decimal(text) / 100, 3);
  return ([first = "", second = first]) => {
    const [from, to] = [read(first), read(second)];
    return target({ [key]: band(from, to), ...(isRamp && from !== to && { ramp: from < to ? "up" : "down" }) });
  };
}

const cadence: Spelling[1] = ([first, second = first]) => target({ cadenceRpm: band(Number(first), Number(second)) });

const zones: Spelling[1] = ([first, second = first]) => {
  const [low, high] = [Number(first), Number(second)];
  if (high < low || high > low + 1) return undefined;
  return target({ zone: low === high ? `Z${low}` : `Z${low}-Z${high}` });
};

/** How riders write power, cadence and recoveries. These are tried before the words that every sport shares. */
export const RIDE_SPELLINGS = spellingsOf([
  [`${RAMP}${PERCENT} ?%?${TOWARDS}${PERCENT} ?%${OF_FTP}`, power("powerShare", true)],
  [`${RAMP}${WATTS} ?w?${TOWARDS}${WATTS} ?${W}`, power("powerW", true)],
  [`(?:from )?${PERCENT} ?%?${TOWARDS}${PERCENT} ?%${OF_FTP} ramp`, power("powerShare", true)],
  [`(?:from )?${WATTS} ?w?${TOWARDS}${WATTS} ?${W} ramp`, power("powerW", true)],
  [`(?:from |(?=[\\d.% ]+(?:-?>|→)))${PERCENT} ?%?${TOWARDS}${PERCENT} ?%${OF_FTP}`, power("powerShare", true)],
  [`(?:from |(?=[\\dw ]+(?:-?>|→)))${WATTS} ?w?${TOWARDS}${WATTS} ?${W}`, power("powerW", true)],
  [
    `${PERCENT}(?: ?%?${TO}${PERCENT})? ?(?:%|percent|pct)(?! ?(?:incline|grade|gradient))( ?(?:of )?(?:ftp|cp))?`,
    ([first, second, ofFtp], units) =>
      ofFtp || decimal(second ?? first) >= LEAST_POWER_PERCENT
        ? power("powerShare")([first, second], units)
        : undefined,
  ],
  [`${WATTS}(?: ?w?${TO}${WATTS})? ?${W}`, power("powerW")],
  [
    re`(?:if ?(\d?\.\d\d?)(?:${TO}(\d?\.\d\d?))?)`,
    ([first, second = first]) => target({ powerShare: band(Number(first), Number(second)) }),
  ],
  [re`(\d?\.\d\d?) ?if`, ([share]) => target({ powerShare: band(Number(share), Number(share)) })],
  [re`(?:cadence )?(\d{2,3})(?:${TO}(\d{2,3}))? ?${RPM}`, cadence],
  [re`${RPM}:? ?(\d{2,3})(?:${TO}(\d{2,3}))?`, cadence],
  [
    re`(?:(?:>|over |above )(?=\d+ ?rpm)|(?=\d+\+))(\d{2,3})\+? ?${RPM}`,
    ([least]) => target({ cadenceRpm: band(Number(least), Number(least) + 10) }, `${least}-${Number(least) + 10}rpm`),
  ],
  [re`(?:power )?${ZONE}([1-7])(?: ?(?:-|/|to) ?${ZONE}?([1-7])(?![\d:']| ?(?:min|x|s\b|m\b|h\b)))?`, zones],
  [
    re`(\d{2,3}) ?bpm(?! (?:max|cap|ceiling))`,
    ([bpm]) => target({ hr: band(Number(bpm) - 3, Number(bpm) + 3) }, "3bpm either side"),
  ],
  [
    "spin(?:ning)?(?![ -]?ups?\\b| easy)|rests?|jog|coast(?:ing)?|soft[ -]?pedal(?:l?ing)?",
    () => ({ kind: "role", role: "spin" }),
  ],
  [re`(?<=(?:@|at) ?)(10|\d)/10`, ([effort]) => target({ effort: Number(effort) })],
  // No heart rate or share of FTP is held this high.
  [
    re`(?<=(?:@|at) ?)([2-9]\d\d)(?![%:]| ?[-%mb])`,
    ([watts]) => target({ powerW: band(Number(watts), Number(watts)) }, "watts"),
  ],
  [
    re`(?:<|under |below |up to )(\d\d) ?%${OF_FTP}`,
    ([most]) =>
      target(
        { powerShare: band(round((Number(most) - 20) / 100, 2), Number(most) / 100) },
        `${Number(most) - 20}-${most}%`,
      ),
  ],
  [re`w(?= \d)`, () => ({ kind: "with" })],
  [re`(?:-?>|→)(?= ?\d+ ?(?:min|h|s|'|x))`, () => ({ kind: "break" })],
  ["rbi|ri|rb", () => ({ kind: "recovery" })],
  [
    "(?:roll|ride|spin) (?:back )?down|descend|recover(?:y|ing)? (?:on|during) the (?:descent|way down|downhill)",
    () => ({ kind: "back" }),
  ],
  ["(?:as|alternating|alternate)(?: between)?:?", () => ({ kind: "as" })],
  [re`(?<=\d.*)${OVER_UNDER}(?=:? ?(?:\(|\d+ ?(?:m|s|'|")))`, () => ({ kind: "as" })],
  [OVER_UNDER, () => ({ kind: "target", target: {}, isTitle: true })],
  ["keep(?:ing)?(?: (?:it|your))?|hold(?:ing)?|stay(?:ing)?(?: in)?|aim(?:ing)? for", () => ({ kind: "filler" })],
  ["transition", () => ({ kind: "role", role: "transition" })],
  [
    "(?:bike )?ride|riding|bike|biking|cycle|cycling|v[ée]lo|free ?ride|(?:on )?the|intervals?|efforts?(?! \\d)|blocks?|power|each|(?:main(?: set)?|ms):?|total",
    () => ({ kind: "filler" }),
  ],
]);
