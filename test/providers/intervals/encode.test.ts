import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeSteps } from "../../../providers/intervals/calendar/decode.ts";
import { encode } from "../../../providers/intervals/calendar/encode.ts";
import { stepDifferences } from "../../../src/domain/workout/watch/watch-compare.ts";
import { parseWorkoutText } from "../../fakes/intervals-parser.ts";
import { PACE, REPS, SETTINGS, workoutOf } from "./workouts.ts";

const encoded = (changes, settings = SETTINGS) => encode(workoutOf(changes), settings);
const parsed = (changes) => parseWorkoutText(encoded(changes).payload.description).steps;
const capped = (hr) => ({ steps: [{ role: "work", durationS: 1800, hr }] });
const RUNS = { seed: 5, numRuns: 200 };

test("writes metres, slower pace first, and the note last", () => {
  const { payload, shows, losses } = encoded({ note: "Relax.\n- then 3x\n-5°C, so press lap late" });
  expect(payload.description.split("\n\n")).toEqual([
    "Warmup\n- Easy, Press lap 15m intensity=warmup",
    "4x\n- Race pace 400mtr 4:45-4:35/km Pace\n- Jog 1m30s intensity=recovery",
    "Cooldown\n- Press lap 1s intensity=cooldown",
    "Relax.\n• then 3×\n• -5°C, so press “lap” late",
  ]);
  expect([shows.steps, losses]).toEqual([REPS, []]);
});

test("writes miles for an athlete who counts in them", () => {
  const steps = [{ role: "work", distanceM: 1609.344 * 1.5, pace: { fastSPerKm: 248.548, slowSPerKm: 258.49 } }];
  expect(encoded({ steps, units: "imperial" }).payload.description).toBe("- 1.5mi 6:56-6:40/mi Pace");
});

describe("heart rate", () => {
  test("wins over pace, and never passes its ceiling", () => {
    const steps = [...capped({ high: 140 }).steps, { role: "work", distanceM: 1000, pace: PACE }];
    const { payload, shows, losses } = encoded({ steps });
    expect(payload.description).toBe("- 30m 50-85% LTHR hr=1s\n\n- 1km\n\n1km 4:35-4:45/km");
    expect(shows.steps[0].hr).toEqual({ high: 138 });
    expect(losses).toEqual([expect.stringContaining("paces"), expect.stringContaining("whole percents")]);
  });

  test("is refused where it cannot be stated", () => {
    expect(encoded(capped({ high: 140 }), { cautions: [] }).refusal).toMatch(/LTHR/);
    expect(encoded(capped({ low: 140, high: 141 })).refusal).toMatch(/whole percents/);
    expect(encoded({ ...capped({ high: 140 }), sport: "walking" }).refusal).toMatch(/another sport/);
    expect(encoded({ ...capped({ high: 140 }), sport: "cycling" }).refusal).toMatch(/ride settings/);
  });
});

test("puts effort and lifts in the note, and says so", () => {
  const hill = encoded({ steps: [{ role: "work", durationS: 60, cue: "Hard", detail: "RPE 8, 6% incline" }] });
  expect([hill.payload.description, hill.losses.length]).toEqual(["- Hard 1m\n\nHard 1min (RPE 8, 6% incline)", 1]);
  const sets = (step) => ({ repeat: 3, steps: [step, { role: "rest", untilLap: true }] });
  const steps = [
    sets({ role: "work", reps: 5, exercise: { name: "squat", weightKg: 80 }, detail: "RIR 2" }),
    sets({ role: "work", durationS: 45, exercise: { name: "plank" } }),
  ];
  expect(encoded({ sport: "strength", steps })).toMatchObject({
    payload: { type: "WeightTraining", moving_time: 2400, description: "Squat: 3×5, 80kg (RIR 2)\nPlank: 3×45s" },
    shows: { steps: [] },
    losses: [expect.stringContaining("note")],
  });
});

test("the service reads any steps as they were planned and shown", () => {
  const measure = fc.oneof(
    fc.record({ distanceM: fc.double({ min: 20, max: 50_000, noNaN: true }) }),
    fc.record({ durationS: fc.integer({ min: 2, max: 20_000 }) }),
  );
  const pace = fc.integer({ min: 150, max: 700 }).map((fastSPerKm) => ({ fastSPerKm, slowSPerKm: fastSPerKm + 10 }));
  const role = fc.constantFrom("warmup", "work", "recovery", "rest", "cooldown");
  const rest = fc.record(
    { role, pace, untilLap: fc.constant(true), cue: fc.constant("Walk") },
    { requiredKeys: ["role"] },
  );
  const step = fc.tuple(measure, rest).map(([length, others]) => ({ ...length, ...others }));
  const repeat = fc.record({
    repeat: fc.integer({ min: 1, max: 30 }),
    steps: fc.array(step, { minLength: 1, maxLength: 3 }),
  });
  const blocks = fc.array(fc.oneof(step, repeat), { minLength: 1, maxLength: 5 });
  const property = fc.property(blocks, fc.constantFrom("metric", "imperial"), (steps, units) => {
    const read = decodeSteps(parsed({ steps, units }), undefined);
    expect(stepDifferences(steps, read)).toEqual([]);
    expect(stepDifferences(encoded({ steps, units }).shows.steps, read)).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test("no note, name, cue or exercise can add or change a step", () => {
  const breaks = ["\n", "\n\n", "\r", "\u2028", "\u0085", "\t", " ", " ", "\u00a0", "\u200b", "\ufeff"];
  const syntax =
    "-,- 5m,\n-,400m,1km,3x,3X,75%,Z2,90rpm,Warmup,Cooldown,press,hit,lap,press lap,ramp,freeride,max effort,intensity=rest,4:00/km Pace,<b>";
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...breaks, ...syntax.split(",")), weight: 6 },
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
  const stepsWith = (words) => [...REPS.slice(0, 2), { role: "work", distanceM: 1000, ...words }];
  const withoutWords = (steps) => steps.map(({ text: _, ...step }) => step);
  const plain = withoutWords(parsed({ steps: stepsWith({}) }));
  const property = fc.property(text, text, text, (note, name, cue) => {
    const changes = { note, name, steps: stepsWith({ cue, detail: name }) };
    expect(withoutWords(parsed(changes))).toEqual(plain);
    expect(encoded(changes).shows.steps).toEqual(decodeSteps(parsed(changes), undefined));
    expect(encoded({ name: name.repeat(9) }).payload.name).toMatch(/^[^\n\r]{1,80}$/);
    expect(parsed({ sport: "strength", note, steps: [{ role: "work", reps: 5, exercise: { name } }] })).toEqual([]);
  });
  fc.assert(property, RUNS);
});
