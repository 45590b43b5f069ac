import type { ActivityFacts } from "../domain/activity.ts";
import type { CorrectedActivity, Corrections } from "../domain/corrections.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Situation } from "../domain/situation.ts";
import { wallClockAt } from "../domain/time-zone.ts";
import { TOLD } from "../domain/wellness.ts";
import type { Coach } from "./coach.ts";
import { findActivity, followActivity } from "./find-activity.ts";
import { refuseImplausible, startedAt, toldRecord } from "./log-activity.ts";
import { rebuildActivity, removeRecords } from "./record-activity.ts";
import { refreshNotebook } from "./refresh-notebook.ts";
import { situationOf } from "./situation.ts";

interface Correcting {
  told: Partial<ActivityFacts>;
  /** `HH:MM` on the athlete's clock. */
  startTime?: string | undefined;
  indoor?: boolean | undefined;
}

export interface Corrected {
  before: CorrectedActivity;
  activity: CorrectedActivity;
  situation: Situation;
  notebookWarning: string | undefined;
}

function changesOf(before: ActivityFacts, wanted: Correcting, { timeZone }: Situation): Corrections {
  const { told, startTime, indoor } = wanted;
  const { date = before.date } = told;
  // The start moves with the day.
  const clock = before.localStart ?? (before.start && wallClockAt(before.start, timeZone));
  const time = startTime ?? (date === before.date ? undefined : clock?.slice(11, 16));
  const isMoved = indoor !== undefined && indoor !== (before.terrain === "indoor");
  return {
    ...told,
    ...(time && startedAt(date, time, timeZone)),
    ...(isMoved && { terrain: indoor ? "indoor" : undefined, outdoors: !indoor }),
  };
}

/** Corrects what is given, and leaves the rest. */
export async function correctActivity(coach: Coach, id: string, wanted: Correcting): Promise<Corrected> {
  const { activities, sourceRecords, debriefs } = coach.store;
  if (Object.keys(wanted.told).length === 0 && (wanted.startTime ?? wanted.indoor) === undefined) {
    throw new Refusal("invalid_argument", `Nothing is given to correct in ${id}.`, "Add the fields that are wrong.");
  }
  const corrected = coach.store.transaction(() => {
    const situation = situationOf(coach);
    const before = findActivity(coach, id);
    const changes = changesOf(before, wanted, situation);
    if (["date", "sport", "durationS", "distanceM", "avgHr"].some((field) => field in changes)) {
      refuseImplausible(coach, situation, { ...before, ...changes });
    }
    const debrief = debriefs.get(id);
    if (debrief) {
      const stillOwn = debrief.corrected.filter((field) => !(field in changes));
      debriefs.put(id, { ...debrief, corrected: stillOwn, ...(changes.distanceM && { distanceFromBelt: undefined }) });
    }

    const held = activities.corrections(id);
    const [record, another] = sourceRecords.of(id);
    if (record?.source !== TOLD || another) {
      activities.setCorrections(id, { ...held, ...changes });
      return { before, activity: rebuildActivity(coach, situation, id), situation };
    }
    // Their own word is rewritten rather than overlaid, so that a recording which comes later fits it and outranks it.
    const { outdoors, ...facts } = changes;
    const rewritten = toldRecord(coach, { ...record.facts, ...facts });
    activities.setCorrections(id, Object.fromEntries(Object.entries(held).filter(([field]) => !(field in changes))));
    sourceRecords.put(rewritten);
    sourceRecords.assign(rewritten, id);
    removeRecords(coach, situation, [record]);
    return { before, activity: followActivity(coach, id), situation };
  });
  return { ...corrected, notebookWarning: await refreshNotebook(coach) };
}
