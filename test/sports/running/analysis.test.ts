import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { analyzeRun } from "../../../sports/running/analysis/analyze.ts";
import { formatFor } from "../../../src/text/format.ts";
import { LANGUAGES } from "../../../src/text/language.ts";
import { say } from "../../../src/text/say.ts";
import { detailOf, type RunLeg, runSamples, times } from "../../fixtures/runs.ts";
import { decode } from "../../providers/files/decode.ts";
import { run, situationWith, TODAY } from "../../support/athletes.ts";
import { sampleFolder } from "../../support/samples.ts";

const NOTHING_SAID = { answers: [], leftOut: [], badHeartRate: [], beltSpeeds: [] };
const easy = (min: number): RunLeg => ({ min, pace: 330 });
const workout = (...legs: RunLeg[]): RunLeg[] => [easy(10), ...legs, easy(6)];
const measure = ({ measures }, name) => measures.find((one) => one.name === name);

function analyze(legs: RunLeg[], { sensors = undefined, facts = {}, detail = {}, confirmed = {} } = {}) {
  const samples = runSamples(legs, { sensors });
  const recorded = detailOf(samples);
  const totals = { durationS: samples.length, distanceM: recorded.streams.distanceM.at(-1) };
  const request = {
    activity: run(TODAY, 0, 0, { ...totals, ...facts }),
    detail: { ...recorded, ...detail },
    confirmed: { ...NOTHING_SAID, ...confirmed },
    fitness: { score: 48, evidence: { kind: "race" } },
  };
  const analysis = analyzeRun(request, situationWith({ athlete: { thresholdHr: 168 } }));
  // Questions are stored as JSON, which drops undefined values, and must still come out in every language.
  const stored = JSON.parse(JSON.stringify(analysis.questions));
  for (const language of LANGUAGES)
    expect(JSON.stringify(worded([analysis, stored], language))).not.toMatch(/none|NaN|undefined/);
  return worded(analysis, "en");
}

function worded(value, language) {
  if (value?.key) return say(value, { language, format: formatFor("metric", language) });
  if (Array.isArray(value)) return value.map((item) => worded(item, language));
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, worded(item, language)]));
}

describe("type and repetitions, from the streams alone", () => {
  it.each([
    ["recovery", 0, [{ min: 25, pace: 400 }]],
    ["easy", 0, [easy(7), { min: 0.6 }, easy(11), { min: 0.5 }, easy(4), { min: 0.8 }, easy(9)]],
    ["easy", 0, times(5, { min: 3, pace: 330, grade: 0.05 }, { min: 3, pace: 330, grade: -0.05 })],
    ["easy", 0, [easy(25), ...times(6, { min: 0.33, pace: 220 }, { min: 1, pace: 370 })]],
    ["progression", 0, [{ min: 40, pace: 350, toPace: 280 }]],
    ["progression long", 1, [easy(75), { km: 5, pace: 280 }]],
    ["marathon-pace tempo", 1, workout({ min: 25, pace: 280 })],
    ["threshold tempo", 1, workout({ min: 20, pace: 260 })],
    ["threshold intervals", 5, workout(...times(5, { km: 1, pace: 258 }, { min: 1, pace: 390 }))],
    ["faster intervals", 6, workout(...times(6, { km: 0.8, pace: 232 }, { min: 1.5 }))],
    ["faster intervals", 12, workout(...times(12, { min: 0.75, pace: 235 }, { min: 0.25, pace: 450 }))],
    [
      "faster intervals",
      5,
      workout(
        ...[1, 2, 3, 2, 1].flatMap((min) => [
          { min, pace: 235 },
          { min: 1.5, pace: 370 },
        ]),
      ),
    ],
    [
      "faster intervals",
      8,
      workout(...times(8, { min: 1, pace: 290, grade: 0.07 }, { min: 1.4, pace: 400, grade: -0.07 })),
    ],
    ["run/walk", 8, [{ min: 5, pace: 660 }, ...times(8, { min: 1, pace: 450 }, { min: 1.5, pace: 660 })]],
  ])("%s with %i", (type, count, legs) => {
    const analysis = analyze(legs);
    expect([analysis.type, analysis.repetitions.length, analysis.faults]).toEqual([type, count, []]);
  });

  it("tells the pattern inside each", () => {
    const paces = [
      [260, 260],
      [235, 285],
      [285, 235],
    ];
    const { repetitions } = analyze(
      workout(...paces.flatMap(([pace, toPace]) => [{ min: 5, pace, toPace }, { min: 1.5 }])),
    );
    expect(repetitions.map(({ pattern }) => pattern)).toEqual(["steady", "fading", "building"]);
  });

  it("reads the pulse on a treadmill whose pace and cadence show nothing", () => {
    const { repetitions, repetitionsFrom } = analyze(
      workout(...times(4, { min: 5, pace: 255 }, { min: 1, pace: 420 })),
      {
        sensors: (sample) => ({ ...sample, speedMPerS: 3.2, cadenceSpm: 190 }),
        facts: { terrain: "indoor" },
      },
    );
    expect(repetitionsFrom).toBe("heart rate");
    expect(repetitions.map(({ startS }) => Math.round(startS / 30) * 30)).toEqual([600, 960, 1320, 1680]);
  });

  it("takes laps that the athlete marked, with or without streams", () => {
    const legs = workout(...times(4, { min: 4, pace: 305 }, { min: 2, pace: 330 }));
    let startS = 0;
    const laps = legs.map(({ min, pace }) => {
      startS += min * 60;
      return { startS: startS - min * 60, durationS: min * 60, distanceM: (min * 60_000) / pace, trigger: "manual" };
    });
    for (const detail of [{ laps }, { laps, streams: undefined }]) {
      expect(analyze(legs, { detail }).repetitions.map((one) => one.startS)).toEqual([600, 960, 1320, 1680]);
    }
  });
});

