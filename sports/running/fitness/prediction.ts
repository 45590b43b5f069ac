import { clamp, interpolate, sum } from "../../../src/domain/numbers.ts";
import { HALF_MARATHON_M, KM_M, MARATHON_M } from "../../../src/domain/units.ts";
import { raceTimeS } from "./vdot.ts";

/**
 * How recreational runners depart from VDOT's equivalent times, in natural logarithms of time. Fitted to 938 runners of
 * Vickers and Vertosick's survey (2016). `npm run bench -- prediction` refits these, and docs/forecast.md explains them.
 */
export const FITTED = {
  /** Time lost against VDOT from the 5K on, at the reference volume. */
  fade10K: 0.028,
  fadeHalf: 0.033,
  fadeMarathon: 0.1,
  /** How much of that loss is won back for each logarithm of weekly volume. */
  volume10K: 0.006,
  volumeHalf: 0.018,
  volumeMarathon: 0.076,
  /** An outstanding result is partly a good day, and a poor one partly a bad day. */
  level: 0.033,
  /** How fast a race loses its say with each doubling between its distance and the one forecast. */
  remoteness: 0.45,
  /** The 80% range from one race at the reference VDOT. It narrows for faster runners, and with a second race. */
  rangeFast: 0.063,
  rangeSlow: 0.066,
  rangeLevel: 1.588,
  rangeTwoRaces: 0.819,
  /** More goes wrong in a marathon. */
  rangeMarathon: 1.222,
};
export type Model = typeof FITTED;

/** About the survey's median, so it also stands in for a volume that is not known. */
export const REFERENCE_WEEKLY_M = 50 * KM_M;
const REFERENCE_VDOT = 45;
/** The survey says little outside these. */
const WEEKLY_M = { low: 15 * KM_M, high: 160 * KM_M };
const RANGE_VDOT = { low: 25, high: 65 };
/** A convention: the survey has no repeats of one distance, which should be about twice as sure a guide. */
const SAME_DISTANCE_SPREAD = 0.5;

/** One race, carried over to the distance that is forecast. */
export interface Source {
  fromM: number;
  vdot: number;
  /** VDOT's own time for the distance that is forecast. */
  plainS: number;
  /** 1, or less for a race that is older than the other. */
  freshness: number;
}

export interface Prediction {
  timeS: number;
  lowS: number;
  highS: number;
}

export function sourceOf(vdot: number, fromM: number, toM: number, freshness = 1): Source {
  return { fromM, vdot, plainS: raceTimeS(vdot, toM), freshness };
}

function doublings(fromM: number, toM: number): number {
  return Math.abs(Math.log2(toM / fromM));
}

function spreadOf({ fromM }: Source, toM: number): number {
  return SAME_DISTANCE_SPREAD + (1 - SAME_DISTANCE_SPREAD) * Math.min(1, doublings(fromM, toM));
}

/** The logarithm of the forecast over VDOT's time. A longer race is never faster than VDOT says, nor a shorter one slower. */
function departure({ fromM, vdot }: Source, toM: number, weeklyM: number, model: Model): number {
  const volume = Math.log(clamp(weeklyM, WEEKLY_M.low, WEEKLY_M.high) / REFERENCE_WEEKLY_M);
  const fade = [
    [5000, 0],
    [10_000, model.fade10K - model.volume10K * volume],
    [HALF_MARATHON_M, model.fadeHalf - model.volumeHalf * volume],
    [MARATHON_M, model.fadeMarathon - model.volumeMarathon * volume],
  ] as const;
  const level = model.level * Math.log(vdot / REFERENCE_VDOT) * Math.min(1, doublings(fromM, toM));
  const change = interpolate(fade, toM) - interpolate(fade, fromM) + level;
  return toM > fromM ? Math.max(0, change) : Math.min(0, change);
}

export function weightOf(source: Source, toM: number, model: Model = FITTED): number {
  return (source.freshness * Math.exp(-model.remoteness * doublings(source.fromM, toM))) / spreadOf(source, toM) ** 2;
}

/** The time and its 80% range, from one race or two. */
export function predict(sources: readonly Source[], toM: number, weeklyM: number, model: Model = FITTED): Prediction {
  const weighed = sources.map((source) => ({ source, weight: weightOf(source, toM, model) }));
  const blend = (value: (source: Source) => number): number =>
    sum(weighed, ({ source, weight }) => weight * value(source)) / sum(weighed, ({ weight }) => weight);
  const timeS = Math.exp(blend((source) => Math.log(source.plainS) + departure(source, toM, weeklyM, model)));
  const vdot = blend((source) => clamp(source.vdot, RANGE_VDOT.low, RANGE_VDOT.high));
  const spread =
    blend((source) => spreadOf(source, toM)) *
    (REFERENCE_VDOT / vdot) ** model.rangeLevel *
    (sources.length > 1 ? model.rangeTwoRaces : 1) *
    model.rangeMarathon ** clamp(Math.log2(toM / HALF_MARATHON_M), 0, 1);
  return {
    timeS,
    lowS: timeS * Math.exp(-model.rangeFast * spread),
    highS: timeS * Math.exp(model.rangeSlow * spread),
  };
}

/** The survey's fade from 5K to 10K would make a quick runner's 10K pace no faster than their threshold pace. */
const PLAIN_UP_TO_M = 10 * KM_M;

/** For race paces in training: the forecast beyond the distance that the VDOT was measured over, and VDOT's own time up to it. */
export function predictTimeS(
  vdot: number,
  distanceM: number,
  weeklyM: number | undefined,
  measuredOverM: number = HALF_MARATHON_M,
): number {
  const source = sourceOf(vdot, measuredOverM, distanceM);
  if (weeklyM === undefined || distanceM <= Math.max(measuredOverM, PLAIN_UP_TO_M)) return source.plainS;
  return source.plainS * Math.exp(departure(source, distanceM, weeklyM, FITTED));
}
