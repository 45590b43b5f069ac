import { describe, expect, test } from "vitest";
import { withoutPages } from "../../support/coach.ts";
import { blocking, day, MARATHON, runner } from "../../support/planned.ts";

withoutPages();

describe("a written plan", () => {
  const workouts = [
    { date: day(1), text: "15min @E, 4x(1km @2:30/km, 2min jog), 10min @E" },
    { date: day(3), text: "8km @E" },
    { date: day(4), text: "1h", sport: "cycling" },
    { date: day(6), text: "35km @E" },
  ];

  test("is judged as written, and repaired only when asked", async () => {
    const { call, apply, on } = await runner();
    const shown = await call("propose_plan", { workouts });
    expect(blocking(shown).map(({ rule }) => rule)).toEqual(
      expect.arrayContaining(["pace-source", "single-run-spike"]),
    );
    expect(shown.findings.every(({ repair }) => repair.length > 0)).toBe(true);
    expect(shown.first_workouts.at(-1).total).toContain("35km");

    const repaired = await call("propose_plan", { workouts, repair: true });
    expect([blocking(repaired), repaired.repairs.length]).toEqual([[], 2]);
    await apply(repaired);
    expect(on(6).distanceM).toBeLessThan(24_000);
  });

  test("has all its faults reported at once", async () => {
    const { refusal } = await runner();
    const faulty = [{ date: day(1), text: "5km bananas" }, workouts[1], { date: day(-3), text: "5km" }];
    expect((await refusal("propose_plan", { workouts: faulty })).message).toMatch(
      /^workouts\[0\]: .*bananas.* workouts\[2\]: .*is over/,
    );
  });

  test.each([[[]], [[{ date: day(6), text: "10km" }]], [[{ date: day(6), text: "Race" }]]])(
    "holds its goal race once, given %j",
    async (race) => {
      const { call } = await runner({ name: "Park", date: day(6), distance: "10km" });
      const { first_workouts } = await call("propose_plan", { workouts: [workouts[1], ...race] });
      expect(first_workouts).toMatchObject([{}, { title: expect.stringContaining("Park") }]);
    },
  );
});

describe("a generated plan", () => {
  test("takes a focus only with no race", async () => {
    const { call, apply, plan, refusal } = await runner();
    await apply(await call("propose_plan", { focus: "speed" }));
    expect(plan().focus).toBe("speed");
    await call("set_goal", MARATHON);
    expect((await refusal("propose_plan", { focus: "speed" })).message).toContain("no race");
  });

  test("for a whole year is previewed uncut", async () => {
    const { call } = await runner(MARATHON);
    await call("set_goal", { name: "Summer", date: day(216), distance: "half" });
    await call("set_goal", { name: "Winter", date: day(363), distance: "marathon" });
    const shown = await call("propose_plan");
    expect(shown.cut).toBeUndefined();
    expect(shown.weeks.length).toBeGreaterThanOrEqual(52);
  });
});
