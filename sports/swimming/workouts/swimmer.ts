import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import { hundredS, POOL_UNIT_M, poolOf } from "../../../src/domain/athlete/swim-speed.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import { usualMPerS } from "../../../src/domain/plan/across-sports/usual-speed.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Band, Pool, Prescription } from "../../../src/domain/workout/workout.ts";
import { type SwimZone, zoneOffsetsS } from "../fitness/zones.ts";
import { type Ability, abilityOf } from "./ability.ts";
import { SWIM_WORKOUT_RULES, type SwimRules } from "./rules.ts";

/** One athlete in one pool, or in open water. */
export interface Swimmer extends Ability {
  pool: Pool;
  isOpenWater: boolean;
  /** Metres in a hundred of the pool's unit. */
  hundredM: number;
  /** Seconds for that hundred at CSS. Without `hasCss` it only serves to estimate times, and is never shown. */
  thresholdS: number;
  hasCss: boolean;
  /** True when the CSS is a cautious estimate from training. */
  isEstimated: boolean;
  offsetsS: Record<SwimZone, Band>;
  rules: SwimRules;
  situation: Situation;
}

/** Reading the record for each workout would be most of a plan's cost. */
const fromRecord = new WeakMap<Situation, Ability & Pick<Swimmer, "offsetsS"> & { mPerS: number }>();

export function swimmerOf(
  { score, estimate }: Fitness,
  situation: Situation,
  { pool = poolOf(situation.athlete, situation.format.units), setting }: Pick<Prescription, "pool" | "setting"> = {},
): Swimmer {
  const known = fromRecord.get(situation) ?? {
    ...abilityOf(situation),
    offsetsS: zoneOffsetsS(situation),
    mPerS: usualMPerS("swimming", situation),
  };
  fromRecord.set(situation, known);
  const { standing, unbrokenM, offsetsS, mPerS } = known;
  const { low, high } = offsetsS.aerobic;
  return {
    standing,
    unbrokenM,
    pool,
    isOpenWater: setting === "open-water",
    hundredM: 100 * POOL_UNIT_M[pool.unit],
    thresholdS: score ? hundredS(score, pool.unit) : hundredS(mPerS * MINUTE_S, pool.unit) - (low + high) / 2,
    hasCss: Boolean(score),
    isEstimated: estimate !== undefined,
    offsetsS,
    rules: situation.rules.numbers(SWIM_WORKOUT_RULES),
    situation,
  };
}
