import { expect, test } from "vitest";
import { diaryOf } from "../../../sports/strength/diary.ts";
import { isRecovering } from "../../../sports/strength/placement.ts";
import type { Athlete } from "../../../src/domain/athlete/athlete.ts";
import { addDays, WEEKDAYS, weekdayOf, weekFrom } from "../../../src/domain/measures/calendar.ts";
import { sum } from "../../../src/domain/measures/numbers.ts";
import { datedIn } from "../../../src/domain/review/record.ts";
import { HEAVY_LEGS } from "../../../src/domain/workout/lift.ts";
import { raceOf, timedDraftFor, training } from "../../support/athletes/multisport-athletes.ts";
import { situationWith, TODAY } from "../../support/athletes.ts";

const RACE_DAY = addDays(TODAY, 62);

function rider(athlete: Athlete) {
  const situation = situationWith({
    athlete: { strength: { perWeek: 2 }, equipment: ["barbell"], ...athlete },
    goals: [raceOf("ride", 160_934, RACE_DAY)],
    activities: training({ cycling: 7 }),
  });
  const draft = timedDraftFor(situation);
  return { ...draft, situation, lifts: draft.plan.workouts.filter(({ sport }) => sport === "strength") };
}

test("a rider's lifting keeps clear of key rides and the rest day, within the week's hours", () => {
  const { plan, lifts, assumptions, situation } = rider({ weeklyTimeS: 9 * 3600 });
  const heavy = lifts.filter(({ kind }) => kind === HEAVY_LEGS);
  const keyDays = plan.workouts.filter(({ quality, kind }) => quality || kind === "long").map(({ date }) => date);
  expect(heavy.length).toBeGreaterThan(5);
  for (const { date } of heavy) expect(keyDays).not.toContain(addDays(date, 1));
  for (const { start } of plan.weeks) {
    const week = datedIn(plan.workouts, weekFrom(start)).filter(({ kind }) => kind !== "race");
    expect(new Set(week.map(({ date }) => date)).size).toBeLessThan(7);
    expect(sum(week, ({ durationS }) => durationS)).toBeLessThanOrEqual(9 * 3600);
  }
  expect(assumptions).toContainEqual(expect.stringMatching(/^Cycling is primary/));
  const diary = diaryOf(plan, situation);
  expect([5, 6].map((days) => isRecovering(addDays(RACE_DAY, days), diary))).toEqual([true, false]);
});

test("a day that lists its sports has lifting only if it lists that", () => {
  const { lifts } = rider({
    availability: WEEKDAYS.map((day) => ({ day, sports: day === "wed" ? ["cycling", "strength"] : ["cycling"] })),
  });
  expect(new Set(lifts.map(({ date }) => weekdayOf(date)))).toEqual(new Set(["wed"]));
});
