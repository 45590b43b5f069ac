import { formatClock, formatDuration } from "../../../text/format.ts";
import { round } from "../../measures/numbers.ts";
import {
  HALF_MARATHON_M,
  HOUR_S,
  KM_M,
  MARATHON_M,
  MILE_M,
  MINUTE_S,
  type Units,
  unitLengthM,
} from "../../measures/units.ts";
import { type Band, type Block, isRepeat, type Step, type StepRole, type Target } from "../workout.ts";
import { printHeight } from "./height.ts";
import { ROUNDED_RACES_M } from "./lexicon.ts";
import { SURELY_METRES } from "./phrase.ts";

const ROLE_WORDS: Record<StepRole, string> = {
  work: "",
  warmup: "WU",
  cooldown: "CD",
  jog: "jog",
  walk: "walk",
  stand: "rest",
  spin: "spin",
  transition: "transition",
};
const LONGEST_TRACK_REP_M = 1600;

function isExactTo(value: number, decimals: number): boolean {
  return Math.abs(value - round(value, decimals)) < 1e-6;
}

/** The units in which a value is exact, the athlete's own first: a mile stays a mile, and a 400 stays a 400. */
function exactUnits(units: Units, isExact: (candidate: Units) => boolean): Units {
  const other = units === "metric" ? "imperial" : "metric";
  return !isExact(units) && isExact(other) ? other : units;
}

export function printDistance(distanceM: number, units: Units): string {
  if (distanceM === HALF_MARATHON_M || distanceM === MARATHON_M) {
    return units === "imperial" ? `${round(distanceM / MILE_M, 1)}mi` : `${round(distanceM / KM_M, 1)}km`;
  }
  const isTrackRep =
    isExactTo(distanceM, 0) && distanceM <= LONGEST_TRACK_REP_M && (distanceM !== KM_M || units === "imperial");
  if (isTrackRep) return `${Math.round(distanceM)}${distanceM < SURELY_METRES.alone ? " metres" : "m"}`;
  // Those who count in miles still say "5K".
  if (units === "imperial" && distanceM % KM_M === 0) return `${distanceM / KM_M}K`;
  const exact = exactUnits(units, (candidate) => isExactTo(distanceM / unitLengthM(candidate), 3));
  const [amount, unit] = [round(distanceM / unitLengthM(exact), 3), exact === "imperial" ? "mi" : "km"];
  // "21.1km" is the half marathon, so exactly that length takes another digit.
  return `${amount}${`${amount}${unit}` in ROUNDED_RACES_M ? "0" : ""}${unit}`;
}

export function printDuration(durationS: number): string {
  const [minutes, seconds] = [Math.floor(durationS / MINUTE_S), Math.round(durationS % MINUTE_S)];
  if (seconds === 0) return minutes >= 120 ? formatDuration(durationS) : `${minutes}min`;
  return minutes < 2 ? `${Math.round(durationS)}s` : `${minutes}min${seconds}s`;
}

function printPace({ fastSPerKm, slowSPerKm }: NonNullable<Target["pace"]>, units: Units): string {
  const inUnits = (candidate: Units): number[] =>
    [fastSPerKm, slowSPerKm].map((sPerKm) => (sPerKm * unitLengthM(candidate)) / KM_M);
  const exact = exactUnits(units, (candidate) => inUnits(candidate).every((seconds) => isExactTo(seconds, 0)));
  return `${[...new Set(inUnits(exact).map(formatClock))].join("-")}/${exact === "imperial" ? "mi" : "km"}`;
}

function printSpeed(speedMPerS: number, units: Units): string {
  const inUnits = (candidate: Units): number => (speedMPerS * HOUR_S) / unitLengthM(candidate);
  const exact = exactUnits(units, (candidate) => isExactTo(inUnits(candidate), 2));
  return `${round(inUnits(exact), 2)}${exact === "imperial" ? "mph" : "km/h"}`;
}

export function printRacePace(distanceM: number, units: Units): string {
  if (distanceM === MARATHON_M) return "marathon pace";
  if (distanceM === HALF_MARATHON_M) return "half pace";
  if (distanceM === MILE_M) return "mile pace";
  return `${distanceM % KM_M === 0 ? `${distanceM / KM_M}K` : printDistance(distanceM, units)} pace`;
}

/** `88-94`, or one figure. A ramp is written in the order that it is ridden. */
export function printBand({ low, high }: Band, ramp?: Target["ramp"], scale = 1): string {
  const ends = (ramp === "down" ? [high, low] : [low, high]).map((end) => round(end * scale, 1));
  return [...new Set(ends)].join("-");
}

export function printTarget(target: Target, units: Units): string[] {
  const { zone, racePaceM, pace, speedMPerS, inclinePercent, hr, effort, powerShare, powerW, ramp, cadenceRpm } =
    target;
  const shape = ramp ? "ramp " : "";
  return [
    zone,
    powerShare && `${shape}${printBand(powerShare, ramp, 100)}%`,
    powerW && `${shape}${printBand(powerW, ramp)}W`,
    racePaceM !== undefined && printRacePace(racePaceM, units),
    pace && printPace(pace, units),
    speedMPerS !== undefined && printSpeed(speedMPerS, units),
    effort !== undefined && `RPE${effort}`,
    hr && `${hr.low === undefined ? "<" : `${hr.low}-`}${hr.high}bpm`,
    cadenceRpm && `${printBand(cadenceRpm)}rpm`,
    inclinePercent !== undefined && `${inclinePercent}% incline`,
  ].flatMap((part) => (part ? [`@${part}`] : []));
}

function printLength({ distanceM, durationS }: Step, units: Units): string {
  if (distanceM !== undefined) return printDistance(distanceM, units);
  return durationS === undefined ? "" : printDuration(durationS);
}

function printStep(step: Step, units: Units): string {
  const words = [printLength(step, units), ROLE_WORDS[step.role], step.untilLap ? "until lap" : ""];
  const { ascentM, descentM } = step;
  const climb = [ascentM && `${printHeight(ascentM, units)} D+`, descentM && `${printHeight(descentM, units)} D-`];
  return [...words, ...printTarget(step.target ?? {}, units), ...climb].filter(Boolean).join(" ");
}

/** The canonical text of a workout: `15min @E, 5x(1km @T, 1min jog), 10min @E`. */
export function printWorkout(blocks: readonly Block[], units: Units): string {
  return blocks
    .map((block) =>
      isRepeat(block) ? `${block.repeat}x(${printWorkout(block.steps, units)})` : printStep(block, units),
    )
    .join(", ");
}
