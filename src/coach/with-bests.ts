import type { SourceRecord } from "../domain/activity.ts";
import { withBestEfforts } from "../domain/recording.ts";
import type { Coach } from "./coach.ts";

/** A recording, from a file or a service, with the believable best efforts in its streams. */
export function withBests<Item extends SourceRecord>(coach: Coach, record: Item): Item {
  const { bests: found, ...facts } = withBestEfforts(record).facts;
  if (!found) return record;
  const sport = coach.sports.find(({ name }) => name === facts.sport);
  const bests = found.filter((best) => sport?.whyImpossible?.(best) === undefined);
  return { ...record, facts: bests.length > 0 ? { ...facts, bests } : facts };
}
