import fc from "fast-check";
import { FitBaseType } from "fit-file-parser/encoder";
import { describe, expect, it } from "vitest";
import { parsePart } from "../../../providers/files/fit/parse.ts";
import {
  byteArray,
  encodeFit,
  fitFile,
  fitMessage,
  fitMessages,
  fitTime,
  steady,
  uint8,
  uint16,
  uint32,
} from "../../fixtures/fit.ts";
import { decode } from "./decode.ts";

const start = "2026-04-22T23:30:00Z";
const run = { start, samples: steady(100, { speedMPerS: 3, hr: 150, cadenceSpm: 171, altitudeM: 12.4 }) };
const record = (second, ...fields) => fitMessage(20, uint32(253, fitTime(start) + second), ...fields);
const first = async (bytes) => (await decode(bytes)).records[0];

describe("a sound recording", () => {
  it("gives totals, pauses and streams, with timer and elapsed time apart", async () => {
    const paused = { ...run, sport: "trail", effort: 4, pauses: [{ afterS: 40, durationS: 30 }] };
    const { origin, facts, detail } = await first(fitFile(paused, { offsetS: -4 * 3600 }));
    expect(origin).toBe("device");
    expect(facts).toStrictEqual({
      sport: "running",
      date: "2026-04-22",
      start,
      localStart: "2026-04-22T19:30:00",
      durationS: 100,
      elapsedS: 130,
      distanceM: 300,
      avgHr: 150,
      maxHr: 150,
      avgCadenceSpm: 171,
      terrain: "trail",
      effort: 4,
    });
    expect(detail.pauses).toEqual([{ startS: 40, durationS: 30 }]);
    expect(Object.fromEntries(Object.entries(detail.streams).map(([name, values]) => [name, values.at(-1)]))).toEqual({
      timeS: 130,
      distanceM: 300,
      speedMPerS: 3,
      hr: 150,
      altitudeM: 12.4,
      cadenceSpm: 171,
    });
  });

  it.each([undefined, 0, -7 * 86400, 4000])("uses the athlete's zone when the offset is %s", async (offsetS) => {
    const { facts } = await first(fitFile(run, { offsetS }));
    expect(facts).toMatchObject({ date: "2026-04-23", localStart: "2026-04-23T01:30:00" });
  });

  it("leaves out what was not measured", async () => {
    const { facts, detail } = await first(
      fitFile({ start, sport: "rowing", samples: steady(10, { hr: 0, speedMPerS: 0 }) }),
    );
    expect(Object.keys(facts)).toEqual(["sport", "date", "start", "localStart", "name", "durationS", "elapsedS"]);
    expect(facts).toMatchObject({ sport: "other", name: "rowing" });
    expect(detail).toEqual({ laps: [] });
  });

  it("gives laps a role only within a structured workout", async () => {
    const laps = [
      { durationS: 30, trigger: "time", intensity: "warmup", stepIndex: 0 },
      { durationS: 20, trigger: "distance", intensity: "active", stepIndex: 1 },
      { durationS: 20, trigger: "manual", intensity: "rest", stepIndex: 2 },
      { durationS: 30, trigger: "session_end", intensity: "interval" },
    ];
    const { detail } = await first(fitFile({ ...run, laps }));
    expect(detail.laps.map((lap) => [lap.startS, lap.distanceM, lap.trigger, lap.role, lap.stepIndex])).toEqual([
      [0, 90, "auto", "warmup", 0],
      [30, 60, "auto", "work", 1],
      [50, 60, "manual", "recovery", 2],
      [70, 90, undefined, undefined, undefined],
    ]);
  });

  it("splits a multisport file by time, with the summaries first", async () => {
    const ride = {
      start: "2026-04-22T23:28:20Z",
      sport: "cycling",
      samples: steady(99, { speedMPerS: 10 }),
      laps: [{ durationS: 99 }],
    };
    const { records } = await decode(
      fitFile([ride, { ...run, laps: [{ durationS: 50 }, { durationS: 50 }] }], { summary: "first" }),
    );
    expect(
      records.map(({ facts, detail }) => [facts.sport, detail.laps.length, detail.streams.distanceM.at(-1)]),
    ).toEqual([
      ["cycling", 1, 990],
      ["running", 2, 300],
    ]);
  });

  it("keeps working sets, and names an exercise only when the watch was sure", async () => {
    const sets = [
      { reps: 5, weightKg: 82.5, guesses: [28, 28] },
      { reps: 12, guesses: [28, 17] },
      { reps: 8, guesses: [0] },
    ];
    const { facts } = await first(fitFile({ start, sport: "strength", samples: steady(60, { hr: 100 }), sets }));
    expect(facts.sport).toBe("strength");
    expect(facts.sets).toStrictEqual([
      { exercise: "squat", reps: 5, weightKg: 82.5 },
      { exercise: "unknown", reps: 12 },
      { exercise: "bench press", reps: 8 },
    ]);
  });

  it("merges a second that is spread over records, and unpacks an old watch's distance", async () => {
    const packed = (distanceM) => byteArray(8, [0x2c, 0x01, distanceM % 256]);
    const records = [record(0, packed(0)), record(0, uint8(3, 120)), record(50, packed(150)), record(100, packed(300))];
    const summary = fitMessages({ start, samples: steady(100, {}) }).filter(([number]) => number !== 20);
    const { facts, detail } = await first(encodeFit([...summary, ...records]));
    expect(detail.streams).toEqual({
      timeS: [0, 50, 100],
      distanceM: [0, 150, 300],
      speedMPerS: [3, 3, 3],
      hr: [120, null, null],
    });
    expect(facts.distanceM).toBe(300);
  });

  it("takes heart rate from a chained strap part", async () => {
    const bpm = (...values) => byteArray(6, values, FitBaseType.Uint8);
    const strap = encodeFit([
      fitMessage(132, uint32(253, fitTime(start)), uint16(0, 0), uint32(9, 3072), bpm(100)),
      fitMessage(132, bpm(110, 120), byteArray(10, [0x00, 0x00, 0x40])),
    ]);
    const swim = fitFile({ start, sport: "swimming", samples: steady(2, { speedMPerS: 1 }) });
    const { records, notices } = await decode(Buffer.concat([swim, strap]));
    expect(records.map(({ detail }) => detail.streams.hr)).toEqual([[100, 110, 120]]);
    expect(notices).toEqual([]);
  });

  it("reads every activity of a chained file", async () => {
    const { records } = await decode(Buffer.concat([fitFile(run), fitFile({ ...run, start: "2026-04-24T06:00:00Z" })]));
    expect(records.map(({ facts }) => facts.start)).toEqual([start, "2026-04-24T06:00:00Z"]);
  });

  it("keys a record by its start and device, in any zone", async () => {
    const { key } = await first(fitFile(run));
    expect((await decode(fitFile(run), { timeZone: "Asia/Tokyo" })).records[0].key).toBe(key);
    expect((await first(fitFile(run, { serialNumber: 2 }))).key).not.toBe(key);
  });
});

