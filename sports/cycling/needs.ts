import type { Race } from "../../src/domain/athlete/goal.ts";
import { HOUR_S, KM_M } from "../../src/domain/measures/units.ts";
import { PEAK_NUMBERS, peaksFrom } from "../../src/domain/plan/by-time/sizes.ts";
import type { TrainingNeeds } from "../../src/domain/ports/needs.ts";
import type { Situation } from "../../src/domain/situation.ts";
import { message } from "../../src/text/message.ts";

const NUMBERS = [...PEAK_NUMBERS, "to_km", "long_floor_h", "long_aim_h", "long_cap_h"] as const;

/** The values, reasons and evidence are in .agents/skills/coaching-rules-cycling/references/ride-planning.md. */
export const RIDE_NEEDS_RULES = {
  "ride-needs": ["least_per_week", "workout_share", "last_big_days"],
  "short-ride-needs": NUMBERS,
  "century-needs": NUMBERS,
  "long-ride-needs": NUMBERS,
} as const;

const SIZES = ["short-ride-needs", "century-needs", "long-ride-needs"] as const;

export function rideNeeds({ distanceM }: Pick<Race, "distanceM">, situation: Situation): TrainingNeeds {
  const rules = situation.rules.numbers(RIDE_NEEDS_RULES);
  const { least_per_week, workout_share, last_big_days } = rules["ride-needs"];
  // A metric century is often a few hundred metres over.
  const fitting = SIZES.findIndex((size) => distanceM <= 1.02 * rules[size].to_km * KM_M);
  const at = fitting < 0 ? SIZES.length - 1 : fitting;
  const rule = rules[SIZES[at] ?? "long-ride-needs"];
  return {
    ...peaksFrom(rule),
    workoutShare: workout_share,
    sports: [
      {
        sport: "cycling",
        share: 1,
        shares: { low: 0, high: 1 },
        leastPerWeek: least_per_week,
        longFloor: { durationS: rule.long_floor_h * HOUR_S },
        longAimS: rule.long_aim_h * HOUR_S,
        longCapS: rule.long_cap_h * HOUR_S,
        lastBigDays: last_big_days,
        lastBigAimDays: last_big_days,
      },
    ],
    shorter: SIZES.slice(0, at)
      .toReversed()
      .map((size) => ({
        name: message("needs.ride", { distance: { distanceM: rules[size].to_km * KM_M } }),
        peakFloorS: rules[size].floor_h * HOUR_S,
      })),
  };
}
