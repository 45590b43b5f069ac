import { formatClock } from "../../text/format.ts";
import { type Message, message } from "../../text/message.ts";
import type { Performance } from "../activity/activity.ts";
import { round, roundTo } from "../measures/numbers.ts";
import { parseDurationS } from "../measures/quantities.ts";
import { MINUTE_S, type Units, YARD_M } from "../measures/units.ts";
import { Refusal, refusal } from "../refusal.ts";
import type { Pool } from "../workout/workout.ts";
import type { Athlete } from "./athlete.ts";

// Critical swim speed (CSS) is kept in metres a minute, and is said as a time for 100 of the pool's unit.

export type PoolUnit = Pool["unit"];

export const POOL_UNIT_M: Record<PoolUnit, number> = { m: 1, yd: YARD_M };

/** From a hotel's pool to the longest lidos. */
const POOL_LENGTH_M = { low: 10, high: 140 };
/** The 1,500 m record is 0:58 for each 100 m, and 0:56 in a short pool. At the slow end nobody swims 400 m unbroken. */
const CSS_S_PER_100_M = { low: 55, high: 300 };
const COURSES: Record<string, string> = { scy: "25yd", scm: "25m", lcm: "50m", olympic: "50m" };
const UNIT = "(m|met(?:er|re)s?|y|yds?|yards?)";
const TIME = String.raw`(\d+:\d\d(?:\.\d+)?|\d+ ?min(?: ?\d+ ?s)?|\d+(?:\.\d+)? ?s)`;

function unitNamed(word: string | undefined): PoolUnit | undefined {
  if (word === undefined) return undefined;
  return word.startsWith("y") ? "yd" : "m";
}

function tidy(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ");
}

/** `25m`, `25yd`, `33.3m`, `SCY`, `SCM` or `LCM`. */
export function parsePool(text: string): Pool | undefined {
  const tidied = tidy(text).replace(/ pool$/, "");
  const spelt = Object.hasOwn(COURSES, tidied) ? (COURSES[tidied] ?? "") : tidied;
  const [, amount = "", word] = new RegExp(String.raw`^(\d+(?:[.,]\d+)?)[ -]?${UNIT}$`).exec(spelt) ?? [];
  const unit = unitNamed(word);
  if (!unit) return undefined;
  const given = Number(amount.replace(",", "."));
  // Three lengths of a "33 m" pool make 100.
  const lengthM = round((given >= 33 && given <= 33.34 ? 100 / 3 : given) * POOL_UNIT_M[unit], 4);
  return lengthM >= POOL_LENGTH_M.low && lengthM <= POOL_LENGTH_M.high ? { lengthM, unit } : undefined;
}

/** A recorded length, or undefined when no pool has it. Its unit is the one in which it is a round figure. */
export function poolAt(lengthM: number | undefined): Pool | undefined {
  if (lengthM === undefined || lengthM < POOL_LENGTH_M.low || lengthM > POOL_LENGTH_M.high) return undefined;
  const offThirdsM = (unitM: number): number => Math.abs(lengthM - roundTo(lengthM, unitM / 3));
  return { lengthM, unit: offThirdsM(YARD_M) < 0.006 && offThirdsM(1) > 0.006 ? "yd" : "m" };
}

/** `1500m`, `1650yd`. */
export function swimDistanceText(distanceM: number, unit: PoolUnit): string {
  return `${Math.round(distanceM / POOL_UNIT_M[unit])}${unit}`;
}

export function poolText({ lengthM, unit }: Pool): string {
  return `${round(lengthM / POOL_UNIT_M[unit], 1)}${unit}`;
}

/** The pool that they named, or else the usual one for their units. */
export function poolOf({ pool }: Pick<Athlete, "pool">, units: Units): Pool {
  return pool ?? (units === "imperial" ? { lengthM: 22.86, unit: "yd" } : { lengthM: 25, unit: "m" });
}

/** Seconds for 100 of the unit, at a speed in metres a minute. */
export function hundredS(mPerMin: number, unit: PoolUnit): number {
  return (100 * POOL_UNIT_M[unit] * MINUTE_S) / mPerMin;
}

/** `1:50/100m`, or `1:58-2:02/100yd` for two paces. Both are seconds for 100 of the unit. */
export function swimPaceText(unit: PoolUnit, fastS: number, slowS = fastS): string {
  return `${[...new Set([formatClock(fastS), formatClock(slowS)])].join("-")}/100${unit}`;
}

