import type { RuleNumbers } from "../../rules.ts";

export const DOUBT_RULES = {
  doubt: ["usual_of", "least_peers", "memory_days", "same_figures_share"],
  "doubt-fast": [
    "least_km",
    "fatigue_exponent",
    "race_days",
    "over_race_share",
    "after_marathon_share",
    "monthly_share",
    "over_best_share",
    "over_usual_share",
    "over_usual_with_race_share",
    "race_over_usual_share",
    "race_over_best_share",
    "easy_heart_share",
    "thin_record_share",
    "other_sport_share",
    "elite_10k_min",
  ],
  "doubt-far": ["longest_times", "other_sport_times", "least_extra_min", "first_run_km"],
  "doubt-slow": ["speed_share", "least_hours", "climb_times", "longest_hours"],
  "doubt-planned": ["within_days", "least_share", "most_times"],
  "doubt-climb": ["most_m_per_hour", "steepest_share"],
  "doubt-power": ["over_best_times", "over_usual_times", "test_over_best_times", "test_over_usual_times", "elite_w"],
  "doubt-assisted": ["least_min", "needed_power_share", "idle_bpm", "brisk_w", "over_usual_times", "usual_heart_share"],
  "doubt-pool": ["least_swims", "double_times", "longest_stroke_m", "yards_within_share"],
  "doubt-swim-count": ["wrong_share", "least_lengths", "least_jumped_m"],
  "doubt-swim-trial": ["over_best_times"],
  "doubt-date": ["near_days", "alone_days"],
  "doubt-new-normal": ["count", "within_days", "agree_share", "past_limit_share"],
  "doubt-readings": [
    "weight_share",
    "weekly_weight_share",
    "least_first_kg",
    "most_first_kg",
    "least_sleep_min",
    "most_sleep_hours",
  ],
} as const;

export type DoubtNumbers = RuleNumbers<typeof DOUBT_RULES>;
