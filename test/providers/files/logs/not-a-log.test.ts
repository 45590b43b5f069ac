import { describe, expect, it } from "vitest";
import { recogniseTable } from "../../../../providers/files/tables.ts";
import { addDays } from "../../../../src/domain/measures/calendar.ts";
import { range } from "../../../../src/domain/measures/numbers.ts";
import { testCoach, withoutPages } from "../../../support/coach.ts";
import { decode } from "../decode.ts";
import { lines } from "./read.ts";

withoutPages();

const read = (text, options = {}, name?) => decode(text, { today: "2026-04-24", ...options }, name);
/** A row every `step` days. */
const table = (header, from, count, cells, step = 1) =>
  lines(header, ...Array.from({ length: count }, (_, at) => `${addDays(from, at * step)},${cells(at)}`));
const week = (at) => ["Rest,0", "Easy,5", "Tempo,6", "Rest,0", "Easy,4", "Rest,0", "Long,10"][at % 7];
/** Four runs a week for `weeks`, each week longer. `shift` moves a week's runs by some days. */
const bare = (weeks, shift = (_week) => 0) =>
  lines(
    "Date,km",
    ...range(weeks).flatMap((at) =>
      [1, 2, 4, 6].map(
        (day) => `${addDays("2026-01-05", 7 * at + ((day + shift(at)) % 7))},${day === 6 ? 12 + at : 6}`,
      ),
    ),
  );
const irregular = bare(6, (at) => at);

describe("a table that may not be a log", () => {
  it.each([
    ["in the future", table("Date,km", "2026-04-20", 10, () => 5)],
    ["in the future", table("Date,km,Time", "2026-04-22", 10, () => "5,27:30")],
    ['"Target Pace" column', table("Date,km,Target Pace", "2026-03-02", 3, () => "8,5:30")],
    ['"Weeks_To_Race" column', table("Date,Weeks_To_Race,Miles", "2026-03-02", 3, () => "9,5")],
    ['"Done" column', table("Date,km,Done", "2026-03-02", 3, () => "5,")],
    ["its name says so", `Spring plan\n${table("Date,km", "2026-03-02", 3, () => 5)}`],
    ["round sizes", table("Date,Workout,Miles,Pace", "2026-03-02", 21, (at) => `${week(at)},8:12`)],
    ["round sizes", table("Date,Workout,Miles", "2026-03-02", 21, week)],
    ["regular weeks", bare(6)],
    ["regular weeks", bare(6).replace(/\n2026-01-(13|21|30),6/g, "")],
    [
      "regular weeks",
      bare(6)
        .replace("km", "Minutes")
        .replace(/,(\d+)/g, ",$10"),
    ],
    ["its name says so", `Marathon, 18 weeks\n${irregular}`],
    ["daily totals", table("Date,Steps,Distance", "2026-03-02", 5, (at) => `${7000 + at * 900},${5.1 + at * 0.7}`)],
    ["daily totals", table("Date,km,Floors,Duration", "2026-03-02", 5, () => "5.23,8,71")],
  ])("stores nothing, and says: %s", async (cause, text) => {
    const refused = { records: [], problems: [{ cause: expect.stringContaining(cause) }] };
    expect(await read(text)).toMatchObject({ ...refused, question: "tableIs" });
    expect(await read(text, { tableIs: "other" })).toMatchObject({ ...refused, holdsNoActivity: true });
    expect((await read(text, { tableIs: "log", distanceUnit: "km" })).records).not.toEqual([]);
  });

  it("names the way round, and takes the athlete's word", async () => {
    const { call } = await testCoach({ now: "2026-04-24T08:00:00Z" });
    const text = table("Date,Type,Miles", "2026-04-13", 21, week);
    expect(await call("import_files", { text })).toMatchObject({
      added: 0,
      question: { argument: "table_is", ask: expect.stringContaining("propose_plan") },
    });
    expect(await call("import_files", { text, table_is: "log" })).toMatchObject({ added: 7, suspect: 0 });
  });
});

