import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import { upcomingRaces } from "../../../src/domain/athlete/goal.ts";
import { hasHeartRateMonitor } from "../../../src/domain/athlete/heart-rate.ts";
import { clamp, interpolate } from "../../../src/domain/measures/numbers.ts";
import { HALF_MARATHON_M, KM_M, MARATHON_M } from "../../../src/domain/measures/units.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { runningRules } from "../rules.ts";
import { isByEffort } from "../trail/races.ts";
import { type HeartRateZones, heartRateZones } from "./heart-rate-zones.ts";
import { predictTimeS } from "./prediction.ts";
import { raceTimeS, speedAtMPerS, vdotFromSpeed } from "./vdot.ts";

export const ZONES = ["E", "M", "T", "I", "R"] as const;
export type Zone = (typeof ZONES)[number];

export function isZone(word: string | undefined): word is Zone {
  return ZONES.some((zone) => zone === word);
}

/** Turns symbolic intensities into speeds at one fitness. */
export interface Pacing {
  /** False when there is no evidence. The speeds are then only good for estimating totals, and are never shown. */
  measured: boolean;
  /** E is the middle of the easy range. */
  mPerS: Record<Zone, number>;
  easyRange: { fastSPerKm: number; slowSPerKm: number };
  /** The fastest that is easy on the body. `easyRange` may start slower, to stay behind the pace of their marathon. */
  easyLimitSPerKm: number;
  raceMPerS(distanceM: number): number;
  heartRate(): HeartRateZones | undefined;
  /** For a target: undefined too when nothing shows that they have a monitor. */
  monitoredHeartRate(): HeartRateZones | undefined;
}

const NARROWEST_EASY_RANGE_S_PER_KM = 20;
const LEAST_ZONE_GAP_S_PER_KM = 2;

/** Daniels' tables put R 6 seconds per 400 m ahead of I, and up to 8 for slower runners. */
function repetitionMPerS(vdot: number, intervalMPerS: number): number {
  return 400 / (400 / intervalMPerS - clamp(6 + 0.4 * (50 - vdot), 6, 8));
}

export function pacingFor(fitness: Fitness, situation: Situation): Pacing {
  const rule = runningRules(situation)["training-paces"];
  const usualMPerS = KM_M / (fitness.usualPaceSPerKm ?? rule.unknown_easy_s_per_km);
  const vdot = fitness.score ?? vdotFromSpeed(usualMPerS, (rule.easy_slow_share + rule.easy_fast_share) / 2);
  const measured = fitness.score !== undefined;
  const multiples = fitness.raceTimes?.map(({ distanceM, multiple }) => [distanceM, multiple] as const);
  const raceMPerS = (distanceM: number): number =>
    distanceM /
    (multiples
      ? raceTimeS(vdot, distanceM) * interpolate(multiples, distanceM)
      : predictTimeS(vdot, distanceM, measured ? fitness.weeklyM : undefined, fitness.evidence?.distanceM));

  const [T, I] = [speedAtMPerS(vdot, rule.threshold_share), speedAtMPerS(vdot, rule.interval_share)];
  const easyLimitSPerKm = KM_M / speedAtMPerS(vdot, rule.easy_fast_share);
  // On a small week the marathon is run at an easy pace. That slows only the easy runs of someone who will run one.
  const races = [...upcomingRaces(situation.goals, situation.today), ...(situation.plan?.races ?? [])];
  const hasMarathon = races.some((race) => !race.event && isMarathonLength(race.distanceM) && !isByEffort(race));
  const M = clamp(
    raceMPerS(MARATHON_M),
    hasMarathon ? 0 : KM_M / (easyLimitSPerKm - LEAST_ZONE_GAP_S_PER_KM),
    KM_M / (KM_M / T + LEAST_ZONE_GAP_S_PER_KM),
  );
  const fastSPerKm = Math.max(easyLimitSPerKm, hasMarathon ? (KM_M / M) * (1 + rule.easy_behind_marathon_share) : 0);
  const slowSPerKm = Math.max(
    KM_M / speedAtMPerS(vdot, rule.easy_slow_share),
    fastSPerKm + NARROWEST_EASY_RANGE_S_PER_KM,
  );
  const E = measured ? KM_M / ((fastSPerKm + slowSPerKm) / 2) : usualMPerS;
  return {
    measured,
    mPerS: { E, M, T, I, R: repetitionMPerS(vdot, I) },
    easyRange: { fastSPerKm, slowSPerKm },
    easyLimitSPerKm,
    raceMPerS,
    heartRate: () => heartRateZones(situation),
    monitoredHeartRate: () => (hasHeartRateMonitor(situation) ? heartRateZones(situation) : undefined),
  };
}

export function isMarathonLength(distanceM: number): boolean {
  return distanceM > HALF_MARATHON_M * 1.5;
}
