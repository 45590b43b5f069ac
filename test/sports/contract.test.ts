import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SPORT_NAMES } from "../../src/domain/activity/activity.ts";
import { fitnessIn } from "../../src/domain/athlete/fitness.ts";
import { byDate } from "../../src/domain/measures/calendar.ts";
import { isBlocking } from "../../src/domain/plan/finding.ts";
import { SEASON_RULES } from "../../src/domain/plan/season-rules.ts";
import type { Sport } from "../../src/domain/ports/sport.ts";
import type { Situation } from "../../src/domain/situation.ts";
import { anySituation, situationWith, wholeDraftFor } from "../support/athletes.ts";
import { testCoach } from "../support/coach.ts";

// What the coach relies on from every sport that it registers, for whichever capabilities the sport offers.

const BROKEN_TEXT = /NaN|undefined|Infinity|\[object/;

/** A sport that changes what it was given then throws. */
function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Most also lift, so that strength has workouts to answer for. */
const LIFTING = { strength: { perWeek: 2 }, equipment: ["barbell", "dumbbells"] } as const;
const situations = [situationWith(), ...fc.sample(anySituation, { seed: 2, numRuns: 3 })]
  .map((situation, at) => (at % 4 === 3 ? situation : { ...situation, athlete: { ...situation.athlete, ...LIFTING } }))
  .map(frozen);

async function eachSport(check: (sport: Sport, situation: Situation) => void) {
  const { coach } = await testCoach();
  for (const sport of coach.sports) for (const situation of situations) check(sport, situation);
}

/** The scheduler's plan with every sport in it, since a supporting sport has no weeks of its own. */
const planned = (situation: Situation) => frozen(wholeDraftFor(situation));
const drafts = new Map(situations.map((situation) => [situation, planned(situation)]));
const workoutsOf = (sport: Sport, situation: Situation) =>
  drafts.get(situation).plan.workouts.filter((workout) => workout.sport === sport.name);

describe("every sport", () => {
  test("has a name and rule ids of its own, with valid numbers", async () => {
    const { sports } = (await testCoach()).coach;
    const names = sports.flatMap(({ name, ruleShape }) => [name, ...Object.keys(ruleShape)]);
    expect(names).toEqual([...new Set(names)]);
    expect(sports).not.toEqual([]);
    for (const { name, ruleShape } of sports) {
      expect(SPORT_NAMES).toContain(name);
      expect(() => situationWith().rules.numbers(ruleShape)).not.toThrow();
    }
  });

  test("describes fitness and load with any amount of history", () =>
    eachSport(({ name, fitness, ownLoad }, situation) => {
      if (fitness) {
        const sheet = fitness.zones(fitness.assess(situation), situation);
        expect(Object.keys(sheet.efforts)).not.toEqual([]);
        expect(JSON.stringify([sheet, fitness.recentTraining(situation)])).not.toMatch(BROKEN_TEXT);
      }
      const loadOf = ownLoad?.(situation).of;
      const loads = situation.activities.flatMap((one) => (one.sport === name ? (loadOf?.(one) ?? []) : []));
      expect(loads.filter((load) => !(Number.isFinite(load) && load > 0))).toEqual([]);
    }));

  test("that plans, has workouts for most of these athletes", async () => {
    for (const sport of (await testCoach()).coach.sports.filter(({ planning }) => planning)) {
      const served = situations.filter((situation) => workoutsOf(sport, situation).length > 0);
      expect(served.length, sport.name).toBeGreaterThan(situations.length / 2);
    }
  });

  test("with a checker, objects to its workouts on days of illness", () =>
    eachSport((sport, situation) => {
      const { plan } = drafts.get(situation);
      const workout = workoutsOf(sport, situation).at(-1);
      if (!sport.check || !workout) return;
      const absences = [{ kind: "ill", from: workout.date, to: workout.date }];
      const findings = sport.check({ ...plan, absences }, situation).filter(isBlocking);
      expect(
        findings.map(({ subject }) => subject),
        sport.name,
      ).toContain(workout.id);
    }));

  test("plans the same way twice, in date order, and passes its own check", () =>
    eachSport((sport, situation) => {
      const draft = drafts.get(situation);
      const { workouts, endDate } = draft.plan;
      expect(planned(situation)).toEqual(draft);
      expect(workouts).toEqual(workouts.toSorted(byDate));
      expect(new Set(workouts.map(({ id }) => id)).size).toBe(workouts.length);
      expect(
        workouts.filter(({ date, durationS }) => date < situation.today || date > endDate || !(durationS > 0)),
      ).toEqual([]);

      const findings = sport.check?.(draft.plan, situation) ?? [];
      expect(
        findings.filter((finding) => isBlocking(finding) || !(finding.rule in { ...SEASON_RULES, ...sport.ruleShape })),
      ).toEqual([]);
      expect(JSON.stringify([draft, findings])).not.toMatch(BROKEN_TEXT);
    }));

  test("can show, shorten and ease each workout that it plans", () =>
    eachSport((sport, situation) => {
      if (!sport.workouts) return;
      const fitness = fitnessIn(drafts.get(situation).plan, sport.name);
      for (const workout of workoutsOf(sport, situation)) {
        const card = sport.workouts.card(workout, fitness, situation);
        expect([card.title, card.text]).not.toContain("");
        expect(JSON.stringify(card)).not.toMatch(BROKEN_TEXT);
        if (workout.kind === "race") continue;

        const durationS = Math.round(workout.durationS * 0.7);
        expect(
          sport.workouts.shorten(workout, { durationS }, fitness, situation)?.durationS ?? 0,
          card.text,
        ).toBeLessThanOrEqual(durationS);
        const eased = sport.workouts.ease(workout, fitness, situation);
        expect(eased?.quality, card.text).toBeFalsy();
        expect(eased?.durationS ?? 0, card.text).toBeLessThanOrEqual(workout.durationS);
      }
    }));
});
