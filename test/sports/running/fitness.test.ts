import { describe, expect, test } from "vitest";
import { assessFitness } from "../../../sports/running/fitness/assess.ts";
import { pacingFor, ZONES } from "../../../sports/running/fitness/pacing.ts";
import { raceTimeS, vdotOf } from "../../../sports/running/fitness/vdot.ts";
import { zoneSheet } from "../../../sports/running/fitness/zone-sheet.ts";
import type { Activity } from "../../../src/domain/activity.ts";
import type { Athlete } from "../../../src/domain/athlete.ts";
import { addDays, byDate } from "../../../src/domain/calendar.ts";
import { history, run, situationWith, TODAY } from "../../support/athletes.ts";
import { testCoach } from "../../support/coach.ts";

const ago = (days: number) => addDays(TODAY, -days);
/** Sixteen weeks of jogging at about 6:21/km, with these among them. */
const amongJogs = (extra: Activity[], athlete: Athlete = {}) =>
  situationWith({ athlete, activities: [...history({ weeklyKm: 40, runs: 4 }), ...extra].toSorted(byDate) });
const fiveK = (daysAgo: number, vdot: number, more: Partial<Activity> = {}) =>
  run(ago(daysAgo), 5, raceTimeS(vdot, 5000) / 5, { id: `5k-${daysAgo}`, ...more });
const RACE = { race: true };

describe("the equations", () => {
  test.each([
    [5000, 1200, 49.81],
    [10_000, 3000, 40.01],
    [21_097.5, 5400, 50.98],
  ])("%d m in %d s is VDOT %d", (distanceM, durationS, vdot) => {
    expect(vdotOf({ distanceM, durationS })).toBeCloseTo(vdot, 2);
  });

  test("VDOT 50 has its published paces and marathon", () => {
    expect(zoneSheet({ score: 50 }, situationWith()).paces).toEqual({
      easy: "4:57-5:34/km",
      marathon: "4:31/km",
      threshold: "4:15/km",
      interval: "3:55/km",
      repetition: "3:40/km",
    });
    expect(Math.round(raceTimeS(50, 42_195))).toBe(3 * 3600 + 10 * 60 + 40);
  });

  test("a 1:40 half on 50 km a week is within two minutes of Vickers and Vertosick's marathon", () => {
    const pacing = pacingFor(
      { score: vdotOf({ distanceM: 21_097.5, durationS: 6000 }), weeklyM: 50_000 },
      situationWith(),
    );
    expect(Math.abs(42_195 / pacing.mPerS.M - 13_427)).toBeLessThan(120);
  });

  test("zones stay in order, and easy stays behind marathon pace, at any fitness and volume", () => {
    const situation = situationWith();
    for (let score = 20; score <= 85; score++) {
      for (const weeklyM of [undefined, 10_000, 50_000, 160_000]) {
        const { mPerS, easyRange } = pacingFor({ score, weeklyM }, situation);
        const speeds = ZONES.map((zone) => mPerS[zone]);
        expect(speeds, `VDOT ${score}`).toEqual(speeds.toSorted((a, b) => a - b));
        expect(easyRange.fastSPerKm).toBeGreaterThan((1000 / mPerS.M) * 1.0299);
      }
    }
  });
});

describe("evidence", () => {
  test.each<[string, Activity[], number, string]>([
    ["a race outranks a faster training run before it", [fiveK(30, 52), fiveK(10, 48, RACE)], 48, "race"],
    ["one bad race does not lower it", [fiveK(30, 50, RACE), fiveK(5, 44, RACE)], 50, "race"],
    ["a new race replaces a much older one", [fiveK(100, 50, RACE), fiveK(5, 44, RACE)], 44, "race"],
    ["a slower training effort does not lower it", [fiveK(40, 50, RACE), fiveK(5, 44)], 50, "race"],
    ["training raises it by a point in four weeks at most", [fiveK(60, 45, RACE), fiveK(5, 52)], 47, "training"],
    ["with no race, an effort is the lower bound", [fiveK(10, 45)], 45, "training"],
    [
      "the effort may lie inside a run",
      [run(ago(7), 12, 365, { bests: [fiveK(7, 45)].map(({ durationS }) => ({ distanceM: 5000, durationS })) })],
      45,
      "training",
    ],
  ])("%s", (_, extra, score, kind) => {
    expect(assessFitness(amongJogs(extra))).toMatchObject({ score: expect.closeTo(score, 1), evidence: { kind } });
  });

  test.each<[string, Activity[]]>([
    ["jogging alone", []],
    ["a brisk jog", [run(ago(7), 8, 360)]],
    ["a treadmill run", [fiveK(7, 50, { terrain: "indoor" })]],
    ["repetitions with the watch stopped between them", [fiveK(7, 50, { elapsedS: 2000 })]],
    ["a fast 2 km", [run(ago(7), 2, 230)]],
    ["a ride", [fiveK(7, 50, { sport: "cycling" })]],
    ["an effort over 90 days old", [fiveK(91, 50)]],
    ["a race over 180 days old", [fiveK(181, 50, RACE)]],
  ])("%s gives efforts and no paces", (_, extra) => {
    const situation = amongJogs(extra);
    const sheet = zoneSheet(assessFitness(situation), situation);
    expect(sheet).toMatchObject({
      paces: undefined,
      equivalentTimes: undefined,
      fitness: expect.stringContaining("by effort"),
    });
    expect(sheet.efforts.easy).toContain("full sentences");
  });

  test("heart rate marks an effort only against a maximum that did not come from jogs", () => {
    const efforts = [7, 14].map((days) => run(ago(days), 8, 360, { avgHr: 170, maxHr: 176 }));
    expect(assessFitness(amongJogs(efforts, { maxHr: 185 })).evidence?.kind).toBe("training");
    expect(assessFitness(amongJogs(efforts)).score).toBeUndefined();
  });

  test("the sheet says what fitness rests on", () => {
    const said = (extra: Activity) => zoneSheet(assessFitness(amongJogs([extra])), situationWith()).fitness;
    expect(said(run(ago(7), 5, 240, RACE))).toMatch(/49\.8, from a race: .*20:00 on 2026-12-28/);
    expect(said(run(ago(7), 5, 240))).toMatch(/49\.8, a lower bound from training/);
  });
});

