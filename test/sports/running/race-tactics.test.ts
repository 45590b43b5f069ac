import { describe, expect, test } from "vitest";
import { running } from "../../../sports/running/index.ts";
import { rehearsalGPerH } from "../../../sports/running/racing/fuel-rehearsal.ts";
import { planRace } from "../../../sports/running/racing/race-plan.ts";
import { showsUnderFuelling } from "../../../src/domain/athlete/health/under-fuelling.ts";
import { addDays, byDate } from "../../../src/domain/measures/calendar.ts";
import { HALF_MARATHON_M, MARATHON_M } from "../../../src/domain/measures/units.ts";
import { racePlanView } from "../../../src/tools/results/race/race-plan.ts";
import { draftFor, history, run, situationWith, TODAY } from "../../support/athletes.ts";

function raceDay(distanceM, parts, request = {}) {
  const situation = situationWith(parts);
  const plan = planRace({ distanceM, date: addDays(situation.today, 5), conditions: {}, ...request }, situation);
  return { ...racePlanView(plan, distanceM, situation), timesS: plan.goals.map(({ timeS }) => timeS) };
}
const trained = (weeklyKm, vdot, more = {}) => ({ activities: history({ weeklyKm, runs: 4, vdot }), ...more });

describe("goals", () => {
  test("are in order, inside the forecast's range, and A is what the decision point's pace gives", () => {
    const { timesS, goals, forecast, decision_point } = raceDay(10_000, trained(50, 45), { targetTimeS: 2700 });
    expect(timesS.slice(0, 2)).toEqual([2676, 2700]);
    expect(forecast).toContain(`to ${/^C (\S+):/.exec(goals[2])[1]})`);
    expect(decision_point).toMatch(/^At 7km \(31:30\).*speed up to 4:22\/km.*ease to 4:44\/km/);
  });

  test("slow together in the heat, and too much of it leaves no faster goal", () => {
    const at = (conditions) => raceDay(10_000, trained(50, 45), { conditions });
    const [cool, warm] = [at({}).timesS, at({ temperatureC: 26 }).timesS];
    expect(warm.map((timeS, index) => timeS > cool[index])).toEqual([true, true, true]);
    const scorching = at({ temperatureC: 38, dewPointC: 28 });
    expect([scorching.timesS[0], scorching.decision_point]).toEqual([
      undefined,
      expect.stringContaining("hold the pace"),
    ]);
  });

  test("a first-timer's C is to finish, and only a slow first marathon has a run-walk", () => {
    const slow = raceDay(MARATHON_M, trained(60, 32), { targetTimeS: 18_000 });
    expect(slow.goals[2]).toMatch(/^C: finish/);
    expect(slow.run_walk).toContain("run 4min and walk 30 seconds, from the start. Running at 6:50/km");
    expect(raceDay(MARATHON_M, trained(60, 50)).run_walk).toBeUndefined();
    const earlierActivities = [run("2025-05-04", 42.2, 430, { race: true })];
    const again = raceDay(MARATHON_M, trained(60, 32, { earlierActivities }), { targetTimeS: 18_000 });
    expect([again.run_walk, again.timesS[2] > 18_000]).toEqual([undefined, true]);
  });

  test("hold no time when nothing is known", () => {
    const { timesS, decision_point } = raceDay(MARATHON_M, { athlete: { units: "imperial" } });
    expect(timesS).toEqual([undefined, undefined, undefined]);
    expect(decision_point).toMatch(/^At 18mi: /);
  });
});

test.each([
  [5000, trained(60, 55), {}, /^Jog 15min, then 4 strides.*race pace/],
  [5000, trained(60, 55, { athlete: { birthYear: 1965, avoid: ["strides"] } }), {}, /^Jog 20min and a minute/],
  [5000, trained(60, 55), { temperatureC: 30 }, /^Jog 8min, then 4 strides of 20 seconds, ending/],
  [5000, trained(20, 35), {}, /^Jog 10min, then 2 strides/],
  [5000, {}, {}, /^Walk/],
  [HALF_MARATHON_M, trained(60, 50), {}, /^Jog 10min/],
  [MARATHON_M, trained(90, 55), {}, /^Jog 5min, ending/],
  [MARATHON_M, trained(60, 35), {}, /^Walk/],
])("the warm-up fits the race and the runner, case %#", (distanceM, parts, conditions, expected) => {
  expect(raceDay(distanceM, parts, { conditions }).warm_up).toMatch(expected);
});