describe("an unbroken run", () => {
  it("is asked about a slow kilometre only when no hill explains it", () => {
    const withThird = (third: RunLeg) => analyze([{ km: 2, pace: 330 }, third, { km: 5, pace: 330 }]);
    expect(withThird({ km: 1, pace: 365 }).questions).toMatchObject([
      { text: expect.stringMatching(/^Kilometre 3 was 6:0/) },
    ]);
    const hilly = withThird({ km: 1, pace: 365, grade: 0.03 });
    expect(hilly.questions).toEqual([]);
    expect(hilly.splits[2].flatPaceSPerKm).toBeCloseTo(330, -1.3);
  });

  it("has drift only when long enough, and is not rated while that is in question", () => {
    const legs = [
      { ...easy(35), hr: 132 },
      { ...easy(25), hr: 150 },
    ];
    const asked = analyze(legs);
    expect(asked.questions).toMatchObject([{ id: "drift" }]);
    expect(asked.questions[0].choices.at(-1).text).toBe("other");
    expect(measure(asked, "drift")).toEqual({
      name: "drift",
      rule: "cardiac-drift",
      text: expect.stringMatching(/^1[12]/),
    });
    const answered = analyze(legs, { confirmed: { answers: [{ questionId: "drift", words: "No idea" }] } });
    expect([answered.questions, measure(answered, "drift").rating]).toEqual([[], "high"]);
    expect(measure(analyze([easy(45)]), "drift")).toBeUndefined();
  });
});

const folder = sampleFolder("files");

describe.skipIf(!existsSync(folder))("real recordings", () => {
  it.each([
    ["garmin-fenix6-track-intervals", [400, 400, 400, 400, 800, 800]],
    ["apple-watch-intervals-steps", [1400, 1400, 1440]],
    ["garmin-fenix5x-developer-fields", [1000, 1000, 1000, 1000]],
    ["garmin-fr965", [800, 780, 760, 760, 740]],
    ["garmin-fenix3hr", []],
    ["garmin-fr935-cut-short", []],
    ["stryd-pod", []],
  ])("%s, with and without its laps", async (name, lengthsM) => {
    const [{ facts, detail }] = (await decode(readFileSync(new URL(`run-${name}.fit`, folder)))).records;
    for (const laps of [detail.laps, []]) {
      const request = { activity: facts, detail: { ...detail, laps }, confirmed: NOTHING_SAID, fitness: {} };
      const { repetitions, faults } = analyzeRun(request, situationWith());
      expect(faults).toEqual([]);
      expect(repetitions.map(({ distanceM }, index) => distanceM / lengthsM[index])).toEqual(
        lengthsM.map(() => expect.closeTo(1, 0.5)),
      );
    }
  });
});
