import type { Performance } from "../../../src/domain/activity/activity.ts";
import { effortM } from "../../../src/domain/measures/grade.ts";
import { sum } from "../../../src/domain/measures/numbers.ts";
import { KM_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import { type Block, type Step, type Target, unroll } from "../../../src/domain/workout/workout.ts";
import { isZone, type Pacing, type Zone } from "../fitness/pacing.ts";

/** A step with both its distance and its time estimated, and the zone that it counts as. */
export interface Leg extends Performance {
  step: Step;
  zone: Zone;
}

/** What a workout amounts to at one fitness. */
export interface Profile extends Performance {
  legs: Leg[];
  /** Legs at marathon pace or faster, strides excepted. */
  work: Leg[];
  hardS: number;
  runningS: number;
  unbrokenS: number;
}

const WALK_M_PER_S = 1.4;
const UPHILL_HIKE_M_PER_S = 1.1;
const STEEPEST_OF_FLAT_SPEED = 0.3;
const JOG_OF_EASY_SPEED = 0.88;
/** Each 1% of climb costs about 3.6% in speed (Strava's grade curve, up to 5%). */
const SLOWDOWN_PER_INCLINE_PERCENT = 0.036;
export const LONGEST_STRIDE_S = 30;
/** Daniels keeps I to five minutes. */
export const LONGEST_INTERVAL_S = 5 * MINUTE_S;
const MOST_STRIDES_S = 4 * MINUTE_S;
/** A longer hard climb is aerobic work, for which the jog down is recovery enough. */
const LONGEST_HILL_SPRINT_S = 60;

/** What a lap-button step with no estimate is taken to last. */
function openLengthS({ role }: Step): number {
  const minutes = { warmup: 15, cooldown: 10, work: 10, jog: 2, walk: 2, stand: 2, spin: 2, transition: 2 }[role];
  return minutes * MINUTE_S;
}

function givenMPerS({ pace, speedMPerS }: Target): number | undefined {
  return speedMPerS ?? (pace && KM_M / ((pace.fastSPerKm + pace.slowSPerKm) / 2));
}

function inclineFactor({ inclinePercent = 0 }: Target): number {
  // The first 1% on a treadmill only stands in for air resistance.
  return 1 + SLOWDOWN_PER_INCLINE_PERCENT * Math.max(0, inclinePercent - 1);
}

function zoneOfSpeed(flatMPerS: number, { mPerS: { M, T, I, R } }: Pacing): Zone {
  if (flatMPerS < M * 0.985) return "E";
  if (flatMPerS < (M + T) / 2) return "M";
  // 10K pace lies between T and I, and is trained like T.
  if (flatMPerS < T + 0.7 * (I - T)) return "T";
  return flatMPerS < (I + R) / 2 ? "I" : "R";
}

/** With no evidence the zones are a guess, and a pace that is held for longer than an interval shows it to be too low. */
function zoneOfGiven(mPerS: number, { target = {}, durationS, distanceM = 0 }: Step, pacing: Pacing): Zone {
  const zone = zoneOfSpeed(mPerS * inclineFactor(target), pacing);
  const isSustained = (durationS ?? distanceM / mPerS) > LONGEST_INTERVAL_S;
  return !pacing.measured && isSustained && (zone === "I" || zone === "R") ? "T" : zone;
}

function zoneOfRace(distanceM: number): Zone {
  if (distanceM > 30_000) return "M";
  if (distanceM >= 8000) return "T";
  return distanceM >= 3000 ? "I" : "R";
}

function zoneOfHeartRate(highBpm: number, pacing: Pacing): Zone {
  const zones = pacing.heartRate();
  if (!zones || highBpm <= zones.easyBelowBpm) return "E";
  if (highBpm < zones.marathonBelowBpm) return "M";
  return highBpm <= zones.thresholdBelowBpm + 2 ? "T" : "I";
}

function zoneOfEffort(effort: number, step: Step): Zone {
  if (effort >= 8 && (step.durationS ?? Infinity) <= LONGEST_HILL_SPRINT_S) return "R";
  if (effort >= 8) return "I";
  if (effort >= 7) return "T";
  return effort >= 5.5 ? "M" : "E";
}

function zoneOf(step: Step, pacing: Pacing): Zone {
  const target = step.target ?? {};
  const given = givenMPerS(target);
  if (step.role === "walk" || step.role === "stand") return "E";
  if (isZone(target.zone)) return target.zone;
  if (target.zone !== undefined) return target.zone === "LT2" ? "T" : "E";
  if (target.racePaceM !== undefined) return zoneOfRace(target.racePaceM);
  if (given !== undefined) return zoneOfGiven(given, step, pacing);
  if (target.hr) return zoneOfHeartRate(target.hr.high, pacing);
  return target.effort === undefined ? "E" : zoneOfEffort(target.effort, step);
}

function speedOf(step: Step, zone: Zone, pacing: Pacing): number {
  const target = step.target ?? {};
  const given = givenMPerS(target);
  if (step.role === "stand") return 0;
  if (given !== undefined) return given;
  if (step.role === "walk") return step.ascentM ? UPHILL_HIKE_M_PER_S : WALK_M_PER_S;
  if (step.role === "jog" && zone === "E") return pacing.mPerS.E * JOG_OF_EASY_SPEED;
  if (target.zone === "LT1") return KM_M / pacing.easyRange.fastSPerKm / inclineFactor(target);
  const flatMPerS = target.racePaceM === undefined ? pacing.mPerS[zone] : pacing.raceMPerS(target.racePaceM);
  return flatMPerS / inclineFactor(target);
}

export function legOf(step: Step, pacing: Pacing): Leg {
  const zone = zoneOf(step, pacing);
  const mPerS = speedOf(step, zone, pacing);
  // A belt's incline and a hiker's speed already allow for the climb.
  const climbCostM = step.target?.inclinePercent || step.role === "walk" ? 0 : effortM({ ascentM: step.ascentM });
  if (step.distanceM !== undefined)
    return { step, zone, durationS: (step.distanceM + climbCostM) / mPerS, distanceM: step.distanceM };
  const durationS = step.durationS ?? openLengthS(step);
  return {
    step,
    zone,
    durationS,
    distanceM: Math.max(durationS * mPerS * STEEPEST_OF_FLAT_SPEED, durationS * mPerS - climbCostM),
  };
}

export function profileOf(steps: readonly Block[], pacing: Pacing): Profile {
  const known = new Map<Step, Leg>();
  const legs = unroll(steps).map((step) => {
    const leg = known.get(step) ?? legOf(step, pacing);
    known.set(step, leg);
    return leg;
  });
  const fast = legs.filter(({ zone }) => zone !== "E");
  const strides = fast.filter(({ durationS }) => durationS <= LONGEST_STRIDE_S);
  const onlyStrides = sum(strides, (leg) => leg.durationS) <= MOST_STRIDES_S;
  const work = onlyStrides ? fast.filter((leg) => !strides.includes(leg)) : fast;

  let [runningS, unbrokenS, stretchS] = [0, 0, 0];
  for (const { step, durationS } of legs) {
    const isRunning = step.role !== "walk" && step.role !== "stand";
    stretchS = isRunning ? stretchS + durationS : 0;
    runningS += isRunning ? durationS : 0;
    unbrokenS = Math.max(unbrokenS, stretchS);
  }
  const total = (key: keyof Performance, of: Leg[]): number => sum(of, (leg) => leg[key]);
  return {
    distanceM: total("distanceM", legs),
    durationS: total("durationS", legs),
    legs,
    work,
    hardS: total("durationS", work),
    runningS,
    unbrokenS,
  };
}
