import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { running } from "../../../sports/running/index.ts";
import { RUNNING_WORDS } from "../../../sports/running/notation/words.ts";
import { HALF_MARATHON_M, MARATHON_M, MILE_M, type Units } from "../../../src/domain/measures/units.ts";
import { Refusal } from "../../../src/domain/refusal.ts";
import { readWorkout } from "../../../src/domain/workout/notation/parse.ts";
import { printWorkout } from "../../../src/domain/workout/notation/print.ts";
import type { Block } from "../../../src/domain/workout/workout.ts";
import { anySituation, draftFor } from "../../support/athletes.ts";

const parse = (text: string, units: Units = "metric") => readWorkout(text, { units, words: RUNNING_WORDS }).steps;
/** Without undefined fields and floating-point dust. */
const plain = (value: unknown) =>
  JSON.parse(JSON.stringify(value, (_, field) => (typeof field === "number" ? Number(field.toPrecision(9)) : field)));

describe("reading", () => {
  test.each([
    ["3×1 km @ T r 2'", "3x(1km @T, 2min jog)"],
    ["2 mi WU; 6 x 800m at 10K pace with 400m jog; 1 mi CD", "2mi WU, 6x(800m @10K pace, 400m jog), 1mi CD"],
    ["Warm-up: 1,5km\n6*400m in 90s (200m jog)\nCD 10'", "1500m WU, 6x(400m @3:45/km, 200m jog), 10min CD"],
    ["8 x 1min on 1min off", "8x(1min, 1min jog)"],
    ['10x(30" hard/30" easy)', "10x(30s @I, 30s @E)"],
    ["3x(4x400 r 1') r 3'", "3x(4x(400m, 1min jog), 3min jog)"],
    ["2x4x400m @R r 60s, 3min walk between sets", "2x(4x(400m @R, 1min jog), 3min walk)"],
    ["6x5min LT2 capped at 168bpm 8% incline w/ 1:30 rest", "6x(5min @LT2 @<168bpm @8% incline, 90s rest)"],
    ["8km easy + 6 strides", "8km @E, 6x(20s @R)"],
    ["400m x 6 @I rec 200 jog", "6x(400m @I, 200m jog)"],
    ["1h30 @140-150bpm then 20min tempo (4:30-4:40/km) <168", "90min @140-150bpm, 20min @T @4:30-4:40/km @<168bpm"],
    ["5x1km @T, 1'30 jog, 2km CD", "5x(1km @T, 90s jog), 2km CD"],
    ["8 x run 1 min walk 2 min", "8x(1min, 2min walk)"],
    ["30min at 8.2 mph RPE 6/10", "30min @8.2mph @RPE6"],
    ["30min @ 12 km/h, 1% incline", "30min @12km/h @1% incline"],
    ["6x5min @T, capped at 168, r 1'", "6x(5min @T @<168bpm, 1min jog)"],
    ["400-800-400 @ I with 200 jog, 1km CD", "400m @I, 200m jog, 800m @I, 200m jog, 400m @I, 200m jog, 1km CD"],
    ["1-2-1 min hard, 1min walk", "1min @I, 1min walk, 2min @I, 1min walk, 1min @I, 1min walk"],
    ["3/2/1km @T r 2'", "3km @T, 2min jog, 2km @T, 2min jog, 1km @T, 2min jog"],
    ["2x(1km - 600m - 90s @I)", "2x(1km @I, 600m @I, 90s @I)"],
    ["1-2-1 miles @M", "1mi @M, 2mi @M, 1mi @M"],
    ["5min/1min/5min", "5min, 1min, 5min"],
    ["28km with the last 8km at marathon pace", "20km @E, 8km @marathon pace"],
    ["10mi easy, last 3mi @M", "7mi @E, 3mi @M"],
    ["60min, first 10min @RPE2", "10min @RPE2, 50min @E"],
    ["10km incl. 3km @ M", "3.5km @E, 3km @M, 3.5km @E"],
    ["1h including 3x10min @T r 2min", "12min @E, 3x(10min @T, 2min jog), 12min @E"],
  ])("%j", (text, canonical) => expect(printWorkout(parse(text), "metric")).toBe(canonical));

  test("a pace with no unit is in the athlete's units, and a bare 400 is metres", () => {
    const steps = parse("5 x 1 mile at 7:20 with 400 jog. Warm-up until I press lap.", "imperial");
    expect(printWorkout(steps, "imperial")).toBe("WU until lap, 5x(1mi @7:20/mi, 400m jog)");
  });

  test("a target after a list of lengths is said to be for the last alone", () => {
    const { assumptions } = readWorkout("400m, 800m, 1200m @I", { units: "metric", words: RUNNING_WORDS });
    expect(assumptions).toEqual([expect.stringContaining("its own step alone")]);
  });

  test("a sport with no words has efforts and no zones", () => {
    expect(readWorkout("60min @RPE4", { units: "metric" }).steps).toEqual([
      { role: "work", durationS: 3600, target: { effort: 4 } },
    ]);
    expect(() => readWorkout("60min @T", { units: "metric" })).toThrow("»T«");
  });
});

