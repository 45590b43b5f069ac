import { expect, test } from "vitest";
import { situationOf } from "../../../src/coach/situation.ts";
import { matchingOf } from "../../../src/domain/plan/matching/matching.ts";
import { withoutPages } from "../../support/coach.ts";
import { day, MARATHON, runner } from "../../support/planned.ts";

withoutPages();

test("commitments are read as people give them, and reach the plan", async () => {
  const { call } = await runner(MARATHON);
  const { athlete } = await call("update_athlete", {
    club_workouts: [
      { day: "sat", name: "Riverside parkrun" },
      { day: "tue", name: "Club", duration: "1h" },
      { day: "thu", name: "To work", duration: "25min" },
      { day: "thu", name: "Home", duration: "25min" },
      { day: "mon", name: "Pump", sport: "strength", duration: "45min" },
    ],
  });
  expect(athlete.club_workouts).toEqual([
    { day: "mon", name: "Pump", sport: "other", text: "45min" },
    { day: "tue", name: "Club", hard: true, text: "60min" },
    { day: "thu", name: "To work", text: "25min" },
    { day: "thu", name: "Home", text: "25min" },
    { day: "sat", name: "Riverside parkrun", hard: true, text: "5km" },
  ]);
  const preview = await call("propose_plan", {});
  for (const name of ["Pump", "Club", "To work", "Home", "Riverside parkrun"])
    expect(JSON.stringify(preview.first_workouts)).toContain(name);
});

test.each([
  [{ day: "tue", name: "Club" }, /has no length/],
  [{ day: "tue", text: "15min @E, 20min @T, 5min @E", hard: false }, /hard work in its text/],
])("%j is refused with the cause", async (club, cause) => {
  const { call } = await runner();
  await expect(call("update_athlete", { club_workouts: [club] })).rejects.toThrow(cause);
});

test("a parkrun is done without its warm-up, and stays at home during a trip", async () => {
  const { call, coach, apply, edit, goTo, log, on } = await runner(MARATHON);
  await call("update_athlete", { club_workouts: [{ day: "sat", name: "parkrun" }] });
  await apply(await call("propose_plan", {}));
  await edit({ op: "away", from: day(10), to: day(13), max_time: "60min" });
  expect(on(12)).toMatchObject({ quality: false, template: "easy" });
  goTo(5, "12:00");
  await log(day(5), 5, 23, { race: true });
  expect(matchingOf(situationOf(coach)).outcomeOf(on(5)).state).toBe("done");
});

test("an easier week runs the hard commitments easy, and more speed finds no day", async () => {
  const { call, apply, edit, preview, on } = await runner(MARATHON);
  await call("update_athlete", {
    club_workouts: [
      { day: "sat", name: "parkrun" },
      { day: "tue", name: "Club", duration: "1h" },
    ],
  });
  await apply(await call("propose_plan", {}));
  expect((await preview({ op: "speed" })).cautions.join(" ")).toMatch(/fixed sessions take its hard days/);
  await edit({ op: "easier" });
  expect([on(1), on(5)]).toMatchObject([
    { name: "Club", quality: false },
    { name: "parkrun", quality: false },
  ]);
});

test("a long run that is done three days early is not asked for again", async () => {
  const { coach, goTo, log, on } = await runner(MARATHON, { isPlanned: true });
  goTo(3, "20:00");
  await log(day(3), on(6).distanceM / 1000, Math.round(on(6).durationS / 60));
  expect(matchingOf(situationOf(coach)).outcomeOf(on(6))).toMatchObject({ state: "done", daysLate: -3 });
});
