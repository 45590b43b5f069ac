export const SPORT_NAMES = ["running", "strength", "cycling", "swimming", "walking", "hiking", "other"] as const;
export type SportName = (typeof SPORT_NAMES)[number];

/** As a triathlon has them, which is how several sports are listed. */
export const IN_RACE_ORDER = ["swimming", "cycling", "running"] as const satisfies SportName[];

/** Such sports have a pace, a cadence in steps, and shoes. */
export function isOnFoot(sport: SportName): boolean {
  return sport === "running" || sport === "walking" || sport === "hiking";
}
