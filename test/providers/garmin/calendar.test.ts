import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decodeWorkout } from "../../../providers/garmin/calendar/decode.ts";
import { catalogueName } from "../../../providers/garmin/calendar/exercises.ts";
import { garminCalendar } from "../../../providers/garmin/calendar/index.ts";
import { ownNotes } from "../../../providers/garmin/calendar/notes.ts";
import { STORED_WORKOUT } from "../../../providers/garmin/calendar/shapes.ts";
import { parsedAnswer } from "../../../providers/http.ts";
import { exercisesFor } from "../../../sports/strength/exercises.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { ProviderFailure } from "../../../src/domain/ports/provider-failure.ts";
import { stepDifferences } from "../../../src/domain/workout/watch/watch-compare.ts";
import { fakeGarminCalendar } from "../../fakes/garmin-calendar.ts";
import { sampleFolder } from "../../support/samples.ts";
import { liftsOf, watchWorkout } from "../../support/watch-workouts.ts";

const ask = { signal: new AbortController().signal, timeZone: "UTC" };
const settings = { cautions: [] };
const DAYS = { from: "2027-01-04", to: "2027-01-18" };
const EXERCISES = "squat hinge single-leg calf soleus jump push pull trunk other"
  .split(" ")
  .flatMap((pattern) => exercisesFor(pattern, ["barbell", "dumbbells", "kettlebell", "machines", "bands"]))
  .map(({ name }) => name);

function account() {
  const fake = fakeGarminCalendar();
  const sent = [];
  /** Requests that start so are carried out, and their answer is lost. */
  const line = { loses: undefined };
  const api = {
    async send({ method, path, query, body }) {
      const request = { method, path, query: new URLSearchParams(query), headers: {}, body: JSON.stringify(body) };
      const { status = 200, body: answer } = fake.answer(request);
      sent.push(`${method} ${path}`);
      if (sent.at(-1).startsWith(line.loses))
        throw new ProviderFailure("unavailable", "Lost.", "Retry.", undefined, 503);
      if (status >= 400) throw new ProviderFailure("rejected", `Status ${status}.`, "Retry.", undefined, status);
      return structuredClone(answer);
    },
    get: async (schema, path, query) => parsedAnswer("Garmin", schema, await api.send({ method: "GET", path, query })),
    post: async (schema, path, body) => parsedAnswer("Garmin", schema, await api.send({ method: "POST", path, body })),
  };
  const target = garminCalendar(
    async () => api,
    () => true,
  );
  const encode = (workout) => target.encode(workout, settings);
  return {
    fake,
    api,
    sent,
    line,
    encode,
    days: () => fake.calendar.entries().map(({ date }) => date),
    find: (ids = []) => target.find([{ key: watchWorkout().key, ids }], DAYS, settings, ask),
    remove: (entry) => target.remove(entry, ask),
    write: async (workout = watchWorkout(), existing = undefined) =>
      target.write({ workout, payload: (await encode(workout)).payload, settings, existing, remember() {} }, ask),
  };
}

const stepsOf = ({ payload }) => payload.workoutSegments[0].workoutSteps;

