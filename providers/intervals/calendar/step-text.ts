import { round } from "../../../src/domain/measures/numbers.ts";
import { HOUR_S, KM_M, MILE_M, MINUTE_S, unitLengthM, YARD_M } from "../../../src/domain/measures/units.ts";
import {
  type Counting,
  isWatchRepeat,
  swimUnit,
  type WatchBlock,
  type WatchStep,
  type WatchWorkout,
} from "../../../src/domain/workout/watch/watch-workout.ts";
import type { Band, Pool } from "../../../src/domain/workout/workout.ts";
import { formatClock } from "../../../src/text/format.ts";
import { NOMINAL_S, OPEN_FLOOR_PERCENT } from "./decode.ts";

export interface Writing extends Counting, Pick<WatchWorkout, "units"> {
  /** Set when the workout goes by heart rate. Its paces and power are then left out, since a mixture loses targets. */
  thresholdHr?: number;
  /** Set for a trainer that holds the power of the other steps. */
  freesTrainer?: boolean;
}

const HEADINGS: Partial<Record<WatchStep["role"], string>> = { warmup: "Warmup", cooldown: "Cooldown" };

/** Whole percents that stay inside the limits. Beats a minute are not understood, and `% HR` is of the maximum. */
export function percentsOf({ low, high }: NonNullable<WatchStep["hr"]>, thresholdHr: number): [number, number] {
  const floor = low === undefined ? OPEN_FLOOR_PERCENT : Math.ceil((low * 100) / thresholdHr);
  return [floor, Math.floor((high * 100) / thresholdHr)];
}

/** `m` is minutes, so metres are `mtr`. Yards are `yrd`, and never `yd`. */
function distanceText(distanceM: number, counting: Counting): string {
  const inWater = swimUnit(counting);
  if (inWater) return `${Math.round(distanceM / inWater.lengthM)}${inWater.name === "yd" ? "yrd" : "mtr"}`;
  const [metres, miles] = [Math.round(distanceM), round(distanceM / MILE_M, 2)];
  if (Math.abs(miles * MILE_M - distanceM) < Math.abs(metres - distanceM)) return `${miles}mi`;
  return metres >= KM_M && metres % 100 === 0 ? `${metres / KM_M}km` : `${metres}mtr`;
}

function durationText(durationS: number): string {
  const whole = Math.round(durationS);
  const parts = { h: Math.floor(whole / HOUR_S), m: Math.floor((whole % HOUR_S) / MINUTE_S), s: whole % MINUTE_S };
  return Object.entries(parts)
    .map(([unit, count]) => (count > 0 ? `${count}${unit}` : ""))
    .join("");
}

/** Undefined for a step with no length that can be written. */
export function measureText(
  { distanceM = 0, durationS = 0, untilLap }: WatchStep,
  counting: Counting,
): string | undefined {
  if (distanceM >= 1) return distanceText(distanceM, counting);
  if (durationS >= 1) return durationText(durationS);
  return untilLap && durationText(NOMINAL_S);
}

function bandText({ low, high }: Band, scale = 1): string {
  return [...new Set([low, high].map((value) => Math.round(value * scale)))].join("-");
}

/** Watts where they are known, so that the service's own FTP changes nothing. */
function powerText({ powerW, powerShare, ramp, untilLap }: WatchStep, { freesTrainer }: Writing): string | undefined {
  const band = powerW ?? powerShare;
  if (!band) return freesTrainer && !untilLap ? "freeride" : undefined;
  const inOrder = ramp === "down" ? { low: band.high, high: band.low } : band;
  return `${ramp ? "ramp " : ""}${powerW ? `${bandText(inOrder)}w` : `${bandText(inOrder, 100)}%`}`;
}

function targetText(step: WatchStep, writing: Writing): string | undefined {
  const { pace, hr } = step;
  const { units, thresholdHr } = writing;
  // Without `hr=1s` a Garmin watch judges the average of the lap, which a limit on the heart rate cannot wait for.
  if (thresholdHr) return hr && `${percentsOf(hr, thresholdHr).join("-")}% LTHR hr=1s`;
  if (!pace) return powerText(step, writing);
  const inWater = swimUnit(writing);
  // A pace's unit is not spelt like a length's: `/100mtr` and `/100yrd` are dropped without a word.
  const [per, perM] = inWater
    ? [inWater.name === "yd" ? "100y" : "100m", 100 * inWater.lengthM]
    : [units === "imperial" ? "mi" : "km", unitLengthM(units)];
  const clock = (sPerKm: number): string => formatClock((sPerKm * perM) / KM_M);
  // Slower first is the order that has been seen to display properly.
  return `${clock(pace.slowSPerKm)}-${clock(pace.fastSPerKm)}/${per} Pace`;
}

function stepLine(step: WatchStep, writing: Writing): string {
  const { role, untilLap, powerW, powerShare, cadenceRpm } = step;
  const cue = [inertCue(step.cue), untilLap && "Press lap"].filter(Boolean).join(", ");
  // Power on the road jumps about, and the default is said to be the average of the whole lap.
  const isAveraged = (powerW ?? powerShare) && !writing.thresholdHr && writing.setting !== "indoor";
  return [
    "-",
    cue,
    measureText(step, writing),
    targetText(step, writing),
    cadenceRpm && `${bandText(cadenceRpm)}rpm`,
    isAveraged && "power=3s",
    role !== "work" && `intensity=${role}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The description's first line. */
export function poolText({ lengthM, unit }: Pool): string {
  return `Pool length: ${unit === "yd" ? `${round(lengthM / YARD_M, 2)}y` : `${round(lengthM, 2)}m`}`;
}

/** One paragraph of the description. A repeat is only understood with a blank line on either side. */
export function blockText(block: WatchBlock, writing: Writing): string {
  const [heading, steps] = isWatchRepeat(block) ? [`${block.repeat}x`, block.steps] : [HEADINGS[block.role], [block]];
  return [heading, ...steps.map((step) => stepLine(step, writing))].filter(Boolean).join("\n");
}

// The description is the only place for free text, and the service reads all of it as a workout.

/** Words that set a flag or a target from anywhere in a step's line. */
const COMMANDS = /ramp|freeride|max\s*effort|hidepower|(press|hit)\s*lap|intensity/i;

/** Undefined for a cue that could change its step. A digit alone can become its length. */
export function inertCue(cue: string | undefined): string | undefined {
  return cue && /^\p{L}+( \p{L}+)*$/u.test(cue) && !COMMANDS.test(cue) ? cue : undefined;
}

function inertLine(line: string): string {
  return line
    .replace(/^[\p{Pd}*+] /u, "• ")
    .replace(/^(?=[\p{Pd}*+])/u, "• ")
    .replace(/(?<=\d ?)x(?!\p{L})/giu, "×")
    .replace(/(?<=press|hit) ?(lap)/gi, " “$1”")
    .replace(/(?<=pool) ?(length)/gi, " “$1”")
    .replace(/(?<=intensity|power|hr)=/gi, ": ")
    .replace(/<(?=[a-z/!])/gi, "‹")
    .replace(/^(warm ?up|cool ?down)$/i, "($1)")
    .trim();
}

/** The same words, in lines that open no step, repeat or section, and flag no step above them. */
export function inertProse(text: string): string {
  return text
    .replace(/[\p{Cf}\p{Cs}]/gu, "")
    .split(/[\n\v\f\r\u0085\u2028\u2029]/)
    .map((line) => inertLine(line.replace(/[\p{Cc}\s]+/gu, " ").trim()))
    .filter(Boolean)
    .join("\n");
}
