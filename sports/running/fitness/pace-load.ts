import type { Activity } from "../../../src/domain/activity.ts";
import { climbPercent, pacedPart } from "../../../src/domain/corrections.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { HOUR_S } from "../../../src/domain/units.ts";
import { runningRules } from "../rules.ts";
import { allEvidence, bestEvidence } from "./evidence.ts";
import { speedAtMPerS } from "./vdot.ts";

/** A metre climbed and descended again costs about as much as two on the flat (Strava's grade curve, at 5 to 10%). */
const FLAT_M_PER_ASCENT_M = 2;

/** `100 × hours × (speed / threshold speed)²`, against the fitness of the run's own day. */
export function paceLoad(situation: Situation): (activity: Activity) => number | undefined {
  const evidence = allEvidence(situation);
  const { threshold_share } = runningRules(situation)["training-paces"];
  return (run) => {
    const vdot = bestEvidence(evidence, run.date, situation)?.vdot;
    const paced = pacedPart(run);
    if (vdot === undefined || !paced) return undefined;
    const { distanceM, durationS } = paced;
    const ascentM = Math.max(run.ascentM ?? 0, (distanceM * climbPercent(run)) / 100);
    const flatMPerS = (distanceM + FLAT_M_PER_ASCENT_M * ascentM) / durationS;
    return 100 * (durationS / HOUR_S) * (flatMPerS / speedAtMPerS(vdot, threshold_share)) ** 2;
  };
}
