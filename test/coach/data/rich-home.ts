import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { withLastingCopy } from "../../../src/coach/data/lasting-copy.ts";
import { restore } from "../../../src/coach/data/restore.ts";
import { exportPieces } from "../../../src/coach/data/write-export.ts";
import { recordActivities } from "../../../src/coach/records/record-activity.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { fitFile } from "../../fixtures/fit.ts";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { running } from "../../support/recorded-runs.ts";

export const PRIVATE = "Zanzibar";

/** A record from a service, as a sync leaves it. */
export function synced({ coach }, source: string, key: string, facts: object) {
  const record = { source, key, origin: "summary", facts: { sport: "running", ...facts } };
  coach.store.transaction(() => {
    recordActivities(coach, situationOf(coach), [record]);
    coach.store.sync.putListing(record);
    coach.store.sync.change(source, () => ({ calendar: { syncedAt: "2027-01-04T07:00:00Z", notes: [] } }));
  });
}

/** Something of every kind that is stored. */
export async function richHome() {
  const athlete = await plannedAthlete();
  const { call, ran, goTo, folder } = athlete;
  await call("apply_delivery", { proposal_id: (await call("propose_delivery")).proposal_id });
  const edit = await call("propose_change", { reason: "Work", changes: [{ op: "move", id: "w4", date: dayOf(4) }] });
  await call("apply_plan", { proposal_id: edit.proposal_id });
  await call("set_goal", { name: `${PRIVATE} 10K`, date: dayOf(60), distance: "10km", priority: "B" });
  await call("plan_race_day");
  goTo(2, "20:00");
  writeFileSync(join(folder, "run.fit"), fitFile({ start: `${dayOf(1)}T06:00:00Z`, samples: running(10, 300, 150) }));
  await call("import_files", { paths: ["run.fit"] });
  await call("debrief_activity", { id: "a2", effort: 6, feedback: { went_well: PRIVATE } });
  await call("match_activity", { workout_id: "w1", activity_ids: ["a2"] });
  await ran(-2, "7km", "40:00", { name: '=HYPERLINK("x")', note: 'Two lines,\n"quoted" \u0000 走 😀' });
  await ran(-4, "9km", "50:00");
  await call("retract_record", { id: "a4" });
  await call("log_wellness", { date: dayOf(1), hrv_rmssd: 61, sleep: "7h30min" });
  await call("log_wellness", { date: dayOf(1), period_started: true, cycle_symptoms: `Cramps at ${PRIVATE}` });
  await call("log_health", { kind: "pain", area: "calf", level: 2, note: `Tight since ${PRIVATE}` });
  await call("add_journal_entry", { text: `${PRIVATE} \\ "}], was hot` });
  synced(athlete, "Intervals.icu", "i1", { date: dayOf(-6), durationS: 1800, distanceM: 5000 });
  return athlete;
}

export function exportOf({ coach }) {
  return withLastingCopy(coach, async (copy) => [...exportPieces(copy, { redact: (text) => text })].join(""));
}

/** In small chunks, so that values and characters are split between them. */
export function restoreInto({ coach, home }, content: string | Buffer, confirm = async (_preview) => true) {
  const bytes = Buffer.from(content);
  const chunks = Array.from({ length: Math.ceil(bytes.length / 997) }, (_, at) =>
    bytes.subarray(at * 997, (at + 1) * 997),
  );
  return restore({ home, now: coach.now, file: Readable.from(chunks), coach: async () => coach, confirm });
}

export function filesUnder(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1))
    .sort();
}

export function filesHolding(folder: string, word: string) {
  return filesUnder(folder).filter((name) => readFileSync(join(folder, name)).includes(word));
}
