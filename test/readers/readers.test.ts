import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readPlanTable } from "../../providers/files/plans/read.ts";
import { range } from "../../src/domain/measures/numbers.ts";
import { parseStations } from "../../src/tools/arguments/course-fields.ts";
import { testCoach, withoutPages } from "../support/coach.ts";
import { prepared } from "../support/prepared.ts";
import { fuzzCourses } from "./fuzz-courses.ts";
import { fuzzNotation } from "./fuzz-notation.ts";
import { fuzzTables, SAVED_AS } from "./fuzz-tables.ts";
import { describeAthlete, NOW } from "./reader-athlete.ts";
import { NOTATIONS } from "./workout-texts.ts";

withoutPages();

const athlete = prepared(NOW, describeAthlete);
const tableIn = (text: string) =>
  readPlanTable({ name: "plan.csv", read: async () => Buffer.from(text) }, "2027-01-04");

// The benchmark `readers` tries far more seeds.
test("a sample of made-up and mangled input crashes no reader, and loses no word", async () => {
  const chat = await athlete();
  const trials = [await fuzzCourses(chat, range(3))];
  for (const name of Object.keys(NOTATIONS)) trials.push(await fuzzNotation(chat.coach, name, range(4)));
  for (const [at, format] of Object.keys(SAVED_AS).entries())
    trials.push(await fuzzTables(chat.coach, format, [at, at + 3]));
  expect(trials.flatMap(({ faults }) => faults)).toEqual([]);
  for (const { accepted } of trials) expect(accepted).toBeGreaterThan(0);
});

test.each([
  ["swimming", "6x100 as 50 kick/50 free as 25 fly/75 back", '"as" does not fit'],
  ["swimming", "8x50 odds fly, evens back, odds breast", "»odds «breast"],
  ["swimming", "3x(100 fly, 50 breast) back r20", "contradicts"],
  ["running", "10min downhill 3% incline", '"downhill" contradicts'],
  ["running", "4x(1min uphill downhill, 1min jog)", '"uphill" contradicts'],
  ["running", `2km WU, ${"9".repeat(400)}`, "is not a possible length"],
])("a %s text is refused where a word would be lost: %#", async (sport, text, cause) => {
  const { refusal } = await athlete();
  expect((await refusal("check_workout", { sport, text })).message).toContain(cause);
});

test.each([
  ["Week,Long run,Workout\n1,16km,8km,5km tempo", "one with no header (row 2, column D)"],
  ["Week,Long run,Workout\n1,16km,8km\nExtra,5km tempo,", '"text":"Extra","place":"row 3, column A"'],
  ["Week,Day,Workout\n1,Tue,8km\n1,5km tempo\n1,Sat,16km", '"text":"5km tempo","place":"row 3, column B"'],
  ["Date,Type,Distance,Duration\n2027-01-05,Easy,8km,45min", '"note":"45min"'],
])("a plan's cell that has no place is reported: %j", async (text, said) => {
  expect(JSON.stringify(await tableIn(text))).toContain(said);
});

test("a plan's length that is a spreadsheet's error is reported", async () => {
  const { call, folder } = await athlete();
  writeFileSync(join(folder, "plan.csv"), "Date,Workout,Distance (km)\n2027-01-05,40min easy,#DIV/0!");
  expect((await call("propose_plan", { file: "plan.csv" })).assumptions.join()).toContain('"#DIV/0!" beside');
});

test("only a day's name may stand before a cut-off's time", () => {
  const cutoff = (text: string) => parseStations(`Hut, 9km, cutoff ${text} 20:00`)[0].cutoff;
  expect(["Sun.", "Thurs", "Wednesday"].map((day) => cutoff(day).weekday)).toEqual(["sun", "thu", "wed"]);
  expect(() => cutoff("sunset")).toThrow("not understood");
});

test("text past a limit is refused by its size, in every sport and argument", async () => {
  const { refusal } = await athlete();
  for (const sport of ["running", "cycling", "swimming", "strength", "hiking", undefined])
    expect((await refusal("check_workout", { sport, text: "1 ".repeat(100_000) })).message).toContain("2000");
  expect((await refusal("predict_race", { distance: "10km", climb: `${"0".repeat(200)}50m` })).message).toContain(
    "not a height",
  );
  for (const args of [{ text: "a".repeat(1_000_001) }, { text: "Tired", when: Array(10_000).fill("heat") }])
    expect((await refusal("add_journal_entry", args)).message).toContain("The arguments hold more than");
});

test("a page that gains too much at once is kept aside unread", async () => {
  const { call, coach, plansFolder } = await testCoach({ writesPages: true });
  await call("add_journal_entry", { text: "Before" });
  const path = join(plansFolder, "journal.md");
  writeFileSync(path, readFileSync(path, "utf8").replace("\n\n", `$&${"A pasted line\n".repeat(2100)}`));
  expect((await call("check_in")).notebook.problems.join()).toMatch(/2,000 lines.*edits/);
  expect(coach.store.journal.all()).toHaveLength(1);
  expect(readFileSync(join(plansFolder, "edits/journal-1.md"), "utf8")).toContain("A pasted line");
});