export function cssText(mPerMin: number, unit: PoolUnit): string {
  return swimPaceText(unit, hundredS(mPerMin, unit));
}

export function isPossibleCss(mPerMin: number): boolean {
  const paceS = hundredS(mPerMin, "m");
  return paceS >= CSS_S_PER_100_M.low && paceS <= CSS_S_PER_100_M.high;
}

/** CSS is about the pace of a race this long. Time grows with distance to this power. */
const CSS_RACE = { distanceM: 1500, exponent: 1.06 };

/** The CSS of someone for whom this unbroken swim was all-out. */
export function cssOfSwim({ distanceM, durationS }: Performance): number {
  return ((MINUTE_S * distanceM) / durationS) * (distanceM / CSS_RACE.distanceM) ** (CSS_RACE.exponent - 1);
}

/** The time of an all-out pool swim at this CSS. */
export function swimTimeS(mPerMin: number, distanceM: number): number {
  return cssOfSwim({ distanceM, durationS: 1 }) / mPerMin;
}

/** The times of an all-out 400 and 200. */
export interface SwimTest {
  longS: number;
  shortS: number;
  unit: PoolUnit;
}

/** A 400 that is this much slower for each 100 than the 200 was not all-out, or was miscounted. */
const WIDEST_TEST_MULTIPLE = 1.3;

export function whyNoTest({ longS, shortS }: SwimTest): Message | undefined {
  const values = { long: { clockS: longS }, short: { clockS: shortS }, twice: { clockS: 2 * shortS } };
  if (longS <= 2 * shortS) return message("swimming.css.not-slower", values);
  return longS > 2 * shortS * WIDEST_TEST_MULTIPLE ? message("swimming.css.far-slower", values) : undefined;
}

export function cssOfTest({ longS, shortS, unit }: SwimTest): number {
  return (200 * POOL_UNIT_M[unit] * MINUTE_S) / (longS - shortS);
}

function readTest(text: string, usual: PoolUnit): SwimTest | undefined {
  const swim = `(400|200) ?${UNIT}?(?: in|:| =)? ${TIME}`;
  const found = new RegExp(`^${swim} ?(?:,|;|/|and|, and|then|, then)? ?${swim}$`).exec(text);
  if (!found) return undefined;
  const swims = [found.slice(1, 4), found.slice(4, 7)];
  const [longS, shortS] = ["400", "200"].map((length) =>
    parseDurationS(swims.find(([own]) => own === length)?.[2] ?? ""),
  );
  const units = [...new Set(swims.flatMap(([, word]) => unitNamed(word) ?? []))];
  return longS && shortS && units.length <= 1 ? { longS, shortS, unit: units[0] ?? usual } : undefined;
}

function readPace(text: string, usual: PoolUnit): number | undefined {
  const [, time = "", word] = new RegExp(`^${TIME}(?: ?(?:min)?(?:/|per) ?100 ?${UNIT}?)?$`).exec(text) ?? [];
  const paceS = parseDurationS(time);
  return paceS === undefined ? undefined : (100 * POOL_UNIT_M[unitNamed(word) ?? usual] * MINUTE_S) / paceS;
}

/** CSS from a pace or a test, in which bare figures are in `usual`. Throws a `Refusal` for one that cannot be true. */
export function readCss(text: string, usual: PoolUnit): number {
  const test = readTest(tidy(text), usual);
  const why = test && whyNoTest(test);
  if (why) throw new Refusal("invalid_argument", why, message("swimming.css.retest"));
  const mPerMin = test ? cssOfTest(test) : readPace(tidy(text), usual);
  if (mPerMin === undefined) throw refusal("invalid_argument", "swimming.css.unread", { text: text.slice(0, 40) });
  if (isPossibleCss(mPerMin)) return round(mPerMin, 3);
  throw refusal("invalid_argument", "swimming.css.impossible", {
    pace: cssText(mPerMin, "m"),
    range: swimPaceText("m", CSS_S_PER_100_M.low, CSS_S_PER_100_M.high),
  });
}

/** `400m` or `500yd`. */
export function swumText(distanceM: number, unit: Pool["unit"]): string {
  return `${Math.round(distanceM / (unit === "yd" ? YARD_M : 1))}${unit}`;
}
