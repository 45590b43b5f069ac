export const SPORT_NAMES = ["running", "strength", "cycling", "swimming", "walking", "hiking", "other"] as const;
export type SportName = (typeof SPORT_NAMES)[number];