describe("time off", () => {
  /** A VDOT 50 race on the last day before the break. */
  function scoreAfter(daysOff: number, since: Activity[] = [], backFor = 0) {
    const last = ago(daysOff + backFor + 1);
    const before = [...history({ weeklyKm: 50, runs: 5 }, last), fiveK(daysOff + backFor + 1, 50, RACE)];
    return assessFitness(situationWith({ activities: [...before, ...since] })).score;
  }
  const everyOtherDay = (days: number, more = {}) =>
    Array.from({ length: days / 2 }, (_, at) => run(ago(days - 2 * at), 8, 380, more));

  test.each([
    [14, 0.973, 0.986],
    [28, 0.931, 0.965],
    [56, 0.847, 0.923],
    [90, 0.8, 0.9],
  ])("%d days leave %d of it, or %d with cross-training", (days, without, withRides) => {
    expect(scoreAfter(days)).toBeCloseTo(50 * without, 1);
    expect(scoreAfter(days, everyOtherDay(days, { sport: "cycling" }))).toBeCloseTo(50 * withRides, 1);
  });

  test("five days cost nothing", () => expect(scoreAfter(5)).toBeCloseTo(50, 1));

  test("the loss is lifted by a newer race, or after twice as long back", () => {
    expect(scoreAfter(14, everyOtherDay(20), 20)).toBeCloseTo(48.65, 1);
    expect(scoreAfter(14, everyOtherDay(30), 30)).toBeCloseTo(50, 1);
    expect(scoreAfter(14, [...everyOtherDay(20), fiveK(1, 51, RACE)], 20)).toBeCloseTo(51, 1);
  });

  test("what they have run since outranks the deduction, unless it is slower", () => {
    expect(scoreAfter(28, [...everyOtherDay(10), fiveK(1, 49, RACE)], 10)).toBeCloseTo(49, 1);
    expect(scoreAfter(28, [...everyOtherDay(10), fiveK(1, 49)], 10)).toBeCloseTo(49, 1);
    expect(scoreAfter(28, [...everyOtherDay(10), fiveK(1, 44, RACE)], 10)).toBeCloseTo(50 * 0.931, 1);
  });
});

describe("heart-rate zones", () => {
  test.each<[Athlete, RegExp, string]>([
    [{ thresholdHr: 170, maxHr: 190, restingHr: 50 }, /threshold heart rate 170/, "under 153 bpm"],
    [{ maxHr: 190, restingHr: 50 }, /reserve.*50.*190/, "under 155 bpm"],
    [{ maxHr: 190, birthYear: 1987 }, /maximum 190.*stated/, "under 154 bpm"],
    [{ birthYear: 1987 }, /maximum 180.*age formula/, "under 146 bpm"],
  ])("%o names its anchor, and leaves no beat between zones", (athlete, anchor, easy) => {
    const { heartRate } = zoneSheet({}, situationWith({ athlete }));
    expect(heartRate).toMatchObject({ anchor: expect.stringMatching(anchor), zones: { easy } });
    const edges =
      Object.values(heartRate?.zones ?? {})
        .join(" ")
        .match(/\d+/g)
        ?.map(Number) ?? [];
    expect(edges).toEqual([edges[0], edges[0], edges[2], Number(edges[2]) + 1, edges[4], Number(edges[4]) + 1]);
  });

  test("there are none without an anchor, and one sensor spike is not one", () => {
    expect(zoneSheet({}, amongJogs([run(ago(7), 8, 380, { maxHr: 205 })])).heartRate).toBeUndefined();
  });
});

describe("a what-if", () => {
  test("is given in the athlete's units and saves nothing", async () => {
    const { call } = await testCoach();
    await call("update_athlete", { units: "imperial" });
    const { paces } = await call("get_zones", { result: { distance: "5km", time: "19:57" } });
    expect(paces.threshold).toBe("6:51/mi");
    expect((await call("get_zones")).paces).toBeUndefined();
  });

  test.each([
    ["5km", "9:00", /world record/],
    ["400m", "1:10", /1500 m/],
    ["5km", "1:10:00", /VDOT/],
  ])("of %s in %s is refused", async (distance, time, why) => {
    const { refusal } = await testCoach();
    expect((await refusal("get_zones", { result: { distance, time } })).message).toMatch(why);
  });
});

test("a quick runner's 10K pace from a 5K is faster than their threshold pace", () => {
  const pacing = pacingFor({ score: 54, weeklyM: 70_000, evidence: { distanceM: 5000 } }, situationWith());
  expect(pacing.raceMPerS(10_000)).toBeGreaterThan(pacing.mPerS.T * 1.02);
});

test("at low volume the prescribed easy range starts slower than what the body finds easy", () => {
  const { easyRange, easyLimitSPerKm } = pacingFor({ score: 30, weeklyM: 25_000 }, situationWith());
  expect(easyLimitSPerKm).toBeCloseTo(444, -1);
  expect(easyRange.fastSPerKm).toBeGreaterThan(easyLimitSPerKm + 20);
});
