import type { Activity } from "../../../src/domain/activity/activity.ts";
import { pacedPart } from "../../../src/domain/activity/corrections.ts";
import { flatDistanceM, isRunOn } from "../../../src/domain/measures/grade.ts";
import { HOUR_S } from "../../../src/domain/measures/units.ts";
import type { OwnLoad } from "../../../src/domain/ports/sport.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { runningRules } from "../rules.ts";
import { fitnessModel, pointAt } from "./model.ts";
import { speedAtMPerS } from "./vdot.ts";

/** `100 × hours × (speed / threshold speed)²`, against the fitness of the run's own day. */
export function paceLoad(situation: Situation): OwnLoad {
  const model = fitnessModel(situation);
  const { threshold_share } = runningRules(situation)["training-paces"];
  const of: OwnLoad["of"] = (run) => {
    const [point, paced] = [pointAt(model, run.date, situation), pacedPart(run)];
    if (!point || !paced || run.paceIgnored) return undefined;
    const flatMPerS = flatDistanceM(run, paced.distanceM) / paced.durationS;
    return 100 * (paced.durationS / HOUR_S) * (flatMPerS / speedAtMPerS(point.score, threshold_share)) ** 2;
  };
  // Pace misleads on a treadmill, on a trail or in the heat.
  const misleads = (run: Activity): boolean =>
    run.terrain === "indoor" || run.terrain === "trail" || run.heat === true || isRunOn("mountain", run);
  return { method: "pace", of, misleads };
}
