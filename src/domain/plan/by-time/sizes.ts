import { HOUR_S, MINUTE_S } from "../../measures/units.ts";
import type { TrainingNeeds, WorkoutSizes } from "../../ports/needs.ts";

// Each sport gives its sizes in a rule of its own, under these names.

export const SIZE_NUMBERS = [
  "least_min",
  "least_quality_min",
  "first_min",
  "usual_min",
  "most_ordinary_min",
  "most_per_week",
  "race_week_min",
  "last_days_min",
  "most_hard_days",
] as const;

export const STEP_NUMBERS = ["step_aim_min", "step_limit_min", "step_limit_share"] as const;

export function sizesFrom(
  rule: Record<(typeof SIZE_NUMBERS)[number], number>,
): Omit<WorkoutSizes, "tiresLegs" | "step"> {
  return {
    leastS: rule.least_min * MINUTE_S,
    leastQualityS: rule.least_quality_min * MINUTE_S,
    firstS: rule.first_min * MINUTE_S,
    usualS: rule.usual_min * MINUTE_S,
    mostOrdinaryS: rule.most_ordinary_min * MINUTE_S,
    mostPerWeek: rule.most_per_week,
    raceWeekS: rule.race_week_min * MINUTE_S,
    lastDaysS: rule.last_days_min * MINUTE_S,
    mostHardDays: rule.most_hard_days,
  };
}

export function stepFrom(rule: Record<(typeof STEP_NUMBERS)[number], number>): NonNullable<WorkoutSizes["step"]> {
  return {
    aimS: rule.step_aim_min * MINUTE_S,
    limitS: rule.step_limit_min * MINUTE_S,
    limitShare: rule.step_limit_share,
  };
}

export const PEAK_NUMBERS = ["floor_h", "standard_h", "ambitious_h", "top_h", "least_weeks"] as const;

/** A gentle plan aims this far past the floor, so that rounding leaves it there. */
const GENTLE_MULTIPLE = 1.04;

export function peaksFrom(
  rule: Record<(typeof PEAK_NUMBERS)[number], number>,
): Pick<TrainingNeeds, "peakFloorS" | "peakAimS" | "peakTopS" | "leastWeeks"> {
  return {
    peakFloorS: rule.floor_h * HOUR_S,
    peakAimS: {
      gentle: GENTLE_MULTIPLE * rule.floor_h * HOUR_S,
      standard: rule.standard_h * HOUR_S,
      ambitious: rule.ambitious_h * HOUR_S,
    },
    peakTopS: rule.top_h * HOUR_S,
    leastWeeks: rule.least_weeks,
  };
}
