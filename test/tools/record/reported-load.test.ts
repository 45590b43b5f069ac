import { expect, test } from "vitest";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { withoutPages } from "../../support/coach.ts";

withoutPages();

test("a workout reported done counts at its planned load, until its recording takes its place", async () => {
  const { call, goTo, ran } = await plannedAthlete();
  goTo(6, "20:00");
  const before = (await call("check_in")).load;
  await call("match_activity", { workout_id: "w5", state: "done" });
  const { load } = await call("check_in");
  expect(load.fatigue).toBeGreaterThan(before.fatigue + 8);
  expect(load.fitness).toBeGreaterThan(before.fitness);
  expect(load.caveats).toContainEqual(expect.stringContaining("1 workout with no recording is estimated"));
  expect((await call("review_training", { from: dayOf(0), to: dayOf(6) })).load).toContain(`fatigue ${load.fatigue},`);

  await ran(6, "15km", "1:24:00");
  const recorded = (await call("check_in")).load;
  expect(Math.abs(recorded.fatigue - load.fatigue)).toBeLessThanOrEqual(1);
  expect(String(recorded.caveats)).not.toContain("estimated");
});

test("archiving the plan keeps the load of what was reported", async () => {
  const { call, goTo } = await plannedAthlete();
  goTo(7);
  await call("match_activity", { workout_id: "w5", state: "done" });
  const { proposal_id } = await call("propose_change", {
    reason: "Done with it",
    changes: [{ op: "archive", text: "A good block" }],
  });
  await call("apply_plan", { proposal_id });
  expect(String((await call("check_in")).load.caveats)).toContain("1 workout with no recording");
});
