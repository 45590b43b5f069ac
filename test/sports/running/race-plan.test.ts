import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planRace } from "../../../sports/running/racing/race-plan.ts";
import { addDays, byDate } from "../../../src/domain/measures/calendar.ts";
import { range, sum } from "../../../src/domain/measures/numbers.ts";
import { parseDistanceM, parseDurationS } from "../../../src/domain/measures/quantities.ts";
import { HALF_MARATHON_M, MARATHON_M, MILE_M } from "../../../src/domain/measures/units.ts";
import { racePlanView } from "../../../src/tools/results/race/race-plan.ts";
import { draftFor, history, run, situationWith, TODAY } from "../../support/athletes.ts";

const seconds = (text) => parseDurationS(text.split(/[ /]/)[0]) ?? Number.NaN;
const RACE_DAY = addDays(TODAY, 5);
function marathon(request = {}, parts = {}) {
  const whole = { distanceM: MARATHON_M, date: RACE_DAY, targetTimeS: 13_500, conditions: {}, ...request };
  const situation = situationWith(parts);
  const plan = planRace(whole, situation);
  const { finish_time, average_pace, ...text } = racePlanView(plan, whole.distanceM, situation);
  const pacing = plan.pacing && { ...text, finishTime: finish_time, averagePace: average_pace };
  return { ...text, pacing, questions: plan.questions };
}
const trained = (weeklyKm, runs = 4) => ({ activities: history({ weeklyKm, runs, vdot: 45 }) });

describe("splits", () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const anyRace = fc.record({
    distanceM: fc.oneof(
      fc.constantFrom(MILE_M, 5000, HALF_MARATHON_M, MARATHON_M),
      fc.integer({ min: 1500, max: 42_195 }),
    ),
    sPerKm: fc.integer({ min: 170, max: 700 }),
    units: fc.constantFrom("metric", "imperial"),
    conditions: fc.record({ temperatureC: maybe(fc.integer({ min: -10, max: 40 })), altitudeM: maybe(fc.nat(4000)) }),
    grades: fc.array(fc.integer({ min: -20, max: 20 }), { maxLength: 6 }),
    splitM: maybe(fc.constantFrom(1000, MILE_M, 5000)),
    carbsGPerH: fc.nat(120),
    gelG: fc.integer({ min: 15, max: 60 }),
  });

  test("sum exactly as printed, as do the adjustments, and the gels never pass what was rehearsed", () => {
    const holds = ({ distanceM, sPerKm, units, grades, ...request }) => {
      const hills = grades.map((grade, at) => {
        const lengthM = distanceM / 13;
        return { atM: (at * distanceM) / 6, lengthM, climbM: (lengthM * grade) / 100 };
      });
      const targetTimeS = Math.round((distanceM * sPerKm) / 1000);
      const { pacing, fuelling } = marathon(
        { distanceM, targetTimeS, course: { hills }, ...request },
        { athlete: { units } },
      );
      const { splits = [], adjustments = [], finishTime } = pacing ?? {};
      const finishS = seconds(finishTime);
      expect(splits.map((_, at) => sum(splits.slice(0, at + 1), ({ time }) => seconds(time)))).toEqual(
        splits.map(({ elapsed }) => seconds(elapsed)),
      );
      expect(splits.at(-1)?.elapsed).toBe(finishTime);
      expect(targetTimeS + sum(adjustments, (line) => (line[0] === "-" ? -1 : 1) * seconds(line.slice(1)))).toBe(
        finishS,
      );
      const placesM = splits.map(({ to }) => parseDistanceM(to) ?? Number.NaN);
      expect(placesM).toEqual([...new Set(placesM)].toSorted((a, b) => a - b));
      expect(fuelling.gels.length * request.gelG).toBeLessThanOrEqual((request.carbsGPerH * finishS) / 3600);
    };
    fc.assert(fc.property(anyRace, holds), { seed: 42_195, numRuns: 150 });
  });

  test("start easy, and hold the effort on a hill", () => {
    const { pacing } = marathon({ course: { hills: [{ atM: 30_000, lengthM: 1000, climbM: 40 }] } });
    const paceTo = (place) => pacing?.splits.find(({ to }) => to === place)?.pace;
    expect(["5km", "30km", "31km", "40km"].map(paceTo)).toEqual(["5:25/km", "5:19/km", "6:05/km", "5:19/km"]);
    expect(pacing).toMatchObject({ finishTime: "3:45:46", unadjusted: "3:45:00 (5:20/km)" });
  });

  test("heat costs a marathon more than a 5K, and too much of it is a caution", () => {
    const lost = (distanceM, targetTimeS) =>
      seconds(marathon({ distanceM, targetTimeS, conditions: { temperatureC: 24 } }).pacing?.finishTime) / targetTimeS;
    expect([lost(MARATHON_M, 13_500), lost(5000, 1200)]).toEqual([expect.closeTo(1.027, 3), expect.closeTo(1.01, 3)]);
    expect(marathon({ conditions: { temperatureC: 38, dewPointC: 28 } }).cautions.join()).toContain("Too hot to race");
  });

  test("altitude slows them, and a course file that is high or spiky is queried", () => {
    expect(marathon({ conditions: { altitudeM: 1600 } }).pacing?.finishTime).toMatch(/^3:52/);
    const heights = [0, 2000, 2100, 2200].map((atM) => [atM, atM === 2100 ? 1630 : 1600]);
    expect(marathon({ course: { lengthM: MARATHON_M, heights } }).cautions.join()).toMatch(/above 1600m.*steep at 2km/);
  });

  test("follow the forecast and not the wish, unless the athlete insists", () => {
    const wish = marathon({ targetTimeS: 10_800 }, trained(70));
    expect(wish.forecast?.split(" ")[0]).toBe(wish.pacing?.finishTime);
    expect(wish.pacing?.basis).toContain("3:00:00 is unrealistic");
    const insisted = marathon({ targetTimeS: 10_800, insist: true }, trained(70));
    expect(insisted).toMatchObject({ pacing: { finishTime: "3:00:00" }, cautions: [expect.stringContaining("fade")] });
  });

  test("are not invented with neither a forecast nor a target", () => {
    expect(marathon({ targetTimeS: undefined })).toMatchObject({ pacing: undefined, forecast: undefined });
  });
});

