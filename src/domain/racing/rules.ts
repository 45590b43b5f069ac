export const STAGE_RULES = {
  "finish-range": ["most_guessed_share", "guess_spread_share", "pause_spread_share", "stretch_share"],
  "cut-off-margin": ["warn_share"],
  "fuel-by-leg": ["from_min", "gel_g", "rehearsed_weeks", "loading_from_min", "long_loading_from_min"],
  "readiness-by-sport": ["weeks", "building_days", "mostly_share", "least_workouts"],
} as const;
