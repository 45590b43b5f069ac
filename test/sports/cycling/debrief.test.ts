import { describe, expect, test } from "vitest";
import { cycling } from "../../../sports/cycling/index.ts";
import { withStreamMeasures } from "../../../src/domain/activity/recording/recording.ts";
import { say } from "../../../src/text/say.ts";
import { situationWith, TODAY } from "../../support/athletes.ts";

type Part = [minutes: number, watts: number];
const times = (count: number, ...parts: Part[]): Part[] => Array.from({ length: count }, () => parts).flat();
const around = (...parts: Part[]): Part[] => [[15, 145], ...parts, [10, 125]];
const SWEET_SPOT = "15min WU, 3x(12min @sweet spot, 4min spin), 10min CD";

/** A ride on the road: power scatters and stops for corners, and heart rate follows it late. */
function recorded(parts: Part[], { hasPower = true, hasLaps = false, driftBpm = 0 }) {
  let [seed, bpm, startS] = [7, 100, 0];
  const random = () => {
    seed = (seed * 16_807) % 2_147_483_647;
    return seed / 2_147_483_647 - 0.5;
  };
  const asked = parts.flatMap(([minutes, watts]) => Array(minutes * 60).fill(watts));
  const powerW = asked.map((watts, at) => (at % 310 > 306 ? 0 : Math.round(watts * (1.01 + 0.3 * random()))));
  const hr = asked.map((watts, at) => {
    bpm += (72 + watts * 0.35 + (driftBpm * at) / asked.length - bpm) / 35;
    return Math.round(bpm + 2 * random());
  });
  const laps = parts.map(([minutes]) => {
    startS += minutes * 60;
    return { startS: startS - minutes * 60, durationS: minutes * 60, trigger: "manual" };
  });
  const streams = { timeS: [...asked.keys()], hr, ...(hasPower && { powerW }) };
  const facts = { sport: "cycling", date: TODAY, durationS: asked.length };
  return withStreamMeasures({ facts, detail: { laps: hasLaps ? laps : [], streams } });
}

async function debrief(ride, text?: string, { answers = [], more = {}, ...options } = {}) {
  const { facts, detail } = Array.isArray(ride) ? recorded(ride, options) : { facts: ride, detail: undefined };
  const activity = { id: "a1", origin: "device", sources: [], sport: "cycling", date: TODAY, ...facts, ...more };
  const athlete = {
    statedFitness: { cycling: { statedOn: "2026-12-20", score: 250 } },
    sportThresholdHr: { cycling: 160 },
  };
  const situation = situationWith({ athlete, activities: [activity] });
  const fitness = { score: 250 };
  const workout = text && { ...cycling.workouts.parse(text, fitness, situation), id: "w1", date: TODAY };
  const confirmed = { answers, leftOut: [], badHeartRate: [], beltSpeeds: [] };
  const analysis = await cycling.analysis.analyze({ activity, detail, workout, fitness, confirmed }, situation);
  const said = (all) => all.map((one) => say(one.text ?? one, situation)).join(" ");
  return {
    ...analysis,
    minutes: analysis.repetitions.map(({ durationS }) => Math.round(durationS / 30) / 2),
    against: analysis.repetitions.map(({ againstPlan }) => againstPlan && say(againstPlan, situation)),
    asked: analysis.questions.map(({ id }) => id),
    said,
  };
}