describe("encoding", () => {
  test("a run has Garmin's numbers, and comes back with nothing lost", async () => {
    const { encode, write } = account();
    const encoded = await encode(watchWorkout());
    expect(stepsOf(encoded)).toMatchObject([
      { stepOrder: 1, endCondition: { conditionTypeId: 1 }, description: "Easy | About 15min, then press lap" },
      {
        stepOrder: 2,
        endCondition: { conditionTypeId: 7 },
        workoutSteps: [
          { stepOrder: 3, targetType: { workoutTargetTypeId: 6 }, targetValueOne: 3.7037, targetValueTwo: 3.44828 },
          { stepOrder: 4, targetType: { workoutTargetTypeId: 4 }, targetValueOne: 120, targetValueTwo: 140 },
        ],
      },
      { stepOrder: 5, stepType: { stepTypeId: 2 } },
    ]);
    expect(encoded.losses).toEqual([]);
    const { shows } = await write();
    expect(stepDifferences(watchWorkout().steps, shows.steps)).toEqual([]);
    expect(shows).toMatchObject({ name: "Threshold", note: "Comfortably hard." });
  });

  test("a ceiling gets a floor and goes second to a pace, and both are stated", async () => {
    const steps = [{ role: "work", durationS: 600, pace: { fastSPerKm: 250, slowSPerKm: 260 }, hr: { high: 150 } }];
    const encoded = await account().encode(watchWorkout({ steps }));
    expect(stepsOf(encoded)).toMatchObject([
      { targetValueOne: 4, secondaryTargetValueOne: 60, secondaryTargetValueTwo: 150 },
    ]);
    expect(encoded.losses).toEqual([expect.stringContaining("from 60 bpm"), expect.stringContaining("second target")]);
  });

  test("long text is cut between characters, and a quoted marker stays text", async () => {
    const { encode, write } = account();
    const note = `[stridebook-other-w9-1 2027-02-02] ${"🏃".repeat(400)}`;
    const workout = { ...liftsOf("x".repeat(300)), name: "🏃".repeat(60), note };
    const encoded = await encode(workout);
    expect(encoded.payload.workoutName).toBe(`${"🏃".repeat(39)}…`);
    expect(encoded.payload.description.length).toBeLessThanOrEqual(512);
    expect(stepsOf(encoded)[0].workoutSteps[0].description).toHaveLength(200);
    expect(encoded.losses.join()).toMatch(/words are cut.*name is cut.*note is cut/);
    expect(await write(workout)).toMatchObject({ key: workout.key, shows: encoded.shows });
  });

  test("fifty steps fit, counting each repeat as one, and more are refused", async () => {
    const { encode } = account();
    const withMore = (count) => [...watchWorkout().steps, ...range(count).map(() => ({ role: "work", durationS: 60 }))];
    expect(await encode(watchWorkout({ steps: withMore(45) }))).toHaveProperty("payload");
    expect(await encode(watchWorkout({ steps: withMore(46) }))).toEqual({
      refusal: expect.stringContaining("51 steps"),
    });
  });

  test.each([
    ["cycling", 2, 2, 0],
    ["swimming", 4, 8, 0],
    ["strength", 5, 2, 0],
    ["hiking", 3, 2, 1],
  ])("%s is sport %i", async (sport, sportTypeId, restEnd, losses) => {
    const encoded = await account().encode(watchWorkout({ sport, steps: [{ role: "rest", durationS: 20 }] }));
    expect(encoded.payload.sportType.sportTypeId).toBe(sportTypeId);
    expect(stepsOf(encoded)[0].endCondition.conditionTypeId).toBe(restEnd);
    expect(encoded.shows.steps).toEqual([{ role: "rest", durationS: 20 }]);
    expect(encoded.losses).toHaveLength(losses);
  });

  test("every exercise comes back under its own name, and one that Garmin lacks is a stated loss", async () => {
    const { encode, write } = account();
    for (const name of [...EXERCISES, "nordic curl", "constructor"])
      expect(stepDifferences(liftsOf(name).steps, (await write(liftsOf(name))).shows.steps), name).toEqual([]);
    expect(EXERCISES.filter((name) => catalogueName(name).category === "TOTAL_BODY")).toEqual([]);
    const [known, own] = [await encode(liftsOf("squat")), await encode(liftsOf("nordic curl"))];
    expect(stepsOf(known)[0].workoutSteps[0]).toMatchObject({ exerciseName: "BARBELL_BACK_SQUAT", weightValue: 62.5 });
    expect(stepsOf(own)[0].workoutSteps[0]).toMatchObject({
      category: "LEG_CURL",
      description: "Exercise: nordic curl | RIR 2",
    });
    expect([known.losses, own.losses]).toEqual([[], [expect.stringContaining("nearest category")]]);
  });
});

describe("the library and the calendar", () => {
  test.each([
    [true, 1],
    [false, 5],
  ])("a workout that was never scheduled is found among 450 (sorted: %s) and finished", async (sorts, pages) => {
    const { fake, line, sent, write, find } = account();
    fake.sorts = sorts;
    for (const at of range(450)) fake.addToLibrary(`Own ${at}`);
    line.loses = "POST /workout-service/workout";
    await expect(write()).rejects.toThrow("Lost");
    const [orphan, ...others] = await find();
    expect([orphan.date, others]).toEqual([undefined, []]);
    expect(sent.filter((request) => request.endsWith("/workouts"))).toHaveLength(pages);
    expect(await write(watchWorkout(), orphan)).toMatchObject({ id: orphan.id, date: "2027-01-05" });
    expect(fake.calendar.entries().filter(({ isOurs }) => isOurs)).toHaveLength(1);
  });

  test("an edit keeps the id, moves across a year's end and tells the watch", async () => {
    const { fake, write, days } = account();
    const first = await write();
    expect(fake.messages).toEqual([]);
    const second = await write(watchWorkout({ date: "2026-12-31", name: "Tempo" }), first);
    expect(second).toMatchObject({ id: first.id, date: "2026-12-31", shows: { name: "Tempo" }, warning: undefined });
    expect(days()).toEqual(["2026-12-31"]);
    expect(fake.messages).toMatchObject([{ metaDataId: Number(first.id), messageName: "Tempo" }]);
  });

  test("a watch that cannot be told is only a warning", async () => {
    const { line, write } = account();
    const first = await write();
    line.loses = "GET /device-service";
    expect(await write(watchWorkout(), first)).toMatchObject({
      date: first.date,
      warning: expect.stringContaining("old form"),
    });
  });

  test("a lagging listing hides neither a new workout nor a removed booking", async () => {
    const { fake, write, find, days } = account();
    fake.lag(true);
    const first = await write();
    expect(first.date).toBe("2027-01-05");
    expect(await find([first.id])).toHaveLength(1);
    fake.lag(true);
    fake.setDays(first.id);
    await write(watchWorkout(), first);
    expect(days()).toEqual(["2027-01-05"]);
  });

  test("each booking is an entry, and the workout goes with the last, leaving no ghost", async () => {
    const { fake, write, find, remove, days } = account();
    fake.setDays((await write()).id, "2027-01-05", "2027-01-05", "2027-01-31");
    const [first, second, third] = await find();
    await remove(first);
    await remove(third);
    expect(days()).toEqual(["2027-01-05"]);
    await remove(second);
    expect(days()).toEqual([]);
  });

  test.each(["2026-12-31", "2027-02-10"])("a workout that the athlete moved to %s is seen there", async (date) => {
    const { fake, write, find, remove, days } = account();
    const entry = await write();
    fake.setDays(entry.id, date);
    await expect(remove(entry)).rejects.toThrow("moved");
    expect(await find([entry.id])).toMatchObject([{ date }]);
    expect(days()).toEqual([date]);
  });

  test("an id without our key is neither found nor removed", async () => {
    const { fake, find, remove, days } = account();
    fake.calendar.addOwn("2027-01-05", "Club run", "workout");
    const [{ id, date }] = fake.calendar.entries();
    expect(await find([id, "404"])).toEqual([]);
    await remove({ id, date, key: watchWorkout().key });
    expect(days()).toEqual([date]);
  });

  test("the athlete's races and workouts are notes, once each, and ours are not", async () => {
    const { fake, api, write } = account();
    await write();
    fake.calendar.addOwn("2027-02-01", "Park race", "race");
    fake.calendar.addOwn("2027-01-31", "Club run", "workout");
    fake.calendar.addOwn("2027-02-20", "Too late", "race");
    for (const at of range(120)) fake.addToLibrary(`Newer ${at}`);
    expect(await ownNotes(api, { from: "2027-01-04", to: "2027-02-07" })).toEqual([
      { kind: "workout", name: "Club run", from: "2027-01-31", to: "2027-01-31" },
      { kind: "race", name: "Park race", from: "2027-02-01", to: "2027-02-01", distanceM: 10_000 },
    ]);
  });
});

