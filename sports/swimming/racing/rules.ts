export const SWIM_EVENT_RULES = {
  "swim-taper": [
    "long_from_m",
    "short_days",
    "long_days",
    "short_second_week_share",
    "long_second_week_share",
    "quiet_days",
    "ease_off_days",
    "ease_off_share",
  ],
  "swim-recovery": [
    "short_easy_days",
    "long_easy_days",
    "short_rest_days",
    "long_rest_days",
    "first_week_share",
    "later_share",
  ],
} as const;
