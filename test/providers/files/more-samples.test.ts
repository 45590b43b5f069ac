import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { wellnessByDay } from "../../../src/domain/athlete/wellness/wellness.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { sampleFolder } from "../../support/samples.ts";

withoutPages();

const folder = sampleFolder("more");
const all = existsSync(folder) ? JSON.parse(readFileSync(new URL("expected.json", folder), "utf8")) : [];
/** A grid has no dates, and is only for propose_plan. */
const samples = all.filter(({ file }) => !file.startsWith("plan-grid"));

/** Within 1%, since a track's length depends on how it is summed. */
function near(value) {
  return { asymmetricMatch: (other) => Math.abs(other - value) <= value / 100, toString: () => `about ${value}` };
}

describe.skipIf(all.length === 0)("exports of other brands, and files that are easy to misread", () => {
  it.each(samples)("$file", async ({ file, now, athlete, args, activities = [], wellness = [], plan }) => {
    const { call, coach } = await testCoach({ now });
    await call("update_athlete", athlete);
    const report = await call("import_files", { paths: [fileURLToPath(new URL(file, folder))], ...args });
    if (plan) expect(report.problems).toHaveLength(1);
    else if (activities.length + wellness.length > 0) expect(report.problems ?? []).toEqual([]);
    expect(coach.history.all()).toMatchObject(
      activities.map(({ date, sport, distance_m, duration_s }) => ({
        date,
        sport,
        ...(distance_m && { distanceM: near(distance_m) }),
        ...(duration_s && { durationS: near(duration_s) }),
      })),
    );
    const days = wellnessByDay(coach.store.wellness.all()).filter(
      (day) => day.hrvRmssdMs ?? day.restingHr ?? day.sleepS,
    );
    expect(days.map(({ date, hrvRmssdMs, restingHr, sleepS }) => [date, hrvRmssdMs, restingHr, sleepS])).toEqual(
      wellness.map(({ date, hrv_rmssd_ms, resting_hr, sleep_s }) => [date, hrv_rmssd_ms, resting_hr, sleep_s]),
    );
  });
});
