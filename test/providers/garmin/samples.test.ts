import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { activitySchema, recordOf, rowSchema, sportOf } from "../../../providers/garmin/read/activities.ts";
import { sampleFolder } from "../../support/samples.ts";
import { ask, garminWith } from "./setup.ts";

const folder = sampleFolder("garmin");
const sample = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, folder), "utf8"));
const JANUARY = { from: "2026-01-20", to: "2026-01-27" };

/** Answers each path that holds a key with the sample of that name. */
async function replaying(samples: Record<string, string>) {
  const setup = await garminWith("sign-in");
  setup.fake.server.fault = ({ path, query }) =>
    path.endsWith("search/activities")
      ? { how: { body: sample("activity-list").slice(Number(query.get("start"))) } }
      : undefined;
  for (const [part, name] of Object.entries(samples)) setup.answer(part, { body: sample(name) });
  return setup;
}

describe.skipIf(!existsSync(folder))("recorded answers", () => {
  it("give activities, laps and streams", async () => {
    const { garmin } = await replaying({ "/splits": "activity-splits", "/details": "activity-details" });
    const { records } = await garmin.activities.list(JANUARY, ask);
    expect(records.map(({ facts }) => facts.distanceM)).toEqual([6615.18, 5692.08, 5715.14]);
    expect(records[0]).toMatchObject({ key: "20000000001", entryId: "1400000001" });
    expect(records[0].facts).toMatchObject({
      sport: "running",
      start: "2026-01-27T13:28:07Z",
      localStart: "2026-01-27T17:28:07",
      durationS: 2771.577,
      avgHr: 139,
      maxHr: 171,
      ascentM: 41,
      avgCadenceSpm: 141,
      avgPowerW: 238,
    });
    const { laps, streams, pauses } = (await garmin.activities.detail(records[0], ask)).detail;
    expect([laps.length, laps.filter(({ role }) => role === "work").length, pauses]).toEqual([18, 6, undefined]);
    expect(laps[1]).toMatchObject({ startS: 379, durationS: 222.1, distanceM: 571.93, role: "warmup", stepIndex: 0 });
    expect([streams.timeS.length, streams.hr[0], streams.cadenceSpm[0], streams.speedMPerS[0]]).toEqual([
      255, 88, 113, 1.44,
    ]);
    expect(streams.distanceM.at(-1)).toBeCloseTo(6615, -1);
  });

  it("give the same activity by its id as in the list", () => {
    const listed = recordOf(rowSchema.parse(sample("activity-list")[0]));
    expect(recordOf(activitySchema.parse(sample("activity")))).toEqual(listed);
  });

  it("give each type its sport", () => {
    const sports = Object.fromEntries(sample("activity-types").map((type) => [type.typeKey, sportOf(type)]));
    expect(Object.values(sports).filter((sport) => sport === "running")).toHaveLength(9);
    expect(sports).toMatchObject({
      gravel_cycling: "cycling",
      lap_swimming: "swimming",
      strength_training: "strength",
      rucking: "hiking",
      yoga: "other",
      wheelchair_push_run: "other",
    });
  });

  it("give sets in kilograms, without the one of no repetitions", async () => {
    const { garmin } = await replaying({ exerciseSets: "exercise-sets" });
    const record = { source: "Garmin", key: "4", origin: "summary", facts: { sport: "strength", durationS: 600 } };
    const { facts } = await garmin.activities.detail(record, ask);
    expect(facts.sets).toEqual([{ exercise: "bench press", reps: 5, weightKg: 86.19 }]);
  });

  it("give a morning's readings", async () => {
    const { garmin, clock, answer } = await replaying({
      "hrv/daily": "hrv-range",
      dailySleepData: "sleep",
      trainingreadiness: "training-readiness",
      "weight/range": "weight-range",
      "usersummary/daily": "daily-summary",
    });
    clock.now = "2026-01-27T08:00:00Z";
    for (const range of ["stats/sleep", "stats/heartRate"]) answer(range, { status: 404 });
    const days = await garmin.wellness.list(JANUARY, ask);
    expect(days[0]).toEqual({ date: "2026-01-20", source: "Garmin", hrvRmssdMs: 45 });
    expect(days.at(-1)).toMatchObject({
      date: "2026-01-27",
      sleepS: 25_967,
      sleepScore: 96,
      restingHr: 51,
      stressScore: 24,
      readinessScore: 91,
      weightKg: 74.2,
    });
  });

  it("give nothing for a night without the watch", async () => {
    const { garmin, clock, answer } = await replaying({ dailySleepData: "sleep-empty" });
    clock.now = "2030-01-01T08:00:00Z";
    answer("stats/sleep", { status: 404 });
    expect(await garmin.wellness.list({ from: "2030-01-01", to: "2030-01-01" }, ask)).toEqual([]);
  });

  it("give the running zones and the threshold", async () => {
    const { garmin } = await replaying({ heartRateZones: "heart-rate-zones", "user-settings": "user-settings" });
    expect(await garmin.profile(ask)).toEqual({
      timezone: "UTC",
      maxHr: 188,
      restingHr: 54,
      thresholdHr: 166,
      thresholdMPerS: 3.361,
      hrZoneFloors: [94, 113, 132, 150, 169],
      weightKg: 74.2,
    });
  });
});
