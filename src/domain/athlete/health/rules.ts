/** The values, reasons and evidence are in .agents/skills/coaching-rules/references/health.md. */
export const HEALTH_RULES = {
  "red-flag": ["suspended_days"],
  screening: ["suspended_days", "recent_days"],
  fever: ["suspended_days", "clear_days"],
  "head-cold": ["days", "most_min"],
  pain: [
    "easy_from_level",
    "easy_days",
    "stop_from_level",
    "rest_days",
    "first_back_min",
    "visit_after_days",
    "race_decided_days",
    "longest_run_share",
  ],
  "clinician-advice": ["days", "longest_bout_min", "run_min", "walk_min", "run_walk_min"],
  "avoided-hills": ["flat_percent"],
} as const;
