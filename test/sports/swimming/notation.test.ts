import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { WORDS } from "../../../sports/swimming/notation/words.ts";
import { lengthsM } from "../../../sports/swimming/workouts/lengths.ts";
import { Refusal } from "../../../src/domain/refusal.ts";
import { STROKES, SWIM_AIDS, unroll } from "../../../src/domain/workout/workout.ts";
import { situationWith } from "../../support/athletes.ts";
import { CSS, POOLS, swimmer, workouts } from "./swimmers.ts";

const able = swimmer(1000);
const read = (text, situation = able) => workouts.read(text, CSS, situation);
const printed = (prescription, situation = able) => workouts.card(prescription, CSS, situation).text;
const total = (steps, key) => unroll(steps).reduce((all, step) => all + (step[key] ?? 0), 0);

test.each([
  ["400 wu, 10x100 on 1:45, 200 cd", 1600, 1050, 0],
  ["8x50 drill r10, 4x200 pull @ CSS+5 r20", 1200, 0, 160],
  ["SCY 500 free, 10x100 @ 1:30, 200 back", 1554.48, 900, 0],
  ["3x(200 swim, 4x50 kick, 100 IM)", 1500, 0, 0],
  ["4x200 (50 drill/150 swim)", 800, 0, 0],
  ["100-200-300-200-100 w/ 20s rest", 900, 0, 100],
])("%s comes to %d m, %d s of send-offs and %d s of rests", (text, ...totals) => {
  const { distanceM, steps } = read(text).prescription;
  expect([distanceM, total(steps, "sendOffS"), total(steps, "durationS")]).toEqual(totals);
});

test("each phrase is read as its canonical text, which reads back the same", () => {
  const rows = readFileSync(new URL("phrases.txt", import.meta.url), "utf8")
    .trimEnd()
    .split("\n");
  for (const [phrase, canonical] of rows.map((row) => row.split(" | "))) {
    const { prescription } = read(phrase.replaceAll("\\n", "\n"));
    expect(printed(prescription), phrase).toBe(canonical);
    expect(read(canonical).prescription.steps, phrase).toEqual(prescription.steps);
  }
});

test.each([
  ["20 laps", "needs_answer", "one length or two"],
  ["4x200 (50 drill/100 swim)", "needs_answer", "do not add up"],
  ["10x100 on 1:45 r20", "needs_answer", "does not fit"],
  ["100-200-300 on 5:30", "needs_answer", "one time for several"],
  ["3x100 @ 1:40, 1:35, 1:30", "needs_answer", '"1:35"'],
  ["4x50 drill swim", "needs_answer", '"swim"'],
  ["45m easy", "needs_answer", "may be minutes"],
  ["8x100 on base", "needs_answer", "not known"],
  ["10x100 banana", "invalid_argument", '"banana" is not understood'],
  ["10x100 @ 0:10/100m", "invalid_argument", "not a possible target"],
  ["100x(100x25)", "invalid_argument", "more than 1000 steps"],
  ["200x2000", "invalid_argument", "more than 24h"],
  ["100 free, ".repeat(201), "invalid_argument", "the most is 2000"],
  ["30min open water alone", "unsafe_plan", "never swum alone"],
])("refusal %#", (text, code, words) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
});

test("words that are no step become the name or the note, and every guess is said", () => {
  expect(read("Tuesday squad: 8x100 (high elbows) on 20s, 4x50 superman drill = 1200")).toMatchObject({
    name: "Tuesday squad",
    note: "high elbows; superman",
    assumptions: [/high elbows/, /superman/, /read as a rest/, /total of 1200m.*1000m/].map((one) =>
      expect.stringMatching(one),
    ),
  });
});

test("bare numbers are in the pool's unit, and with no pool known the units decide", () => {
  expect(read("10x100", swimmer(1000, "25yd")).prescription.distanceM).toBe(914.4);
  const { prescription, assumptions } = read("10x100", situationWith({ athlete: { units: "imperial" } }));
  expect([prescription.distanceM, assumptions]).toEqual([914.4, [expect.stringContaining("25yd")]]);
});

test("only a swimmer's words claim a text that names no sport", () => {
  const texts = ["10x100 free on 1:45", "30min open water", "10x400 on 2:00", "5km out and back"];
  expect(texts.map((text) => workouts.claims(text, able))).toEqual([true, true, false, false]);
});

function anySwim(pool) {
  const cues = WORDS.flatMap(([, manner]) => (Object.keys(manner).join() === "cues" ? manner.cues : []));
  const target = fc.oneof(
    fc.record({ zone: fc.constantFrom("recovery", "aerobic", "tempo", "threshold", "vo2", "sprint") }),
    fc.record({ offThresholdS: fc.integer({ min: -8, max: 25 }) }),
    fc.record({ effort: fc.integer({ min: 1, max: 10 }) }),
    fc.integer({ min: 70, max: 200 }).map((s) => ({ pace: { fastSPerKm: 10 * s, slowSPerKm: 10 * s + 50 } })),
  );
  const manner = fc.record(
    {
      stroke: fc.constantFrom(...STROKES),
      drill: fc.constantFrom("kick", "pull", "drill"),
      aids: fc.subarray([...SWIM_AIDS], { minLength: 1 }),
      cues: fc.constantFrom(...cues, "descend 1-4", "breathe 3/5").map((cue) => [cue]),
      target,
    },
    { requiredKeys: [] },
  );
  const lengths = fc.integer({ min: 1, max: 20 });
  const swim = fc
    .tuple(fc.constantFrom("work", "warmup", "cooldown"), manner, lengths, fc.integer({ min: 0, max: 4 }), manner)
    .map(([role, how, count, form, part]) => {
      if (form === 0) return { role, ...how, durationS: 25 * count };
      const step = { role, ...how, distanceM: lengthsM(count + (form === 2 ? 1 : 0), pool) };
      const parts = [1, count].map((own, at) => ({
        role: "work",
        distanceM: lengthsM(own, pool),
        ...(at ? {} : part),
      }));
      return { ...step, ...(form === 1 && { sendOffS: 60 * count }), ...(form === 2 && { parts }) };
    });
  const rest = fc.integer({ min: 5, max: 300 }).map((durationS) => ({ role: "stand", durationS }));
  const rested = (block) => fc.tuple(block, fc.option(rest)).map((pair) => pair.filter(Boolean));
  const blocks = (depth) =>
    fc
      .array(
        rested(
          depth === 0
            ? swim
            : fc.oneof(swim, fc.record({ repeat: fc.integer({ min: 2, max: 4 }), steps: blocks(depth - 1) })),
        ),
        { minLength: 1, maxLength: 2 },
      )
      .map((all) => all.flat());
  return blocks(2);
}

test.each(["25m", "25yd", "33m"])("printing then parsing gives the same swim in a %s pool", (name) => {
  const pool = POOLS[name];
  fc.assert(
    fc.property(anySwim(pool), fc.constantFrom("25m", name), (steps, own) => {
      const situation = swimmer(1000, own);
      const text = printed({ steps, pool, kind: "easy" }, situation);
      expect(read(text, situation).prescription, text).toEqual(expect.objectContaining({ steps, pool }));
    }),
    { seed: 18, numRuns: 60 },
  );
});

test("any jumble of a swimmer's words is read or refused", () => {
  const words =
    "4x ( ) 100 50 25 / - , : \n as r20 on 1:45 @ kick swim easy wu main rounds 3 odds by incl 5min x2 foo".split(" ");
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 9 }), (parts) => {
      try {
        expect(read(parts.join(" ")).prescription.durationS).toBeGreaterThan(0);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 18, numRuns: 300 },
  );
});
