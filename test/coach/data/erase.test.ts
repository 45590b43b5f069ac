import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { backUpIfDue } from "../../../src/coach/data/back-up.ts";
import { takeLease } from "../../../src/coach/lease.ts";
import { dayOf } from "../../support/athletes/planned-athlete.ts";
import { testCoach } from "../../support/coach.ts";
import { temporaryFolder } from "../../support/folders.ts";
import { exportOf, filesHolding, filesUnder, PRIVATE, richHome } from "./rich-home.ts";

function plant(folder, ...names) {
  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), '"not from the coach"');
  }
}

test("erasing takes all that is ours and nothing else, and both servers go on with an empty home", async () => {
  const athlete = await richHome();
  const { call, coach, home, plansFolder, env } = athlete;
  const other = await testCoach({ env });
  expect(await exportOf(other)).toContain(PRIVATE);
  await call("export_data");
  await backUpIfDue(coach);
  const theirs = ["Shopping.md", "activities/2027-01-01-a9.md", "activities/mine.md", "watch/course.fit"];
  plant(plansFolder, ...theirs);
  plant(home, "credentials/garmin.json", "history/HEAD", "gateway/clients.json");
  appendFileSync(join(plansFolder, "plan.md"), "My own line");

  const before = filesUnder(athlete.folder);
  expect(before.join()).toMatch(new RegExp(`activities/${dayOf(1)}-a2.md.*watch/.*\\.fit.*\\.ics`));
  const preview = await call("erase_data");
  expect(preview.will_erase.join()).toMatch(/4 activities.*Backups.*Credentials.*Exports.*history.*files that/);
  expect(preview.kept_because_edited).toEqual([join(plansFolder, "plan.md")]);
  expect(preview.cannot_reach.join()).toMatch(/Garmin.*calendar.*synced drives.*Exports.*chat/);
  expect(filesUnder(athlete.folder)).toEqual(before);

  expect(await call("erase_data", { token: preview.token })).not.toHaveProperty("not_removed");
  expect(filesUnder(home)).toEqual(["gateway/clients.json", "stridebook.db"]);
  expect(filesUnder(plansFolder)).toEqual([...theirs, "plan.md"].sort());
  expect(filesHolding(home, PRIVATE)).toEqual([]);
  expect(coach.store.database.rows("PRAGMA freelist_count")).toEqual([{ freelist_count: 0 }]);
  expect(await exportOf(other)).toBe(await exportOf(await testCoach()));
  await other.call("log_activity", { date: dayOf(-1), sport: "running", duration: "30min" });
  await call("debrief_activity", { id: "a1", effort: 3 });
  expect(filesUnder(plansFolder)).toContain(`activities/${dayOf(-1)}-a1.md`);
});

test("a token works once, for a short while, in its own home, and not during a sync", async () => {
  const { call, refusal, setNow, coach, home } = await testCoach();
  await call("add_journal_entry", { text: PRIVATE });
  expect((await refusal("erase_data", { token: "yes" })).code).toBe("stale_proposal");
  const { token } = await call("erase_data");

  const copy = temporaryFolder();
  cpSync(home, copy, { recursive: true });
  const elsewhere = await testCoach({ env: { STRIDEBOOK_HOME: copy } });
  expect((await elsewhere.refusal("erase_data", { token })).message).toContain("this home");

  const release = takeLease(coach, "sync", 60_000);
  expect((await refusal("erase_data", { token })).message).toContain("under way");
  release();
  setNow("2026-04-24T08:16:00Z");
  expect((await refusal("erase_data", { token })).message).toContain("15 minutes");
  expect(coach.store.journal.all()).toHaveLength(1);
  setNow("2026-04-24T08:14:00Z");
  await call("erase_data", { token });
  expect((await refusal("erase_data", { token })).code).toBe("stale_proposal");
});

test("another home's plans folder is left alone", async () => {
  const owner = await testCoach();
  await owner.call("add_journal_entry", { text: PRIVATE });
  const contents = () => readdirSync(owner.plansFolder).map((name) => readFileSync(join(owner.plansFolder, name)));
  const before = contents();
  const { call } = await testCoach({ env: { STRIDEBOOK_PLANS: owner.plansFolder } });
  await call("erase_data", { token: (await call("erase_data")).token });
  expect(contents()).toEqual(before);
});

test("erasing lists and removes copies of our pages, by their mark and not by name alone", async () => {
  const { call, plansFolder } = await testCoach();
  await call("add_journal_entry", { text: PRIVATE });
  const page = readFileSync(join(plansFolder, "journal.md"), "utf8");
  const copies = [
    "journal (Kim's conflicted copy 2026-04-24).md",
    "journal.sync-conflict-20260424-080000-ABCDEFG.md",
    "journal 2.md",
    "journal (1).md",
    "journal.conflict1.md",
    "journal.md.conflict2",
    "edits/journal-1.md",
  ];
  const theirs = ["journal 3.md", "journal (ideas).md", "edits/essay-1.md"];
  plant(plansFolder, ...theirs);
  for (const name of [...copies, "My season.md"]) writeFileSync(join(plansFolder, name), `${page}An edit`);
  const { will_erase, token } = await call("erase_data");
  for (const name of copies) expect(will_erase.join()).toContain(join(plansFolder, name));
  await call("erase_data", { token });
  expect(filesUnder(plansFolder)).toEqual([...theirs, "My season.md"].sort());
});
