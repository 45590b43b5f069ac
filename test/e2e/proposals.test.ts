import { expect, test } from "vitest";
import { testCoach } from "../support/coach.ts";
import { applyNewPlan, exported, HALF, onboardedCoach } from "./runner.ts";

async function expectRefused({ refusal, ...athlete }, proposal_id, code, cause) {
  const before = exported(athlete);
  expect(await refusal("apply_plan", { proposal_id })).toEqual({
    code,
    message: expect.stringMatching(new RegExp(`^proposal_id.*${cause}`)),
    fix: expect.stringMatching(/propose again/i),
  });
  expect(exported(athlete)).toEqual(before);
}

test("an unknown proposal is refused", async () => {
  await expectRefused(await testCoach(), "p99", "not_found", "p99");
});

test("a proposal expires after a day", async () => {
  const runner = await onboardedCoach();
  const { proposal_id } = await runner.call("propose_plan");
  runner.setNow("2026-04-25T08:01:00Z");
  await expectRefused(runner, proposal_id, "stale_proposal", "more than a day old");
});

test("a proposal is overtaken by another version, and applying that one twice changes nothing", async () => {
  const runner = await onboardedCoach();
  const overtaken = await runner.call("propose_plan");
  const { proposal_id } = await runner.call("propose_plan", { reason: "Second thoughts" });
  await runner.call("apply_plan", { proposal_id });
  const once = exported(runner);
  expect(await runner.call("apply_plan", { proposal_id })).toMatchObject({ version: 1 });
  expect(exported(runner)).toEqual(once);
  await expectRefused(runner, overtaken.proposal_id, "stale_proposal", "version 1");
});

test.each([
  ["moved", { ...HALF, date: "2026-08-09" }],
  ["removed", { name: HALF.name, remove: true }],
])("a proposal is stale once its race is %s", async (_, change) => {
  const runner = await onboardedCoach();
  const { proposal_id } = await runner.call("propose_plan");
  await runner.call("set_goal", change);
  await expectRefused(runner, proposal_id, "stale_proposal", "a goal has changed");
});

test("a second plan keeps past workouts, their ids and their paces", async () => {
  const runner = await onboardedCoach();
  await applyNewPlan(runner);
  const first = exported(runner).plan;
  const today = "2026-05-04";
  const past = ({ workouts }) => workouts.filter(({ date }) => date < today);

  runner.setNow(`${today}T08:00:00Z`);
  for (const { date, distance_m, duration_s } of past(first)) {
    const done = { distance: `${Math.round(distance_m)}m`, duration: `${Math.round(duration_s / 60)}min` };
    await runner.call("log_activity", { date, sport: "running", ...done });
  }
  await runner.call("log_activity", {
    date: "2026-04-29",
    sport: "running",
    distance: "5km",
    duration: "21:30",
    race: true,
  });
  const pastWeek = async () => (await runner.call("get_plan", { date: "2026-04-28" })).week.workouts;
  const pacesBefore = await pastWeek();
  expect(await applyNewPlan(runner)).toMatchObject({ version: 2 });

  const second = exported(runner).plan;
  expect(past(first).length).toBeGreaterThan(4);
  expect(past(second)).toMatchObject(past(first));
  expect(await pastWeek()).toEqual(pacesBefore);
  expect(second.fitness).not.toEqual(first.fitness);
  expect(new Set(second.workouts.map(({ id }) => id)).size).toBe(second.workouts.length);
  const raceId = ({ workouts }) => workouts.find(({ kind }) => kind === "race").id;
  expect(raceId(second)).toBe(raceId(first));
});
