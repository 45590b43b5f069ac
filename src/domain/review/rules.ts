import type { RuleNumbers } from "../rules.ts";
import type { Situation } from "../situation.ts";

export const REVIEW_RULES = {
  "review-verdict": [
    "done_share",
    "missed_share",
    "least_missed",
    "over_share",
    "far_under_share",
    "far_over_share",
    "warnings",
    "proof_days",
  ],
  "review-coverage": ["most_unknown_share", "least_gap_days"],
  "review-windows": ["window_days", "least_days"],
  "review-recovery": [
    "least_readings",
    "least_baseline_readings",
    "resting_bpm",
    "sleep_min",
    "enough_sleep_hours",
    "complaint_days_share",
  ],
  "lift-trend": ["change_share"],
  "shoe-distance": ["check_km", "remind_km", "unworn_days"],
} as const;

export function reviewRules({ rules }: Situation): RuleNumbers<typeof REVIEW_RULES> {
  return rules.numbers(REVIEW_RULES);
}
