import { describe, expect, test } from "vitest";
import { running } from "../../../sports/running/index.ts";
import { isBlocking } from "../../../src/domain/plan/finding.ts";
import { hard, jog, min, race, TEMPO, times, week, written } from "../../sports/running/written-plans.ts";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { withoutPages } from "../../support/coach.ts";

withoutPages();

const limitsOf = ({ findings = [] }) => findings.filter(({ severity }) => severity !== "note");

describe("a later start", () => {
  test("keeps the current workouts, and takes the weeks between for usual running", async () => {
    const { call, coach, goTo } = await plannedAthlete();
    const before = coach.store.plans.current().workouts;
    await call("set_goal", { name: "Half", date: dayOf(125), distance: "half", priority: "A" });
    const preview = await call("propose_plan", { start: dayOf(49) });
    expect(preview.summary).toMatch(/11 weeks from Mon 2027-02-22 to/);
    expect(limitsOf(preview)).toEqual([]);
    await call("apply_plan", { proposal_id: preview.proposal_id });

    const { workouts } = coach.store.plans.current();
    expect(workouts.filter(({ date }) => date < dayOf(49))).toEqual(before);
    const firstWeek = workouts.filter(({ date }) => date >= dayOf(49) && date < dayOf(56));
    expect(firstWeek.reduce((total, { distanceM }) => total + distanceM, 0)).toBeGreaterThan(44_000);
    expect(firstWeek.some(({ quality }) => quality)).toBe(true);
    expect((await call("check_in")).advice.reasons.join()).toMatch(/starts on Mon 2027-02-22.*earlier plan/);

    const harder = await call("propose_change", { reason: "More", changes: [{ op: "harder" }] });
    await call("apply_plan", { proposal_id: harder.proposal_id });
    expect(coach.store.plans.current().workouts.filter(({ date }) => date < dayOf(49))).toEqual(before);

    goTo(20);
    const { advice } = await call("check_in");
    expect(advice).toMatchObject({ action: "proceed", reasons: [expect.stringMatching(/starts on.*usual running/)] });
  });

  test("is refused when past, or after the race, and a written plan may have begun", async () => {
    const { call, refusal } = await plannedAthlete();
    expect(await refusal("propose_plan", { start: dayOf(-1) })).toMatchObject({
      message: expect.stringContaining("is past"),
      fix: expect.stringContaining("today or a later day"),
    });
    const workouts = [-2, 1].map((offset) => ({ date: dayOf(offset), text: "8km @E" }));
    expect((await call("propose_plan", { workouts, start: dayOf(-2) })).first_workouts).toHaveLength(1);
    await call("set_goal", { name: "Half", date: dayOf(55), distance: "half", priority: "A" });
    expect((await refusal("propose_plan", { start: dayOf(56) })).message).toContain("after Half");
  });
});

describe("a plan of the athlete's own", () => {
  test("that begins in six weeks is no return from a break, and hears the truth about its goal", async () => {
    const { call } = await plannedAthlete();
    await call("set_goal", {
      name: "Big",
      date: dayOf(55),
      distance: "marathon",
      priority: "A",
      target_time: "2:45:00",
    });
    const texts = ["14min @E, 20min @T, 10min @E", "8km @E", "14km @E", "5km @E"];
    const workouts = [42, 44, 47, 51].map((offset, at) => ({ date: dayOf(offset), text: texts[at] }));
    const preview = await call("propose_plan", { workouts });
    expect(limitsOf(preview)).toEqual([]);
    expect(preview.findings).toContainEqual(expect.objectContaining({ rule: "warm-up", severity: "note" }));
    expect(preview.cautions.join()).toMatch(/24km.*2:45:00 is unrealistic/);
  });

  const reps = (minutes: number) => hard(times(2, min(minutes, "I"), jog(6)));
  test.each([
    ["taper-edge", [0, TEMPO, 8, 8, 0, 8, 15, ...week(50), 0, 9, 8, 0, 5, 0, race(21_097.5)], false],
    ["repetitions", [0, reps(6), 9, 9, 0, 9, 15], false],
    ["repetitions", [0, reps(9), 9, 9, 0, 9, 15], true],
    ["single-run-spike", week(55, 22), true],
  ])("%s, case %#, is a limit only for a real risk", (rule, days, isRisk) => {
    const { plan, situation } = written({ days });
    const blocks = (one) => running.check(one, situation).some((found) => found.rule === rule && isBlocking(found));
    expect([blocks(plan), blocks({ ...plan, isWritten: true })]).toEqual([true, isRisk]);
  });
});

describe("a key workout on a bad day", () => {
  test("with one flag gets a pace that can be run", async () => {
    const { call, goTo } = await plannedAthlete();
    goTo(1);
    const { advice, today } = await call("check_in", { sleep: "4h" });
    const seconds = (text: string) =>
      /T (\d):(\d\d)/
        .exec(text)
        .slice(1)
        .reduce((m, s) => 60 * Number(m) + Number(s));
    expect(seconds(advice.reasons.join()) - seconds(JSON.stringify(today))).toBeCloseTo(8, -0.5);
  });

  test("that is advised against is offered once on another day, ready to apply", async () => {
    const { call, goTo } = await plannedAthlete();
    goTo(1);
    const { dropped } = await call("check_in", { sleep: "4h", feel: ["sore"] });
    expect(dropped.changes).toEqual([
      { op: "skip", id: "w2" },
      { op: "move", id: "w1", date: dayOf(2) },
    ]);
    expect((await call("check_in")).dropped).toBeUndefined();
    const moved = await call("propose_change", { reason: "Tired", changes: dropped.changes });
    await call("apply_plan", { proposal_id: moved.proposal_id });
  });

  test("that was missed yesterday is offered today, if the athlete records their runs", async () => {
    const { call, goTo, ran } = await plannedAthlete();
    for (const offset of [-16, -14, -12, -10, -8, -6, -4, -2]) await ran(offset, "14km", "1:20:00");
    goTo(2);
    const { dropped } = await call("check_in");
    expect(dropped.changes.at(-1)).toEqual({ op: "move", id: "w1", date: dayOf(2) });
    expect(limitsOf(await call("propose_change", { reason: "Missed", changes: dropped.changes }))).toEqual([]);
  });

  test("that is skipped is offered in its own week, and otherwise let go", async () => {
    const { call, goTo } = await plannedAthlete();
    const skip = (id: string) => call("propose_change", { reason: "Busy", changes: [{ op: "skip", id }] });
    expect((await skip("w1")).dropped.changes).toHaveLength(2);
    expect((await skip("w2")).dropped).toBeUndefined();
    goTo(1, "20:00");
    const { dropped } = await call("match_activity", { workout_id: "w1", state: "skipped" });
    expect(dropped.advice).toContain(`move to Wed ${dayOf(2)}, in place of the easy`);
    await call("log_health", { kind: "pain", area: "knee", note: "a niggle", level: 1 });
    expect((await skip("w6")).dropped.advice).toContain("Let it go");
  });
});
