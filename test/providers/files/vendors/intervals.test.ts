import { expect, it } from "vitest";
import { intervalsActivitiesCsv, intervalsWellnessCsv } from "../../../fixtures/vendor-exports.ts";
import { factsIn, readExport } from "./read.ts";

it("reads an activity with both clocks, timer time and both legs' cadence", async () => {
  expect(await factsIn(intervalsActivitiesCsv([{}]), { timeZone: "UTC" })).toStrictEqual([
    {
      sport: "running",
      date: "2026-04-22",
      start: "2026-04-22T16:02:00Z",
      localStart: "2026-04-22T18:02:00",
      name: "River loop",
      durationS: 3000,
      elapsedS: 3100,
      movingS: 2990,
      distanceM: 10_000.4,
      avgHr: 150,
      avgCadenceSpm: 170,
    },
  ]);
});

it("follows the athlete's flags, also as a spreadsheet writes them", async () => {
  const row = { trainer: "WAHR", race: "TRUE", icu_ignore_hr: true, icu_rpe: 8, start_date: "" };
  const [facts] = await factsIn(intervalsActivitiesCsv([row]));
  expect(facts).toMatchObject({ terrain: "indoor", race: true, effort: 8, zoneAssumed: true });
  expect(facts).not.toHaveProperty("avgHr");
});

it.each([
  [{ moving_time: "", elapsed_time: "", icu_recording_time: "" }, "no duration"],
  [{ start_date: "2026-05-22T16:02:00Z" }, "same moment"],
  [{ distance: "far" }, 'distance is "far"'],
])("names the row and cause of %o", async (row, cause) => {
  const { records, problems } = await readExport(intervalsActivitiesCsv([{}, row]));
  expect(records).toHaveLength(1);
  expect(problems).toMatchObject([{ row: 3, cause: expect.stringContaining(cause) }]);
});

const days = [
  { date: "2026-04-23", ctl: 50 },
  { date: "2026-04-22", restingHR: 47, hrv: 61.5, hrvSDNN: 80, sleepSecs: 27_000, fatigue: 3, soreness: 2 },
  { date: "2026-04-21", weight: 70.5, restingHR: 255, readiness: 4 },
];

it("reads wellness under the connection's label, without empty cells or impossible readings", async () => {
  const source = "Intervals.icu";
  expect((await readExport(intervalsWellnessCsv(days))).wellness).toStrictEqual([
    { date: "2026-04-22", source, restingHr: 47, hrvRmssdMs: 61.5, hrvSdnnMs: 80, sleepS: 27_000, feel: ["tired"] },
    { date: "2026-04-21", source, weightKg: 70.5 },
  ]);
});

it("reads the same with decimal commas, or without the empty cells at the end of each row", async () => {
  const text = intervalsWellnessCsv(days);
  const clean = await readExport(text);
  expect(await readExport(text.replaceAll(",", ";").replaceAll(".", ","))).toEqual(clean);
  expect(await readExport(text.replace(/,+(?=\r)/g, ""))).toEqual(clean);
});

it("reports a day given twice, sleep in hours and a row that was cut", async () => {
  const text = intervalsWellnessCsv([...days, { date: "2026-04-22", hrv: 30 }, { date: "2026-04-20", sleepSecs: 7.5 }]);
  const { problems } = await readExport(`${text}2026-04-19,,4`);
  expect(problems.map(({ row, cause }) => `${row} ${cause}`)).toEqual([
    expect.stringMatching(/^5 .*other readings/),
    expect.stringMatching(/^6 .*seconds/),
    expect.stringMatching(/^7 .*3 cells/),
  ]);
});

it("says so when the wellness file holds no readings", async () => {
  await expect(readExport(intervalsWellnessCsv(days.slice(0, 1)))).rejects.toThrow("no readings");
});
