import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import FitParser from "fit-file-parser";
import { describe, expect, test } from "vitest";
import { readFitWorkout } from "../../../providers/files/watch/fit-read.ts";
import { calendarOf } from "../../../providers/files/watch/outbox.ts";
import { encodeFile, fileStem } from "../../../providers/files/watch/workout-file.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { stepDifferences } from "../../../src/domain/workout/watch/watch-compare.ts";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { samplePath } from "../../support/samples.ts";
import { liftsOf, watchWorkout } from "../../support/watch-workouts.ts";

const parsed = async (bytes) =>
  (await new FitParser({ force: false }).parseAsync(new Uint8Array(bytes).buffer)).messages;
const messagesOf = async (workout) => parsed(Buffer.from((await encodeFile(workout)).payload.base64, "base64"));
const unfolded = (ics) => ics.replaceAll("\r\n ", "").split("\r\n");

async function setUp() {
  const athlete = await plannedAthlete();
  const { call } = athlete;
  const outbox = join(athlete.plansFolder, "watch");
  return {
    ...athlete,
    outbox,
    at: (name) => join(outbox, name),
    names: (part = "") => readdirSync(outbox).filter((name) => name.includes(part)),
    deliver: async (args = {}) =>
      call("apply_delivery", { proposal_id: (await call("propose_delivery", { weeks: 1, ...args })).proposal_id }),
    change: async (...changes) => {
      const { proposal_id, findings = [] } = await call("propose_change", { reason: "life", changes });
      await call("apply_plan", { proposal_id, accept: findings.map(({ rule }) => ({ rule, reason: "a test" })) });
    },
  };
}

describe("a workout file", () => {
  test("holds FIT's own units, and comes back with nothing lost", async () => {
    const { file_id, workout, workout_step } = await messagesOf(watchWorkout());
    expect(file_id).toMatchObject([{ type: "workout" }]);
    expect(workout).toMatchObject([{ wkt_name: "Jan 05 Threshold", sport: "running", num_valid_steps: 5 }]);
    expect(workout_step).toMatchObject([
      { duration_type: "open", intensity: "warmup", notes: "Easy | About 15min, then press lap" },
      { duration_value: 100_000, target_type: "speed", custom_target_value_low: 3448, custom_target_value_high: 3704 },
      {
        duration_value: 90_000,
        target_type: "heart_rate",
        custom_target_value_low: 220,
        custom_target_value_high: 240,
      },
      { duration_type: "repeat_until_steps_cmplt", duration_value: 1, target_value: 5 },
      { duration_type: "open", intensity: "cooldown" },
    ]);
    const { shows, losses } = await encodeFile(watchWorkout());
    expect([stepDifferences(watchWorkout().steps, shows.steps), losses]).toEqual([[], []]);
  });

  test("carries lifts by name, with their weights", async () => {
    const lifts = liftsOf("squat", "zercher carry");
    const { workout, exercise_title } = await messagesOf(lifts);
    expect(workout).toMatchObject([{ sport: "training", sub_sport: "strength_training" }]);
    expect(exercise_title.map(({ wkt_step_name }) => wkt_step_name)).toEqual(["squat", "zercher carry"]);
    expect(stepDifferences(lifts.steps, (await encodeFile(lifts)).shows.steps)).toEqual([]);
  });

  test("states a floor, a second target and text that is cut to whole characters", async () => {
    const steps = [{ role: "work", durationS: 600, pace: { fastSPerKm: 250, slowSPerKm: 260 }, hr: { high: 150 } }];
    const { shows, losses } = await encodeFile(watchWorkout({ steps, name: "走".repeat(40), note: "é".repeat(200) }));
    expect(shows).toMatchObject({
      name: `${"走".repeat(23)}…`,
      note: `${"é".repeat(125)}…`,
      steps: [{ hr: { low: 60, high: 150 } }],
    });
    expect(losses.join()).toMatch(/from 60 bpm.*second target.*name is cut.*note is cut/);
  });

  test("is text when a number does not fit", async () => {
    const { payload, losses } = await encodeFile(
      watchWorkout({ steps: [{ role: "work", reps: 1, exercise: { name: "sled", weightKg: 700 } }] }),
    );
    expect([payload.extension, losses]).toEqual(["txt", [expect.stringContaining("too large")]]);
  });

  test.each([
    ["../../Côte: 5×1k?\\*", "2027-01-05-w1-cote-5-1k"],
    ["走", "2027-01-05-w1"],
  ])("called %s has a safe name", (name, stem) => expect(fileStem(watchWorkout({ name }))).toBe(stem));

  const sample = samplePath("files/workout-garmin-half-mile-repeats.fit");

  test.skipIf(!existsSync(sample))("has the same steps as one that Garmin wrote", async () => {
    const bytes = readFileSync(sample);
    const { key, shows } = await readFitWorkout(bytes);
    expect([key, shows.steps[1].repeat, shows.steps[1].steps[0].distanceM]).toEqual(["", 2, 804.67]);
    const theirs = (await parsed(bytes)).workout_step.map(({ notes: _notes, wkt_step_name: _name, ...step }) => step);
    expect((await messagesOf(watchWorkout({ steps: shows.steps }))).workout_step).toEqual(theirs);
  });
});

