import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { strength } from "../../../sports/strength/index.ts";
import { addDays, daysBetween, WEEKDAYS } from "../../../src/domain/measures/calendar.ts";
import { applyRepairs } from "../../../src/domain/plan/repairer.ts";
import { EQUIPMENT, printLifts } from "../../../src/domain/workout/lift.ts";
import { anySituation, draftFor, situationWith, TODAY, wholeDraftFor } from "../../support/athletes.ts";

const { workouts } = strength;
const metric = situationWith({ athlete: { units: "metric" } });
const day = (offset) => addDays(TODAY, offset);

function visit(date, text) {
  const { sets } = strength.lifting.read({ date, text, earlier: [], confirmed: true }, metric);
  return { id: date, sport: "strength", origin: "athlete", sources: [], date, durationS: 2700, sets };
}

function lifter(...texts) {
  return { ...metric, activities: texts.map((text, at) => visit(day(4 * (at - texts.length)), text)) };
}

const shown = (text, situation = metric) => workouts.card(workouts.parse(text, {}, situation), {}, situation);

describe("the notation", () => {
  test.each([
    ["Back Squats 5×5 @ 82,5 kg, calf raises 3x12", "squat 5x5 @82.5kg, calf raise 3x12"],
    ["squat 80kg 5,5,5,5,3; plank 2x1min", "squat 4x5 @80kg, squat 1x3 @80kg, plank 2x60s"],
    ["bench: 3 sets of 8-12 at 60 rpe 8", "bench press 3x8-12 @60kg RIR 2"],
    ["RDL 2x8 60kg, 1x6 70kg", "romanian deadlift 2x8 @60kg, romanian deadlift 1x6 @70kg"],
    ["deadlift 100kg x 5\nface pull 3x15", "deadlift 1x5 @100kg, face pull 3x15"],
    ["squat 80 5,5,3", "squat 2x5 @80kg, squat 1x3 @80kg"],
  ])("reads %j, and what it prints", (text, canonical) => {
    expect(shown(text).text).toBe(canonical);
    expect(shown(canonical).text).toBe(canonical);
  });

  test.each([
    "",
    "5x5",
    "squat",
    "squat 5x5 slowly",
    "squat 185x5",
    "squat 0x5",
    "squat 3x8-5",
    "squat 5x5 80kg 90kg",
    "squat 1850",
    "squat 5x5 @-5kg",
  ])("refuses %j", (text) => expect(() => shown(text)).toThrow(expect.objectContaining({ name: "Refusal" })));

  test("asks about a load with no unit when it is unlikely, or the units are unknown", () => {
    expect(() => shown("squat 5x5 @185", lifter("squat 5x5 @85kg"))).toThrow(/no unit.*85kg/);
    expect(() => shown("squat 5x5 @80", situationWith())).toThrow(/units are not known/);
  });
});

describe("the next load", () => {
  test.each([
    [["squat 3x5 @100kg"], "squat 3x4-6 @100kg"],
    [["squat 3x6 @100kg"], "squat 3x4-6 @102.5kg"],
    [["squat 100kg 6,6,9"], "squat 3x4-6 @102.5kg"],
    [["squat 1x5 @60kg, 3x5 @100kg, 1x1 @115kg"], "squat 3x4-6 @100kg"],
    [["squat 3x5 @100kg", "squat 100kg 5,5,3"], "squat 3x4-6 @100kg"],
    [["squat 100kg 5,5,3", "squat 100kg 5,4,3"], "squat 3x4-6 @92.5kg"],
    [["squat 3x12 @60kg"], "squat 3x4-6 @70kg"],
    [["squat 3x5 @185lb"], "squat 3x4-6 @85kg"],
  ])("after %j is %s", (history, next) => expect(shown("squat 3x4-6", lifter(...history)).text).toBe(next));

  test("is asked for once, never invented", () => {
    const card = shown("squat 3x5, deadlift 3x5, push-up 3x10");
    expect(card.text).not.toContain("@");
    expect(card.targets.filter((target) => target.includes("confirm this load"))).toHaveLength(1);
  });

  test("follows new sets, unless the athlete gave it", () => {
    const session = workouts.parse("squat 3x5, bench 3x5 @50kg", {}, metric);
    const { lifts } = workouts.reestimate(session, {}, lifter("squat 3x5 @100kg, bench 3x5 @70kg"));
    expect(printLifts(lifts, metric.format)).toBe("squat 3x5 @102.5kg, bench press 3x5 @50kg");
  });
});

