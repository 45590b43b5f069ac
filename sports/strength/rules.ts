import type { RuleNumbers } from "../../src/domain/rules.ts";
import type { Situation } from "../../src/domain/situation.ts";

export const STRENGTH_RULES = {
  "strength-frequency": ["usual_sessions", "most_sessions"],
  "strength-spacing": ["heavy_apart_days"],
  "legs-before-key-run": ["clear_days", "new_lifter_days"],
  "strength-taper": [
    "nothing_new_days",
    "no_squat_days",
    "no_heavy_days",
    "no_lifting_days",
    "peak_sets_share",
    "taper_sets_share",
    "race_km_per_day",
    "ride_km_per_day",
  ],
  "strength-cutback": ["sets_share"],
  "strength-calendar": [],
  "strength-equipment": [],
  "strength-pain": ["days"],
  "strength-sets": [
    "learning_weeks",
    "learning_reps",
    "learning_top_reps",
    "learning_reserve",
    "heavy_reps",
    "heavy_top_reps",
    "heavy_reserve",
    "main_sets",
    "build_sets",
    "most_sets",
  ],
  "strength-progression": ["recent_days", "add_share", "misses", "back_off_share", "variation_weeks"],
  "strength-holds": ["first_s", "step_s", "step_weeks", "most_s"],
  "strength-jumps": [
    "pain_free_days",
    "contacts",
    "contacts_per_week",
    "most_pogo_contacts",
    "higher_weeks",
    "higher_reps",
    "one_leg_weeks",
    "one_leg_reps",
    "two_legs_from_age",
  ],
  "strength-descending": [
    "climb_m_per_km",
    "from_weeks",
    "latest_start_days",
    "stop_days",
    "first_reps",
    "most_reps",
    "third_set_weeks",
  ],
  "estimated-max": ["most_reps"],
  "implausible-load": ["over_best_share", "over_best_kg"],
} as const;

export function rulesOf({ rules }: Situation): RuleNumbers<typeof STRENGTH_RULES> {
  return rules.numbers(STRENGTH_RULES);
}
