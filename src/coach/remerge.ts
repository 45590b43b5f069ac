import type { Activity, ActivityFacts } from "../domain/activity.ts";
import { type Corrections, withCorrections } from "../domain/corrections.ts";
import { countedFrom, type Debrief, mergeDebriefs } from "../domain/debrief.ts";
import { groupByOuting } from "../domain/merge.ts";
import { known, trustRank } from "../domain/merge-facts.ts";
import { detailOfPieces, groupByActivity, mergePieces } from "../domain/pieces.ts";
import { whyImplausible } from "../domain/plausibility.ts";
import type { Situation } from "../domain/situation.ts";
import { dayAt } from "../domain/time-zone.ts";
import { TOLD } from "../domain/wellness.ts";
import type { HeldRecord } from "../store/source-records.ts";
import type { Coach } from "./coach.ts";

// Activities are built from the source records and the athlete's word, and never edited. Called inside a transaction.

function activityOf(
  coach: Coach,
  situation: Situation,
  outing: readonly HeldRecord[],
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
  const measured = mergePieces(outing, (records) => {
    const believable = records.filter(({ facts }) => doubt(facts) === undefined);
    return believable.length > 0 ? believable : records;
  });
  const debrief = held && countedFrom(held, measured.start);
  const readDetail = () => detailOfPieces(outing, coach.store.sourceRecords.detail);
  const activity = withCorrections(measured, { corrections, debrief, readDetail }, situation.rules);
  return { activity: { ...activity, ...known({ suspect: doubt(activity) }) }, debrief };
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

/**
 * A new recording of a retracted outing is retracted with it, unless it also belongs to one that still counts.
 * The athlete's word is never caught so, and catches nothing: it is how a bad recording gets replaced.
 */
function withoutRetracted({ store }: Coach, records: readonly HeldRecord[]): HeldRecord[] {
  const standing = new Set(records.filter(({ retracted }) => !retracted));
  if (standing.size === records.length) return [...standing];
  for (const outing of groupByOuting(records.filter(({ source }) => source !== TOLD))) {
    const id = outing.find(({ retracted }) => retracted)?.activityId;
    if (id === undefined || outing.some(({ retracted, activityId }) => activityId && !retracted)) continue;
    for (const record of outing) if (standing.delete(record)) store.sourceRecords.assign(record, id);
  }
  return [...standing];
}

/** Builds the activities of these records afresh, and returns the ids of those that are new. */
export function remerge(coach: Coach, situation: Situation, records: readonly HeldRecord[]): Set<string> {
  const { activities, sourceRecords, debriefs } = coach.store;
  const outings = groupByActivity(withoutRetracted(coach, records), activities.corrections);
  const inherited = inheritedIds(outings);
  const kept = new Set(inherited.values());
  const added = new Set<string>();
  const successors = new Map<string, string>();

  for (const outing of outings) {
    const ownId = inherited.get(outing);
    const absorbed = [...new Set(outing.flatMap(({ activityId }) => activityId ?? []))].filter((id) => !kept.has(id));
    const ids = [...(ownId ? [ownId] : []), ...absorbed];
    const corrections: Corrections = Object.assign({}, ...ids.toReversed().map(activities.corrections));
    const [first, ...others] = ids.flatMap((id) => debriefs.get(id) ?? []);
    const held = first && others.reduce(mergeDebriefs, first);
    const { activity, debrief } = activityOf(coach, situation, outing, corrections, held);
    const id = ownId ?? activities.add(activity).id;
    if (ownId) activities.replace({ ...activity, id });
    else added.add(id);
    if (absorbed.length > 0) activities.setCorrections(id, corrections);
    if (debrief) debriefs.put(id, debrief);
    for (const record of outing) if (record.activityId !== id) sourceRecords.assign(record, id);
    for (const gone of absorbed) successors.set(gone, id);
  }
  for (const [gone, id] of successors) activities.succeed(gone, id);
  return added;
}
