import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { swimming } from "../../../sports/swimming/index.ts";
import { joinDetails, joinFacts } from "../../../src/domain/activity/merging/join.ts";
import { appleExport, metadata, stamp, statistic, tag, workout } from "../../fixtures/apple.ts";
import { openWaterFit, poolFit, repeats, rest, swum } from "../../fixtures/swims.ts";
import { tcx, tcxActivity, tcxLap } from "../../fixtures/xml.ts";
import { decode } from "../../providers/files/decode.ts";
import { sampleFolder } from "../../support/samples.ts";

const START = "2026-04-20T07:00:00Z";
const samples = sampleFolder("files");
const withMeasures = (record) => ({ ...record, facts: swimming.recordings.measure(record.facts, record.detail) });
const read = async (content) => withMeasures((await decode(content)).records[0]);

describe("a swim's recording", () => {
  test("gives its yard pool, and its sets and bests without drills, other strokes or rests", async () => {
    const others = [
      ...swum(4, 60, { stroke: "drill", strokes: undefined }),
      ...rest(20),
      ...swum(4, 70, { stroke: "fly" }),
    ];
    const { facts } = await read(poolFit(START, [...repeats(5, () => swum(4, 100), 15), ...others], 22.86));
    expect(facts).toMatchObject({ poolLengthM: 22.86, distanceM: 640.08, durationS: 725 });
    expect(facts.swim).toMatchObject({
      swimS: 630,
      sets: [{ count: 5, distanceM: 91.44, durationS: 100, restS: 15 }],
      bests: [
        { distanceM: 45.72, durationS: 50 },
        { distanceM: 91.44, durationS: 100 },
      ],
    });
  });

  test("sets no best on a false turn, and takes neither a sprint nor kick for a miscount", async () => {
    const miscounted = [
      ...swum(6, 180),
      ...swum(2, 30, { strokes: 5 }),
      ...swum(6, 180),
      ...swum(1, 60, { strokes: 22 }),
    ];
    const { swim } = (await read(poolFit(START, miscounted))).facts;
    expect(swim).toMatchObject({ missedLengths: 1, extraLengths: 1, bests: [{ durationS: 60 }, { durationS: 120 }] });
    const varied = [...swum(12, 360), ...rest(30), ...swum(2, 41), ...rest(30), ...swum(2, 120, { strokes: 3 })];
    expect(Object.keys((await read(poolFit(START, varied))).facts.swim).join()).not.toMatch(/missed|extra/);
  });

  test("in open water tells a GPS jump from distance that comes in bursts", async () => {
    const bursts = Array.from({ length: 900 }, (_, second) => (second % 30 === 29 ? 24 : 0));
    expect((await read(openWaterFit(START, bursts))).facts.swim).toBeUndefined();
    const { facts } = await read(openWaterFit(START, bursts.with(449, 324)));
    expect(facts).toMatchObject({ terrain: "open-water", swim: { jumpedM: 300 } });
  });

  test("is known in a TCX file by its laps", async () => {
    const lap = (startS, timerS, distanceM) => tcxLap([], { startS, timerS, distanceM });
    const laps = [lap(0, 400, 365.76), lap(400, 300, 0), lap(700, 180, 182.88)];
    const { facts } = await read(tcx(tcxActivity(laps, "Other")));
    expect(facts).toMatchObject({ sport: "swimming", poolLengthM: 22.86, swim: { swimS: 580 } });
  });

  test("from Apple Health has its lengths, strokes and pool", async () => {
    const lap = (atS) =>
      tag(
        "WorkoutEvent",
        { type: "HKWorkoutEventTypeLap", date: stamp(START, atS), duration: 0.5, durationUnit: "min" },
        [metadata("HKSwimmingStrokeStyle", 2), metadata("HKSWOLFScore", 42)],
      );
    const children = [
      metadata("HKLapLength", "25 yd"),
      ...[0, 30, 80, 110].map(lap),
      statistic("DistanceSwimming", { sum: 100, unit: "yd" }),
    ];
    const lake = workout("Swimming", "2026-04-21T07:00:00Z", 20, [metadata("HKSwimmingLocationType", 2)]);
    const [pool, open] = (await decode(appleExport(workout("Swimming", START, 3, children), lake))).records;
    expect(withMeasures(pool).facts).toMatchObject({ poolLengthM: 22.86, swim: { swimS: 120, longestM: 45.72 } });
    expect(pool.detail.lengths[2]).toEqual({ startS: 80, durationS: 30, stroke: "free", strokes: 12 });
    expect(open.facts.terrain).toBe("open-water");
  });

  test("in two pieces joins into one", async () => {
    const pieces = [
      await read(poolFit(START, swum(8, 240))),
      await read(poolFit("2026-04-20T07:05:00Z", swum(4, 100))),
    ];
    const { swim } = joinFacts(pieces.map(({ facts }) => facts));
    expect(swim).toMatchObject({ swimS: 340, lengths: 12, sets: [{ startS: 0 }, { startS: 300 }] });
    expect(swim.bests.map(({ durationS }) => durationS)).toEqual([50, 100, 240]);
    expect(joinDetails(pieces).lengths[8].startS).toBe(300);
  });

  test.skipIf(!existsSync(samples))("from a real watch agrees with the watch's own swimming time", async () => {
    const { facts } = await read(readFileSync(new URL("swim-pool-garmin-fr735xt-chained-hr.fit", samples)));
    expect(facts).toMatchObject({
      poolLengthM: 22.86,
      strokeCount: 1168,
      swim: { lengths: 114, swimS: expect.closeTo(2763.25, 0) },
    });
    expect(facts.swim.missedLengths ?? facts.swim.extraLengths).toBeUndefined();
    const leg = await read(readFileSync(new URL("multisport-garmin-fr255-summary-first.fit", samples)));
    expect([leg.facts.terrain, leg.facts.swim]).toEqual(["open-water", undefined]);
  });
});
