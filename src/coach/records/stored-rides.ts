import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import { isPedalled, rideMeasures } from "../../domain/activity/recording/ride-measures.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";
import { recordFromFiles } from "./record-activity.ts";

export const RIDES_MEASURED_KEY = "rides-measured";

/** Rides that were stored before their power was read gain its measures from the samples that were kept. Once a home. */
export function measureStoredRides(coach: Coach): void {
  const { meta, sourceRecords, transaction } = coach.store;
  if (meta.get(RIDES_MEASURED_KEY)) return;
  const unmeasured = sourceRecords
    .withDetailIn(SPORT_NAMES.filter(isPedalled))
    // A service's samples are its estimate unless it listed the ride with power.
    .filter(({ origin, facts }) => !facts.powerBests && !facts.powerFaults && (origin === "device" || facts.avgPowerW));
  if (unmeasured.length === 0) return;
  transaction(() => {
    const measured = unmeasured.flatMap((record) => {
      const detail = sourceRecords.detail(record);
      const measures = detail ? rideMeasures(record.facts, detail) : {};
      return Object.keys(measures).length > 0 ? { ...record, facts: { ...record.facts, ...measures } } : [];
    });
    recordFromFiles(coach, situationOf(coach), measured);
    meta.set(RIDES_MEASURED_KEY, "yes");
  });
}
