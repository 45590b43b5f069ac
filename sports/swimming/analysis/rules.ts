export const SWIM_DEBRIEF_RULES = {
  "swim-debrief": [
    "most_questions",
    "on_pace_s",
    "ask_off_pace_s",
    "fade_share",
    "stroke_rise_share",
    "least_repetitions",
    "least_unbroken_m",
    "short_share",
    "late_send_off_s",
  ],
} as const;
