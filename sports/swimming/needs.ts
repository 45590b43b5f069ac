import type { Race } from "../../src/domain/athlete/goal.ts";
import { roundTo } from "../../src/domain/measures/numbers.ts";
import { HOUR_S, KM_M, MINUTE_S } from "../../src/domain/measures/units.ts";
import { peaksFrom } from "../../src/domain/plan/by-time/sizes.ts";
import type { TrainingNeeds } from "../../src/domain/ports/needs.ts";
import type { Situation } from "../../src/domain/situation.ts";
import { message } from "../../src/text/message.ts";

/** The values, reasons and evidence are in .agents/skills/coaching-rules-swimming/references/swim-planning.md. */
export const SWIM_NEEDS_RULES = {
  "swim-needs": [
    "least_per_week",
    "long_floor_share",
    "least_h",
    "h_per_km",
    "long_cap_multiple",
    "least_cap_min",
    "workout_share",
    "last_big_days",
    "least_weeks",
    "open_water_from_m",
    "open_water_outings",
  ],
} as const;

/** A slow swimmer's speed with rests, which the caps must leave room for. */
const SLOW_M_PER_S = 0.55;
/** The standard and ambitious peaks, and the most that helps, as multiples of the floor. */
const OF_FLOOR = { standard: 1.25, ambitious: 1.6, top: 2.5 };

export function swimNeeds({ distanceM }: Pick<Race, "distanceM">, situation: Situation): TrainingNeeds {
  const rule = situation.rules.numbers(SWIM_NEEDS_RULES)["swim-needs"];
  const floorH = (raceM: number): number => roundTo(rule.least_h + (rule.h_per_km * raceM) / KM_M, 0.25);
  const floor_h = floorH(distanceM);
  const slowS = distanceM / SLOW_M_PER_S;
  const halfM = roundTo(distanceM / 2, 250);
  return {
    ...peaksFrom({
      floor_h,
      standard_h: OF_FLOOR.standard * floor_h,
      ambitious_h: OF_FLOOR.ambitious * floor_h,
      top_h: OF_FLOOR.top * floor_h,
      least_weeks: rule.least_weeks + Math.round(distanceM / KM_M),
    }),
    workoutShare: rule.workout_share,
    sports: [
      {
        sport: "swimming",
        share: 1,
        shares: { low: 0, high: 1 },
        leastPerWeek: rule.least_per_week,
        longFloor: { distanceM: roundTo(rule.long_floor_share * distanceM, 50) },
        longAimS: Math.max(HOUR_S, 0.7 * slowS),
        longCapS: Math.max(rule.least_cap_min * MINUTE_S, rule.long_cap_multiple * slowS),
        lastBigDays: rule.last_big_days,
        lastBigAimDays: rule.last_big_days,
        venueOutings: distanceM >= rule.open_water_from_m ? rule.open_water_outings : 0,
      },
    ],
    shorter:
      halfM < 500 ? [] : [{ name: message("needs.swim", { metres: halfM }), peakFloorS: floorH(halfM) * HOUR_S }],
  };
}
