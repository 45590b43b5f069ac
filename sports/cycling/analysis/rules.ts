/** The values, reasons and evidence are in .agents/skills/coaching-rules-cycling/references/ride-debrief.md. */
export const RIDE_DEBRIEF_RULES = {
  "ride-intervals": ["harder_share", "alike_length_share", "alike_power_share", "block_min", "least_heart_rate_min"],
  "ride-on-target": ["power_share", "heart_rate_bpm", "length_share", "off_plan_share", "fade_share"],
  "ride-measures": ["good_drift_share", "ask_drift_share", "steady_percent", "easy_most_percent", "easy_hard_share"],
  "ride-questions": ["most"],
  "ride-sensor-faults": [],
} as const;
