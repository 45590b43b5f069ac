import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import { isPedalled, rideMeasures } from "../../domain/activity/recording/ride-measures.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";
import { recordFromFiles } from "./record-activity.ts";

export const MEASURED_KEY = "recordings-measured";

/** A call that only reads stores nothing, so its finding that there was nothing to measure lasts only until the record changes. */
class LastLook {
  revision: string | undefined;
}

/** Rides and swims that an earlier release stored gain their measures from the samples and laps that it kept. Once a home. */
export function measureStoredRecordings(coach: Coach, isWriting: boolean): void {
  const { activities, meta, sourceRecords, transaction } = coach.store;
  const [last, revision] = [coach.history.keeper.one(LastLook), activities.revision()];
  if (meta.get(MEASURED_KEY) || (!isWriting && revision !== undefined && revision === last.revision)) return;
  const unmeasured = sourceRecords
    .withDetailIn(SPORT_NAMES.filter(isPedalled))
    // A service's samples are its estimate unless it listed the ride with power.
    .filter(({ origin, facts }) => !facts.powerBests && !facts.powerFaults && (origin === "device" || facts.avgPowerW));
  const ofPlugIns = coach.sports.flatMap(({ name, recordings }) =>
    recordings
      ? sourceRecords
          .withDetailIn([name])
          .flatMap((record) => (recordings.isMeasured(record.facts) ? [] : { record, recordings }))
      : [],
  );
  if (unmeasured.length + ofPlugIns.length === 0 && !isWriting) {
    last.revision = revision;
    return;
  }
  transaction(() => {
    const measured = unmeasured.flatMap((record) => {
      const detail = sourceRecords.detail(record);
      const measures = detail ? rideMeasures(record.facts, detail) : {};
      return Object.keys(measures).length > 0 ? { ...record, facts: { ...record.facts, ...measures } } : [];
    });
    const bySport = ofPlugIns.flatMap(({ record, recordings }) => {
      const detail = sourceRecords.detail(record);
      const facts = detail && recordings.measure(record.facts, detail);
      return facts && recordings.isMeasured(facts) ? { ...record, facts } : [];
    });
    const records = [...measured, ...bySport];
    if (records.length > 0) recordFromFiles(coach, situationOf(coach), records);
    meta.set(MEASURED_KEY, "yes");
  });
}
