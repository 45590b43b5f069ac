import { describe, expect, test } from "vitest";
import { recentRunning } from "../../../sports/running/history/recent-running.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { matchingOf } from "../../../src/domain/plan/matching/matching.ts";
import { dayOf, plannedAthlete, plannedAthleteAfter } from "../../support/athletes/planned-athlete.ts";
import { run, situationWith } from "../../support/athletes.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

// The plan: Tuesday w1 threshold, w2 and w3 8km easy, Saturday w4 6km easy, Sunday w5 15km long, and the same again.

const withRuns = plannedAthleteAfter(async ({ ran }) => {
  for (const day of [-18, -16, -15, -13, -12, -11, -9, -8, -6, -5, -4, -2, -1])
    await ran(day, "8km", "46min", { avg_hr: 140 });
});

/** With three weeks of 8km runs at 5:45/km and 140 bpm behind them. */
async function runner() {
  const athlete = await withRuns();
  const workout = async (id, day = 0) =>
    (await athlete.call("get_plan", { date: dayOf(day) })).week.workouts.find((one) => one.id === id);
  return {
    ...athlete,
    workout,
    morning: (day) => {
      athlete.goTo(day);
      return athlete.call("check_in");
    },
    ran: (day, distance, duration, more = {}) => {
      athlete.goTo(day, "21:00");
      return athlete.ran(day, distance, duration, more);
    },
    runsOn: (day) => recentRunning(situationOf(athlete.coach)).runs.filter(({ date }) => date === dayOf(day)),
  };
}

