import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { mean, sum } from "../../../src/domain/numbers.ts";
import { decode } from "./decode.ts";

const folder = new URL("../../../../shared/samples/files/", import.meta.url);
const present = existsSync(folder);
const samples = present ? JSON.parse(readFileSync(new URL("expected.json", folder), "utf8")) : [];
const read = (file) => decode(readFileSync(new URL(file, folder)), { timeZone: "UTC" }, file);
const isFit = ({ kind }) => kind === "fit";
const isEnglishList = ({ file }) => file.startsWith("garmin-activities-en");

function expectTotals(facts, expected) {
  expect(facts.sport).toBe(expected.sport === "transition" ? "other" : expected.sport);
  const totals = { distanceM: "distanceM", elapsedS: "elapsedS", timerS: "durationS", avgHr: "avgHr" };
  for (const [theirs, ours] of Object.entries(totals)) {
    if (expected[theirs] === 0) expect(facts).not.toHaveProperty(ours);
    else if (theirs in expected) expect(facts[ours], ours).toBeCloseTo(expected[theirs], 1);
  }
}

describe.skipIf(!present)("real files", () => {
  it.each(samples.filter(isFit))("$file gives its totals", async (sample) => {
    const { records, problems, notices } = await read(sample.file);
    expect(records).toHaveLength(sample.activities.length);
    expect(problems).toHaveLength(sample.activities.length === 0 ? 1 : 0);
    expect(notices).toHaveLength(sample.interrupted || sample.file.includes("damaged") ? 1 : 0);
    for (const [index, expected] of sample.activities.entries()) {
      const { facts, detail } = records[index];
      expectTotals(facts, expected);
      expect(facts.start).toBe(expected.start);
      if ("laps" in expected) expect(detail.laps).toHaveLength(expected.laps);
      if ("sets" in expected) {
        expect([facts.sets.length, sum(facts.sets, (set) => set.reps)]).toEqual([expected.sets, expected.reps]);
      }
      if ("utcOffsetS" in sample) {
        expect(Date.parse(`${facts.localStart}Z`) - Date.parse(facts.start)).toBe(sample.utcOffsetS * 1000);
      }
      if (facts.sport === "running" && notices.length === 0) {
        expect(detail.streams.distanceM.findLast(Boolean) / facts.distanceM).toBeCloseTo(1, 1);
      }
    }
  });

  it.each(samples.filter(isEnglishList))("$file gives its totals", async (sample) => {
    const { records, problems } = await read(sample.file);
    const facts = records.map((record) => record.facts);
    expect(problems).toEqual([]);
    expect(facts).toHaveLength(sample.activityCount);
    expect(facts.filter(({ sport }) => sport === "running")).toHaveLength(sample.runCount);
    expect(sum(facts, ({ distanceM = 0 }) => distanceM)).toBeCloseTo(sample.totalDistanceM, 0);
    expectTotals(facts[0], sample.first);
    expectTotals(facts.at(-1), sample.last);
    expect([facts[0].localStart, facts.at(-1).localStart]).toEqual([sample.first.startLocal, sample.last.startLocal]);
  });

  it("takes a missing session distance from the samples", async () => {
    const { records } = await read("run-suunto-ambit3-no-session-distance.fit");
    expect(records[0].facts.distanceM).toBe(15220);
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

  it.each(samples.filter((sample) => !isFit(sample) && !isEnglishList(sample)))(
    "$file is named, not misread",
    async ({ file }) => {
      expect(await read(file)).toMatchObject({
        records: [],
        problems: [{ cause: expect.stringContaining("seems to be") }],
      });
    },
  );
});
