import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { entities, points, SAVED_AS, START, tcx, tcxActivity, tcxLap } from "../../fixtures/xml.ts";
import { temporaryFolder } from "../../support/folders.ts";
import { expectFigures, expectToSurviveMutations, factsOf, hasSamples, readXml, samplesOfKind } from "./xml-read.ts";

const ofLaps = (...laps) => tcx(tcxActivity(laps));
const sensors = { hr: 150, cadence: 85, watts: 250 };
const RUN = ofLaps(
  tcxLap(points({ seconds: 100, ...sensors }), { timerS: 100, distanceM: 300, avgHr: 140, trigger: "Distance" }),
  tcxLap(
    [
      ...points({ fromS: 105, seconds: 45, fromM: 315, ...sensors }),
      ...points({ fromS: 270, seconds: 150, fromM: 450, ...sensors }),
    ],
    { startS: 100, timerS: 200, distanceM: 600, avgHr: 155 },
  ),
);
const withNotes = (notes) => RUN.replace("<Creator>", `<Notes>${notes}</Notes><Creator>`);

test("a run has its totals, laps, pause and streams, and no position or serial number", async () => {
  const { records, notices } = await readXml(RUN);
  const [{ facts, detail, ...record }] = records;
  expect(record).toEqual({ source: "TCX file", origin: "device", key: expect.any(String) });
  expect(facts).toEqual({
    ...{ sport: "running", date: "2026-04-22", start: START, durationS: 300, elapsedS: 420, distanceM: 900 },
    ...{ avgHr: 150, maxHr: 150, avgCadenceSpm: 170, avgPowerW: 250 },
  });
  expect(detail.laps).toMatchObject([
    { startS: 0, durationS: 100, distanceM: 300, trigger: "auto" },
    { startS: 100, durationS: 200, elapsedS: 320, avgHr: 155, trigger: "manual" },
  ]);
  expect(detail.pauses).toEqual([{ startS: 150, durationS: 120 }]);
  expect([detail.streams.distanceM.at(-1), detail.streams.cadenceSpm[0], notices]).toEqual([900, 170, []]);
  expect(JSON.stringify(records)).not.toMatch(/12\.34|23\.45|987654/);
});

test.each(Object.entries(SAVED_AS))("%s changes nothing", async (_, save) => {
  expect(await readXml(save(RUN))).toEqual(await readXml(RUN));
});

test("empty totals come from the times and positions", async () => {
  const xml = ofLaps(tcxLap(points({ statedM: 0, hr: 140 }), { timerS: 0, distanceM: 0 }));
  expect(await factsOf(xml)).toMatchObject({ durationS: 600, distanceM: expect.closeTo(1800, 0), avgHr: 140 });
});

test("laps without points still give totals", async () => {
  const lap = (startS) => tcxLap([], { startS, timerS: 300, distanceM: 1000 });
  const [{ facts, detail }] = (await readXml(ofLaps(lap(0), lap(300), lap(600)))).records;
  expect(facts).toMatchObject({ durationS: 900, elapsedS: 900, distanceM: 3000 });
  expect(detail.laps.map(({ trigger }) => trigger)).toEqual(["auto", "auto", "auto"]);
});

test("a distance that starts again in each lap runs on", async () => {
  const second = points({ fromS: 605, fromM: 1815 }).map((point) => ({ ...point, statedM: point.atM - 1800 }));
  expect((await factsOf(ofLaps(tcxLap(points()), tcxLap(second)))).distanceM).toBe(3615);
});

test("cadence for both legs is not doubled, even when most of it was a walk", async () => {
  const track = [...points({ cadence: 110 }), ...points({ fromS: 605, seconds: 200, fromM: 1815, cadence: 172 })];
  expect((await readXml(ofLaps(tcxLap(track)))).records[0].detail.streams.cadenceSpm.at(-1)).toBe(172);
});

