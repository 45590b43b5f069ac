import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sum } from "../../src/domain/measures/numbers.ts";
import { connectClient } from "../support/client.ts";
import { temporaryAthlete } from "../support/folders.ts";
import { at, exported, HALF, notebookPage, onboardedRunner, RUN_DAYS, RUNS, TODAY } from "./runner.ts";

const weekdayOf = (date) => new Date(date).toUTCString().slice(0, 3).toLowerCase();

// The older client onboards, the newest checks in, and mcp/server.test.ts holds what differs between clients.
test("files in, a plan out, and tomorrow's run in one call", async () => {
  const { call, client, athlete, imported } = await onboardedRunner("v1");
  expect(imported).toMatchObject({ added: RUNS.length, merged: 1, problems: [] });
  const { fitness, paces } = await call("get_zones");
  expect(fitness).toContain("47:30");
  expect(paces.threshold).toMatch(/^4:5\d\/km$/);

  const preview = await call("propose_plan");
  expect(preview.findings.filter(({ severity }) => severity !== "note")).toEqual([]);
  expect(exported(athlete)).not.toHaveProperty("plan");
  expect(await call("apply_plan", { proposal_id: preview.proposal_id })).toMatchObject({ version: 1 });
  await client.close();

  const { plan, activities, ...rest } = exported(athlete);
  expect(rest).toMatchObject({ format: "stridebook", version: 1, wellness: [] });
  expect(activities).toHaveLength(RUNS.length + 1);
  expect(sum(activities, (run) => run.distance_m)).toBeCloseTo(410_000, -1);
  expect(activities.find(({ date }) => date === "2026-04-23")).toMatchObject({
    id: expect.stringMatching(/^a\d+$/),
    sport: "running",
    start: "2026-04-23T07:00:00Z",
    duration_s: 2800,
    avg_hr: 140,
  });
  for (const workout of plan.workouts) {
    expect(workout).toMatchObject({
      id: expect.stringMatching(/^w\d+$/),
      sport: "running",
      kind: expect.any(String),
      quality: expect.any(Boolean),
      text: expect.stringMatching(/\d/),
    });
    expect(workout.date >= TODAY).toBe(true);
    expect(RUN_DAYS).toContain(weekdayOf(workout.date));
    const paceSPerKm = workout.duration_s / (workout.distance_m / 1000);
    expect(paceSPerKm).toBeGreaterThan(270);
    expect(paceSPerKm).toBeLessThan(420);
  }
  expect(plan.workouts.filter((workout) => workout.kind === "race")).toMatchObject([{ date: HALF.date }]);

  const weeks = readdirSync(join(athlete.plansFolder, "weeks")).map((name) => notebookPage(athlete, `weeks/${name}`));
  for (const { text } of plan.workouts) expect(weeks.join()).toContain(text);
  expect(notebookPage(athlete, "README.md")).toContain(HALF.name);
  expect(notebookPage(athlete, "athlete.md")).toContain(paces.threshold);
  expect(notebookPage(athlete, "journal.md")).toContain(HALF.name);

  const tomorrow = await connectClient({
    kind: "v2 pinned to 2026-07-28",
    athlete: at(athlete, "2026-04-25T06:00:00Z"),
  });
  const { today, advice } = await tomorrow.call("check_in");
  const due = plan.workouts.find(({ date }) => date === "2026-04-25");
  expect(today).toMatchObject({ date: "2026-04-25", workouts: [{ id: due.id, text: due.text }] });
  expect(String(today.workouts[0].targets)).toContain(paces.easy);
  expect(advice.action).toBe("proceed");
});

test("today is the athlete's day, and the machine's only until their zone is known", async () => {
  const athlete = temporaryAthlete({ now: "2026-04-24T03:00:00Z", timeZone: "America/Los_Angeles" });
  const { call, refusal } = await connectClient({ athlete });
  const run = { date: "2026-04-24", sport: "running", duration: "30min" };
  expect((await call("check_in")).today).toMatchObject({
    date: "2026-04-23",
    timezone: expect.stringContaining("America/Los_Angeles"),
  });
  expect((await refusal("log_activity", run)).message).toContain("date");

  await call("update_athlete", { timezone: "Pacific/Auckland" });
  expect((await call("check_in")).today).toEqual({ date: "2026-04-24", weekday: "Fri" });
  expect(await call("log_activity", run)).toMatchObject({ outcome: "added" });
});

test("two servers on one new home lose nothing", async () => {
  const athlete = temporaryAthlete();
  const chats = await Promise.all([connectClient({ athlete }), connectClient({ athlete, kind: "v1" })]);
  const days = Array.from({ length: 8 }, (_, index) => `2026-03-${index + 10}`);
  await Promise.all(
    days.flatMap((date, index) => [
      chats[index % 2].call("log_activity", { date, sport: "running", duration: "30min", distance: "5km" }),
      chats[(index + 1) % 2].call("add_journal_entry", { text: `Note of ${date}` }),
    ]),
  );
  const { activities, journal } = exported(athlete);
  expect(activities.map(({ date }) => date).sort()).toEqual(days);
  expect(new Set(activities.map(({ id }) => id)).size).toBe(days.length);
  expect(journal.map(({ text }) => text).sort()).toEqual(days.map((date) => `Note of ${date}`));
  for (const date of days) expect(notebookPage(athlete, "journal.md")).toContain(date);
});
