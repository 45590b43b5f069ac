import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUpIfDue } from "../../../src/coach/data/back-up.ts";
import { diagnose } from "../../../src/coach/data/doctor.ts";
import { connectClient, runCommand } from "../../support/client.ts";
import { testCoach } from "../../support/coach.ts";
import { temporaryAthlete } from "../../support/folders.ts";
import { filesHolding, filesUnder, synced } from "./rich-home.ts";

async function findings({ home, coach }, nodeVersion = "22.1.0") {
  const all = await diagnose({ home, nodeVersion, coach: async () => coach });
  return Object.fromEntries(all.map((one) => [one.check, one]));
}

test("one private backup a day is kept for five days, and a damaged store replaces none", async () => {
  const athlete = await testCoach();
  const { call, coach, home, setNow } = athlete;
  await backUpIfDue(coach);
  expect(filesUnder(home)).toEqual(["stridebook.db"]);
  for (const day of [1, 2, 3, 4, 5, 6]) {
    setNow(`2026-05-0${day}T08:00:00Z`);
    await call("add_journal_entry", { text: `Morning ${day}` });
    await backUpIfDue(coach);
  }
  await call("add_journal_entry", { text: "Evening" });
  await backUpIfDue(coach);
  const folder = join(home, "backups");
  const kept = [2, 3, 4, 5, 6].map((day) => `daily-2026-05-0${day}.db`);
  expect(filesUnder(folder)).toEqual(kept);
  expect(filesHolding(folder, "Evening")).toEqual([]);
  expect(statSync(join(folder, kept[0])).mode & 0o777).toBe(0o600);

  setNow("2026-05-07T08:00:00Z");
  coach.store.database.run("UPDATE journal SET json = '{' WHERE id = 1");
  await expect(backUpIfDue(coach)).rejects.toThrow(/damaged/);
  expect(filesUnder(folder)).toEqual(kept);
  writeFileSync(join(folder, kept[4]), "This is no longer a database.");
  expect(await findings(athlete, "20.9.0")).toMatchObject({
    node: { state: "failed" },
    store: { state: "failed", fix: expect.stringContaining(kept[3]) },
    backups: { state: "warning" },
    connections: { state: "skipped" },
  });
});

test("no backup keeps the records of a service that limits keeping, a migration's included", async () => {
  const athlete = await testCoach();
  const { coach, home } = athlete;
  await athlete.call("add_journal_entry", { text: "Mine" });
  synced(athlete, "Strava", "1", { date: "2026-04-22", durationS: 3000, name: "Borrowed" });
  const folder = join(home, "backups");
  mkdirSync(folder);
  coach.store.database.run("VACUUM INTO ?", join(folder, "schema-5-1-1.db"));
  await backUpIfDue(coach);
  expect(filesHolding(folder, "Mine")).toEqual(["before-update-5-1-1.db", "daily-2026-04-24.db"]);
  expect(filesHolding(home, "Borrowed")).toEqual(["stridebook.db"]);
});

test("the doctor finds open or unreadable credentials, and a recording that cannot be unpacked", async () => {
  const athlete = await testCoach();
  const { coach, home } = athlete;
  const facts = { sport: "running", date: "2026-04-22", durationS: 60 };
  coach.store.sourceRecords.put({ source: "FIT", key: "1", origin: "device", facts, detail: { laps: [] } });
  coach.store.database.script("UPDATE details SET deflated = x'0102'");
  await backUpIfDue(coach);
  mkdirSync(join(home, "credentials"));
  writeFileSync(join(home, "credentials", "intervals.json"), "{", { mode: 0o644 });
  expect(await findings(athlete)).toMatchObject({
    home: { state: "warning", fix: expect.stringContaining("chmod") },
    store: { state: "failed", fix: expect.stringContaining("no sound backup") },
    connections: { state: "warning", fix: "Run: stridebook connect intervals" },
  });
});

test("the doctor's way back from a damaged store works, also for a server that was running", async () => {
  const athlete = temporaryAthlete();
  const run = (...args) => runCommand(args, { athlete });
  run("call", "add_journal_entry", '{"text":"Before the damage"}');
  const server = await connectClient({ athlete });
  await server.call("get_context");
  const path = join(athlete.home, "stridebook.db");
  const damaged = readFileSync(path).fill(7, 0, 9000);
  writeFileSync(path, damaged);

  const sick = run("doctor", "--json");
  expect(sick.status).toBe(1);
  const [, backup] = /stridebook restore (.+)/.exec(JSON.parse(sick.stdout).checks.find(({ fix }) => fix).fix);
  expect(run("restore", backup)).toMatchObject({ status: 1, stderr: expect.stringContaining("--yes") });
  expect(readFileSync(path).equals(damaged)).toBe(true);
  expect(run("restore", backup, "--yes")).toMatchObject({ status: 0, stdout: expect.stringContaining("Restored.") });
  expect(readFileSync(join(athlete.home, "backups", "damaged-2026-04-24.db")).equals(damaged)).toBe(true);

  await server.call("add_journal_entry", { text: "After it" });
  expect(readFileSync(join(athlete.plansFolder, "journal.md"), "utf8")).toContain("Before the damage");
  expect(run("doctor")).toMatchObject({ status: 0, stdout: expect.stringContaining("2 journal entries") });
});