describe("eating", () => {
  const weighing = (weightKg) => trained(60, 45, { wellness: [{ date: TODAY, source: "athlete", weightKg }] });

  test.each([
    [MARATHON_M, weighing(60), /last 2 days: 600 to 720g.*90 to 150g/],
    [MARATHON_M, weighing(120), /850 to 1020g/],
    [MARATHON_M, trained(60, 45), /10 to 12g of carbohydrate per kg/],
    [HALF_MARATHON_M, weighing(60), /The day before: 420 to 600g/],
    [10_000, weighing(60), /needs no loading.*60 to 90g/],
  ])("before %dm, case %#", (distanceM, parts, expected) => {
    expect(raceDay(distanceM, parts).eating.join()).toMatch(expected);
  });

  test.each([
    ["I had anorexia at college", true],
    ["Diagnosed with RED-S", true],
    ["un trouble du comportement alimentaire", true],
    ["摂食障害の既往", true],
    ["섭식 장애가 있었어요", true],
    ["以前有飲食失調", true],
    ["Eating more before long runs; supports the Reds", false],
  ])("%s shows under-fuelling: %s", (text, expected) => {
    const entry = { id: "j1", tag: "note", text };
    expect(showsUnderFuelling([], [entry])).toBe(expected);
    expect(showsUnderFuelling([], [entry, { id: "j2", tag: "note", text, retracts: "j1" }])).toBe(false);
  });
});

test("fuel rehearsal rises to 90 g an hour for a high-volume marathoner, from what the gut has taken", () => {
  const goals = [{ id: "g1", name: "City", priority: "A", date: addDays(TODAY, 125), distanceM: MARATHON_M }];
  const highs = (parts) =>
    [6, 55, 104].map(
      (day) => rehearsalGPerH({ date: addDays(TODAY, day), durationS: 9000 }, situationWith({ goals, ...parts })).high,
    );
  expect(highs(trained(100, 58))).toEqual([60, 75, 90]);
  expect(highs(trained(50, 45))).toEqual([60, 60, 60]);
  const fuelled = run(TODAY, 30, 280, { carbsGPerH: 50 });
  expect(highs({ activities: [...trained(100, 58).activities, fuelled] })).toEqual([60, 65, 65]);
});

describe("readiness", () => {
  test("asks more of a fast time than of a finish", () => {
    const fast = raceDay(MARATHON_M, trained(75, 62), { targetTimeS: 9600, insist: true }).readiness;
    expect([fast.verdict, fast.advice[0]]).toEqual(["mostly ready", expect.stringContaining("Enough to finish")]);
    expect(fast.evidence.join()).toContain("This time asks for a peak of 99km");
    expect(raceDay(MARATHON_M, trained(75, 62)).readiness.verdict).toBe("ready");
    expect(raceDay(5000, trained(15, 58), { targetTimeS: 1050, insist: true }).readiness.verdict).toBe("mostly ready");
  });

  const shortDays = ["tue", "thu", "sat", "sun"].map((day) => ({ day, maxTimeS: 6000 }));
  test.each([
    ["a five-hour marathoner", 35, 32, 18_000, {}, /is done/],
    ["a fast runner held to 60 km", 55, 59, 10_200, { maxWeeklyM: 60_000 }, /It held less/],
    ["a runner with 100 minutes a day", 35, 40, 15_000, { availability: shortDays }, /As its preview said/],
  ])("agrees with the preview when %s does the plan", (_, weeklyKm, vdot, targetTimeS, athlete, advice) => {
    const date = addDays(TODAY, 125);
    const goals = [{ id: "g1", name: "City", priority: "A", date, distanceM: MARATHON_M, targetTimeS }];
    const before = history({ weeklyKm, runs: 4, vdot });
    const start = situationWith({ goals, athlete, activities: before });
    const plan = { ...draftFor(start).plan, version: 1 };
    const judged = (daysToGo) => {
      const today = addDays(date, -daysToGo);
      const done = plan.workouts
        .filter((workout) => workout.date < today)
        .map(({ id, date, distanceM, durationS }) => run(date, 0, 0, { id: `a${id}`, distanceM, durationS }));
      const parts = { today, goals, plan, athlete, activities: [...before, ...done].toSorted(byDate) };
      return raceDay(MARATHON_M, parts, { date, targetTimeS }).readiness;
    };
    const wasWarned = running.check(plan, start).some(({ rule }) => rule === "enough-preparation");
    const inRaceWeek = judged(6);
    expect([inRaceWeek.verdict === "ready", inRaceWeek.advice[0]]).toEqual([!wasWarned, expect.stringMatching(advice)]);
    if (!wasWarned) expect(judged(34).verdict).toMatch(/^(ready|still building)$/);
  });
});
