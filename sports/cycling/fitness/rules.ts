export const RIDE_FITNESS_RULES = {
  "power-zones": [
    "endurance_percent",
    "tempo_percent",
    "threshold_percent",
    "vo2max_percent",
    "anaerobic_percent",
    "neuromuscular_percent",
  ],
  "ride-heart-rate-zones": [
    "endurance_percent",
    "tempo_percent",
    "threshold_percent",
    "vo2max_percent",
    "below_running_bpm",
  ],
} as const;
