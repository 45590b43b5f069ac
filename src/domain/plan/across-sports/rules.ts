/** The values, reasons and evidence are in .agents/skills/coaching-rules/references/across-sports.md. */
export const ACROSS_SPORTS_RULES = {
  "other-sports": [
    "hard_effort",
    "hard_of_max_share",
    "unknown_max_bpm",
    "long_min",
    "open_step_min",
    "on_foot_km_per_h",
  ],
  "day-time": [],
  "hard-days": [],
  "total-growth": ["aim_share", "aim_min", "limit_share", "limit_min"],
  "around-a-race": ["quiet_min", "race_week_min", "taper_min"],
  "rest-day": [],
} as const;