describe("sessions", () => {
  test.each([
    ["with start times", ["18:00", "18:20", "18:45"]],
    ["without", []],
  ])("a warm-up, workout and cool-down are one hard run, %s", async (_, times) => {
    const { ran, workout, runsOn, morning } = await runner();
    await ran(1, "2.6km", "15min", { start_time: times[0] });
    await ran(1, "4.6km", "22min", { start_time: times[1] });
    await ran(1, "1.7km", "10min", { start_time: times[2] });
    expect((await workout("w1")).outcome).toMatch(/^done \(.* \+ .* \+ /);
    expect(runsOn(1)).toMatchObject([{ distanceM: 8900, quality: true }]);
    expect((await morning(2)).unsettled).toBeUndefined();
  });

  test("two full runs stay a double, but may be the day's long run", async () => {
    const { ran, workout, runsOn } = await runner();
    await ran(6, "9km", "52min");
    await ran(6, "6km", "35min");
    expect(runsOn(6)).toHaveLength(2);
    expect((await workout("w5")).outcome).toMatch(/^done \(.* \+ /);
  });

  test("a race keeps its own distance beside its warm-up", async () => {
    const { ran, runsOn } = await runner();
    await ran(5, "3km", "18min");
    await ran(5, "10km", "44:10", { race: true });
    expect(runsOn(5)).toMatchObject([{ distanceM: 13_000, racedM: 10_000 }]);
  });

  test.each([
    ["an everyday run", "8km", "45min", { avg_hr: 143 }, { isHard: false, isLong: false }],
    ["a fast run", "8km", "40min", {}, { isHard: true }],
    ["a high pulse", "8km", "45:30", { avg_hr: 158 }, { isHard: true }],
    ["a high rating", "8km", "47min", { effort: 8 }, { isHard: true }],
    ["well beyond the usual length", "13km", "75min", {}, { isHard: false, isLong: true }],
  ])("reads %s against the athlete's own usual", async (_, distance, duration, more, reading) => {
    const { ran, coach } = await runner();
    await ran(0, distance, duration, more);
    expect(matchingOf(situationOf(coach)).sessions.at(-1)).toMatchObject(reading);
  });
});

describe("matching", () => {
  test("Sunday's long run, done on Saturday, is not advised again or counted twice", async () => {
    const { ran, workout, morning } = await runner();
    await ran(5, "15.2km", "88min");
    expect((await workout("w5")).outcome).toMatch(/^done 1 day early .*match_activity/);
    const { advice, unsettled, plan_problems, questions } = await morning(6);
    expect(advice).toMatchObject({ action: "rest", reasons: [expect.stringContaining("w5 was done early")] });
    expect({ unsettled, questions }).toEqual({});
    expect(JSON.stringify(plan_problems ?? [])).not.toContain(`Week of ${dayOf(0)}`);
  });

  test("swapped days come out right", async () => {
    const { ran, workout } = await runner();
    await ran(1, "8km", "46min");
    await ran(2, "9km", "46min");
    expect((await workout("w1")).outcome).toMatch(/^done 1 day late .*9km/);
    expect((await workout("w2")).outcome).toMatch(/^done 1 day early .*8km/);
  });

  test("an easy jog does not complete a threshold run, until the athlete says that it did", async () => {
    const { ran, workout, runsOn, call } = await runner();
    await ran(1, "8.6km", "50min", { avg_hr: 139 });
    await ran(2, "8km", "46min");
    await ran(3, "8km", "46min");
    expect((await workout("w1")).outcome).toMatch(/^partial .*read as an easy run/);
    expect(runsOn(1)).toMatchObject([{ quality: false, hardS: 0 }]);
    expect((await call("match_activity", { workout_id: "w1", state: "done" })).state).toBe("done");
  });

  test("a workout logged just as planned is done", async () => {
    const { ran, workout } = await runner();
    await ran(1, ...(await workout("w1")).total.split(", "));
    expect((await workout("w1")).outcome).toMatch(/^done \(/);
  });

  test("a race is no easy run, and a run before the plan is none of its workouts", async () => {
    const { ran, workout, call, goTo } = await runner();
    await ran(-1, "9km", "44min");
    await ran(5, "5km", "21:30", { race: true });
    expect((await call("check_in")).advice.action).toBe("rest");
    goTo(6);
    expect([(await workout("w1")).outcome, (await workout("w4")).outcome]).toEqual(["no evidence", "no evidence"]);
  });

  test("asks which run it was only when today's advice rests on it, and only once", async () => {
    const { ran, morning, call } = await runner();
    await ran(4, "7km", "38min", { effort: 3 });
    await call("propose_change", { reason: "x", changes: [{ op: "replace", id: "w4", text: "7.5km @E" }] }).then(
      ({ proposal_id }) => call("apply_plan", { proposal_id }),
    );
    const { unsettled } = await morning(5);
    expect(unsettled[0].planned.map((line) => line.split(" ")[0]).toSorted()).toEqual(["w3", "w4"]);
    expect((await morning(5)).unsettled).toBeUndefined();
  });

  test("a missed workout is asked about once, and only of someone who records nothing", async () => {
    expect((await (await runner()).morning(2)).questions).toBeUndefined();
    const { goTo, call } = await plannedAthlete();
    goTo(2);
    expect(String((await call("check_in")).questions)).toContain("Was w1");
    expect(String((await call("check_in")).questions)).not.toContain("Was w1");
  });

  test("a gap is asked about on one morning", async () => {
    const { morning } = await runner();
    expect(String((await morning(8)).questions)).toContain("time off");
    expect((await morning(9)).questions).toBeUndefined();
  });
});

describe("the day after", () => {
  test.each([
    ["a hard run on a rest day", "5km", "23min", {}],
    ["a long run", "16km", "95min", {}],
    ["a race", "5km", "21:30", { race: true }],
    ["a doubted run", "85km", "8:00:00", {}],
  ])("%s, the threshold run is not advised", async (_, distance, duration, more) => {
    const { ran, morning, call } = await runner();
    await ran(0, distance, duration, more);
    const { advice, today } = await morning(1);
    expect(advice.action).toBe("easy");
    expect(String(advice.reasons)).toContain("(day-after)");
    expect(today.workouts[0].not_advised).toBeDefined();
    await call("apply_plan", { proposal_id: advice.proposal_id });
    expect((await morning(1)).today.workouts[0].title).toBe("Easy run");
  });

  test("a hard run on a rest day counts as hard in the checks", async () => {
    const { ran, morning } = await runner();
    await ran(0, "5km", "23min");
    expect(String((await morning(1)).advice.reasons)).toContain("(quality-spacing)");
  });

  test("an old everyday pace is hard for someone who has since slowed", () => {
    const runs = [...Array(40).fill(330), ...Array(20).fill(375), 330].map((sPerKm, at) =>
      run(dayOf(at - 61), 6, sPerKm),
    );
    const { sessions } = matchingOf(situationWith({ today: dayOf(0), activities: runs }));
    expect([sessions[39].isHard, sessions.at(-1).isHard]).toEqual([false, true]);
  });

  test("a medium-long run waits too", async () => {
    const { ran, morning, call } = await runner();
    const changes = [{ op: "replace", id: "w2", text: "13km @E" }];
    await call("apply_plan", { proposal_id: (await call("propose_change", { reason: "x", changes })).proposal_id });
    await ran(1, "9km", "41min", { race: true });
    expect(String((await morning(2)).advice.reasons)).toContain("(day-after)");
  });

  test("the plan's own sequence goes ahead", async () => {
    const { ran, morning, call, workout, goTo } = await runner();
    goTo(5);
    const changes = [{ op: "replace", id: "w4", text: "15min @E, 3x(4min @T, 1min jog), 5min @E" }];
    await call("apply_plan", { proposal_id: (await call("propose_change", { reason: "x", changes })).proposal_id });
    await ran(5, ...(await workout("w4")).total.split(", "), { effort: 7 });
    expect(String((await morning(6)).advice.reasons)).not.toContain("day-after");
  });
});

describe("a week's verdict", () => {
  test.each([
    [[0, 2, 4, 5], "11km", "63min", "on track", /^About as much running as planned: 44km against 4\d/],
    [[0, 4], "9km", "52min", "time to change", /^Far less .* 18km against/],
    [[0, 1, 2, 3, 4, 5, 6], "11km", "63min", "time to change", /more .*than planned/],
  ])("comes from the running on days %j", async (days, distance, duration, verdict, reason) => {
    const { ran, goTo, call } = await runner();
    for (const day of days) await ran(day, distance, duration);
    goTo(7);
    const review = await call("review_training");
    expect(review.verdict).toBe(verdict);
    expect(review.reasons[0]).toMatch(reason);
  });

  test("with no plan, is set against the weeks before", async () => {
    const { call } = await testCoach({ now: `${dayOf(0)}T07:00:00Z` });
    for (let day = -28; day < 0; day += 2)
      await call("log_activity", { date: dayOf(day), sport: "running", distance: "7km", duration: "40min" });
    expect(await call("review_training")).toMatchObject({ verdict: "on track" });
  });
});

describe("what nobody confirmed", () => {
  test.each([
    ["recorded runs", true],
    ["a stated volume", false],
  ])("is no base after an injury, on %s", async (_, isRecorded) => {
    const { call, goTo, coach } = await (isRecorded ? runner() : plannedAthlete());
    await call("log_health", { kind: "pain", note: "sharp", area: "shin", level: 7 });
    goTo(14);
    await call("log_health", { id: "h1", resolved: true });
    const { runs } = recentRunning(situationOf(coach));
    expect(runs.filter(({ date }) => date >= dayOf(0))).toEqual([]);
    const { weeks } = await call("propose_plan");
    expect(weeks[0]).toMatch(/return/);
  });

  test("a partly done workout asks for its amount, and then counts", async () => {
    const { call, goTo, runsOn, refusal } = await runner();
    goTo(2, "20:00");
    const before = (await call("check_in")).load.fatigue;
    const said = { workout_id: "w2", state: "partial" };
    expect((await call("match_activity", said)).next_steps[0]).toContain("How much of w2");
    expect(runsOn(2)).toEqual([]);
    for (const _ of ["once", "again"]) await call("match_activity", { ...said, distance: "3km", duration: "18min" });
    expect(runsOn(2)).toMatchObject([{ distanceM: 3000 }]);
    expect((await call("check_in")).load.fatigue).toBeGreaterThan(before);
    expect((await refusal("match_activity", { ...said, distance: "4km" })).fix).toContain("log_activity");
  });

  test("a logged activity backs a partly done workout, however short", async () => {
    const { call, goTo, ran, workout } = await runner();
    goTo(2, "20:00");
    await call("match_activity", { workout_id: "w2", state: "partial" });
    await ran(2, "1.5km", "9min");
    expect((await workout("w2")).outcome).toMatch(/^partial \(.*1.5km/);
  });
});