describe("a damaged recording", () => {
  it("is rebuilt when it was never closed, without its pause or a garbled time", async () => {
    const messages = fitMessages({ ...run, pauses: [{ afterS: 40, durationS: 30 }] }, { summary: "none" });
    const bytes = encodeFit([...messages, record(1e9, uint32(5, 9e8))])
      .slice(0, -2)
      .fill(0, 4, 8);
    const { records, notices } = await decode(bytes);
    expect(records[0].facts).toMatchObject({
      sport: "running",
      start,
      durationS: 100,
      elapsedS: 130,
      distanceM: 300,
      avgHr: 150,
    });
    expect(notices).toEqual([expect.stringContaining("rebuilt")]);
  });

  it("is never misread or silent, wherever it is cut", async () => {
    const whole = fitFile({ ...run, samples: run.samples.slice(0, 10) });
    const { key } = await first(whole);
    for (let length = 1; length < whole.length; length++) {
      const { records, problems, notices } = await decode(whole.subarray(0, length));
      expect(problems.length + notices.length).toBe(1);
      expect(problems[0]?.cause ?? "").not.toContain("could not be read");
      for (const cut of records) {
        expect(cut.facts.distanceM).toBe(3 * cut.facts.durationS);
        expect(cut.key).not.toBe(key);
      }
    }
  });

  it("gains no activity from garbled bytes that read as a session", async () => {
    const garbled = fitMessage(18, uint32(2, fitTime(start) + 1e9), uint32(8, 5000));
    const { records } = await decode(encodeFit([...fitMessages(run), garbled]).subarray(0, -2));
    expect(records.map(({ facts }) => facts.start)).toEqual([start]);
  });

  it("is read with a warning when only the checksum is wrong", async () => {
    const bytes = fitFile(run);
    bytes[bytes.length - 1] ^= 0xff;
    expect(await decode(bytes)).toMatchObject({
      records: [{ facts: { distanceM: 300 } }],
      notices: [expect.stringContaining("checksum")],
    });
  });
});

it.each([
  ["workout", "planned workout"],
  ["course", "planned route"],
  ["monitoring", "monitoring"],
])("a %s file is no activity, even with samples", async (fileType, cause) => {
  expect(await decode(fitFile(run, { fileType }))).toMatchObject({
    records: [],
    problems: [{ cause: expect.stringContaining(cause) }],
  });
});

it("reads records of any layout as the library does, which gets a file whose checksum is wrong", async () => {
  const { Enum, Uint8, Sint8, Uint16, Sint16, Uint32, Byte } = FitBaseType;
  const field = fc
    .tuple(
      fc.constantFrom(253, 253, 2, 3, 4, 5, 6, 7, 8, 53, 73, 78, 0),
      fc.constantFrom(Enum, Uint8, Sint8, Uint16, Sint16, Uint32, Byte),
      fc
        .constantFrom(4, 4, 8)
        .chain((size) => fc.array(fc.constantFrom(0, 7, 200, 255, 255), { minLength: size, maxLength: size })),
    )
    .map(([number, baseType, bytes]) => ({ number, baseType, size: bytes.length, value: Uint8Array.from(bytes) }));
  const comparable = async (bytes) =>
    (await parsePart(bytes)).messages.record.map((one) => ({ ...one, packed: one.packed?.map((byte) => byte ?? 255) }));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(field, { maxLength: 14, size: "max" }), { minLength: 1 }), async (layouts) => {
      const sound = encodeFit(layouts.map((fields, second) => record(second, fields)));
      const damaged = Uint8Array.from(sound, (byte, at) => (at === sound.length - 1 ? byte ^ 1 : byte));
      expect(await comparable(sound)).toEqual(await comparable(damaged));
    }),
    { numRuns: 60 },
  );
});
