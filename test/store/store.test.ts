import { execFile } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished } from "vitest";
import { openDatabase } from "../../src/store/database.ts";
import { MIGRATIONS, migrate } from "../../src/store/migrations.ts";
import { openStore } from "../../src/store/store.ts";
import { temporaryFolder } from "../support/folders.ts";
import { CHILD_FLAGS } from "../support/node-flags.ts";

async function freshStore() {
  const home = join(temporaryFolder(), "home");
  const store = await openStore(home);
  onTestFinished(() => store.close());
  return { store, home };
}

const plan = { name: "Plan", startDate: "2026-04-20", endDate: "2026-05-17", fitness: {} };
const emptyPlan = { ...plan, races: [], weeks: [], directions: [], workouts: [] };
const entry = { date: "2026-04-24", writtenAt: "2026-04-24T08:00:00Z", tag: "note" as const };

describe("the store", () => {
  it.skipIf(process.platform === "win32")("keeps its home private", async () => {
    const { home } = await freshStore();
    expect(statSync(home).mode & 0o777).toBe(0o700);
  });

  it("keeps any text whole", async () => {
    const { store } = await freshStore();
    const text = "before\0after '); DROP TABLE journal; -- 🏃";
    store.meta.set("key", text);
    store.journal.add({ ...entry, text });
    expect([store.meta.get("key"), store.journal.all()[0]?.text]).toEqual([text, text]);
    expect(store.meta.get("other")).toBeUndefined();
  });

  it("rolls back a failed transaction, and only the inner one when that is caught", async () => {
    const { store } = await freshStore();
    const failing = () =>
      store.transaction(() => {
        store.meta.set("inner", "lost");
        throw new Error("no");
      });
    expect(failing).toThrow("no");
    store.transaction(() => {
      store.meta.set("outer", "kept");
      expect(failing).toThrow("no");
    });
    expect([store.meta.get("outer"), store.meta.get("inner")]).toEqual(["kept", undefined]);
    expect(() => store.transaction(async () => {})).toThrow("synchronous");
  });

  it("never reuses an id", async () => {
    const { store } = await freshStore();
    store.goals.remove(store.goals.add({ name: "First" }).id);
    expect(store.goals.add({ name: "Second" }).id).toBe("g2");

    const proposal = {
      createdAt: "2026-04-24T08:00:00Z",
      baseVersion: 0,
      racesKey: "[]",
      reason: "First",
      plan: emptyPlan,
    };
    store.proposals.markApplied(store.proposals.add(proposal).id, 1);
    store.proposals.add(proposal);
    store.proposals.removeUnappliedBefore("2026-04-25T00:00:00Z");
    expect(store.proposals.get("p1")).toEqual({ ...proposal, id: "p1", appliedVersion: 1 });
    expect(["p2", "p01", "1", "g1"].flatMap((id) => store.proposals.get(id) ?? [])).toEqual([]);
    expect(store.proposals.add(proposal).id).toBe("p3");
  });

  it("holds plan versions as an immutable chain", async () => {
    const { store } = await freshStore();
    const version = (number: number) => ({ version: number, reason: `Reason ${number}`, appliedAt: entry.writtenAt });
    store.plans.add({ ...emptyPlan, ...version(1) });
    expect(() => store.plans.add({ ...emptyPlan, ...version(1) })).toThrow();
    store.plans.add({ ...emptyPlan, ...version(2) });
    expect(store.plans.history()).toEqual([version(1), version(2)]);
    expect([store.plans.current()?.version, store.plans.version(1)?.reason]).toEqual([2, "Reason 1"]);
  });

  it("lists the journal in the order of writing", async () => {
    const { store } = await freshStore();
    for (const tag of ["lesson", "note", "note"] as const) store.journal.add({ ...entry, tag, text: "Text" });
    expect(store.journal.recent(2).map(({ id }) => id)).toEqual(["j2", "j3"]);
    expect(store.journal.tagged("lesson").map(({ id }) => id)).toEqual(["j1"]);
  });

  it("gives back an activity's detail, and keeps it when the record is put again without one", async () => {
    const { store } = await freshStore();
    const facts = { sport: "running" as const, date: "2026-04-22", durationS: 2 };
    const record = { source: "watch", key: "1", origin: "device" as const, facts };
    const detail = { laps: [{ startS: 0, durationS: 2 }], streams: { timeS: [0, 1, 2], hr: [120, null, 122] } };
    const { id } = store.activities.add({ ...facts, origin: "device", sources: ["watch"] });
    store.sourceRecords.put({ ...record, detail });
    store.sourceRecords.assign(record, id);
    store.sourceRecords.put(record);
    expect(store.activities.detail(id)).toEqual(detail);
    expect(store.activities.between({ from: "2026-04-23", to: "2026-04-30" })).toEqual([]);
  });

  it("loses nothing when several processes create and write it at once", { timeout: 60_000 }, async () => {
    const home = join(temporaryFolder(), "home");
    const script = `
      const { openStore } = await import(${JSON.stringify(new URL("../../src/store/store.ts", import.meta.url))});
      const store = await openStore(process.argv[1]);
      for (let turn = 0; turn < 25; turn++) {
        store.transaction(() => store.meta.set("count", String(Number(store.meta.get("count") ?? 0) + 1)));
      }`;
    const writer = () =>
      promisify(execFile)(process.execPath, [
        ...CHILD_FLAGS,
        "--import=tsx",
        "--input-type=module",
        "-e",
        script,
        home,
      ]);
    await Promise.all([writer(), writer(), writer()]);
    const store = await openStore(home);
    expect(store.meta.get("count")).toBe("75");
    store.close();
  });
});

describe("opening a store", () => {
  it("backs up before a migration, and undoes one that fails", async () => {
    const { store, home } = await freshStore();
    store.athlete.write({ maxHr: 190 });
    const backups = join(home, "backups");
    const database = await openDatabase(join(home, "stridebook.db"));
    expect(() => migrate(database, [...MIGRATIONS, "DROP TABLE athlete; nonsense"], join(home, "other"))).toThrow();
    expect(store.athlete.read()).toEqual({ maxHr: 190 });
    migrate(database, [...MIGRATIONS, "DROP TABLE athlete"], backups);
    database.close();

    const backup = await openDatabase(join(backups, readdirSync(backups).join()));
    expect(backup.rows("SELECT json FROM athlete")).toEqual([{ json: '{"maxHr":190}' }]);
    backup.close();
  });

  it("refuses a newer file and leaves it untouched", async () => {
    const home = temporaryFolder();
    const path = join(home, "stridebook.db");
    const database = await openDatabase(path);
    database.script("PRAGMA user_version = 999");
    database.close();
    const before = readFileSync(path);
    await expect(openStore(home)).rejects.toMatchObject({ code: "store_unavailable", fix: "Update Stridebook." });
    expect(readFileSync(path)).toEqual(before);
  });

  it("explains a damaged file, and a home that is not a folder", async () => {
    const home = temporaryFolder();
    const path = join(home, "stridebook.db");
    writeFileSync(path, "not SQLite ".repeat(100));
    await expect(openStore(home)).rejects.toMatchObject({ fix: expect.stringContaining("damaged") });
    await expect(openStore(path)).rejects.toMatchObject({ fix: expect.stringContaining("STRIDEBOOK_HOME") });
  });
});
