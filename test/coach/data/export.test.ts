import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { z } from "zod";
import { activitiesCsv } from "../../../src/coach/data/activities-csv.ts";
import { exportSchema } from "../../../src/coach/data/export-schema.ts";
import { EXPORTED_TABLES, fateOfMetaKey, OTHER_TABLES } from "../../../src/coach/data/inventory.ts";
import { writePieces } from "../../../src/coach/data/json-pieces.ts";
import { withLastingCopy } from "../../../src/coach/data/lasting-copy.ts";
import { exportPieces } from "../../../src/coach/data/write-export.ts";
import { tablesOf } from "../../../src/store/snapshot-tables.ts";
import { dayOf } from "../../support/athletes/planned-athlete.ts";
import { testCoach } from "../../support/coach.ts";
import { connectHome } from "../../support/services.ts";
import { exportOf, filesHolding, filesUnder, restoreInto, richHome, synced } from "./rich-home.ts";

const ROOT = join(import.meta.dirname, "../../..");
const published = readFileSync(join(ROOT, "docs/export.schema.json"), "utf8");

/** A changed export with a checksum to match. */
function resealed(text, change) {
  const { checksum, ...fields } = JSON.parse(text);
  change(fields);
  const json = (value) => JSON.stringify(value);
  const pieces = Object.entries(fields).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.map(json) : json(value),
  ]);
  return [...writePieces(pieces)].join("");
}

test("the published schema is up to date (npm run docs)", () => {
  expect(JSON.parse(published)).toEqual(z.toJSONSchema(exportSchema));
});

