import type { RuleNumbers } from "../../../src/domain/rules.ts";
import type { Situation } from "../../../src/domain/situation.ts";

/** The values, reasons and evidence are in .agents/skills/coaching-rules-cycling/references/ride-workouts.md. */
export const RIDE_WORKOUT_RULES = {
  "ride-targets": [
    "spin_percent",
    "easy_low_percent",
    "easy_high_percent",
    "endurance_low_percent",
    "endurance_high_percent",
    "tempo_low_percent",
    "tempo_high_percent",
    "sweet_spot_low_percent",
    "sweet_spot_high_percent",
    "threshold_low_percent",
    "threshold_high_percent",
    "vo2_low_percent",
    "vo2_high_percent",
    "under_percent",
    "over_percent",
    "burst_percent",
    "outdoor_percent",
    "least_heart_rate_min",
    "least_hard_min",
  ],
  "ride-progression": ["step_days", "kept_days", "regular_hours", "light_share", "hilly_m_per_km"],
  "ride-warm-up": ["least_min", "usual_min", "after_min"],
  "ride-race-effort": ["first_share", "step_share", "most_share", "most_hard_min", "light_share"],
  "ride-fuel": ["from_min", "low_g_per_h", "high_g_per_h", "long_from_min", "long_g_per_h"],
  "ride-power-limits": ["reserve_s", "impossible_multiple"],
} as const;

export type RideRules = RuleNumbers<typeof RIDE_WORKOUT_RULES>;

export function rideRules({ rules }: Pick<Situation, "rules">): RideRules {
  return rules.numbers(RIDE_WORKOUT_RULES);
}
