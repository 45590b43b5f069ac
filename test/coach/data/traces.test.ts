import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUpIfDue } from "../../../src/coach/data/back-up.ts";
import { tidyNotebook } from "../../../src/coach/notebook/tidy-notebook.ts";
import { disconnectProvider } from "../../../src/coach/sync/connect.ts";
import { openDatabase } from "../../../src/store/database.ts";
import { RUN, withStrava } from "../../providers/strava/set-up.ts";
import { filesUnder } from "./rich-home.ts";

const PLANTED = /Zebracrossing|41:53|\b2513\b|\b10037\b/;
const OWN = "Saw a heron by the weir";

async function withStravaRace() {
  const athlete = await withStrava();
  const { call, coach, fake, home, plansFolder } = athlete;
  const git = (...args) => execFileSync("git", ["--git-dir", join(home, "history"), ...args]).toString();
  await call("update_athlete", { timezone: "UTC" });
  await call("set_goal", { name: "Summer", date: "2026-06-21", distance: "10km" });
  for (const day of [10, 13, 15, 17, 20])
    await call("log_activity", { date: `2026-04-${day}`, sport: "running", distance: "9km", duration: "48min" });
  await tidyNotebook(coach, ["Before Strava"]);

  fake.addRun({ ...RUN, name: "Zebracrossing", distanceM: 10_037, durationS: 2513 });
  await call("check_in");
  await call("log_activity", { id: "a6", race: true, confirmed: true, note: "Went out too fast" });
  await call("analyze_activity", { id: "a6" });
  await call("debrief_activity", { id: "a6", effort: 9 });
  await call("apply_plan", { proposal_id: (await call("propose_plan")).proposal_id });
  expect(coach.store.plans.current().fitness.running.evidence.durationS).toBe(2513);
  await call("plan_race_day");
  const note = join(plansFolder, "activities/2026-04-22-a6.md");
  writeFileSync(note, readFileSync(note, "utf8").replace("<!-- notes -->", `${OWN}\n\n$&`));
  copyFileSync(note, note.replace(".md", " (conflicted copy).md"));
  await call("check_in");
  await tidyNotebook(coach, ["With Strava"]);
  const month = join(plansFolder, "log/2026-04.md");
  expect(readFileSync(month, "utf8") + readFileSync(join(plansFolder, "records.md"), "utf8")).toMatch(
    /Zebracrossing.*# Records.*Zebracrossing/s,
  );
  copyFileSync(month, month.replace(".md", " 2.md"));
  await call("check_in");

  // As the first release left its backups: without the records, but with all that was made from them.
  mkdirSync(join(home, "backups"));
  const old = join(home, "backups/daily-2026-04-23.db");
  coach.store.database.run("VACUUM INTO ?", old);
  const backup = await openDatabase(old);
  backup.script(
    "DELETE FROM source_records WHERE activity_id = 6; DELETE FROM activities WHERE id = 6; DELETE FROM sync_states",
  );
  backup.close();
  writeFileSync(join(home, "backups/daily-2026-04-22.db"), "Not a database. ".repeat(100));
  await backUpIfDue(coach);

  const traces = () =>
    [
      ...filesUnder(athlete.folder)
        .filter((name) => !name.includes("/objects/"))
        .map((name) => [name, readFileSync(join(athlete.folder, name), "latin1")]),
      ["git objects", git("cat-file", "--batch-all-objects", "--batch")],
    ].flatMap(([name, bytes]) => {
      const at = bytes.search(PLANTED);
      return at < 0 ? [] : `${name}: ${bytes.slice(Math.max(0, at - 80), at + 40)}`;
    });
  expect(traces().join()).toMatch(/2026-04-23\.db[\s\S]*a6\.md[\s\S]*git objects/);
  expect(traces().join()).not.toContain("2026-04-24.db");
  return { ...athlete, git, note, traces };
}

test.each(["disconnect", "expiry"])(
  "%s leaves no byte of a Strava run, and keeps the athlete's words",
  async (how) => {
    const { call, coach, strava, setNow, git, note, traces, plansFolder } = await withStravaRace();
    expect(filesUnder(plansFolder)).toContain("charts/a6.svg");
    if (how === "disconnect") await disconnectProvider(coach, strava);
    else {
      setNow("2026-04-30T08:00:00Z");
      await call("get_plan");
      await tidyNotebook(coach, []);
    }
    expect(traces()).toEqual([]);
    expect(filesUnder(plansFolder)).not.toContain("charts/a6.svg");
    expect(readFileSync(note, "utf8")).toContain(OWN);
    expect(git("show", "HEAD:journal.md")).toContain(OWN);
    expect(coach.store.journal.recent(20).filter(({ text }) => text === "Went out too fast")).toMatchObject([
      { date: "2026-04-22" },
    ]);
    expect(git("log", "--format=%s")).toMatch(/^.+\nBefore Strava\n$/);

    setNow("2026-05-01T08:00:00Z");
    expect(JSON.stringify([await call("check_in"), await call("get_zones")])).not.toMatch(/not understood|undefined/);
    await backUpIfDue(coach);
    await tidyNotebook(coach, []);
    expect(traces()).toEqual([]);
  },
  60_000,
);

test("a disconnect leaves no figure of a Strava ride or swim that a plan's targets came from", async () => {
  const { call, coach, fake, strava, folder } = await withStrava();
  const ride = { sport_type: "Ride", average_watts: 287, device_watts: true };
  fake.addRun({ ...RUN, name: "FTP test", distanceM: 13_000, durationS: 1234, raw: ride });
  const swim = { start: "2026-04-23T10:00:00Z", distanceM: 1000, durationS: 1093, raw: { sport_type: "Swim" } };
  fake.addRun({ ...RUN, ...swim });
  await call("check_in");
  await call("log_activity", { id: "a2", race: true });
  const workouts = [
    { date: "2026-04-25", sport: "cycling", text: "45min @65%" },
    { date: "2026-04-26", sport: "swimming", text: "6x100 r20" },
  ];
  const { proposal_id, findings } = await call("propose_plan", { workouts });
  await call("apply_plan", { proposal_id, accept: findings.map(({ rule }) => ({ rule, reason: "My own plan" })) });
  const pinned = coach.store.plans.current().fitness;
  expect([pinned.cycling.power.effort.watts, pinned.swimming.evidence.durationS]).toEqual([287, 1093]);

  await disconnectProvider(coach, strava);
  const holdsFigure = (name: string) =>
    /[: ](287|1234|1093)[,}W]|20:34|18:13/.test(readFileSync(join(folder, name), "latin1"));
  expect(filesUnder(folder).filter((name) => !/objects|\.svg$/.test(name) && holdsFigure(name))).toEqual([]);
  expect(coach.store.plans.current().fitness.cycling.score).toBe(pinned.cycling.score);
});
