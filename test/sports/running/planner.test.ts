import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { running } from "../../../sports/running/index.ts";
import { addDays, startOfWeek, weekdayOf } from "../../../src/domain/measures/calendar.ts";
import { say } from "../../../src/text/say.ts";
import { anyMarathoner, anySituation, draftFor, history, situationWith, TODAY } from "../../support/athletes.ts";

const race = (inDays, distanceM, priority = "A", more = {}) => ({
  id: `g${inDays}`,
  name: `Race ${inDays}`,
  date: addDays(TODAY, inDays),
  distanceM,
  priority,
  ...more,
});
const training = (plan) => plan.workouts.filter(({ kind, sport }) => kind !== "race" && sport === "running");

function weeklyM(plan, weekStart = "mon") {
  return plan.weeks.map(({ start }) =>
    training(plan)
      .filter(({ date }) => startOfWeek(date, weekStart) === start)
      .reduce((total, run) => total + run.distanceM, 0),
  );
}

describe("the planner", () => {
  test("never breaks a limit, and keeps to the athlete's days and races", () => {
    fc.assert(
      fc.property(anySituation, (situation) => {
        const { plan } = draftFor(situation);
        expect(running.check(plan, situation).filter(({ severity }) => severity !== "note")).toEqual([]);
        const { availability } = situation.athlete;
        for (const run of availability ? training(plan) : []) {
          const day = availability.find(({ day }) => day === weekdayOf(run.date));
          expect(run.durationS).toBeLessThanOrEqual(day ? (day.maxTimeS ?? Infinity) + 5 : 0);
        }
        for (const { id, date } of plan.workouts
          .filter(({ raceId }) => raceId)
          .map((workout) => ({ id: workout.raceId, date: workout.date }))) {
          expect(situation.goals.find((goal) => goal.id === id).date).toBe(date);
        }
      }),
      { seed: 1, numRuns: 10, endOnFailure: true },
    );
  });

  test("prepares nearly every marathoner who has the time", () => {
    const prepared = fc.sample(anyMarathoner, { seed: 2, numRuns: 20 }).filter((situation) => {
      const { plan } = draftFor(situation);
      const hasLongRun = training(plan).some(({ distanceM, durationS }) => distanceM >= 28_000 || durationS >= 10_800);
      return hasLongRun && Math.max(...weeklyM(plan, situation.athlete.weekStart)) >= 55_000;
    });
    expect(prepared.length).toBeGreaterThanOrEqual(19);
  });

  test("starts from the real volume, and goes through base, build, peak and taper with cutbacks", () => {
    const { plan } = draftFor(
      situationWith({ activities: history({ weeklyKm: 50, runs: 5, vdot: 45 }), goals: [race(97, 21_097.5)] }),
    );
    const weeks = weeklyM(plan);
    expect(weeks[0] / 50_000).toBeCloseTo(1, 1);
    expect(Math.max(...weeks)).toBeGreaterThan(57_000);
    expect([...new Set(plan.weeks.map(({ phase }) => phase))]).toEqual([
      "base",
      "build",
      "peak",
      "taper",
      "race",
      "recovery",
    ]);
    expect(plan.weeks.filter(({ cutback }) => cutback).length).toBeGreaterThanOrEqual(2);
  });

  test("says plainly when a goal is out of reach", () => {
    const situation = situationWith({
      activities: history({ weeklyKm: 15, runs: 3, vdot: 35 }),
      goals: [race(55, 42_195, "A", { targetTimeS: 3 * 3600 })],
    });
    const { plan, cautions } = draftFor(situation);
    expect(cautions.join(" ")).toContain("3:00:00 is unrealistic");
    expect(
      say(running.check(plan, situation).find(({ rule }) => rule === "enough-preparation").repair, situation),
    ).toContain("a shorter race");
    expect(plan.workouts.find(({ kind }) => kind === "race").steps[0].target).toEqual({ racePaceM: 42_195 });
  });
});
