import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { fitnessRules } from "../../../sports/running/fitness/rules.ts";
import { sampleOf } from "../../../sports/running/fitness/samples.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { mean, sum } from "../../../src/domain/measures/numbers.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { sampleFolder } from "../../support/samples.ts";
import { decode } from "./decode.ts";

withoutPages();

const folder = sampleFolder("files");
const present = existsSync(folder);
const samples = present ? JSON.parse(readFileSync(new URL("expected.json", folder), "utf8")) : [];
const read = (file) => decode(readFileSync(new URL(file, folder)), { timeZone: "UTC", weightUnit: "kg" }, file);
const isZip = ({ file }) => file.endsWith(".zip");
const OURS = { timerS: "durationS", hrvRmssd: "hrvRmssdMs", hrvSdnn: "hrvSdnnMs" };
const FIGURES = ["distanceM", "elapsedS", "timerS", "movingS", "avgHr", "sleepS", "restingHr", "hrvRmssd", "hrvSdnn"];

async function imported(file, now = "2026-12-25T08:00:00Z") {
  const athlete = await testCoach({ now });
  const result = await athlete.call("import_files", { paths: [fileURLToPath(new URL(file, folder))] });
  return { ...athlete, result, store: athlete.coach.store };
}

/** An archive goes through the whole import, since its files describe each other. */
async function contentsOf(sample) {
  if (isZip(sample)) {
    const { result, store } = await imported(sample.file);
    const records = store.activities.all().map((facts) => ({ facts, detail: store.activities.detail(facts.id) }));
    return { records, wellness: store.wellness.all(), problems: result.problems };
  }
  return read(sample.file);
}

function expectFigures(actual, expected) {
  for (const name of FIGURES.filter((figure) => figure in expected)) {
    const ours = actual[OURS[name] ?? name];
    if (expected[name] === 0) expect(ours, name).toBeUndefined();
    // Distances from positions depend on the radius of the earth that is used.
    else
      expect(Math.abs(ours - expected[name]), `${name} ${ours}`).toBeLessThanOrEqual(name === "distanceM" ? 1 : 0.51);
  }
}

function expectActivity(records, expected) {
  const isAt = ({ facts }) =>
    expected.start
      ? Math.abs(Date.parse(facts.start) - Date.parse(expected.start)) <= (facts.sources?.length > 1 ? 2000 : 0)
      : (facts.localStart ?? facts.date).startsWith(expected.startLocal);
  const apartM = ({ facts }) => Math.abs((facts.distanceM ?? 0) - (expected.distanceM ?? 0));
  const [found] = records.filter(isAt).toSorted((a, b) => apartM(a) - apartM(b));
  expect(found, expected.start ?? expected.startLocal).toBeDefined();
  const { facts, detail } = found;
  if (expected.sport) expect(facts.sport).toBe(expected.sport === "transition" ? "other" : expected.sport);
  if (expected.start && expected.startLocal) expect(facts.localStart).toBe(expected.startLocal);
  expectFigures(facts, expected);
  if ("laps" in expected && detail) expect(detail.laps).toHaveLength(expected.laps);
  if ("sets" in expected) {
    // A cardio row or a hold counts as a set, with no repetitions.
    const lifted = facts.sets.filter(({ holdS }) => holdS === undefined);
    expect([facts.sets.length, sum(lifted, (set) => set.reps)]).toEqual([expected.sets, expected.reps]);
  }
  const volume = expected.volumeKg ?? expected.volumeUnknownUnit;
  if (volume) expect(sum(facts.sets, ({ reps, weightKg = 0 }) => reps * weightKg) / volume).toBeCloseTo(1, 3);
}

describe.skipIf(!present)("real files", () => {
  it.each(samples)("$file gives what is expected of it", async (sample) => {
    const { records, wellness = [], problems } = await contentsOf(sample);
    const facts = records.map((record) => record.facts);
    expect(records).toHaveLength(sample.activityCount ?? sample.activities.length);
    expect(problems).toHaveLength(records.length + wellness.length === 0 ? 1 : 0);
    if ("runCount" in sample) expect(facts.filter(({ sport }) => sport === "running")).toHaveLength(sample.runCount);
    if ("totalDistanceM" in sample)
      expect(sum(facts, ({ distanceM = 0 }) => distanceM)).toBeCloseTo(sample.totalDistanceM, 0);
    if ("dayCount" in sample) expect(wellness).toHaveLength(sample.dayCount);
    for (const expected of [sample.first ?? [], sample.last ?? [], sample.activities ?? [], sample.days ?? []].flat()) {
      if (expected.date)
        expectFigures(
          wellness.find(({ date }) => date === expected.date),
          expected,
        );
      else expectActivity(records, expected);
    }
    for (const { localStart, start } of "utcOffsetS" in sample ? facts : []) {
      expect(Date.parse(`${localStart}Z`) - Date.parse(start)).toBe(sample.utcOffsetS * 1000);
    }
  });

  it("says that an interrupted recording was rebuilt", async () => {
    const { notices } = await read("run-garmin-fr935-cut-short.fit");
    expect(notices).toEqual([expect.stringContaining("rebuilt")]);
  });

  it("keeps the totals of a run whose samples outlast them, but not its pace as evidence", async () => {
    const { result, store, coach } = await imported(
      "run-suunto-ambit3-no-session-distance.fit",
      "2016-07-01T08:00:00Z",
    );
    expect(result.notices).toEqual([expect.stringMatching(/1h07.*1h23/)]);
    expect(store.activities.all()).toMatchObject([
      { distanceM: 15220, durationS: expect.closeTo(4034.86), elapsedS: 4961 },
    ]);
    const [run] = store.activities.all();
    const { effort } = sampleOf(run, run.date, fitnessRules(situationOf(coach)));
    expect([3000, 5000, 10_000]).toContain(effort.distanceM);
  });

  it("finds a swim's heart rate in the chained parts", async () => {
    const [{ facts, detail }] = (await read("swim-pool-garmin-fr735xt-chained-hr.fit")).records;
    const pulses = detail.streams.hr.filter(Boolean);
    expect(pulses.length / detail.streams.timeS.length).toBeGreaterThan(0.95);
    expect(Math.max(...pulses)).toBe(facts.maxHr);
    // The watch's average for a lap of swimming shows that the strap's clock was lined up.
    for (const { startS, durationS, avgHr } of detail.laps.filter((lap) => lap.distanceM && lap.durationS > 60)) {
      const { hr, timeS } = detail.streams;
      const inLap = hr.filter((bpm, at) => bpm && timeS[at] >= startS && timeS[at] < startS + durationS);
      expect(Math.abs(mean(inLap) - avgHr)).toBeLessThan(3);
    }
  });
});
