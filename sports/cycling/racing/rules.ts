export const RIDE_EVENT_RULES = {
  "ride-taper": [
    "short_days",
    "century_days",
    "longer_days",
    "short_second_week_share",
    "second_week_share",
    "quiet_days",
    "ease_off_days",
    "ease_off_share",
    "climb_m_per_km",
  ],
  "ride-recovery": [
    "short_easy_days",
    "century_easy_days",
    "longer_easy_days",
    "short_rest_days",
    "century_rest_days",
    "longer_rest_days",
    "first_week_share",
    "later_share",
  ],
} as const;