describe("refusing", () => {
  test.each([
    ["5x1km @T banana", "»banana«"],
    ["2m easy", "»2m« easy"],
    ["45m easy", "may be minutes"],
    ["5", "has no unit"],
    ["6x400m r 90", "»90«"],
    ["2x400-800-400", "is a ladder where one length"],
    ["400-800-400 x 2", "is a ladder where one length"],
    ["1-2-3 hard", "has no unit"],
    ["400-800-400m in 90s", "one time for several"],
    ["last 5km @M", "»last«"],
    ["5x1km @T, last 1km @I", "»last«"],
    ["10-8km easy", "is a range"],
    ["10 x 1min hard, 1min easy", "after each repetition"],
    ["10min @T @I", "contradicts"],
    ["10min @4:00/km 10km/h", "contradicts"],
    ["10min @4:75/km", "@4»:75/km«"],
    ["10min @RPE11", "not a possible target"],
    ["0km", "not a possible length"],
    ["900km", "not a possible length"],
    ["0x400m", "not a possible count"],
    ["100x(100x400m)", "more than 500 steps"],
    ["100x10km", "more than 24h or 350km"],
    ["4x400m with 200m standing", "standing rest"],
    ["5km incl. 6km @M", "longer than the whole"],
    ["5x(1km) @T r 2'", "outside the brackets"],
    ["5x(1km", "never closed"],
    ["1km)", "closes no bracket"],
    ["10min 5km", "»5km«"],
    ["run 1min, walk 2min x 8", "one step or several"],
    ["6x5min r 1', <168", "has no length"],
    ["10km off", "belongs to no set"],
    ["30min @150bpm", "»150bpm«"],
    ["tempo", "has no length"],
    [" , ", "no step"],
    [`${"(".repeat(900)}1km`, "nested too deeply"],
    ["1km, ".repeat(500), "2500 characters"],
  ])("case %#", (text, fault) => expect(() => parse(text)).toThrow(fault));

  test("any jumble of its own words is refused, or read as something that prints and reads back", () => {
    const words =
      "3x|x 4|(|)|,|;|/|400|400m|2mi|5min|1:30|@|T|easy|r|jog|rest|WU|with|incl.|in|until lap|6|strides|<160|4:30/km|off";
    const jumble = fc.array(fc.constantFrom(...words.split("|")), { maxLength: 7 }).map((parts) => parts.join(" "));
    for (const text of fc.sample(jumble, { seed: 3, numRuns: 800 })) {
      let steps: Block[];
      try {
        steps = parse(text);
      } catch (error) {
        expect(error, text).toBeInstanceOf(Refusal);
        continue;
      }
      expect(plain(parse(printWorkout(steps, "metric"))), text).toEqual(plain(steps));
    }
  });
});

describe("printing then parsing", () => {
  const between = (min: number, max: number) => fc.integer({ min, max });
  const unitM = fc.constantFrom(1000, MILE_M);
  const distanceM = fc.oneof(
    between(10, 5000),
    between(1, 300).map((hundredths) => (hundredths * MILE_M) / 100),
    fc.constantFrom(HALF_MARATHON_M, MARATHON_M, 21_100, 13.1 * MILE_M),
  );
  const time = fc.record({ durationS: between(3, 8000) });
  const lap = fc.constant({ untilLap: true });
  const others = {
    zone: fc.constantFrom("E", "M", "T", "I", "R", "LT1", "LT2"),
    racePaceM: fc.constantFrom(1500, MILE_M, 5000, 10 * MILE_M, HALF_MARATHON_M, MARATHON_M),
    hr: fc.record({ low: between(100, 140), high: between(141, 200) }, { requiredKeys: ["high"] }),
    effort: between(2, 20).map((halves) => halves / 2),
    inclinePercent: between(-6, 30).map((halves) => halves / 2),
  };
  const pace = fc
    .tuple(between(150, 700), between(0, 30), unitM)
    .map(([fast, spread, unit]) => ({ fastSPerKm: (fast * 1000) / unit, slowSPerKm: ((fast + spread) * 1000) / unit }));
  const speedMPerS = fc.tuple(between(30, 200), unitM).map(([tenths, unit]) => (tenths * unit) / 36_000);
  const target = fc
    .oneof(
      fc.record({ ...others, pace }, { requiredKeys: [] }),
      fc.record({ ...others, speedMPerS }, { requiredKeys: [] }),
    )
    .map((drawn) => (Object.keys(drawn).length > 0 ? drawn : undefined));
  const moving = fc
    .tuple(fc.constantFrom("work", "cooldown", "jog", "walk"), fc.oneof(time, fc.record({ distanceM }), lap), target)
    .map(([role, length, drawn]) => ({ role, ...length, target: drawn }));
  const step = fc.oneof(
    { arbitrary: moving, weight: 5 },
    fc.oneof(time, lap).map((length) => ({ role: "stand", ...length })),
  );
  const set = (inner) => fc.record({ repeat: between(1, 2), steps: fc.array(inner, { minLength: 1, maxLength: 2 }) });
  const workout = fc.array(fc.oneof(step, set(fc.oneof(step, set(step)))), { minLength: 1, maxLength: 3 });

  test.each(["metric", "imperial"] as const)("gives the same workout in %s units", (units) => {
    const same = (steps) => void expect(plain(parse(printWorkout(steps, units), units))).toEqual(plain(steps));
    fc.assert(fc.property(workout, same), { seed: 1, numRuns: 150 });
  });

  test("gives back every workout that the planner writes", () => {
    const seen = new Set();
    for (const situation of fc.sample(anySituation, { seed: 2, numRuns: 5 })) {
      const { fitness, workouts } = draftFor(situation).plan;
      for (const { steps } of workouts) {
        const text = printWorkout(steps, situation.format.units);
        if (seen.has(text)) continue;
        seen.add(text);
        expect(plain(running.workouts?.parse(text, fitness.running, situation).steps), text).toEqual(plain(steps));
      }
    }
    expect(seen.size).toBeGreaterThan(100);
  });
});
