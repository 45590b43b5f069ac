import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SPORT_NAMES } from "../../src/domain/activity.ts";
import { byDate } from "../../src/domain/calendar.ts";
import { isBlocking } from "../../src/domain/finding.ts";
import type { PlanDraft } from "../../src/domain/plan.ts";
import type { Situation } from "../../src/domain/situation.ts";
import type { Sport } from "../../src/domain/sport.ts";
import { anySituation, situationWith } from "../support/athletes.ts";
import { testCoach } from "../support/coach.ts";

// What the coach relies on from every sport that it registers, for whichever capabilities the sport offers.

const BROKEN_TEXT = /NaN|undefined|Infinity|\[object/;

/** A sport that changes what it was given then throws. */
function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const situations = [situationWith(), ...fc.sample(anySituation, { seed: 2, numRuns: 8 })].map(frozen);

async function eachSport(check: (sport: Sport, situation: Situation) => void) {
  const { coach } = await testCoach();
  for (const sport of coach.sports) for (const situation of situations) check(sport, situation);
}

function planned(sport: Sport, situation: Situation) {
  const { today } = situation;
  const fitness = sport.fitness?.assess(situation) ?? {};
  const plan = {
    name: "",
    startDate: today,
    endDate: today,
    fitness,
    races: [],
    weeks: [],
    directions: [],
    workouts: [],
  };
  const blank = frozen<PlanDraft>({ plan, assumptions: [], cautions: [], questions: [] });
  let count = 0;
  return frozen(sport.plan?.(blank, situation, { nextId: () => `w${++count}` }) ?? blank);
}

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
    eachSport(({ name, fitness, paceLoad }, situation) => {
      if (fitness) {
        const sheet = fitness.zones(fitness.assess(situation), situation);
        expect(Object.keys(sheet.efforts)).not.toEqual([]);
        expect(JSON.stringify([sheet, fitness.recentTraining(situation)])).not.toMatch(BROKEN_TEXT);
      }
      const loadOf = paceLoad?.(situation);
      const loads = situation.activities.flatMap((one) => (one.sport === name ? (loadOf?.(one) ?? []) : []));
      expect(loads.filter((load) => !(Number.isFinite(load) && load > 0))).toEqual([]);
    }));

  test("plans the same way twice, in date order, and passes its own check", () =>
    eachSport((sport, situation) => {
      const draft = planned(sport, situation);
      const { workouts, endDate } = draft.plan;
      expect(planned(sport, situation)).toEqual(draft);
      expect(workouts).toEqual(workouts.toSorted(byDate));
      expect(new Set(workouts.map(({ id }) => id)).size).toBe(workouts.length);
      expect(
        workouts.filter(({ date, durationS }) => date < situation.today || date > endDate || !(durationS > 0)),
      ).toEqual([]);

      const findings = sport.check?.(draft.plan, situation) ?? [];
      expect(findings.filter((finding) => isBlocking(finding) || !(finding.rule in sport.ruleShape))).toEqual([]);
      expect(JSON.stringify([draft, findings])).not.toMatch(BROKEN_TEXT);
    }));

  test("can show, shorten and ease each workout that it plans", () =>
    eachSport((sport, situation) => {
      if (!sport.workouts) return;
      const { fitness, workouts } = planned(sport, situation).plan;
      for (const workout of workouts) {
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
