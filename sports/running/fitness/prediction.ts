import { clamp } from "../../../src/domain/numbers.ts";
import { HALF_MARATHON_M, MARATHON_M, MILE_M } from "../../../src/domain/units.ts";
import type { RunningRules } from "../rules.ts";
import { raceTimeS } from "./vdot.ts";

/** Vickers and Vertosick (2016), model 1: a marathon from one shorter race and weekly volume. */
function marathonFromHalfS(halfS: number, weeklyM: number): number {
  const riegelMPerS = MARATHON_M / (halfS * (MARATHON_M / HALF_MARATHON_M) ** 1.07);
  return MARATHON_M / (0.16018617 + 0.83076202 * riegelMPerS + (0.06423826 * weeklyM) / MILE_M / 10);
}

/** VDOT holds up to the half. Beyond it, the time is corrected for volume, and is never faster than VDOT's. */
export function predictTimeS(vdot: number, distanceM: number, weeklyM: number | undefined): number {
  const plainS = raceTimeS(vdot, distanceM);
  if (weeklyM === undefined || distanceM <= HALF_MARATHON_M) return plainS;
  const slowdown = marathonFromHalfS(raceTimeS(vdot, HALF_MARATHON_M), weeklyM) / raceTimeS(vdot, MARATHON_M);
  const towardsMarathon = clamp(Math.log2(distanceM / HALF_MARATHON_M), 0, 1);
  return plainS * Math.max(1, slowdown) ** towardsMarathon;
}

export function predictedRangeS(timeS: number, rules: RunningRules): { lowS: number; highS: number } {
  const rule = rules["goal-realism"];
  return { lowS: timeS * (1 - rule.range_fast_share), highS: timeS * (1 + rule.range_slow_share) };
}

export type Realism = "well within reach" | "realistic" | "a stretch" | "unrealistic";

export function realismOf(targetS: number, predictedS: number, rules: RunningRules): Realism {
  if (targetS < predictedRangeS(predictedS, rules).lowS) return "unrealistic";
  if (targetS > predictedRangeS(predictedS, rules).highS) return "well within reach";
  return targetS < predictedS * (1 - rules["goal-realism"].stretch_share) ? "a stretch" : "realistic";
}