test("every table and every meta key is exported or declared in inventory.ts", async () => {
  const { coach } = await testCoach();
  expect(tablesOf(coach.store.database).sort()).toEqual(Object.keys({ ...EXPORTED_TABLES, ...OTHER_TABLES }).sort());

  // A key is a text, or a name for one, in the same file or the notebook's keys: a constant, or a function that returns a template.
  const sources = readdirSync(join(ROOT, "src"), { recursive: true })
    .filter((file) => file.endsWith(".ts") && !/coach.data./.test(file))
    .map((file) => [file, readFileSync(join(ROOT, "src", file), "utf8")]);
  const notebookKeys = readFileSync(join(ROOT, "src/coach/notebook/notebook-keys.ts"), "utf8");
  const keys = sources.flatMap(([file, code]) =>
    [...code.matchAll(/\bmeta\.set\(\s*(?:["`]([^"`$]+)|(\w+))/g)].map(
      ([, text, name]) =>
        text ??
        new RegExp(`(?:const|function) ${name}\\b[^"\`]*["\`]([^"\`$]+)`).exec(code + notebookKeys)?.[1] ??
        `${name} in ${file}`,
    ),
  );
  expect(keys).toEqual(expect.arrayContaining(["lease.", "race-plan:", "last_workout_id"]));
  expect(keys.filter((key) => fateOfMetaKey(key) === undefined)).toEqual([]);
});

test("export, restore, export gives the same bytes, and the new home carries on from there", async () => {
  const old = await richHome();
  expect(old.coach.store.meta.keys().filter((key) => !fateOfMetaKey(key))).toEqual([]);
  await old.call("set_goal", { name: "Dropped" });
  old.coach.store.goals.remove("g2");
  const saved = await old.call("export_data");
  const text = readFileSync(saved.json, "utf8");
  expect(saved.left_out.join()).toMatch(/Credentials.*GPS.*Proposals.*Strava/);
  expect(z.fromJSONSchema(JSON.parse(published)).safeParse(JSON.parse(text)).error).toBeUndefined();
  expect(text).not.toContain(old.folder);
  expect(JSON.parse(text).recordings[0].detail.streams.hr.length).toBeGreaterThan(100);

  const fresh = await testCoach({ now: old.coach.now().toISOString() });
  const { formerAt } = await restoreInto(fresh, text);
  expect(formerAt).toBeUndefined();
  expect(await exportOf(fresh)).toBe(text);
  for (const [tool, args] of [["analyze_activity", { id: "a2" }], ["get_plan"], ["list_activities"]])
    expect(JSON.stringify(await fresh.call(tool, args)).replaceAll(fresh.folder, old.folder)).toBe(
      JSON.stringify(await old.call(tool, args)),
    );
  expect(filesUnder(fresh.plansFolder)).toContain(`activities/${dayOf(1)}-a2.md`);
  expect(fresh.coach.store.goals.add({ name: "Next" }).id).toBe("g3");

  // As another program might save it: indented, with other line ends, in UTF-16.
  const reformatted = `\uFEFF${JSON.stringify(JSON.parse(text), null, 1).replaceAll("\n", "\r\n")}`;
  const replaced = await restoreInto(fresh, Buffer.from(reformatted, "utf16le"));
  expect(await exportOf(fresh)).toBe(text);
  await restoreInto(fresh, readFileSync(replaced.formerAt));
  expect(fresh.coach.store.goals.all().at(-1).name).toBe("Next");
});

test("a file that is newer, damaged or foreign is refused, and so is nothing changed by a no", async () => {
  const athlete = await testCoach();
  await athlete.call("log_activity", { date: "2026-04-22", sport: "running", distance: "10km", duration: "50:00" });
  const text = await exportOf(athlete);
  await athlete.call("add_journal_entry", { text: "Since the export" });
  const before = await exportOf(athlete);
  const record = ({ rows }) => rows.find(({ table }) => table === "source_records");
  const database = readFileSync(join(athlete.home, "stridebook.db"));
  for (const [content, message] of [
    ["", /neither/],
    ["Date,Distance\n", /neither/],
    ['{"name": "package"}', /neither/],
    [text.replace('"version": 1', '"version": 2'), /newer Stridebook \(format 2/],
    [text.replace(/"store_schema": \d+/, '"store_schema": 999'), /newer Stridebook \(schema 999/],
    [text.slice(0, -200), /cut off/],
    [text + text, /more text follows/],
    [text.replace("10000", "10001"), /checksum/],
    [text.replace('"duration_s":3000', '"duration_s":"3000"'), /activities\.0\.duration_s is wrong/],
    [resealed(text, (all) => delete all.rows), /has no rows/],
    [resealed(text, (all) => all.rows.push(record(all))), /UNIQUE/],
    [resealed(text, (all) => Object.assign(record(all).row, { activity_id: 9 })), /missing/],
    [database.subarray(0, database.length / 2), /damaged/],
  ])
    await expect(restoreInto(athlete, content)).rejects.toThrow(message);
  expect(await restoreInto(athlete, text, async () => false)).toBeUndefined();
  expect(await exportOf(athlete)).toBe(before);
  expect(filesUnder(athlete.home)).toEqual(["stridebook.db"]);
});

test("an export from an older schema is migrated", async () => {
  const athlete = await testCoach();
  await athlete.call("add_journal_entry", { text: "Long ago" });
  const old = resealed(await exportOf(athlete), (all) => Object.assign(all, { store_schema: 1 }));
  const fresh = await testCoach();
  await restoreInto(fresh, old);
  expect(await exportOf(fresh)).toBe(await exportOf(athlete));
});

test("an export is of one moment, and leaves out a service that limits keeping, down to its merged figures", async () => {
  const athlete = await testCoach();
  const run = { date: "2026-04-22", durationS: 3000, distanceM: 10_000 };
  await athlete.call("log_activity", { date: run.date, sport: "running", distance: "10km", duration: "50:00" });
  synced(athlete, "Strava", "1", { ...run, name: "Borrowed", avgHr: 151 });
  synced(athlete, "Strava", "2", { ...run, date: "2026-04-20", name: "Borrowed" });
  const text = await withLastingCopy(athlete.coach, async (copy) => {
    await athlete.call("add_journal_entry", { text: "Meanwhile" });
    return [...exportPieces(copy, { redact: (words) => words })].join("");
  });
  expect(text).not.toMatch(/Borrowed|Meanwhile|avg_?hr/i);
  expect(JSON.parse(text).activities).toMatchObject([{ id: "a1" }]);
  expect(athlete.coach.store.activities.all().map(({ name }) => name)).toEqual(["Borrowed", "Borrowed"]);
});

test("a secret that was written into a note is masked in both files, which still restore", async () => {
  const athlete = await testCoach();
  const key = "k3y-0123456789abcdef";
  connectHome(athlete.home, { name: "elsewhere", credentials: { key } });
  await athlete.call("log_activity", { date: "2026-04-22", sport: "running", duration: "50:00", note: `Key ${key}` });
  const { json } = await athlete.call("export_data", { folder: "out" });
  expect(filesHolding(join(athlete.folder, "out"), "Key [redacted]")).toHaveLength(2);
  expect(filesHolding(join(athlete.folder, "out"), key)).toEqual([]);
  expect(await restoreInto(athlete, readFileSync(json))).toBeDefined();
});

test("text stays text in the CSV", () => {
  const plain = ['say "hi", twice', "two\r\nlines", "a;b", "走 😀"];
  const formulas = ["=1+1", "+1", "-2\n+3", "@SUM(A1)", "\t=1", "  =1"];
  const activities = [...plain, ...formulas].map((name) => ({ id: "a1", name, durationS: 60, sources: [] }));
  const csv = [...activitiesCsv(activities, (text) => text)].join("");
  expect(csv).toMatch(/^\uFEFFid,date,/);
  expect(csv).toContain(',"a;b",,60,');
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  expect(data.map(({ name }) => name)).toEqual([...plain, ...formulas.map((text) => `'${text}`)]);
});
