import { describe, expect, it } from "vitest";
import { paceLoad } from "../../../sports/running/fitness/pace-load.ts";
import { trainingLoad } from "../../../src/coach/daily/training-load.ts";
import { openGuides } from "../../../src/coach/guides.ts";
import { decayed } from "../../../src/domain/activity/load-series.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { range, round } from "../../../src/domain/measures/numbers.ts";
import { createRuleBook } from "../../../src/domain/rules.ts";
import { packagedSkillsFolder } from "../../../src/package.ts";

const today = "2026-04-24";
const rules = createRuleBook(openGuides(packagedSkillsFolder).packagedRules);
const anchors = { restingHr: 50, maxHr: 190, thresholdHr: 170, sex: "male" };
const byPace = {
  name: "running",
  ownLoad: (situation) => ({
    ...paceLoad(situation),
    of: (activity) => activity.distanceM && activity.distanceM / 125,
  }),
};
const hour = (daysAgo: number, facts = {}) => ({
  sport: "running",
  date: addDays(today, -daysAgo),
  durationS: 3600,
  ...facts,
});
const daily = (fromDaysAgo: number, count: number, facts = {}) =>
  range(count).map((day) => hour(fromDaysAgo - day, facts));

function loadOf(activities, { athlete = anchors, gapAnswers = [] } = {}) {
  return trainingLoad(
    { sports: [byPace] },
    { today, rules, athlete, gapAnswers, activities, earlierActivities: [], matches: [], goals: [] },
  );
}
const scores = (...args: Parameters<typeof loadOf>) =>
  loadOf(...args)?.activities.map(({ method, load }) => [method, round(load, 1)]);

describe("an activity's load", () => {
  it("follows the TRIMP curve, with 100 for an hour at threshold", () => {
    const loads = loadOf([100, 130, 150, 170].map((avgHr) => hour(0, { avgHr })))?.activities;
    expect(loads?.map(({ load }) => Math.round(load))).toEqual([16, 39, 63, 100]);
  });

  it("uses the best method that the data allow", () => {
    const full = { distanceM: 10_000, avgHr: 170, effort: 7 };
    const lifting = { sport: "strength", durationS: 2700, effort: 7, avgHr: 110 };
    expect(
      scores([full, { ...full, terrain: "indoor" }, { effort: 7 }, {}, lifting].map((facts) => hour(0, facts))),
    ).toEqual([
      ["pace", 80],
      ["heart_rate", 100],
      ["effort", 100],
      ["duration", 50],
      ["effort", 37.5],
    ]);
  });

  it("needs an anchor for heart rate, and any one will do", () => {
    const activities = [hour(0, { avgHr: 170 })];
    expect(scores(activities, { athlete: {} })).toEqual([["duration", 50]]);
    expect(scores(activities, { athlete: { thresholdHr: 170 } })).toEqual([["heart_rate", 100]]);
  });

  it("scales a fallback once ten activities are scored both ways", () => {
    const lastOf = (count: number) =>
      scores([...daily(20, count, { distanceM: 10_000, avgHr: 170 }), hour(0, { avgHr: 170 })])?.at(-1);
    expect([lastOf(9), lastOf(10)]).toEqual([
      ["heart_rate", 100],
      ["heart_rate", 80],
    ]);
  });
});

describe("fitness, fatigue and form", () => {
  it("decay exponentially", () => {
    const replay = (days: number) => [100, 0, 50].reduce((average, load) => decayed(average, load, days), 0);
    expect([round(replay(42), 3), round(replay(7), 3)]).toEqual([3.42, 16.66]);
  });

  it("are unknown without data", () => expect(loadOf([])).toBeUndefined());

  it("start from the first weeks' level, and flag a short history", () => {
    const load = loadOf(daily(13, 14, { effort: 7 }));
    expect(load).toMatchObject({ fitness: 100, fatigue: 100, form: 0, caveats: [expect.stringContaining("14 days")] });
  });

  it("count rest days up to today, but not days of missing data", () => {
    const activities = daily(91, 50, { effort: 7 });
    const gap = { from: addDays(today, -41), to: today, was: "missing_data" };
    expect(loadOf(activities)).toMatchObject({ fitness: 37, fatigue: 0, caveats: [] });
    expect(loadOf(activities, { gapAnswers: [gap] })?.fitness).toBe(100);
    expect(loadOf(activities, { gapAnswers: [gap, { ...gap, was: "time_off" }] })?.fitness).toBe(37);
  });

  it("count strength towards fatigue alone", () => {
    expect(loadOf(daily(13, 14, { sport: "strength", effort: 7 }))).toMatchObject({ fitness: 0, fatigue: 50 });
  });
});
