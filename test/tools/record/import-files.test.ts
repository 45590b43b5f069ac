import { EventEmitter, once } from "node:events";
import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { requireAtRest } from "../../../src/coach/data/at-rest.ts";
import { localFiles } from "../../../src/coach/files/local-files.ts";
import { importFiles } from "../../../src/coach/import/import-files.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { Refusal } from "../../../src/domain/refusal.ts";
import { callTool } from "../../../src/tools/wrapper.ts";
import { fitFile, steady } from "../../fixtures/fit.ts";
import { intervalsWellnessCsv } from "../../fixtures/vendor-exports.ts";
import { zipFile } from "../../fixtures/zip.ts";
import { runCommand } from "../../support/client.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { temporaryAthlete } from "../../support/folders.ts";
import { frontendOnto } from "../../support/frontend.ts";

withoutPages();

const run = (day, options = {}) =>
  fitFile({ start: `2026-04-${day}T10:00:00Z`, samples: steady(300, { speedMPerS: 3 }) }, options);
const log = (...rows) => ["Date,Distance (km),Duration", ...rows].join("\n");
const LIFTS =
  "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps\n2026-04-10 18:00:00,Legs,40min,Squat (Barbell),1,100,5";

function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return Object.keys(files);
}

async function importer() {
  const athlete = await testCoach();
  const load = (files, answers = {}) =>
    athlete.call("import_files", { paths: write(athlete.folder, files), ...answers });
  const { store } = athlete.coach;
  return { ...athlete, store, load, days: () => store.activities.all().map(({ date }) => date.slice(-2)) };
}

describe("the report", () => {
  it("counts each kind of outcome, and tells of files with no activity once", async () => {
    const { load } = await importer();
    const days = Object.fromEntries(
      range(30).map((at) => [`m${at}`, run(10, { fileType: "monitoring", serialNumber: at + 1 })]),
    );
    const route = '<gpx><rte><rtept lat="1" lon="1"/><rtept lat="1.1" lon="1"/></rte></gpx>';
    const rows = log("2026-04-11,20,0:30:00", "2026-04-12,far,long", "2026-04-13,8,0:45:00");
    const result = await load({ "all.zip": zipFile({ ...days, route, a: run(10), copy: run(10), rows }) });
    expect(result).toMatchObject({
      import_id: "i1",
      added: 3,
      unchanged: 1,
      suspect: 1,
      unreadable: 1,
      no_activity: 31,
    });
    expect(result.problems).toMatchObject([
      { file: "all.zip/rows", row: 3 },
      { cause: expect.stringContaining("cannot be right") },
    ]);
    expect(result.notices[0]).toContain("all.zip/m0 and 29 other files: This FIT file holds all-day monitoring");
  });

  it("asks one question at a time, and takes each answer", async () => {
    const { call, store, refusal, folder } = await importer();
    const request = { paths: write(folder, { lifts: LIFTS }), text: log("03/02/2026,8,0:45:00") };
    const first = await call("import_files", request);
    expect([first.added, first.question.argument, first.problems.length]).toEqual([0, "weight_unit", 2]);
    expect((await call("import_files", { ...request, weight_unit: "lb" })).question.argument).toBe("date_order");
    await call("import_files", { ...request, weight_unit: "lb", date_order: "month-first" });
    expect(store.activities.all()).toMatchObject([
      { date: "2026-03-02" },
      { sets: [{ weightKg: expect.closeTo(45.36, 1) }] },
    ]);
    expect((await refusal("import_files", {})).message).toContain("paths");
  });
});