describe("readiness", () => {
  const stated = (weeklyM, longestM) => ({ athlete: { statedRunning: { statedOn: TODAY, weeklyM, longestM } } });
  const pain = { id: "h1", kind: "pain", level: 6, flags: [], note: "", since: TODAY, updatedOn: TODAY };

  test.each([
    ["ready", trained(80)],
    ["mostly ready", { activities: history({ weeklyKm: 80, runs: 4, vdot: 45, daysOff: 10, backFor: 7 }) }],
    ["mostly ready", stated(60_000, 32_000)],
    ["underprepared", trained(35)],
    ["underprepared", stated(30_000, 15_000)],
    ["unknown", stated(60_000, undefined)],
    ["unknown", {}],
    ["not fit to race today", { ...trained(80), health: [pain] }],
  ])("is %s in case %#", (verdict, parts) => {
    expect(marathon({}, parts).readiness.verdict).toBe(verdict);
  });

  test("a first 5K needs only most of its distance", () => {
    const { readiness } = marathon({ distanceM: 5000, targetTimeS: undefined }, stated(12_000, 4200));
    expect(readiness.verdict).toBe("mostly ready");
  });

  test("is not judged months ahead", () => {
    const { verdict, advice } = marathon({ date: addDays(TODAY, 100) }, trained(35)).readiness;
    expect([verdict, advice.length]).toEqual(["still building", 1]);
  });

  test("a week that has not been cut is called out", () => {
    expect(marathon({}, trained(80)).readiness.evidence.join()).toContain("hardly a taper");
  });

  test("counts the plan's workouts only when they were done", () => {
    const start = addDays(TODAY, -107);
    const goals = [{ id: "g1", name: "City", priority: "A" as const, date: RACE_DAY, distanceM: MARATHON_M }];
    const before = history({ weeklyKm: 55, runs: 5, vdot: 45 }, start);
    const plan = { ...draftFor(situationWith({ today: start, goals, activities: before })).plan, version: 1 };
    const past = plan.workouts.filter(({ date }) => date < TODAY);
    const judge = (parts) => marathon({}, { goals, plan, activities: before, ...parts }).readiness;

    const onPaper = judge({ gapAnswers: [{ from: start, to: TODAY, was: "missing_data" }] });
    expect(onPaper.verdict).toBe("unknown");
    expect(onPaper.evidence.join()).toMatch(/Key workouts: of (\d+), \1 with no evidence/);

    const done = past.map(({ date, distanceM = 0, durationS }) => run(date, 0, 0, { distanceM, durationS }));
    const byRecord = judge({ activities: [...before, ...done].toSorted(byDate) });
    expect(byRecord.verdict).toBe("ready");
    expect(byRecord.evidence.join()).toMatch(/Race pace or faster.*Key workouts: of (\d+), \1 done\./);
    expect(byRecord.evidence.join()).not.toContain("hardly a taper");

    const matches = past.map(({ id, date }) => ({ id, date, workoutId: id, activityIds: [], said: "done" }));
    expect(judge({ matches }).verdict).toBe("ready");
  });
});

describe("fuelling", () => {
  test("60 g an hour is a gel every 25 minutes, each with its place", () => {
    const { gels } = marathon({ carbsGPerH: 60 }).fuelling;
    expect([gels.length, gels[0], gels.at(-1)]).toEqual([8, "25min at 4.6km", "3h20 at 37.5km"]);
  });

  test("comes from the long runs on record, and not from a short one", () => {
    const fuelled = range(2).map((at) =>
      run(addDays(TODAY, at - 9), [28, 8][at] ?? 0, 370, { carbsGPerH: 45 + 45 * at }),
    );
    expect(marathon({}, { activities: fuelled }).fuelling.advice).toContain(
      "45g of carbohydrate an hour, as rehearsed",
    );
  });

  test("is a cautious default when unknown, capped in a half, and absent from a 10K", () => {
    const unknown = marathon();
    expect(unknown.fuelling.advice).toContain("Unrehearsed, so a cautious 40g");
    expect(unknown.fuelling.gels.slice(0, 2)).toEqual(["30min at 5.6km", "1h08 at 12.7km"]);
    expect(unknown.questions.at(-1)).toContain("carbs_per_hour");
    expect(marathon({ distanceM: HALF_MARATHON_M, targetTimeS: 6300, carbsGPerH: 90 }).fuelling.advice).toContain(
      "60g",
    );
    expect(marathon({ distanceM: 10_000, targetTimeS: 3000, carbsGPerH: 60 }).fuelling.gels).toEqual([]);
  });
});