test("lap starts that leave out a pause follow the points", async () => {
  const paused = [...points({ seconds: 100 }), ...points({ fromS: 400, seconds: 100, fromM: 300 })];
  const after = tcxLap(points({ fromS: 505, seconds: 95, fromM: 615 }), { startS: 200, timerS: 100 });
  const [{ detail }] = (await readXml(ofLaps(tcxLap(paused, { timerS: 200 }), after))).records;
  expect([detail.laps[1].startS, detail.pauses]).toEqual([500, [{ startS: 100, durationS: 300 }]]);
});

test("each activity of a file is a record, and an unknown sport is other", async () => {
  const activity = (sport, at) => tcxActivity([tcxLap(points({ fromS: at * 700, cadence: 85 }))], sport);
  const { records } = await readXml(tcx(...["Biking", "Running", "Other"].map(activity)));
  expect(records.map(({ facts }) => [facts.sport, facts.avgCadenceSpm])).toEqual([
    ["cycling", undefined],
    ["running", 170],
    ["other", undefined],
  ]);
  expect(new Set(records.map(({ key }) => key)).size).toBe(3);
});

test("an offset gives the local day, and a time without one is read in the athlete's zone", async () => {
  const far = await factsOf(RUN.replaceAll("T10:", "T23:").replaceAll(".000Z", "-07:00"));
  expect(far).toMatchObject({ date: "2026-04-22", start: "2026-04-23T06:00:00Z", localStart: "2026-04-22T23:00:00" });
  const bare = RUN.replaceAll(".000Z", "");
  const { records, notices } = await readXml(bare);
  expect(records[0].facts).toMatchObject({ start: "2026-04-22T08:00:00Z", zoneAssumed: true });
  expect(notices).toEqual([expect.stringContaining("no zone")]);
  expect((await readXml(bare, "Asia/Tokyo")).records[0].key).toBe(records[0].key);
});

test("a cut-off file is recovered under a key of its own", async () => {
  const { records, notices } = await readXml(RUN.slice(0, RUN.indexOf("</Lap>") - 500));
  expect(records).toMatchObject([{ damaged: true, facts: { durationS: 100, distanceM: 300 } }]);
  expect(records[0].key).not.toBe((await readXml(RUN)).records[0].key);
  expect(notices).toEqual([expect.stringContaining("cut short")]);
});

test.each([
  [
    `<TrainingCenterDatabase><Courses><Course>${tcxLap(points())}</Course></Courses></TrainingCenterDatabase>`,
    /planned route/,
  ],
  ["<TrainingCenterDatabase><Workouts><Workout/></Workouts></TrainingCenterDatabase>", /planned workout/],
  [tcx(tcxActivity([])), /holds no activity/],
  [RUN.slice(0, 120), /cut short/],
])("file %# holds no activity", async (xml, why) => {
  await expect(readXml(xml)).rejects.toMatchObject({ code: "unreadable_file", message: expect.stringMatching(why) });
});

test("other content is not recognised", async () => {
  for (const other of ["", "Date,TrainingCenterDatabase", "<html><gpx>"]) expect(await readXml(other)).toBeUndefined();
});

test("a bare ampersand or a control character in a note costs nothing", async () => {
  expect((await factsOf(withNotes("Hills & \v<![CDATA[R&B]]> &amp; more"))).name).toBe("Hills & R&B & more");
});

test("entities are neither expanded nor fetched", async () => {
  const file = join(temporaryFolder(), "outside.txt");
  writeFileSync(file, "private");
  const root = "TrainingCenterDatabase";
  const xml = withNotes("&lol9; &outside;").replace(`<${root}`, entities(root, pathToFileURL(file)));
  expect(await factsOf(xml)).toMatchObject({ name: "&lol9; &outside;", distanceM: 900 });
});

test("damaged copies give a result or a refusal", async () => {
  const lap = (fromS) => tcxLap(points({ fromS, seconds: 20, ...sensors }), { timerS: 20, distanceM: 60 });
  await expectToSurviveMutations(ofLaps(lap(0), lap(60)), readXml);
});

describe.skipIf(!hasSamples)("real files", () => {
  test.each(samplesOfKind("tcx"))("$file gives its totals", async ({ bytes, activities }) => {
    const { records, notices } = await readXml(bytes);
    expect([records.length, notices]).toEqual([1, []]);
    expectFigures(records[0], activities[0]);
  });
});
