import type { RuleNumbers } from "./rules.ts";

export const LOAD_RULES = {
  "load-from-heart-rate": ["male_exponent", "female_exponent", "unknown_exponent", "assumed_resting_bpm"],
  "load-from-effort": ["threshold_effort"],
  "load-from-duration": ["load_per_hour"],
  "load-from-plan": [],
  "load-of-strength": ["counted_share"],
  "load-calibration": ["min_activities"],
  "fitness-and-fatigue": ["fitness_days", "fatigue_days", "seed_days", "min_seed_days", "settled_days"],
} as const;

export type LoadNumbers = RuleNumbers<typeof LOAD_RULES>;
