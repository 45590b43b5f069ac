import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import { hasHeartRateMonitor } from "../../../src/domain/athlete/heart-rate.ts";
import { type Curve, clamp, interpolate, round } from "../../../src/domain/measures/numbers.ts";
import { HOUR_S, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Band, Step, Target } from "../../../src/domain/workout/workout.ts";
import { RIDE_ZONES, rideThresholdHr, zoneHeartRate, zoneShares } from "../fitness/zones.ts";
import { raceShareAlone } from "../racing/intensity.ts";
import { RIDE_EVENT_RULES } from "../racing/rules.ts";
import { type RideRules, rideRules } from "./rules.ts";

/** What turns a target into numbers for one athlete. */
export interface Rider {
  ftpW?: number;
  rules: RideRules;
  situation: Situation;
  /** Where each of the seven zones starts, as a share of FTP. */
  floors: readonly number[];
  hasMonitor: boolean;
  /** The share of FTP that each zone word asks for. */
  bands: ReadonlyMap<string, Band>;
}

/** The top of zone 7, which has none, for estimates. */
const SPRINT_SHARE = 2;

function percents(low: number, high: number): Band {
  return { low: low / 100, high: high / 100 };
}

export function steady(value: number): Band {
  return { low: value, high: value };
}

export function middleOf({ low, high }: Band): number {
  return (low + high) / 2;
}

function bandsOf({ "ride-targets": rule }: RideRules, floors: readonly number[]): Map<string, Band> {
  const bands = new Map([
    ["easy", percents(rule.easy_low_percent, rule.easy_high_percent)],
    ["endurance", percents(rule.endurance_low_percent, rule.endurance_high_percent)],
    ["tempo", percents(rule.tempo_low_percent, rule.tempo_high_percent)],
    ["sweet spot", percents(rule.sweet_spot_low_percent, rule.sweet_spot_high_percent)],
    ["threshold", percents(rule.threshold_low_percent, rule.threshold_high_percent)],
    ["VO2max", percents(rule.vo2_low_percent, rule.vo2_high_percent)],
  ]);
  for (const [at, floor] of floors.entries()) {
    const low = floor || rule.spin_percent / 100;
    bands.set(`Z${at + 1}`, { low, high: floors[at + 1] ?? SPRINT_SHARE });
    bands.set(`Z${at + 1}-Z${at + 2}`, { low, high: floors[at + 2] ?? SPRINT_SHARE });
  }
  return bands;
}

const scales = new WeakMap<Situation, Omit<Rider, "ftpW">>();

export function riderOf({ score }: Fitness, situation: Situation): Rider {
  let scale = scales.get(situation);
  if (!scale) {
    const [rules, floors] = [rideRules(situation), RIDE_ZONES.map((zone) => zoneShares(zone, situation.rules).low)];
    scale = { rules, situation, floors, bands: bandsOf(rules, floors), hasMonitor: hasHeartRateMonitor(situation) };
    scales.set(situation, scale);
  }
  return { ...scale, ftpW: score };
}

/** A convention: the share of FTP for a ride of so many hours with a run to follow. */
const SHARE_BEFORE_RUN: Curve = [
  [0.7, 0.87],
  [1.3, 0.82],
  [3, 0.73],
  [6, 0.68],
  [8, 0.62],
];
const RACE_BAND_SHARE = 0.03;

export function raceBand(durationS: number, isBeforeRun: boolean, { situation }: Rider): Band {
  const alone = raceShareAlone(durationS, situation.rules.numbers(RIDE_EVENT_RULES));
  const share = round(Math.min(alone, isBeforeRun ? interpolate(SHARE_BEFORE_RUN, durationS / HOUR_S) : 1), 2);
  return { low: round(share - RACE_BAND_SHARE, 2), high: round(share + RACE_BAND_SHARE, 2) };
}

/** The share of FTP that a target names. Undefined for one that goes by heart rate or feel, or by watts with no FTP. */
export function shareOf({ powerShare, powerW, zone }: Target, { ftpW, bands }: Rider): Band | undefined {
  if (powerW && ftpW) return { low: powerW.low / ftpW, high: powerW.high / ftpW };
  return powerShare ?? (zone === undefined ? undefined : bands.get(zone));
}

