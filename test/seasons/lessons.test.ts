import { expect, test } from "vitest";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { testCoach, withoutPages } from "../support/coach.ts";

withoutPages();

// Faults that only whole seasons showed.

const MONDAY = "2027-01-04";

async function racerIn(days: number, distance = "10km") {
  const athlete = await testCoach({ now: `${MONDAY}T07:00:00Z` });
  const { call, setNow } = athlete;
  const applied = async (tool, args) => {
    const preview = await call(tool, args);
    await call("apply_plan", { proposal_id: preview.proposal_id });
    return preview;
  };
  await call("update_athlete", { weekly_distance: "55km", runs_per_week: 5, longest_run: "24km" });
  await call("set_goal", { name: "The race", date: addDays(MONDAY, days), distance, priority: "A" });
  await applied("propose_plan");
  return {
    call,
    refit: () => applied("propose_change", { reason: "repair", changes: [{ op: "refit" }] }),
    goTo: (offset) => setNow(`${addDays(MONDAY, offset)}T07:00:00Z`),
    steps: async () => String((await call("check_in")).next_steps),
  };
}

test("a niggle leaves the race in the plan, asks for no repair the next day, and is built back from", async () => {
  const { call, refit, goTo, steps } = await racerIn(13);
  await call("log_health", { kind: "pain", note: "tight", area: "calf", level: 3 });
  expect(JSON.stringify((await refit()).changes)).not.toContain("The race");
  goTo(1);
  expect(await steps()).not.toMatch(/refit|propose_plan/);
  await call("log_health", { id: "h1", resolved: true });
  expect(await steps()).toContain("propose_plan");
});

test("a missed taper run does not shrink the weeks after it", async () => {
  const { call, goTo, refit } = await racerIn(41, "marathon");
  goTo(28);
  for (const week of [0, 7, 14, 21]) {
    const { workouts } = (await call("get_plan", { date: addDays(MONDAY, week) })).week;
    for (const { id } of workouts) await call("match_activity", { workout_id: id, state: "done" });
  }
  const { workouts } = (await call("get_plan", { date: addDays(MONDAY, 21) })).week;
  for (const { id } of workouts.slice(-3)) await call("match_activity", { workout_id: id, state: "skipped" });
  expect(JSON.stringify((await call("check_in")).plan_problems ?? [])).not.toContain("taper");
  expect((await refit()).changes).toBeUndefined();
});
