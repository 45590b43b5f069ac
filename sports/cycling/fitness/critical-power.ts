import type { PowerBest } from "../../../src/domain/activity/activity.ts";
import { bestOfEachLength } from "../../../src/domain/activity/recording/power.ts";
import { sum } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { RuleBook } from "../../../src/domain/rules.ts";
import { RIDE_FITNESS_RULES } from "./rules.ts";

export interface CriticalPower {
  watts: number;
  /** The work that can be done above it. */
  reserveJ: number;
}

/** The least-squares line `work = power × time + reserve`. Undefined unless the efforts look all out (critical-power). */
export function criticalPowerOf(bests: readonly PowerBest[], rules: RuleBook): CriticalPower | undefined {
  const rule = rules.numbers(RIDE_FITNESS_RULES)["critical-power"];
  const points = bestOfEachLength(bests).filter(
    ({ durationS }) => durationS >= rule.shortest_min * MINUTE_S && durationS <= rule.longest_min * MINUTE_S,
  );
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last || last.durationS < rule.spread_times * first.durationS) return undefined;
  const meanS = sum(points, ({ durationS }) => durationS) / points.length;
  const meanJ = sum(points, ({ durationS, watts }) => durationS * watts) / points.length;
  const watts =
    sum(points, (point) => (point.durationS - meanS) * (point.durationS * point.watts - meanJ)) /
    sum(points, ({ durationS }) => (durationS - meanS) ** 2);
  const reserveJ = meanJ - watts * meanS;
  return reserveJ >= rule.least_reserve_kj * 1000 && reserveJ <= rule.most_reserve_kj * 1000
    ? { watts, reserveJ }
    : undefined;
}
