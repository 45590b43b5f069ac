import { describe, expect, test } from "vitest";
import { running } from "../../../sports/running/index.ts";
import { beginnerOutings, footingOn } from "../../../sports/running/ladders/beginner-outings.ts";
import { longestBoutS, runningS } from "../../../sports/running/ladders/outing.ts";
import { boneReturnsOf } from "../../../src/domain/athlete/health/bone-return.ts";
import { addDays, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { range, sum } from "../../../src/domain/measures/numbers.ts";
import { judgePlan } from "../../../src/domain/plan/edits/judge.ts";
import { unroll } from "../../../src/domain/workout/workout.ts";
import { draftFor, history, run, situationWith, TODAY } from "../../support/athletes.ts";
import { testCoach } from "../../support/coach.ts";
import { findingsOf, hard, jog, min, race, times, week, written } from "./written-plans.ts";

const day = (offset: number) => addDays(TODAY, offset);
const runningMin = ({ steps }) =>
  sum(unroll(steps), ({ role, durationS = 0 }) => (role === "walk" ? 0 : durationS / 60));

function healed(daysOff: number, issue = {}, weeklyKm = 50, runs = 5) {
  const shin = { id: "h1", kind: "pain", note: "sore", area: "left shin", flags: ["bone_tenderness"] };
  return {
    activities: history({ weeklyKm, runs, vdot: 46, daysOff }),
    health: [{ ...shin, since: day(-daysOff), updatedOn: TODAY, resolvedOn: TODAY, ...issue }],
  };
}

describe("after a bone injury", () => {
  test.each([
    [50, 5, 42],
    [20, 3, 30],
    [100, 6, 70],
  ])("a plan for %i km in %i runs, after %i days off, keeps every stage", (weeklyKm, runs, daysOff) => {
    const goals = [{ id: "g1", name: "Half", date: day(118), distanceM: 21_097.5, priority: "A" }];
    const { workouts } = draftFor(situationWith({ ...healed(daysOff, {}, weeklyKm, runs), goals })).plan;
    const upTo = (days: number) => workouts.filter(({ date }) => date < day(days));

    expect(upTo(14).map(runningMin).slice(0, 5)).toEqual([5, 10, 15, 20, 24]);
    expect(upTo(14).every(({ template }) => template === "bone-walk-run")).toBe(true);
    const dates = upTo(28).map(({ date }) => date);
    expect(dates.length).toBeGreaterThanOrEqual(10);
    expect(dates.filter((date) => dates.includes(addDays(date, 1)))).toEqual([]);
    expect(JSON.stringify(upTo(56))).not.toMatch(/inclinePercent|"zone":"I"|"kind":"test"/);
    for (const at of range(16)) {
      const inWeek = workouts.filter(({ date }) => Math.floor(daysBetween(TODAY, date) / 7) === at);
      expect(sum(inWeek, ({ distanceM }) => distanceM)).toBeLessThanOrEqual(weeklyKm * 1001);
    }
  });

  test.each([0, -2, -10])("the stages count from a first run that is days away (all-clear on day %i)", (cleared) => {
    const availability = ["thu", "fri", "sat", "sun"].map((day) => ({ day }));
    const given = { ...healed(42, { resolvedOn: day(cleared) }), athlete: { availability } };
    const { plan } = draftFor(situationWith(given));
    const dates = plan.workouts.map(({ date }) => date).filter((date) => date < day(3 + 28));
    expect(dates[0]).toBe(day(3));
    expect(dates.filter((date) => dates.includes(addDays(date, 1)))).toEqual([]);
    const ran = { ...given, today: day(4), activities: [...given.activities, run(day(3), 3, 1500)] };
    for (const situation of [situationWith({ ...given, plan }), situationWith(ran)])
      expect(boneReturnsOf(situation)[0]).toMatchObject({ walkRunTo: day(3 + 13), alternateTo: day(3 + 27) });
  });

  test("a written plan's stages count from its own first run", () => {
    const days = range(33).map((at) => ([5, 31, 32].includes(at) ? 3 : 0));
    const { plan, situation } = written({ ...healed(42), days });
    const found = judgePlan(plan, { sports: [running], situation });
    expect(found).toContainEqual(expect.objectContaining({ rule: "bone-return", date: day(32) }));
  });

  test("a written plan is held to the same stages", () => {
    const rest = (days: number) => range(days).map(() => 0);
    const walk = { role: "walk", durationS: 60 };
    const intervals = hard(times(4, min(3, "I"), jog(2)));
    const days = [4, 0, [times(3, min(9), walk)], ...rest(17), 4, 4, ...rest(20), intervals, race(5000), ...rest(54)];
    const found = findingsOf("bone-return", written({ ...healed(42), days: [...days, ...week(56)] }));
    expect(found.map(({ severity, message }) => `${severity} ${message}`)).toEqual([
      expect.stringMatching(/^limit .*continuous running, but a bone \(left shin, h1\)/),
      expect.stringMatching(/^limit .*9min of running without a walk.*The most is 5min/),
      expect.stringMatching(/^limit .*day after a run/),
      expect.stringMatching(/^limit .*faster than threshold/),
      expect.stringMatching(/^limit .*race/),
      expect.stringMatching(/^limit .*56km.*The most is 50km/),
    ]);
  });

  test.each([
    ["a short lay-off shortens it", 14, {}, day(6)],
    ["a few days off need none", 4, {}, undefined],
    ["a named stress fracture counts", 42, { flags: [], note: "MRI shows a stress fracture" }, day(13)],
    ["in Japanese too", 42, { flags: [], note: "脛の疲労骨折" }, day(13)],
    ["one that was ruled out does not", 42, { flags: [], note: "MRI ruled out a stress fracture" }, undefined],
    ["it waits for a late first run", 42, { resolvedOn: day(-10) }, day(13)],
  ])("%s", (_, daysOff, issue, walkRunTo) => {
    expect(boneReturnsOf(situationWith(healed(daysOff, issue)))[0]?.walkRunTo).toBe(walkRunTo);
  });

  test("the preview names the bone, and following the plan raises no problem", async () => {
    const { call, setNow } = await testCoach({ now: `${day(-42)}T07:00:00Z` });
    await call("update_athlete", { timezone: "UTC", weekly_distance: "40km", runs_per_week: 4, longest_run: "14km" });
    await call("log_health", { kind: "pain", area: "left shin", note: "one sore spot", flags: ["bone_tenderness"] });
    setNow(`${TODAY}T07:00:00Z`);
    expect((await call("log_health", { id: "h1", resolved: true })).next_steps[0]).toMatch(/walk-run/);
    const preview = await call("propose_plan");
    expect(preview.cautions).toEqual([expect.stringMatching(/left shin.*Walk-run only to Sun 2027-01-17.*at night/)]);
    await call("apply_plan", { proposal_id: preview.proposal_id });
    await call("log_activity", { date: TODAY, sport: "running", distance: "3km", duration: "30:00" });
    setNow(`${day(2)}T07:00:00Z`);
    const morning = await call("check_in");
    expect([morning.advice.action, morning.plan_problems]).toEqual(["proceed", undefined]);
    expect(JSON.stringify((await call("propose_plan")).first_workouts[0])).toMatch(/5x\(2min/);
  });
});

describe("the beginner's ladder", () => {
  const planFor = (birthYear: number) =>
    draftFor(
      situationWith({
        athlete: { birthYear, statedRunning: { statedOn: TODAY, unbrokenS: 0 } },
        goals: [{ id: "g1", name: "5K", date: day(146), distanceM: 5000, priority: "A" }],
      }),
    ).plan.workouts;

  test.each([false, true])("grows by at most 6 minutes a week, and 5 a stretch (gentle: %s)", (isGentle) => {
    const outings = beginnerOutings(3, false, isGentle);
    for (const [at, outing] of outings.entries()) {
      const most = (of, upTo: number) => Math.max(360, ...outings.slice(0, Math.max(0, upTo)).map(of));
      expect(runningS(outing) - most(runningS, at - 2)).toBeLessThanOrEqual(360);
      expect(longestBoutS(outing) - most(longestBoutS, at)).toBeLessThanOrEqual(300);
    }
  });

  test("has three different outings a week, and keeps the warm-up walk after it", () => {
    const workouts = planFor(1990);
    const ladder = workouts.filter(({ kind }) => kind === "run-walk");
    for (const at of range(8))
      expect(new Set(ladder.slice(3 * at, 3 * at + 3).map(({ steps }) => JSON.stringify(steps))).size).toBe(3);
    expect(workouts.slice(0, ladder.length + 6).every(({ steps }) => steps[0].role === "walk")).toBe(true);
  });

  test("takes longer from 60", () => {
    const outings = (birthYear: number) => planFor(birthYear).filter(({ kind }) => kind === "run-walk").length;
    expect(outings(1955)).toBeGreaterThanOrEqual(outings(1990) + 6);
  });

  test.each([false, true])("a new plan goes on from the last outing done (gentle: %s)", (isGentle) => {
    const outings = beginnerOutings(3, true, isGentle);
    const done = outings.map((one) => ({
      ...run(TODAY, 4, 900),
      runningS: runningS(one),
      unbrokenS: longestBoutS(one),
    }));
    for (const count of range(outings.length - 4))
      expect(footingOn(outings, done.slice(Math.max(0, count - 9), count))).toBe(count);
  });
});
