import type { Activity, ActivityFacts, Outcome, Performance, SourceRecord } from "../../domain/activity/activity.ts";
import type { CorrectedActivity } from "../../domain/activity/corrections.ts";
import { crowdedDay } from "../../domain/activity/crowded-day.ts";
import { inTimeZone, MERGE_REACH_DAYS } from "../../domain/activity/merging/merge.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { withStreamMeasures } from "../../domain/activity/recording/recording.ts";
import { SELF_REPORTED } from "../../domain/athlete/wellness/wellness.ts";
import { addDays, type Day } from "../../domain/measures/calendar.ts";
import { range } from "../../domain/measures/numbers.ts";
import type { Situation } from "../../domain/situation.ts";
import type { RecordName } from "../../store/records/source-records.ts";
import { detailIn } from "../../store/records/source-records.ts";
import type { Coach } from "../coach.ts";
import { remerge } from "./remerge.ts";

// Everything here writes, and is called inside a transaction.

export interface Recorded {
  outcome: Outcome;
  activity: Activity;
  /** The athlete retracted this activity, so it still counts nowhere. The outcome is then `unchanged`. */
  retracted?: true;
}

function remergeAround(
  coach: Coach,
  situation: Situation,
  dates: readonly Day[],
  arrivals: readonly SourceRecord[] = [],
): Set<string> {
  if (dates.length === 0) return new Set();
  const reach = range(2 * MERGE_REACH_DAYS + 1).map((index) => index - MERGE_REACH_DAYS);
  const days = new Set([...new Set(dates)].flatMap((date) => reach.map((offset) => addDays(date, offset))));
  const records = coach.store.sourceRecords.onDays([...days]);
  const refusal = crowdedDay(records, arrivals);
  if (refusal) throw refusal;
  return remerge(coach, situation, records);
}

export function sameFacts(a: ActivityFacts, b: ActivityFacts): boolean {
  const canonical = (facts: ActivityFacts): string => JSON.stringify(Object.entries(known(facts)).toSorted());
  return canonical(a) === canonical(b);
}

/**
 * Forgets these records, as if they had never come: unlike a retracted one, they count again when they come again.
 * An activity is built anew from the records that it has left. Returns the ids of those that had none, and are gone.
 */
export function removeRecords(coach: Coach, situation: Situation, names: readonly RecordName[]): string[] {
  const { activities, sourceRecords } = coach.store;
  const records = names.flatMap((name) => sourceRecords.get(name) ?? []);
  for (const record of records) sourceRecords.remove(record);
  const ids = [...new Set(records.flatMap(({ activityId }) => activityId ?? []))];
  const emptied = ids.filter((id) => sourceRecords.of(id).length === 0);
  for (const id of emptied) activities.remove(id);
  const touched = [...records, ...ids.flatMap(sourceRecords.of)];
  remergeAround(
    coach,
    situation,
    touched.map(({ facts }) => facts.date),
  );
  return emptied;
}

/** Stores the records and merges them with what is held. The results are in the order of the records. */
export function recordActivities(coach: Coach, situation: Situation, records: readonly SourceRecord[]): Recorded[] {
  // Reporting a retracted activity again restores it.
  const reportedAgain = records.filter(
    (record) => record.source === SELF_REPORTED && coach.store.sourceRecords.get(record)?.retracted,
  );
  removeRecords(coach, situation, reportedAgain);
  return recordFromFiles(coach, situation, records);
}

/** As `recordActivities`, but retracted rows stay retracted, since a re-imported log repeats all its old rows. */
export function recordFromFiles(coach: Coach, situation: Situation, records: readonly SourceRecord[]): Recorded[] {
  const { activities, sourceRecords } = coach.store;
  const arrivals = records.map((record) => {
    const before = sourceRecords.get(record)?.facts;
    sourceRecords.put(record);
    return { record, before };
  });
  const dates = arrivals.flatMap(({ record, before }) => [record.facts.date, before?.date ?? record.facts.date]);
  const newcomers = arrivals.flatMap(({ record, before }) => (before ? [] : record));
  const added = remergeAround(coach, situation, dates, newcomers);

  return arrivals.map(({ record, before }): Recorded => {
    const id = sourceRecords.get(record)?.activityId ?? "";
    const activity = activities.get(id);
    if (!activity) {
      const retracted = activities.getRetracted(id);
      if (!retracted) throw new Error(`The record ${record.key} was left without an activity.`);
      // A retracted activity is no longer reported as suspect.
      return { activity: { ...retracted, suspect: undefined }, outcome: "unchanged", retracted: true };
    }
    if (before) return { activity, outcome: sameFacts(before, record.facts) ? "unchanged" : "updated" };
    // Only the first record of a new activity adds it.
    return { activity, outcome: added.delete(activity.id) ? "added" : "merged" };
  });
}

/** Builds an activity again after a change to its corrections or its debrief. It may come back as part of another. */
export function rebuildActivity(coach: Coach, situation: Situation, id: string): CorrectedActivity {
  const { activities, sourceRecords } = coach.store;
  const dates = sourceRecords.of(id).map(({ facts }) => facts.date);
  remergeAround(coach, situation, dates.concat(activities.corrections(id).date ?? []));
  const activity = activities.get(activities.successorOf(id) ?? id);
  if (!activity) throw new Error(`The activity ${id} was lost in a merge.`);
  return activity;
}

/** After a time zone change, recomputes the dates, start times and merges that depended on the old zone. */
export function followTimeZone(coach: Coach, situation: Situation): void {
  const { sourceRecords } = coach.store;
  for (const record of sourceRecords.all()) {
    const facts = inTimeZone(record.facts, situation.timeZone);
    if (!sameFacts(facts, record.facts)) sourceRecords.put({ ...record, facts });
  }
  remerge(coach, situation, sourceRecords.all());
}

/** A recording, from a file or a service, with the believable best efforts in its streams. */
export function withBests<Item extends SourceRecord>(coach: Coach, record: Item): Item {
  const shared = withStreamMeasures(record).facts;
  const sport = coach.sports.find(({ name }) => name === shared.sport);
  const detail = sport?.recordings && detailIn(record);
  const facts = (detail && sport?.recordings?.measure(shared, detail)) ?? shared;
  const possible = (found: readonly Performance[] = []): Performance[] | undefined => {
    const kept = found.filter((best) => sport?.whyImpossible?.(best) === undefined);
    return kept.length > 0 ? kept : undefined;
  };
  const { bests, flatBests, otherBests, ...others } = facts;
  const kept = known({ bests: possible(bests), flatBests: possible(flatBests), otherBests: possible(otherBests) });
  return { ...record, facts: { ...others, ...kept } };
}
