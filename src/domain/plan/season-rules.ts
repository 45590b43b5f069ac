/** The values, reasons and evidence are in .agents/skills/coaching-rules/references/season.md. */
export const SEASON_RULES = {
  phases: ["peak_share", "build_share", "least_weeks", "most_peak_weeks", "most_build_weeks"],
  cutback: [
    "every_weeks",
    "masters_every_weeks",
    "volume_share",
    "long_run_share",
    "limit_weeks",
    "counts_at_share",
    "long_run_counts_at_share",
  ],
  "quality-spacing": ["days", "masters_from_age", "masters_days", "senior_from_age"],
} as const;

/** A plan with no race is one cycle of this many days, and a direction lasts as long. */
export const CYCLE_DAYS = 28;

/** Race week is this many days before the race. */
export const RACE_WEEK_DAYS = 6;

/** No race is recovered from for longer, so earlier ones need no looking at. */
export const LONGEST_RECOVERY_DAYS = 35;