describe("only dates and distances", () => {
  it("are a log in irregular weeks, with a notice, or under a log's name", async () => {
    const notices = expect.arrayContaining([expect.stringContaining("If it is a plan")]);
    expect(await read(irregular)).toMatchObject({ records: { length: 24 }, notices });
    const named = await read(bare(6), {}, "running_log.csv");
    expect(named).toMatchObject({ records: { length: 24 } });
    expect(named).not.toMatchObject({ notices });
    expect((await read(bare(6).replaceAll(",6", ",6.13"))).records).toHaveLength(24);
  });

  it("go by the nearest name in a workbook", async () => {
    const questionOf = async (file, sheet) => {
      const reader = recogniseTable(irregular, file, sheet);
      return (async () => reader.read({ timeZone: "UTC" }))().then(
        () => undefined,
        ({ about }) => about,
      );
    };
    expect(await questionOf("Higdon_novice_2.xlsx", "Sheet1")).toBe("tableIs");
    expect(await questionOf("Running log.xlsx", "Plan")).toBe("tableIs");
    expect(await questionOf("Marathon plan.xlsx", "Log")).toBeUndefined();
  });

  it("are asked about when the recorded runs of those weeks are other ones", async () => {
    const { call, coach } = await testCoach({ now: "2026-04-24T08:00:00Z" });
    const recorded = irregular.split("\n").slice(1).filter(Boolean);
    const rows = recorded.map((row) => row.replace(/(.*),(\d+)/, "Running,$1 07:00:00,Run,$2.07,01:05:12"));
    await call("import_files", { text: lines("Activity Type,Date,Title,Distance,Time", ...rows), distance_unit: "km" });
    const text = bare(6, (at) => at + 3);
    expect(await call("import_files", { text })).toMatchObject({
      added: 0,
      question: { argument: "table_is", ask: expect.stringContaining("unlike those recorded") },
    });
    expect(await call("import_files", { text, table_is: "other" })).toMatchObject({ added: 0, no_activity: 1 });
    expect(coach.store.activities.count()).toBe(24);
    expect(await call("import_files", { text: irregular })).toMatchObject({ added: 0, merged: 24 });
    expect((await call("import_files", { text, table_is: "log" })).added).toBeGreaterThan(0);
  });
});

it.each([
  ["only distances", 20, table("Date,Miles", "2026-03-02", 20, () => 5)],
  ["a mistyped year", 4, `${table("Date,km", "2026-03-02", 3, () => 5)}\n2027-03-06,5`],
  ["results beside a phase", 9, table("Date,Phase,Type,km,Time", "2026-03-02", 9, () => "Base,Easy,8,43:12")],
  ["actuals beside a plan", 9, table("Date,Type,Planned km,km", "2026-03-02", 9, () => "Easy,8,8", 7)],
  ["a run's own steps", 5, table("Date,km,Time,Steps", "2026-03-02", 5, () => "5,27:00,4600")],
  ["only paces", 9, table("Date,Phase,km,Pace", "2026-03-02", 9, (at) => `Base,8,5:2${at}`)],
  ["ticks", 2, table("Date,km,Done", "2026-03-02", 4, (at) => `5,${["x", "", "skipped", "yes"][at]}`)],
  ["a plan filled in as it goes", 3, table("Date,km,Time", "2026-04-21", 9, (at) => (at < 3 ? "5,27:12" : "5,"))],
])("reads a log with %s", async (_, count, text) => {
  expect(await read(text, {}, "plans/runs.csv")).toMatchObject({ records: { length: count }, problems: [] });
});

it("takes the short names of workouts for runs", async () => {
  const kinds = ["LT", "Q1", "MLR", "GA", "VO2", "VO2max", "tempo", "Fartlek", "MP", "E", "GA + strides", "Zumba"];
  for (const heading of ["Type", "Activity"]) {
    const { records } = await read(table(`Date,${heading},km,Time`, "2026-03-02", 12, (at) => `${kinds[at]},8,43:12`));
    expect(records.map(({ facts }) => facts.sport)).toEqual([...Array(11).fill("running"), "other"]);
  }
});

it.each([
  "date,distance_km,time_mmss\n2026-04-09,5,28:40",
  "date,distance_km,time_mmss\n2026-04-09,5,28.40",
  "date,dist_m,duration_hhmmss\n2026-04-09,5.000,00:28:40",
  "DT,distance(Km),heart,pace\n2026-04-09 07:00:00,5,150,5:44",
  "start_time,distance_meters,duration_ms\n2026-04-09T07:00:00Z,5000,1720000",
  "activityType,duration,durationUnit,totalDistance,totalDistanceUnit,startDate\nHKWorkoutActivityTypeRunning,1720,sec,5,km,2026-04-09 07:00:00 +0200",
])("keeps the time under %j", async (text) => {
  const facts = { date: "2026-04-09", sport: "running", distanceM: 5000, durationS: 1720 };
  expect(await read(text)).toMatchObject({
    records: [{ facts }],
    problems: [],
    notices: expect.not.arrayContaining([expect.stringContaining("not read")]),
  });
});

it("reads a sheet of readings, with a source for each device", async () => {
  const { records, wellness } = await read(
    lines(
      "Date,Time,HR,HRV,HRV (SDNN),Device",
      "2026-04-09,07:05,54 bpm,61 ms,,Oura ring",
      "2026-04-09,07:10,58,,44,phone",
    ),
  );
  expect([records, wellness]).toEqual([
    [],
    [
      { date: "2026-04-09", source: "Training log (Oura)", restingHr: 54, hrvRmssdMs: 61 },
      { date: "2026-04-09", source: "Training log (phone)", restingHr: 58, hrvSdnnMs: 44 },
    ],
  ]);
});
