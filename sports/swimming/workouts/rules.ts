import type { RuleNumbers } from "../../../src/domain/rules.ts";

/** The values, reasons and evidence are in .agents/skills/coaching-rules-swimming/references/swim-workouts.md. */
export const SWIM_WORKOUT_RULES = {
  "swim-lessons": [
    "least_unbroken_m",
    "least_lesson_min",
    "lesson_min",
    "lessons_per_week",
    "unknown_repetition_m",
    "recorded_share",
  ],
  "swim-repetitions": ["growth_share", "growth_m", "repeated_share", "longest_piece_m"],
  "swim-sets": ["hard_share", "light_share", "least_hard_min", "stale_days"],
  "swim-race-effort": ["short_m", "short_s", "middle_m", "middle_s", "long_m", "long_s"],
  "swim-send-off": ["rest_s_per_100", "most_rest_s", "easy_rest_s", "fast_rest_s", "least_spare_s"],
  "swim-timing": ["kick_share", "drill_share", "stroke_share", "open_water_share", "fade_exponent"],
  "swim-open-water": ["wetsuit_c", "bare_c", "piece_min"],
  "swim-whole-lengths": [],
} as const;

export type SwimRules = RuleNumbers<typeof SWIM_WORKOUT_RULES>;
