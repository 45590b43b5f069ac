import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { exportEverything } from "../../../src/coach/data/export.ts";
import { recordActivities } from "../../../src/coach/records/record-activity.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { samplePath } from "../../support/samples.ts";

withoutPages();

const SAMPLES = samplePath("files");
const tenK = { date: "2026-04-22", sport: "running", distance: "10km", duration: "50min" };
const MORNING = "2026-04-22 07:00:00,10.2,00:50:30";

/** Writes an activity list whose rows are `date and time,distance,time`, and imports it. */
function importRows({ call, folder }, rows: string[], args = {}) {
  const lines = ["Activity Type,Date,Distance,Time,Title", ...rows.map((row) => `Running,${row},`)];
  writeFileSync(join(folder, "list.csv"), lines.join("\n"));
  return call("import_files", { paths: ["list.csv"], distance_unit: "km", ...args });
}

describe("log_activity", () => {
  it("counts the same report once, and takes further details", async () => {
    const { call, coach } = await testCoach();
    expect((await call("log_activity", tenK)).activity).toMatchObject({ date: "Wed 2026-04-22", pace: "5:00/km" });
    expect((await call("log_activity", tenK)).summary).toContain("already");
    expect((await call("log_activity", { ...tenK, race: true, start_time: "7:00" })).outcome).toBe("updated");
    expect((await call("log_activity", { ...tenK, start_time: "18:00" })).outcome).toBe("added");
    expect(coach.store.activities.all().map(({ race }) => race)).toEqual([true, undefined]);
  });

  it("refuses impossible figures", async () => {
    const { refusal, coach } = await testCoach();
    for (const [args, named] of [
      [{ distance: "5km", duration: "9min" }, "record"],
      [{ date: "2026-04-25" }, "future"],
      [{ duration: "0min" }, "zero"],
      [{ distance: "0km" }, "zero"],
      [{ avg_hr: 400 }, "avg_hr"],
      [{ sport: "swimming", duration: "10min" }, "too fast"],
    ]) {
      expect((await refusal("log_activity", { ...tenK, ...args })).message).toContain(named);
    }
    expect(coach.store.activities.count()).toBe(0);
  });

  it("asks which half of a double is meant", async () => {
    const athlete = await testCoach();
    await importRows(athlete, [MORNING, "2026-04-22 18:00:00,10.1,00:50:10"]);
    expect(await athlete.refusal("log_activity", tenK)).toMatchObject({ code: "needs_answer" });
    const logged = await athlete.call("log_activity", { ...tenK, start_time: "18:10", effort: 6 });
    expect(logged).toMatchObject({ outcome: "merged", activity: { distance: "10.1km", effort: 6 } });
  });
});