const samples = sampleFolder("garmin");

describe.skipIf(!existsSync(samples))("recorded answers", () => {
  const sample = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, samples), "utf8"));
  const decoded = (name) => decodeWorkout(STORED_WORKOUT.parse(sample(name))).steps;

  test("every pair is in Garmin's catalogue", () => {
    const catalogue = sample("exercise-catalogue");
    const unknown = [...EXERCISES, "burpee"]
      .map(catalogueName)
      .filter(
        ({ category, exerciseName }) => !(exerciseName ? catalogue[category]?.[exerciseName] : catalogue[category]),
      );
    expect(unknown).toEqual([]);
  });

  test("a run with zones, calories and nested repeats", () => {
    const fast = { role: "work", distanceM: 400, pace: { fastSPerKm: 200, slowSPerKm: 1000 / 4.5 } };
    const round = [
      { repeat: 4, steps: [fast, { role: "recovery", distanceM: 200 }] },
      { role: "rest", durationS: 180 },
    ];
    const pace = { fastSPerKm: 250, slowSPerKm: 1000 / 3.5 };
    expect(decoded("workout-run-response")).toEqual([
      { role: "warmup", untilLap: true },
      { role: "work", durationS: 600, detail: "heart.rate.zone 4" },
      { role: "recovery", distanceM: 400, hr: { low: 120, high: 140 } },
      { role: "work", pace, hr: { low: 160, high: 175 }, detail: "until 50 calories" },
      ...range(3).flatMap(() => round),
      { role: "cooldown", untilLap: true },
    ]);
  });

  test("strength and a swim", () => {
    expect(decoded("workout-strength")).toMatchObject([
      { role: "warmup", reps: 10, exercise: { name: "banded face pulls" } },
      { role: "work", reps: 10, exercise: { name: "bicycle crunch" } },
      { repeat: 3, steps: [{ reps: 10, exercise: { name: "3 way calf raise" } }, { durationS: 1810 }] },
    ]);
    const swum = (distanceM, how = {}) => ({ role: "work", distanceM, stroke: "choice", ...how });
    expect(decodeWorkout(STORED_WORKOUT.parse(sample("workout-swim-response")))).toMatchObject({
      pool: { lengthM: 25, unit: "m" },
    });
    expect(decoded("workout-swim-response")).toEqual([
      swum(200, { role: "warmup" }),
      ...["fly", "back", "breast", "choice"].map((stroke) => swum(100, { stroke })),
      swum(200, { stroke: undefined, drill: "drill", aids: ["board"] }),
      ...["buoy", "fins", "paddles"].map((aid) => swum(200, { aids: [aid] })),
      { repeat: 4, steps: [swum(100), { role: "rest", durationS: 20 }] },
      swum(100, { role: "cooldown" }),
    ]);
  });

  test("a week's calendar", async () => {
    const api = {
      get: async (schema, path) =>
        schema.parse(path.startsWith("/calendar") ? sample("calendar-week") : [{ workoutId: 1_400_000_002 }]),
    };
    expect(await ownNotes(api, { from: "2026-01-26", to: "2026-02-01" })).toEqual([
      { kind: "workout", name: "Zone 2 Easy Run", from: "2026-01-29", to: "2026-01-29" },
    ]);
  });
});