describe("the calendar file", () => {
  test("has all-day events whose bytes depend only on the workouts", () => {
    const both = [watchWorkout(), watchWorkout({ key: "stridebook-0a1b2c3d-w2-1", date: "2027-01-31" })];
    expect(calendarOf(both)).toBe(calendarOf(both.toReversed()));
    expect(unfolded(calendarOf(both))).toEqual(
      expect.arrayContaining([
        "UID:stridebook-0a1b2c3d-w2-1",
        "DTSTAMP:20270131T000000Z",
        "DTSTART;VALUE=DATE:20270131",
        "DTEND;VALUE=DATE:20270201",
        expect.stringMatching(/^DESCRIPTION:15min @E\\, .*4:30-4:50\/km.*Comfortably hard\.$/),
      ]),
    );
  });

  test("keeps hostile text as text", () => {
    const text = "a;b\\\rEND:VEVENT\r\nBEGIN:VEVENT\u2028ATTENDEE:x\u0000\ud83c";
    const lines = unfolded(calendarOf([watchWorkout({ name: text, note: text })]));
    expect(lines.filter((line) => /^(BEGIN:VEVENT|END:VEVENT|ATTENDEE)/.test(line))).toHaveLength(2);
    expect(lines.join("")).not.toMatch(/[\p{Cc}\p{Cs}\p{Zl}]/u);
    expect(lines).toContain("SUMMARY:a\\;b\\\\ END:VEVENT BEGIN:VEVENT ATTENDEE:x");
  });
});

describe("with no account", () => {
  test("the week becomes files, which follow a move and a skip", async () => {
    const { deliver, change, names, at } = await setUp();
    const { workouts, files, summary } = await deliver();
    expect(workouts.map(({ state }) => state)).toEqual(Array(5).fill("accepted"));
    expect(files.map((path) => basename(path)).sort()).toEqual(names());
    expect(summary).toContain("GARMIN/NewFiles");
    await change({ op: "move", id: "w3", date: dayOf(4) }, { op: "skip", id: "w2" });
    await deliver();
    expect(names(".fit").map((name) => name.slice(0, 13))).toEqual([
      `${dayOf(1)}-w1`,
      `${dayOf(4)}-w3`,
      `${dayOf(5)}-w4`,
      `${dayOf(6)}-w5`,
    ]);
    expect(readFileSync(at("stridebook.ics"), "utf8").match(/(?<=DTSTART.*:202701)\d+/g)).toEqual([
      "05",
      "08",
      "09",
      "10",
    ]);
  });

  test("our files are known by content, and no other is touched", async () => {
    const { call, deliver, change, names, at } = await setUp();
    await deliver();
    const [[first], [second]] = [names("-w1-"), names("-w2-")];
    renameSync(at(first), at("Tuesday.FIT"));
    copyFileSync(at(second), at("copy.fit"));
    const foreign = [first, "stridebook.ics"];
    for (const name of foreign) writeFileSync(at(name), "mine");
    mkdirSync(at("folder.fit"));
    expect((await call("propose_delivery", { weeks: 1 })).calendars[0].unchanged).toBe("w1, w3, w4, w5");
    await change({ op: "annotate", id: "w1", text: "Bring gloves", publish: true }, { op: "skip", id: "w2" });
    const { files } = await deliver();
    expect(foreign.map((name) => readFileSync(at(name), "utf8"))).toEqual(["mine", "mine"]);
    expect(files.slice(0, 2)).toEqual([at("stridebook-2.ics"), at(first.replace(".fit", "-2.fit"))]);
    expect(["Tuesday.FIT", "copy.fit", second].filter((name) => existsSync(at(name)))).toEqual([]);
  });

  test("a workout with too many steps still reaches the calendar", async () => {
    const { call, deliver, change, names, at } = await setUp();
    const text = range(26)
      .map((turn) => `${40 + turn}s @E, 20s walk`)
      .join(", ");
    await change({ op: "replace", id: "w2", text });
    expect((await call("propose_delivery")).calendars[0].losses).toContainEqual(
      expect.stringMatching(/^w2: .*50 steps/),
    );
    expect((await deliver()).workouts).toContainEqual({ id: "w2", state: "accepted" });
    expect(names("-w2-")).toEqual([expect.stringMatching(/\.txt$/)]);
    expect(unfolded(readFileSync(at("stridebook.ics"), "utf8")).join()).toContain("65s @E");
  });

  test("a folder that cannot be written is a failure with a fix, and the retry finishes", async () => {
    const { call, outbox } = await setUp();
    const { proposal_id } = await call("propose_delivery", { weeks: 1 });
    mkdirSync(join(outbox, ".."), { recursive: true });
    writeFileSync(outbox, "in the way");
    expect((await call("apply_delivery", { proposal_id })).summary).toMatch(/5 pending.*cannot be used.*Check that/);
    rmSync(outbox);
    expect((await call("apply_delivery", { proposal_id })).summary).toContain("5 accepted");
  });
});
