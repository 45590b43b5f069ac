import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { sum } from "../../src/domain/measures/numbers.ts";
import { testCoach } from "../support/coach.ts";
import { samplePath } from "../support/samples.ts";
import { exported, notebookPage } from "./runner.ts";

const folder = samplePath("files");

function kmInWeek(runs, from) {
  const inWeek = runs.filter(({ date, sport }) => sport === "running" && date >= from && date < addDays(from, 7));
  return sum(inWeek, (run) => run.distance_m) / 1000;
}

async function importList(file, today, units) {
  const chat = await testCoach({ now: `${today}T08:00:00Z` });
  await chat.call("update_athlete", { timezone: "UTC", units });
  expect(await chat.call("import_files", { paths: [join(folder, file)] })).toMatchObject({ problems: [] });
  await chat.call("set_goal", { name: "Half", date: addDays(today, 98), distance: "half", priority: "A" });
  return chat;
}

/** Applies a plan, checks the shape that any half marathon plan should have, and gives its first full week. */
async function appliedFirstWeekKm(chat, today, firstMonday) {
  const { proposal_id, findings } = await chat.call("propose_plan");
  expect(findings.filter(({ severity }) => severity !== "note")).toEqual([]);
  await chat.call("apply_plan", { proposal_id });
  const { workouts } = exported(chat).plan;
  const raceDay = addDays(today, 98);
  expect(workouts.filter(({ kind }) => kind === "race")).toMatchObject([{ date: raceDay }]);

  const training = workouts.filter(({ date }) => date < raceDay);
  const hardDays = training.filter(({ quality }) => quality).map(({ date }) => date);
  expect(hardDays.length).toBeGreaterThanOrEqual(10);
  for (const day of hardDays) expect(hardDays).not.toContain(addDays(day, 1));
  const peakKm = Math.max(
    ...Array.from({ length: 13 }, (_, week) => kmInWeek(training, addDays(firstMonday, 7 * week))),
  );
  expect(kmInWeek(training, addDays(raceDay, -7))).toBeLessThan(0.75 * peakKm);
  expect(Math.max(...training.map((run) => run.distance_m))).toBeGreaterThanOrEqual(16_000);
  return kmInWeek(training, firstMonday);
}

describe.skipIf(!existsSync(folder))("a half marathon 14 weeks out, from a real activity list", () => {
  test("in kilometres, with a gap that is missing data", async () => {
    const chat = await importList("garmin-activities-en-km.csv", "2026-04-24", "metric");
    expect((await chat.call("propose_plan")).questions.join()).toMatch(/missing/);
    const lastRun = exported(chat).activities.findLast(({ date, sport }) => sport === "running" && date < "2026-04-08");
    const gap = { from: addDays(lastRun.date, 1), to: "2026-04-07", was: "missing_data" };
    await chat.call("update_athlete", { gap, weekly_distance: "80km" });
    expect(String((await chat.call("propose_plan")).questions)).not.toMatch(/missing/);

    const firstWeekKm = await appliedFirstWeekKm(chat, "2026-04-24", "2026-04-27");
    expect(firstWeekKm).toBeGreaterThan(68);
    expect(firstWeekKm).toBeLessThan(90);
  });

  test("in miles", async () => {
    const chat = await importList("garmin-activities-en-miles.csv", "2025-09-29", "imperial");
    const { activities } = exported(chat);
    const recentKm = [1, 2, 3, 4].map((weeks) => kmInWeek(activities, addDays("2025-09-29", -7 * weeks)));
    const firstWeekKm = await appliedFirstWeekKm(chat, "2025-09-29", "2025-09-29");
    expect(firstWeekKm).toBeGreaterThan(0.8 * (sum(recentKm, (km) => km) / 4));
    expect(firstWeekKm).toBeLessThan(1.1 * Math.max(...recentKm));
    expect(notebookPage(chat, "plan.md")).toMatch(/\d\/mi/);
    expect(notebookPage(chat, "plan.md")).not.toMatch(/\/km/);
  });
});
