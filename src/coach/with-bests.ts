import type { SourceRecord } from "../domain/activity.ts";
import { bestEfforts } from "../domain/best-efforts.ts";
import type { Coach } from "./coach.ts";

/** A recording, from a file or a service, with the best efforts in its streams. */
export function withBests(coach: Coach, record: SourceRecord): SourceRecord {
  const { facts, detail } = record;
  if (!detail || facts.sport !== "running" || facts.terrain === "indoor") return record;
  const sport = coach.sports.find(({ name }) => name === facts.sport);
  const bests = bestEfforts(detail).filter((best) => sport?.whyImpossible?.(best) === undefined);
  return bests.length > 0 ? { ...record, facts: { ...facts, bests } } : record;
}