describe("the check", () => {
  const LEGS = "squat 3x5 @100kg, plank 2x30s";
  const UPPER = "bench 3x5 @60kg";
  const longRun = {
    id: "long",
    date: day(6),
    sport: "running",
    kind: "long",
    steps: [],
    quality: false,
    durationS: 5400,
  };
  const race = { id: "g1", name: "Half", date: day(20), distanceM: 21_097, priority: "A" };
  const issue = { id: "h1", kind: "pain", note: "", level: 3, flags: [], since: TODAY, updatedOn: TODAY };
  const days = (entry) => ({ athlete: { strength: { days: [{ day: "tue", ...entry }] } } });

  function rulesBroken(sessions, parts = {}) {
    const situation = { ...lifter("squat 3x5 @100kg"), ...parts };
    const lifts = Object.entries(sessions).map(([at, text]) => ({
      ...workouts.parse(text, {}, situation),
      id: `w${at}`,
      date: day(Number(at)),
    }));
    const plan = { fitness: {}, races: [race], weeks: [], workouts: [...lifts, longRun] };
    const findings = (candidate) => strength.check(candidate, situation);
    expect(findings(applyRepairs(plan, { situation, workoutsOf: () => workouts, findings }))).toEqual([]);
    return findings(plan).map(({ rule }) => rule);
  }

  test.each([
    ["legs-before-key-run", [{ 5: LEGS }], [{ 4: LEGS, 5: UPPER }]],
    ["strength-spacing", [{ 1: LEGS, 2: LEGS }], [{ 1: LEGS, 3: LEGS }]],
    ["strength-taper", [{ 14: LEGS }], [{ 13: LEGS, 16: UPPER }]],
    ["strength-frequency", [{ 0: UPPER, 1: UPPER, 2: UPPER, 3: UPPER }], [{ 0: UPPER, 1: UPPER, 2: UPPER, 7: UPPER }]],
    ["implausible-load", [{ 1: "squat 1x1 @300kg" }], [{ 1: "squat 1x1 @125kg" }]],
    ["implausible-load", [{ 1: "bench 5x5 @1850lb" }], [{ 1: "bench 5x5 @185lb" }]],
    ["strength-equipment", [{ 1: LEGS }, days({ without: ["barbell"] })], [{ 1: LEGS }, days({ without: ["bands"] })]],
    ["strength-calendar", [{ 2: LEGS }, days({})], [{ 1: LEGS }, days({})]],
    ["strength-calendar", [{ 1: LEGS }, days({ maxTimeS: 600 })], [{ 1: LEGS }, days({ maxTimeS: 1800 })]],
    [
      "strength-pain",
      [{ 1: LEGS }, { health: [issue] }],
      [{ 1: LEGS }, { health: [{ ...issue, area: "left wrist" }] }],
    ],
    ["fever", [{ 1: UPPER }, { health: [{ ...issue, kind: "illness", flags: ["fever"] }] }], [{ 1: UPPER }]],
  ])("%s trips, is repaired by its remedy, and spares the near case", (rule, broken, sound) => {
    expect(rulesBroken(...broken)).toEqual([rule]);
    expect(rulesBroken(...sound)).toEqual([]);
  });
});

test("generated plans meet every strength rule with nothing to repair", () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
  const gear = fc.subarray([...EQUIPMENT]);
  const own = [
    { name: "Legs", heavyLegs: true, lifts: [] },
    { name: "Push", heavyLegs: false, lifts: [{ exercise: "bench press", sets: 3, reps: 8 }] },
  ];
  const wishes = fc.record({
    perWeek: fc.integer({ min: 1, max: 4 }),
    weekdays: maybe(fc.subarray([...WEEKDAYS], { minLength: 1 })),
    limits: fc.array(fc.record({ equipment: maybe(gear), maxTimeS: maybe(fc.constantFrom(900, 1800, 3600)) }), {
      minLength: 7,
      maxLength: 7,
    }),
    programme: fc.constantFrom(undefined, undefined, own),
    equipment: maybe(gear),
    hasLifted: fc.boolean(),
  });
  let placed = 0;
  for (const [drawn, { perWeek, weekdays, limits, programme, equipment, hasLifted }] of fc.sample(
    fc.tuple(anySituation, wishes),
    { seed: 4, numRuns: 5 },
  )) {
    const days = weekdays?.map((weekday, at) => ({ day: weekday, ...limits[at] }));
    const situation = {
      ...drawn,
      athlete: { ...drawn.athlete, equipment, strength: { perWeek, days, programme } },
      activities: [...drawn.activities, ...(hasLifted ? [visit(addDays(drawn.today, -1), "squat 5x5 @80kg")] : [])],
    };
    expect(wholeDraftFor(drawn)).toEqual(draftFor(drawn));
    const { plan, cautions } = wholeDraftFor(situation);
    expect(strength.check(plan, situation)).toEqual([]);
    expect(cautions.join()).not.toContain("Changed to keep");

    for (const [at, workout] of plan.workouts.entries()) {
      if (workout.sport !== "strength") continue;
      placed++;
      const next = plan.workouts
        .slice(at + 1)
        .filter(({ sport, date }) => sport === "running" && daysBetween(workout.date, date) <= 1);
      expect(
        next.filter(
          ({ date, quality, kind }) =>
            date === workout.date || (workout.kind === "heavy-legs" && (quality || kind === "long")),
        ),
      ).toEqual([]);
    }
  }
  expect(placed).toBeGreaterThan(80);
}, 30_000);
