import type { Activity, ActivityFacts, SourceRecord } from "../domain/activity.ts";
import { addDays, earlier, later } from "../domain/calendar.ts";
import { groupByOuting, inTimeZone, MERGE_REACH_DAYS } from "../domain/merge.ts";
import { known, mergeFacts, trustRank } from "../domain/merge-facts.ts";
import { whyImplausible } from "../domain/plausibility.ts";
import type { Situation } from "../domain/situation.ts";
import { dayAt } from "../domain/time-zone.ts";
import type { HeldRecord } from "../store/source-records.ts";
import type { Coach } from "./coach.ts";

// Everything here writes, and is called inside a transaction.

/** A new activity; a new source for a known one; or a record held before, with other figures or the same. */
export type Outcome = "added" | "merged" | "updated" | "unchanged";

export interface Recorded {
  outcome: Outcome;
  activity: Activity;
}

function activityOf(
  coach: Coach,
  situation: Situation,
  outing: readonly HeldRecord[],
  corrections: Partial<ActivityFacts>,
): Omit<Activity, "id"> {
  const doubt = (facts: ActivityFacts): string | undefined => {
    // East of the athlete's zone, a run that is already over can carry tomorrow's date.
    const travelled = facts.date > situation.today && !facts.zoneAssumed && facts.start;
    return whyImplausible(
      travelled ? { ...facts, date: dayAt(travelled, situation.timeZone) } : facts,
      coach.sports,
      situation,
    );
  };
  const believable = outing.filter(({ facts }) => doubt(facts) === undefined);
  const activity = mergeFacts(believable.length > 0 ? believable : outing, corrections);
  return { ...activity, ...known({ suspect: doubt(activity) }) };
}

/** Each outing keeps the oldest id among its records. When one splits, the id stays with its best record. */
function inheritedIds(outings: readonly HeldRecord[][]): Map<HeldRecord[], string> {
  const claims = outings
    .flatMap((outing) =>
      outing.flatMap((record) => (record.activityId ? [{ outing, record, id: record.activityId }] : [])),
    )
    .toSorted((a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)) || trustRank(a.record) - trustRank(b.record));
  const ids = new Map<HeldRecord[], string>();
  const taken = new Set<string>();
  for (const { outing, id } of claims) {
    if (ids.has(outing) || taken.has(id)) continue;
    ids.set(outing, id);
    taken.add(id);
  }
  return ids;
}

function activityIdsOf(records: readonly HeldRecord[]): string[] {
  return [...new Set(records.flatMap(({ activityId }) => activityId ?? []))];
}

/** Builds the activities of these records afresh, and returns the ids of those that are new. */
function remerge(coach: Coach, situation: Situation, records: readonly HeldRecord[]): Set<string> {
  const { activities, sourceRecords } = coach.store;
  const outings = groupByOuting(records);
  const inherited = inheritedIds(outings);
  const kept = new Set(inherited.values());
  const added = new Set<string>();

  for (const outing of outings) {
    const ownId = inherited.get(outing);
    const absorbed = activityIdsOf(outing).filter((id) => !kept.has(id));
    const held = [...absorbed, ...(ownId ? [ownId] : [])].map((id) => activities.corrections(id));
    const corrections: Partial<ActivityFacts> = Object.assign({}, ...held);
    const activity = activityOf(coach, situation, outing, corrections);
    const id = ownId ?? activities.add(activity).id;
    if (ownId) activities.replace({ ...activity, id });
    else added.add(id);
    if (absorbed.length > 0) activities.setCorrections(id, corrections);
    for (const record of outing) if (record.activityId !== id) sourceRecords.assign(record, id);
  }
  for (const id of activityIdsOf(records)) if (!kept.has(id)) activities.remove(id);
  return added;
}

function sameFacts(a: ActivityFacts, b: ActivityFacts): boolean {
  const canonical = (facts: ActivityFacts): string => JSON.stringify(Object.entries(known(facts)).toSorted());
  return canonical(a) === canonical(b);
}

/** Stores the records and merges them with what is held. The results are in the order of the records. */
export function recordActivities(coach: Coach, situation: Situation, records: readonly SourceRecord[]): Recorded[] {
  const { activities, sourceRecords } = coach.store;
  const arrivals = records.map((record) => {
    const before = sourceRecords.get(record)?.facts;
    sourceRecords.put(record);
    return { record, before };
  });
  const dates = arrivals.flatMap(({ record, before }) => [record.facts.date, before?.date ?? record.facts.date]);
  if (dates.length === 0) return [];

  const from = addDays(dates.reduce(earlier), -MERGE_REACH_DAYS);
  const to = addDays(dates.reduce(later), MERGE_REACH_DAYS);
  const added = remerge(coach, situation, sourceRecords.around({ from, to }));

  return arrivals.map(({ record, before }) => {
    const activity = activities.get(sourceRecords.get(record)?.activityId ?? "");
    if (!activity) throw new Error(`The record ${record.key} was left without an activity.`);
    if (before) return { activity, outcome: sameFacts(before, record.facts) ? "unchanged" : "updated" };
    // Only the first record of a new activity adds it.
    return { activity, outcome: added.delete(activity.id) ? "added" : "merged" };
  });
}

/** Works out again every date and start that rested on the athlete's zone, and the merges that rested on those. */
export function followTimeZone(coach: Coach, situation: Situation): void {
  const { sourceRecords } = coach.store;
  for (const record of sourceRecords.all()) {
    const facts = inTimeZone(record.facts, situation.timeZone);
    if (!sameFacts(facts, record.facts)) sourceRecords.put({ ...record, facts });
  }
  remerge(coach, situation, sourceRecords.all());
}