describe("import_files", () => {
  it("merges with a self-reported activity, keeps corrections, and adds nothing the second time", async () => {
    const athlete = await testCoach();
    const { activities } = athlete.coach.store;
    await athlete.call("log_activity", { ...tenK, race: true });
    const rows = [MORNING, "2026-04-20 07:00:00,8,00:44:00"];
    expect(await importRows(athlete, rows)).toMatchObject({ added: 1, merged: 1, from: "Mon 2026-04-20" });
    activities.setCorrections("a1", { distanceM: 10_000 });
    expect(await importRows(athlete, rows.toReversed())).toMatchObject({ added: 0, merged: 0, unchanged: 2 });
    expect(activities.get("a1")).toMatchObject({ race: true, durationS: 3030, distanceM: 10_000, origin: "summary" });
  });

  it("goes on past a bad file, and keeps an impossible run out of the totals", async () => {
    const athlete = await testCoach();
    writeFileSync(join(athlete.folder, "run.fit"), "not a FIT file");
    const paths = ["run.fit", "absent.fit", "list.csv"];
    const report = await importRows(athlete, [MORNING, "2026-04-21 07:00:00,5,00:09:00"], { paths });
    expect([report.added, report.problems.length]).toEqual([2, 3]);
    const { totals, activities } = await athlete.call("list_activities");
    expect(totals).toMatchObject([{ count: 1, distance: "10.2km" }]);
    expect(activities[1].suspect).toContain("record");
  });

  it("remembers the answer about units, and suggests miles", async () => {
    const athlete = await testCoach();
    const unanswered = { distance_unit: undefined };
    expect((await importRows(athlete, ["2026-04-20 07:00:00,5,00:44:00"], unanswered)).added).toBe(0);
    const answered = await importRows(athlete, ["2026-04-20 07:00:00,5,00:44:00"], { distance_unit: "mi" });
    expect(answered.next_steps.join()).toContain("imperial");
    expect((await importRows(athlete, ["2026-04-21 07:00:00,5,00:45:00"], unanswered)).notices.join()).toContain(
      "earlier",
    );
    expect(athlete.coach.store.activities.all().map(({ distanceM }) => distanceM)).toEqual([8046.72, 8046.72]);
  });

  it("works out dates and starts again once the zone is known", async () => {
    const athlete = await testCoach();
    const { coach } = athlete;
    await importRows(athlete, [MORNING]);
    const facts = { sport: "running", date: "2026-04-20", start: "2026-04-20T02:00:00Z", durationS: 1800 };
    recordActivities(coach, situationOf(coach), [{ source: "watch", key: "1", origin: "device", facts }]);
    await athlete.call("log_activity", { sport: "running", date: "2026-04-19", duration: "30min" });
    await athlete.call("update_athlete", { timezone: "America/New_York" });
    expect(coach.store.activities.all()).toMatchObject([
      { id: "a2", date: "2026-04-19", start: "2026-04-20T02:00:00Z", sources: ["watch", "athlete"] },
      { id: "a1", date: "2026-04-22", start: "2026-04-22T11:00:00Z" },
    ]);
  });

  it.skipIf(!existsSync(SAMPLES))("makes one activity, with best efforts, of two real watches", async () => {
    const { call, coach } = await testCoach();
    const paths = ["run-coros-pace2-track.fit", "run-garmin-fenix6-track-intervals.fit"].map((name) =>
      join(SAMPLES, name),
    );
    expect(await call("import_files", { paths })).toMatchObject({ added: 1, merged: 1 });
    expect(await call("import_files", { paths })).toMatchObject({ added: 0, unchanged: 2 });
    expect(coach.store.activities.get("a1")?.bests?.[0]?.distanceM).toBeCloseTo(1609, 0);
  });
});

describe("list_activities", () => {
  it("lists the newest first, totals the whole range and says when it is cut", async () => {
    const athlete = await testCoach();
    await importRows(
      athlete,
      ["18", "19", "20", "21"].map((day) => `2026-04-${day} 07:00:00,10,00:50:00`),
    );
    const list = await athlete.call("list_activities", { from: "2026-04-19", limit: 2 });
    expect(list.activities.map(({ date }) => date)).toEqual(["Tue 2026-04-21", "Mon 2026-04-20"]);
    expect(list).toMatchObject({
      totals: [{ distance: "30km", duration: "2h30" }],
      cut: expect.stringContaining("04-19"),
    });
    expect((await athlete.call("list_activities", { sport: "cycling" })).count).toBe(0);
    expect((await athlete.refusal("list_activities", { from: "2026-04-20", to: "2026-04-19" })).message).toContain(
      "after",
    );
  });
});

describe("the export", () => {
  it("is in SI units and snake case, without unknowns", async () => {
    const { call, coach } = await testCoach();
    await call("update_athlete", { units: "imperial", availability: [{ day: "mon", max_time: "1h" }] });
    await call("log_activity", { ...tenK, avg_hr: 150 });
    const exported = exportEverything(coach);
    expect(exported).toMatchObject({
      format: "stridebook",
      version: 1,
      athlete: { availability: [{ day: "mon", max_time_s: 3600 }] },
      activities: [
        { id: "a1", sport: "running", date: "2026-04-22", distance_m: 10_000, duration_s: 3000, avg_hr: 150 },
      ],
      wellness: [],
    });
    expect(exported).not.toHaveProperty("plan");
    expect(exported).not.toHaveProperty("activities.0.start");
  });
});

it("keeps a run told by its distance alone, and takes its time later", async () => {
  const { call, refusal } = await testCoach({ now: "2026-04-26T18:00:00Z" });
  const run = { date: "2026-04-26", sport: "running", distance: "14km" };
  expect((await call("log_activity", run)).activity).not.toHaveProperty("pace");
  expect(await call("log_activity", { ...run, duration: "84min" })).toMatchObject({ outcome: "updated" });
  expect((await call("log_activity", run)).activity).toMatchObject({ id: "a1", pace: "6:00/km" });
  expect((await refusal("log_activity", { ...run, race: true })).message).toBe("duration is missing.");

  await call("log_activity", { ...run, date: "2026-04-25" });
  const timed = await call("log_activity", { date: "2026-04-25", sport: "running", duration: "40min" });
  expect(timed).toMatchObject({ outcome: "added", also_that_day: [{ distance: "14km" }] });
});
