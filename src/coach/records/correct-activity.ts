import type { ActivityFacts } from "../../domain/activity/activity.ts";
import type { CorrectedActivity, Corrections } from "../../domain/activity/corrections.ts";
import { SELF_REPORTED } from "../../domain/athlete/wellness/wellness.ts";
import { wallClockAt } from "../../domain/measures/time-zone.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";
import { confirmActivity } from "./doubts.ts";
import { findActivity, followActivity } from "./find-activity.ts";
import { refuseImplausible, refusePoolOnLand, selfReportedRecord, startedAt } from "./log-activity.ts";
import { rebuildActivity, removeRecords } from "./record-activity.ts";

interface Correcting {
  reported: Partial<ActivityFacts>;
  /** `HH:MM` on the athlete's clock. */
  startTime?: string | undefined;
  indoor?: boolean | undefined;
  /** True confirms the corrected figures, and false withdraws a confirmation. */
  confirmed?: boolean | undefined;
}

export interface Corrected {
  before: CorrectedActivity;
  activity: CorrectedActivity;
  situation: Situation;
}

function changesOf(before: ActivityFacts, wanted: Correcting, { timeZone }: Situation): Corrections {
  const { reported, startTime, indoor } = wanted;
  const { date = before.date } = reported;
  // The start moves with the day.
  const clock = before.localStart ?? (before.start && wallClockAt(before.start, timeZone));
  const time = startTime ?? (date === before.date ? undefined : clock?.slice(11, 16));
  const isMoved = indoor !== undefined && indoor !== (before.terrain === "indoor");
  return {
    ...reported,
    ...(reported.poolLengthM && before.terrain === "open-water" && { terrain: undefined, outdoors: true }),
    ...(reported.terrain && { outdoors: undefined }),
    ...(time && startedAt(date, time, timeZone)),
    ...(isMoved && { terrain: indoor ? "indoor" : undefined, outdoors: !indoor }),
  };
}

/** Called inside a transaction. */
function applyChanges(
  coach: Coach,
  situation: Situation,
  before: CorrectedActivity,
  changes: Corrections,
): CorrectedActivity {
  const { activities, sourceRecords, debriefs } = coach.store;
  const { id } = before;
  refusePoolOnLand(changes, changes.sport ?? before.sport);
  if (["date", "sport", "durationS", "distanceM", "avgHr", "avgPowerW"].some((field) => field in changes)) {
    refuseImplausible(coach, situation, { ...before, ...changes });
  }
  const debrief = debriefs.get(id);
  if (debrief) {
    const stillOwn = debrief.corrected.filter((field) => !(field in changes));
    debriefs.put(id, { ...debrief, corrected: stillOwn, ...(changes.distanceM && { distanceFromBelt: undefined }) });
  }

  const [record, another] = sourceRecords.of(id);
  if (record?.source !== SELF_REPORTED || another || Object.keys(changes).length === 0) {
    activities.correct(id, changes);
    return rebuildActivity(coach, situation, id);
  }
  // A self-reported record is edited directly, not overlaid, so that a later recording can merge with it and replace it.
  const { outdoors, ...facts } = changes;
  const rewritten = selfReportedRecord(coach, {
    ...record.facts,
    ...(facts.date && { likelyDate: undefined }),
    ...facts,
  });
  activities.correct(id, Object.fromEntries(Object.keys(changes).map((field) => [field, undefined])));
  sourceRecords.put(rewritten);
  sourceRecords.assign(rewritten, id);
  removeRecords(coach, situation, [record]);
  return followActivity(coach, id);
}

/** Corrects what is given, and leaves the rest. */
export function correctActivity(coach: Coach, id: string, wanted: Correcting): Corrected {
  const { store, history } = coach;
  if (
    Object.keys(wanted.reported).length === 0 &&
    (wanted.startTime ?? wanted.indoor ?? wanted.confirmed) === undefined
  ) {
    throw new Refusal("invalid_argument", `Nothing is given to correct in ${id}.`, "Add the fields that are wrong.");
  }
  return store.transaction(() => {
    const situation = situationOf(coach);
    const before = history.judged(findActivity(coach, id));
    if (wanted.confirmed === false) store.activities.correct(id, { confirmedAs: undefined });
    const changed = applyChanges(coach, situation, before, changesOf(before, wanted, situation));
    if (wanted.reported.poolLengthM && changed.suspect)
      throw new Refusal(
        "invalid_argument",
        `pool cannot be right. ${changed.suspect}`,
        "Check its length with the athlete.",
      );
    const activity = history.judged(wanted.confirmed ? confirmActivity(coach, situation, changed) : changed);
    return { before, activity, situation };
  });
}