describe("a ride's intervals", () => {
  const ridden = around(...times(3, [12, 228], [4, 120]));

  test.each([
    ["power", {}],
    ["laps", { hasLaps: true }],
    ["heart rate", { hasPower: false }],
    ["laps", { hasLaps: true, hasPower: false }],
  ])("are found from %s, and compared with their targets", async (from, options) => {
    const { repetitionsFrom, minutes, against, asked, verdict, said } = await debrief(ridden, SWEET_SPOT, options);
    expect([repetitionsFrom, asked, against]).toEqual([from, [], ["on target", "on target", "on target"]]);
    for (const length of minutes) expect(Math.abs(length - 12)).toBeLessThanOrEqual(from === "heart rate" ? 0.5 : 0);
    expect(said(verdict)).toMatch(/^The planned amount \(1h13 of 1h13, 3 of 3 efforts\): 3 on target\./);
  });

  test.each([
    [
      "2x(8x(30s @120%, 15s spin), 5min spin)",
      times(2, ...times(8, [0.5, 300], [0.25, 120]), [5, 120]),
      Array(16).fill(0.5),
    ],
    ["2x(3x(2min @93%, 1min @107%), 5min spin)", times(2, ...times(3, [2, 232], [1, 268]), [5, 120]), [9, 9]],
    ["2x(15min @tempo, 5min spin), 40min @endurance", [...times(2, [15, 200], [5, 120]), [40, 168]], [15, 15]],
  ])("of %s are on target", async (set, parts, lengths) => {
    const { minutes, against } = await debrief(around(...parts), `15min WU, ${set}, 10min CD`);
    expect(minutes).toEqual(lengths);
    expect(against.filter((one) => one === "on target").length).toBeGreaterThanOrEqual(lengths.length * 0.8);
  });

  test("with no plan are those that look deliberate", async () => {
    expect(await debrief(around(...times(5, [3, 285], [3, 120])))).toMatchObject({
      type: "vo2max ride",
      minutes: [3, 3, 3, 3, 3],
    });
    const hills = around([2, 260], [9, 150], [6, 230], [3, 140], [1, 300], [20, 160], [11, 215], [5, 130], [4, 250]);
    expect((await debrief(hills)).minutes).toEqual([]);
  });

  test("that fade and stop early are asked about before they are judged", async () => {
    const failed = around([12, 232], [4, 120], [7, 200]);
    const open = await debrief(failed, SWEET_SPOT);
    expect(open).toMatchObject({ asked: ["cut-short", "under-target"], verdict: [], warnings: [] });
    expect(open.against).toEqual(["on target", expect.stringMatching(/^\d\d W under, cut short$/)]);
    const answers = open.asked.map((questionId) => ({ questionId, letter: "a" }));
    const { verdict, said } = await debrief(failed, SWEET_SPOT, { answers });
    expect(said(verdict)).toMatch(/^Less than planned .*2 of 3 efforts, 1 cut short.*Start lower/);
  });

  test("too short for heart rate are not called missing", async () => {
    const parts = around(...times(8, [1, 310], [1, 120]));
    const { asked, missing, said } = await debrief(parts, "15min WU, 8x(1min @125%, 1min spin), 10min CD", {
      hasPower: false,
    });
    expect([asked, said(missing)]).toEqual([[], expect.stringContaining("ask how it felt")]);
  });
});

test("a steady ride has its measures, and a question when heart rate drifts or it is too hard", async () => {
  const { measures, verdict, said, type } = await debrief([[120, 170]], "2h Z2");
  expect(measures.map(({ name }) => name).join(" ")).toBe(
    "normalized_power intensity load work variability power_zones heart_rate_zones best_power decoupling",
  );
  expect([type, said(measures)]).toEqual([
    "long ride",
    expect.stringMatching(/^170 W 0.68 of an FTP of 250 W 92 12\d\d kJ 1, steady/),
  ]);
  expect(said(verdict)).toMatch(/easy ride\. Heart rate kept step/);
  expect((await debrief([[120, 170]], "2h Z2", { driftBpm: 30 })).asked).toEqual(["drift"]);
  expect((await debrief([[60, 210]], "1h Z2")).asked).toEqual(["intent"]);
});

test("a summary is judged as far as it goes, and a meter's fault is named", async () => {
  const more = { powerFaults: [{ kind: "dropouts", durationS: 900 }] };
  const { verdict, missing, faults, said } = await debrief({ durationS: 4300, avgHr: 138 }, SWEET_SPOT, { more });
  expect(said(verdict)).toBe("The planned amount (1h12 of 1h13).");
  expect(said(missing)).toMatch(/^Only totals.*No usable power.*ask how it felt/);
  expect(said(faults)).toMatch(/^Power dropped out for 15:00/);
});