/** The athlete's own watts, or the share of a known FTP. Never a guess. */
export function wattsOf(target: Target, rider: Rider): Band | undefined {
  const { ftpW } = rider;
  const share = shareOf(target, rider);
  if (target.powerW || !share || !ftpW) return target.powerW;
  // 95% of 250 is a hair under 237.5 in floating point.
  const watts = (part: number): number => Math.round(round(part * ftpW, 3));
  return { low: watts(share.low), high: watts(share.high) };
}

/** A convention: the share of FTP at each perceived effort. */
const SHARE_AT_EFFORT: Curve = [
  [1, 0.48],
  [2, 0.58],
  [3, 0.68],
  [4, 0.74],
  [5, 0.83],
  [6, 0.91],
  [7, 1],
  [8, 1.12],
  [9, 1.3],
  [10, 1.7],
];
const EFFORT_AT_SHARE: Curve = SHARE_AT_EFFORT.map(([effort, share]) => [share, effort]);

export function effortAt(share: number): number {
  return Math.round(interpolate(EFFORT_AT_SHARE, share));
}

/** The share of FTP that can be held for this long: FTP, and a reserve above it that is spent over the effort. */
export function mostShareFor(durationS: number, { rules }: Rider): number {
  return 1 + rules["ride-power-limits"].reserve_s / durationS - Math.max(0, durationS / HOUR_S - 1) * 0.04;
}

const heartCurves = new WeakMap<Situation, Curve>();

/** Each point is where a zone starts: its share of FTP, and its heart rate. Empty when no heart rate is known. */
function heartCurve({ situation, floors }: Rider): Curve {
  const held = heartCurves.get(situation);
  if (held) return held;
  const threshold = rideThresholdHr(situation);
  const curve = RIDE_ZONES.flatMap((zone, at) => {
    const bpm = threshold && zoneHeartRate(zone, threshold.bpm, situation.rules)?.low;
    return bpm ? [[floors[at] ?? 0, bpm] as const] : [];
  });
  heartCurves.set(situation, curve);
  return curve;
}

const LEAST_HEART_RANGE_BPM = 6;

/** Heart rate lags, so a short effort has none. Neither has one above threshold, where it only climbs. */
export function heartRateOf(step: Step, rider: Rider): Target["hr"] {
  const { target = {}, durationS = Infinity } = step;
  const share = shareOf(target, rider);
  const isShort = durationS < rider.rules["ride-targets"].least_heart_rate_min * MINUTE_S;
  if (target.hr || !share || isShort || target.ramp || middleOf(share) >= (rider.floors[4] ?? 1)) return target.hr;
  const curve = rider.hasMonitor ? heartCurve(rider) : [];
  if (curve.length === 0) return undefined;
  const [low, high] = [share.low, share.high].map((part) => Math.round(interpolate(curve, part)));
  if (!low || !high) return undefined;
  if (share.low < (rider.floors[1] ?? 0)) return { high };
  const spare = Math.max(0, Math.ceil((LEAST_HEART_RANGE_BPM - (high - low)) / 2));
  return { low: low - spare, high: high + spare };
}

function shareByHeart({ low, high }: NonNullable<Target["hr"]>, rider: Rider): number | undefined {
  if (low === undefined || heartCurve(rider).length === 0) return undefined;
  const byHeart: Curve = heartCurve(rider).map(([power, heart]) => [heart, power]);
  return interpolate(byHeart, (low + high) / 2);
}

/** How hard a step is, as one share of FTP. It sorts and counts steps, and is never shown as a target. */
export function estimatedShare(step: Step, durationS: number, rider: Rider): number | undefined {
  const { target = {}, role } = step;
  const named = shareOf(target, rider);
  if (named) return middleOf(named);
  if (target.racePaceM) return middleOf(raceBand(durationS, false, rider));
  if (target.effort) return clamp(interpolate(SHARE_AT_EFFORT, target.effort), 0, mostShareFor(durationS, rider));
  if (role === "stand" || role === "transition") return 0;
  return target.hr && shareByHeart(target.hr, rider);
}
