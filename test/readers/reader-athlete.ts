import { TRIATHLETE } from "../support/delivery-faults.ts";

export const NOW = "2027-01-04T07:00:00Z";

/** Has a fitness in every sport, so that every target can be worked out. */
export async function describeAthlete({ call }): Promise<void> {
  await call("update_athlete", { ...TRIATHLETE.athlete, units: "metric", pool: "25m", max_hr: 188 });
  await call("log_activity", { date: "2026-12-15", sport: "running", distance: "10km", duration: "44:00", race: true });
}
