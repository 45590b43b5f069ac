import type { Activity, ActivityFacts } from "../../domain/activity/activity.ts";
import { type Corrections, withCorrections } from "../../domain/activity/corrections.ts";
import { countedFrom, type Debrief, mergeDebriefs } from "../../domain/activity/debrief/debrief.ts";
import { groupSameActivity } from "../../domain/activity/merging/merge.ts";
import { known, trustRank } from "../../domain/activity/merging/merge-facts.ts";
import { detailOfPieces, groupByActivity, mergePieces } from "../../domain/activity/merging/pieces.ts";
import { whyImplausible } from "../../domain/activity/plausibility.ts";
import { SELF_REPORTED } from "../../domain/athlete/wellness/wellness.ts";
import { dayAt } from "../../domain/measures/time-zone.ts";
import type { Situation } from "../../domain/situation.ts";
import type { HeldRecord } from "../../store/records/source-records.ts";
import type { Coach } from "../coach.ts";

// Activities are rebuilt from source records and corrections, and never edited. Called inside a transaction.

function activityOf(
  coach: Coach,
  situation: Situation,
  group: readonly HeldRecord[],
  corrections: Corrections,
  held: Debrief | undefined,
): { activity: Omit<Activity, "id">; debrief: Debrief | undefined } {
  const doubt = (facts: ActivityFacts): string | undefined => {
    // East of the athlete's zone, a run that is already over can carry tomorrow's date.
    const travelled = facts.date > situation.today && !facts.zoneAssumed && facts.start;
    return whyImplausible(
      travelled ? { ...facts, date: dayAt(travelled, situation.timeZone) } : facts,
      coach.sports,
      situation,
    );
  };
  const measured = mergePieces(group, (records) => {
    const believable = records.filter(({ facts }) => doubt(facts) === undefined);
    return believable.length > 0 ? believable : records;
  });
  const debrief = held && countedFrom(held, measured.start);
  const readDetail = () => detailOfPieces(group, coach.store.sourceRecords.detail);
  const activity = withCorrections(measured, { corrections, debrief, readDetail }, situation.rules, coach.sports);
  return { activity: { ...activity, ...known({ suspect: doubt(activity) }) }, debrief };
}

/** Each group keeps the oldest activity id among its records. When an activity splits, the id stays with its best record. */
function inheritedIds(groups: readonly HeldRecord[][]): Map<HeldRecord[], string> {
  const claims = groups
    .flatMap((group) =>
      group.flatMap((record) => (record.activityId ? [{ group, record, id: record.activityId }] : [])),
    )
    .toSorted((a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)) || trustRank(a.record) - trustRank(b.record));
  const ids = new Map<HeldRecord[], string>();
  const taken = new Set<string>();
  for (const { group, id } of claims) {
    if (ids.has(group) || taken.has(id)) continue;
    ids.set(group, id);
    taken.add(id);
  }
  return ids;
}

/**
 * A new recording of a retracted activity is retracted too, unless it also belongs to one that still counts. Self-
 * reported records are exempt both ways, since they are how a bad recording gets replaced.
 */
function withoutRetracted({ store }: Coach, records: readonly HeldRecord[]): HeldRecord[] {
  const standing = new Set(records.filter(({ retracted }) => !retracted));
  if (standing.size === records.length) return [...standing];
  for (const group of groupSameActivity(records.filter(({ source }) => source !== SELF_REPORTED))) {
    const id = group.find(({ retracted }) => retracted)?.activityId;
    if (id === undefined || group.some(({ retracted, activityId }) => activityId && !retracted)) continue;
    for (const record of group) if (standing.delete(record)) store.sourceRecords.assign(record, id);
  }
  return [...standing];
}

/** Builds the activities of these records afresh, and returns the ids of those that are new. */
export function remerge(coach: Coach, situation: Situation, records: readonly HeldRecord[]): Set<string> {
  const { activities, sourceRecords, debriefs } = coach.store;
  const groups = groupByActivity(withoutRetracted(coach, records), activities.corrections);
  const inherited = inheritedIds(groups);
  const kept = new Set(inherited.values());
  const added = new Set<string>();
  const successors = new Map<string, string>();

  for (const group of groups) {
    const ownId = inherited.get(group);
    const absorbed = [...new Set(group.flatMap(({ activityId }) => activityId ?? []))].filter((id) => !kept.has(id));
    const ids = [...(ownId ? [ownId] : []), ...absorbed];
    const corrections: Corrections = Object.assign({}, ...ids.toReversed().map(activities.corrections));
    const [first, ...others] = ids.flatMap((id) => debriefs.get(id) ?? []);
    const held = first && others.reduce(mergeDebriefs, first);
    const { activity, debrief } = activityOf(coach, situation, group, corrections, held);
    const id = ownId ?? activities.add(activity).id;
    if (ownId) activities.replace({ ...activity, id });
    else added.add(id);
    if (absorbed.length > 0) activities.setCorrections(id, corrections);
    if (debrief) debriefs.put(id, debrief);
    for (const record of group) if (record.activityId !== id) sourceRecords.assign(record, id);
    for (const gone of absorbed) successors.set(gone, id);
  }
  for (const [gone, id] of successors) activities.succeed(gone, id);
  return added;
}
