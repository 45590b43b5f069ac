import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import { type Block, hasClimb, type Step, type Target, unroll } from "../../../src/domain/workout/workout.ts";
import type { Words } from "../../../src/text/words.ts";
import type { Pacing } from "../fitness/pacing.ts";
import type { Leg } from "./profile.ts";

// On hills a flat pace means nothing, so a step goes by effort and heart rate.

/** Heart rate takes about this long to catch up with an effort. */
const LEAST_HEART_RATE_S = 3 * MINUTE_S;
/** From here on an effort is more than easy, though not yet a marathon's. */
const STEADY_EFFORT = 5;

function isDownhill({ ascentM, descentM, target }: Step): boolean {
  return (descentM !== undefined && ascentM === undefined) || (target?.inclinePercent ?? 0) < 0;
}

/** The first 1% on a treadmill only stands in for air resistance. */
export function isSloped(step: Step): boolean {
  return hasClimb(step) || Math.abs(step.target?.inclinePercent ?? 0) > 1;
}

export function isHilly(blocks: readonly Block[]): boolean {
  return unroll(blocks).some(hasClimb);
}

/** True for a step of a hilly workout that has no pace to show: it climbs or descends, or it is set by effort alone. */
export function goesByFeel(step: Step): boolean {
  const { pace, speedMPerS, zone, racePaceM, effort } = step.target ?? {};
  if (pace || speedMPerS) return false;
  return hasClimb(step) || isDownhill(step) || (effort !== undefined && !zone && !racePaceM);
}

function isSteady({ step, zone }: Leg): boolean {
  return zone === "E" && ((step.target?.effort ?? 0) >= STEADY_EFFORT || step.target?.zone === "LT1");
}

/** Undefined where heart rate says little: downhill, in a recovery, and in a short or very hard effort. */
export function heartRateOf(leg: Leg, pacing: Pacing): Target["hr"] {
  const { step, zone, durationS } = leg;
  if (step.target?.hr) return step.target.hr;
  const zones = pacing.monitoredHeartRate();
  const isRecovery = step.role !== "work" && !step.ascentM;
  if (!zones || durationS < LEAST_HEART_RATE_S || isDownhill(step) || isRecovery) return undefined;
  const { easyBelowBpm, marathonBelowBpm, thresholdBelowBpm } = zones;
  if (isSteady(leg)) return { high: Math.round((easyBelowBpm + marathonBelowBpm) / 2) };
  if (zone === "E") return { high: easyBelowBpm };
  if (zone === "M") return { low: easyBelowBpm, high: marathonBelowBpm - 1 };
  return zone === "T" ? { low: marathonBelowBpm, high: thresholdBelowBpm - 1 } : undefined;
}

/** Which of the effort's wordings fits. A short hard climb is hard, however short. */
export function feelOf(leg: Leg): "hike" | "down" | "E" | "M" | "T" | "I" {
  const { step, zone } = leg;
  if (step.role === "walk" && step.ascentM) return "hike";
  if (step.role === "work" && isDownhill(step)) return "down";
  if (isSteady(leg)) return "M";
  return zone === "R" ? "I" : zone;
}

/** `relaxed, talking in full sentences, HR under 148`. */
export function feelText(leg: Leg, pacing: Pacing, words: Words): string {
  const effort = words(`running.efforts.${feelOf(leg)}`);
  const hr = heartRateOf(leg, pacing);
  if (!hr) return effort;
  const heartRate =
    hr.low === undefined
      ? words("step.hrUnder", { bpm: hr.high })
      : words("step.hrRange", { range: `${hr.low}-${hr.high}` });
  return words("running.card.feel", { effort, heartRate });
}
