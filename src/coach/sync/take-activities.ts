import type { ActivityFacts, SourceRecord } from "../../domain/activity/activity.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { NO_POWER } from "../../domain/activity/recording/ride-measures.ts";
import type { Listing } from "../../domain/activity/sync.ts";
import type { DayRange } from "../../domain/measures/calendar.ts";
import type { Provider } from "../../domain/ports/provider.ts";
import type { ActivityList, ListedActivity } from "../../domain/ports/service.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";
import { recordActivities, withBests } from "../records/record-activity.ts";
import { removeLimitedRecords, removeServiceRecords } from "./traces.ts";

type Field = keyof ActivityFacts;

export interface SyncCounts {
  added: number;
  merged: number;
  updated: number;
  removed: number;
  wellnessDays: number;
}

/** Athletes delete one or two activities. This many missing, and most of a window, means a faulty response. */
const MASS_LOSS = 5;

/** When one of these is edited, the recording was cropped, replaced or is to be read differently. */
const FIGURES: readonly Field[] = [
  "sport",
  "start",
  "durationS",
  "distanceM",
  "paceIgnored",
  "powerIgnored",
  "poolLengthM",
];

function editedFields(before: ActivityFacts, now: ActivityFacts): Field[] {
  const fields = Object.keys({ ...before, ...now }) as Field[];
  return fields.filter((field) => JSON.stringify(before[field]) !== JSON.stringify(now[field]));
}

/** What to store for a listed record, or undefined when it is as it was. Only edits are laid over what its detail gave. */
function changeTo(coach: Coach, listed: SourceRecord): { record: SourceRecord; listing: Listing } | undefined {
  const { source, key, facts } = listed;
  const before = coach.store.sync.listing(listed);
  const edited = before ? editedFields(before.facts, facts) : (Object.keys(known(facts)) as Field[]);
  if (edited.length === 0) return undefined;

  const held = coach.store.sourceRecords.get(listed);
  const isRecut = edited.some((field) => FIGURES.includes(field));
  // After a disconnect the record is held without its listing.
  const hasDetail = before ? before.detail : held && coach.store.sourceRecords.detail(held);
  const listing: Listing = { source, key, facts, detail: hasDetail && isRecut ? "outdated" : before?.detail };
  if (!held || listed.detail) return { record: withBests(coach, listed), listing };
  // Power that came from the samples has had its faults taken out, which a listed figure has not.
  const isFromSamples = (field: Field): boolean => field in NO_POWER && held.facts.powerBests !== undefined && !isRecut;
  const edits = Object.fromEntries(
    edited.filter((field) => !isFromSamples(field)).map((field) => [field, facts[field]]),
  );
  return { record: { ...held, facts: { ...held.facts, ...edits } }, listing };
}

/** A pairing outlasts our record of the entry, which goes when the entry is withdrawn. */
function pairer({ store }: Coach, { name }: Provider): (listed: ListedActivity) => SourceRecord {
  let workoutIds: Map<string, string> | undefined;
  return ({ entryId, ...record }) => {
    if (entryId === undefined) return record;
    workoutIds ??= new Map(
      store.deliveries
        .all()
        .filter(({ target }) => target === name)
        .flatMap(({ entryIds, workoutId }) => entryIds.map((id) => [id, workoutId] as const)),
    );
    const workoutId = workoutIds.get(entryId) ?? store.sync.listing(record)?.facts.workoutId;
    return workoutId ? { ...record, facts: { ...record.facts, workoutId } } : record;
  };
}

function deletionsIn(
  coach: Coach,
  source: string,
  days: DayRange,
  answer: ActivityList,
): { gone: Listing[]; doubted: number } {
  const { sync, sourceRecords } = coach.store;
  const named = new Set([...answer.records, ...answer.withheld].map(({ key }) => key));
  const held = sync.listings(source, days);
  const missing = held.filter(({ key }) => !named.has(key));
  // A retracted activity that disappears from the service is expected, and does not count as lost.
  const surprises = missing.filter((listing) => !sourceRecords.get(listing)?.retracted).length;
  if (named.size === 0 && surprises > 1) return { gone: [], doubted: surprises };
  return { gone: surprises >= MASS_LOSS && surprises > held.length / 2 ? [] : missing, doubted: 0 };
}

/**
 * Makes the store agree with one listed window. Called inside a transaction.
 * `doubted` counts those that were kept although the answer, being empty, left them out.
 */
export function takeActivities(
  coach: Coach,
  situation: Situation,
  provider: Provider,
  days: DayRange,
  answer: ActivityList,
): Partial<SyncCounts> & { doubted: number } {
  const { sync, sourceRecords } = coach.store;
  const source = provider.label;
  const { gone, doubted } = deletionsIn(coach, source, days, answer);
  const listed = [...new Map(answer.records.map((record) => [record.key, record])).values()];
  const changes = listed.map(pairer(coach, provider)).flatMap((record) => changeTo(coach, record) ?? []);

  // Add before deleting, so that an activity that was deleted and uploaded again keeps its id and its debrief.
  const records = changes.map(({ record }) => record);
  const outcomes = recordActivities(coach, situation, records).map(({ outcome }) => outcome);
  for (const { listing } of changes) sync.putListing(listing);
  if (provider.activities?.keptDays === undefined) removeServiceRecords(coach, situation, gone);
  else removeLimitedRecords(coach, situation, gone);

  const unseen = answer.withheld.filter(({ key }) => !sourceRecords.get({ source, key }));
  if (listed.length + answer.withheld.length > 0) sync.replaceWithheld(source, days, unseen);
  const count = (wanted: string): number => outcomes.filter((outcome) => outcome === wanted).length;
  return { added: count("added"), merged: count("merged"), updated: count("updated"), removed: gone.length, doubted };
}
