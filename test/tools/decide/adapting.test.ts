import { describe, expect, test } from "vitest";
import { withoutPages } from "../../support/coach.ts";
import { day, MARATHON, plannedRunner } from "../../support/planned.ts";

withoutPages();

const HALF = { name: "Spring", date: day(55), distance: "half" };

/** A planned runner who lives the first week, running this share of each workout. */
async function afterAWeek(share: number) {
  const runner = await plannedRunner(HALF);
  runner.goTo(7);
  for (const { date, distanceM, durationS } of runner.plan().workouts.filter((workout) => workout.date < day(7)))
    await runner.log(date, (share * distanceM) / 1000, Math.round((share * durationS) / 60));
  return runner;
}

describe("the weekly review", () => {
  test("says that a plan done as written stands", async () => {
    const { call } = await afterAWeek(1);
    const { proposal } = await call("review_training");
    expect(proposal).toEqual({ summary: expect.stringMatching(/^Ran [\d.]+km of [\d.]+km planned.*The plan stands/) });
  });

  test("ends in one short proposal after a poor week, and check_in leaves that to it", async () => {
    const { call, apply, plan, preview, goTo } = await afterAWeek(0.35);
    expect((await call("check_in")).plan_problems).toBeUndefined();
    const { proposal, next_steps } = await call("review_training");
    expect(proposal.summary).toMatch(/^Ran 1\d(\.\d)?km of .* the week of 2027-01-11 5[\d.]+km → [34][\d.]+km/);
    expect(JSON.stringify(proposal).length).toBeLessThan(2000);
    expect(next_steps.filter((step) => /apply_plan|propose_change/.test(step))).toEqual([
      `End with the proposal. On a yes, apply_plan ${proposal.proposal_id}.`,
    ]);
    expect(plan().version).toBe(1);
    await apply(proposal);
    expect((await preview({ op: "refit" })).summary).toContain("The plan stands");
    goTo(10);
    expect((await call("review_training")).proposal).toBeUndefined();
  });
});

test("check_in raises a limit once, on the day before, and still advises against it on the day", async () => {
  const { call, preview, apply, goTo, coach, plan, on } = await plannedRunner(HALF);
  const far = await preview({ op: "replace", id: day(3), text: "25km @E" });
  await apply(
    far,
    far.findings.map(({ rule }) => ({ rule, reason: "Mine" })),
  );
  coach.store.plans.add({ ...plan(), version: 3, accepted: [] });
  const problems = async (offset: number) => {
    goTo(offset);
    return JSON.stringify((await call("check_in")).plan_problems ?? []);
  };
  expect(await problems(0)).toBe("[]");
  expect(await problems(2)).toContain(on(3).id);
  expect(await problems(2)).toBe("[]");
  goTo(3);
  expect((await call("check_in")).advice.action).not.toBe("proceed");
});

describe("wishes", () => {
  test("harder is one call, lasts through a new plan, and gives way to the profile", async () => {
    const { call, edit, preview, apply, plan } = await plannedRunner(MARATHON);
    const totalM = () => plan().workouts.reduce((total, { distanceM }) => total + distanceM, 0);
    const before = totalM();
    const shown = await edit({ op: "harder" });
    expect(shown.changes[0]).toBe("Ambition: standard → ambitious");
    expect(JSON.stringify(shown).length).toBeLessThan(3000);
    expect(totalM()).toBeGreaterThan(1.03 * before);
    await apply(await call("propose_plan"));
    expect((await preview({ op: "harder" })).cautions).toEqual([expect.stringContaining("already ambitious")]);
    await call("update_athlete", { ambition: "gentle" });
    expect((await preview({ op: "easier", to: MARATHON.date })).cautions).toEqual([
      expect.stringContaining("already gentle"),
    ]);
  });

  test("one that changes nothing gives its reason, and is not kept", async () => {
    const { call, preview, apply, refused } = await plannedRunner(HALF);
    await call("log_health", { kind: "pain", note: "tight", area: "calf", level: 3 });
    const shown = await preview({ op: "speed" });
    expect(shown.cautions).toEqual([expect.stringMatching(/no more speed.*health issue/)]);
    expect(await apply(shown)).toMatchObject({ version: 1 });
    expect((await refused({ op: "easier", to: day(-1) })).message).toContain("is over");
  });
});