describe("importing again", () => {
  it("knows a file by its content, unless the answers differ or its records are gone", async () => {
    const { load, store, call } = await importer();
    const wellness = intervalsWellnessCsv([{ date: "2026-04-10", restingHR: 50 }]);
    await load({ a: run(10), lifts: LIFTS, wellness }, { weight_unit: "kg" });
    const again = await load({ b: run(10), lifts: LIFTS, wellness }, { weight_unit: "kg" });
    expect([again.unchanged, again.import_id, again.wellness_days]).toEqual([2, undefined, undefined]);
    await call("retract_record", { id: "2026-04-10" });
    expect(await load({ b: run(10), lifts: LIFTS, wellness }, { weight_unit: "lb" })).toMatchObject({
      updated: 1,
      wellness_days: 1,
    });
    // Three files, and then only two of them again.
    expect(store.database.rows("SELECT id FROM imported_files")).toHaveLength(5);
  });

  it("does not read an untouched file, but sees a change that kept its size and date", async () => {
    const { coach, folder, call, store } = await importer();
    const local = localFiles(folder);
    const reads = [];
    async function* open(paths) {
      for await (const file of local.open(paths)) yield { ...file, read: () => reads.push(file.name) && file.read() };
    }
    async function load() {
      const { report } = await importFiles(coach, { open }, { paths: ["a", "log"], answers: {} }, () => undefined);
      return { ...report.counts, read: reads.splice(0) };
    }
    function save(km) {
      write(folder, { log: log(`2026-04-12,${km},0:45:00`) });
      utimesSync(join(folder, "log"), 1e9, 1e9);
    }
    write(folder, { a: run(10) });
    save(8);
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
    onTestFinished(() => clock.mockRestore());
    await load();
    expect(await load()).toMatchObject({ unchanged: 2, read: [] });
    utimesSync(join(folder, "a"), 2e8, 2e8);
    expect(await load()).toMatchObject({ unchanged: 2, read: ["a"] });
    expect(await load()).toMatchObject({ unchanged: 2, read: [] });
    save(9);
    expect(await load()).toMatchObject({ unchanged: 1, updated: 1, read: ["log"] });
    expect(store.activities.all().at(-1).distanceM).toBe(9000);
    await call("retract_record", { id: "i2" });
    await call("retract_record", { id: "i1" });
    expect(await load()).toMatchObject({ added: 2, read: ["a", "log"] });
  });

  it("leaves a retracted row of a growing log retracted", async () => {
    const { load, call, days } = await importer();
    await load({ log: log("2026-04-10,8,0:45:00") });
    await call("retract_record", { id: "a1" });
    await load({ log: log("2026-04-10,8,0:45:00", "2026-04-12,8,0:45:00") });
    expect(days()).toEqual(["12"]);
  });

  it("returns before the end with what is left, and the same call gets the whole report", async () => {
    const { coach, folder, env, call } = await importer();
    const request = { text: log(...range(400).map((day) => `${addDays("2025-01-01", day)},8,0:45:00`)) };
    const hurried = { ...frontendOnto(coach, folder, env), files: { ...localFiles(folder), waitMs: 0 } };
    const early = JSON.parse((await callTool(hurried, "import_files", request)).text);
    expect(early).toMatchObject({ left: expect.stringContaining("%"), next_steps: [expect.stringContaining("again")] });
    expect(await call("import_files", request)).toMatchObject({ added: 400, import_id: "i1" });
  });

  it("keeps another process from erasing until the last of two imports has ended", async () => {
    const { coach, folder } = await importer();
    const gate = new EventEmitter();
    const held = once(gate, "open");
    const load = (access, day) =>
      importFiles(coach, access, { paths: [], text: log(`${day},8,0:45:00`), answers: {} }, () => undefined);
    async function* open() {
      yield* await held;
    }
    const [first, second] = [load(localFiles(folder), "2026-04-11"), load({ open }, "2026-04-12")];
    await first;
    const elsewhere = { ...coach, runningImports: new Map() };
    expect(() => requireAtRest(elsewhere)).toThrow(Refusal);
    gate.emit("open");
    await second;
    requireAtRest(elsewhere);
  });

  it("keeps what a stopped import had stored, and carries on under the same id", async () => {
    const { coach, folder, call, store } = await importer();
    const text = log(...range(400).map((day) => `${addDays("2025-01-01", day)},8,0:45:00`));
    const stopped = importFiles(coach, localFiles(folder), { paths: [], text, answers: {} }, () => undefined);
    const refused = expect(stopped).rejects.toThrow("stopped");
    while (store.activities.count() === 0) await new Promise(setImmediate);
    await Promise.all([...coach.runningImports.values()].map(({ stop }) => stop()));
    await refused;
    const held = store.activities.count();
    expect(await call("import_files", { text })).toMatchObject({ added: 400 - held, unchanged: held, import_id: "i1" });
    expect(await call("retract_record", { id: "i1" })).toMatchObject({ removed: 400 });
  });
});

describe("taking an import back", () => {
  it("leaves what another import or the athlete also gave, and lets the files come again", async () => {
    const { load, call, days, refusal } = await importer();
    const files = { a: run(10), b: run(11), c: run(12) };
    await load(files);
    await load({ b: run(11), d: run(13) });
    await call("log_activity", { date: "2026-04-12", sport: "running", duration: "5min", distance: "0.9km" });
    expect(await call("retract_record", { id: "i1" })).toMatchObject({ removed: 1, kept: 2 });
    expect(days()).toEqual(["11", "12", "13"]);
    expect((await refusal("retract_record", { id: "i1" })).fix).toContain("i2");
    expect(await load(files)).toMatchObject({ added: 1, merged: 1, unchanged: 1, import_id: "i3" });
  });

  it("puts back the figures and readings that it replaced", async () => {
    const { load, call, store } = await importer();
    const day = { date: "2026-04-10", source: "Intervals.icu" };
    const readings = (cells) => intervalsWellnessCsv([{ date: day.date, ...cells }]);
    store.wellness.put({ ...day, restingHr: 48 });
    await load({ log: log("2026-04-10,8,0:45:00"), a: readings({ restingHR: 50 }), b: readings({ hrv: 60 }) });
    await load({ log: log("2026-04-10,9,0:45:00"), a: readings({ restingHR: 52, sleepSecs: 27_000 }) });
    await call("retract_record", { id: "i2" });
    expect(store.activities.all()).toMatchObject([{ distanceM: 8000 }]);
    expect(store.wellness.all()).toEqual([{ ...day, restingHr: 50, hrvRmssdMs: 60 }]);
    await call("retract_record", { id: "i1" });
    expect([store.activities.all(), store.wellness.all()]).toEqual([[], [{ ...day, restingHr: 48 }]]);
  });
});

it("imports from the command line, with workers from the bundle and the answers as flags", () => {
  const athlete = temporaryAthlete();
  const paths = write(athlete.folder, {
    "a.zip": zipFile({ a: run(10), ".filler": Buffer.alloc(2e6) }, { stored: true }),
    lifts: LIFTS,
  });
  const asked = runCommand(["import", ...paths], { athlete });
  expect([asked.status, asked.stdout]).toEqual([1, expect.stringMatching(/1 activity added.*--weight-unit/s)]);
  const answered = runCommand(["import", ...paths, "--weight-unit", "kg", "--json"], { athlete });
  expect([answered.status, JSON.parse(answered.stdout)]).toMatchObject([0, { added: 1, unchanged: 1, problems: [] }]);
});
