import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readCourse } from "../../../providers/files/course.ts";
import { interpolate } from "../../../src/domain/measures/numbers.ts";
import { gpx, shapedGpx } from "../../fixtures/gpx.ts";
import { temporaryFolder } from "../../support/folders.ts";
import { sampleFolder } from "../../support/samples.ts";

const read = (content) => readCourse(Buffer.from(content));
const rising = (atM) => 100 + atM / 50;
const TRACK = gpx(5000, rising);

test.each([
  ["a track", TRACK],
  ["a sparse route", gpx(5000, rising, { asRoute: true, stepM: 500 })],
  ["a gzipped file", gzipSync(TRACK)],
  ["a file after a BOM and spaces", `\uFEFF  \n${TRACK}`],
  ["prefixed names", TRACK.replace(/<(\/?)(?=[a-z])/g, "<$1g:")],
  ["a waypoint beside it", TRACK.replace("<trk>", '<wpt lat="1" lon="1"><ele>4000</ele></wpt><trk>')],
  ["heights that are absent or absurd", gpx(5000, (atM) => ({ 2500: undefined, 2550: 65_535 })[atM] ?? rising(atM))],
])("%s gives heights by distance", async (_, content) => {
  const course = await read(content);
  expect(course).toEqual({ lengthM: expect.closeTo(5000, 0), heights: expect.any(Array) });
  expect(interpolate(course.heights, 2500)).toBeCloseTo(150, 0);
});

test.each([
  ["", /not a GPX/],
  ["Date,Distance\n", /not a GPX/],
  [Buffer.alloc(64), /not a GPX/],
  ["<TrainingCenterDatabase/>", /not a GPX/],
  [TRACK.slice(0, 3000), /cut short/],
  ["<gpx/>", /no track/],
])("bad file %# is refused", async (content, why) => {
  await expect(read(content)).rejects.toMatchObject({ code: "unreadable_file", message: expect.stringMatching(why) });
});

test.each([() => undefined, () => 0, () => "", (atM) => (atM < 2000 ? 50 : undefined)])(
  "file %# has no heights",
  async (heightAt) => {
    expect(await read(gpx(5000, heightAt))).toEqual({ lengthM: expect.closeTo(5000, 0), heights: [] });
  },
);

test("heights above any mountain are asked about, and read as feet on request", async () => {
  const inFeet = Buffer.from(gpx(5000, () => 10_000));
  await expect(readCourse(inFeet)).rejects.toMatchObject({ code: "needs_answer" });
  expect(interpolate((await readCourse(inFeet, "ft")).heights, 2500)).toBeCloseTo(3048);
});

describe("waypoints", () => {
  const visits = async (shape, waypoints, stepM = 50) =>
    (await read(shapedGpx(20_000, rising, { shape, waypoints, stepM }))).waypoints?.map(
      ({ name, atM }) => `${name} ${Math.round(atM / 100) / 10}`,
    );

  test("are visited on every lap, and on the way out and back", async () => {
    expect(await visits("two laps", [{ name: "Hut", atM: 4000 }])).toEqual(["Hut 4", "Hut 14"]);
    const places = [
      { name: "Turn", atM: 10_000 },
      { name: "Hut", atM: 4200, offM: 60 },
    ];
    expect(await visits("out and back", places, 1000)).toEqual(["Hut 4.2", "Turn 10", "Hut 15.8"]);
  });

  test("take their names in turn when the file lists one place for each visit", async () => {
    const places = [
      { name: "Aid 1", atM: 4000 },
      { name: "Aid 2", atM: 8000 },
      { name: "Aid 3", atM: 14_010 },
    ];
    expect(await visits("two laps", places)).toEqual(["Aid 1 4", "Aid 2 8", "Aid 3 14", "Aid 2 18"]);
  });

  test("are left out when off the course, unnamed or only a cue", async () => {
    const places = [
      { name: "Hotel", atM: 4000, offM: 900 },
      { name: "", atM: 5000 },
      { name: "Top", atM: 6000, type: "SUMMIT" },
    ];
    expect(await visits("line", places)).toBeUndefined();
  });
});

test("a declared entity is neither expanded nor read from its file", async () => {
  const file = join(temporaryFolder(), "height.txt");
  writeFileSync(file, "120");
  for (const entity of ['"120"', `SYSTEM "${pathToFileURL(file)}"`]) {
    const xml = gpx(1000, () => "&h;").replace("<gpx", `<!DOCTYPE gpx [<!ENTITY h ${entity}>]><gpx`);
    expect((await read(xml)).heights).toEqual([]);
  }
});

const samples = sampleFolder("files");

describe.skipIf(!existsSync(samples))("real files", () => {
  test.each(["run-garmin-hr-extensions.gpx", "run-runkeeper.gpx", "run-strava.gpx"])(
    "%s has its length",
    async (name) => {
      const expected = JSON.parse(readFileSync(new URL("expected.json", samples), "utf8")).find(
        ({ file }) => file === name,
      );
      const { lengthM } = await readCourse(readFileSync(new URL(name, samples)));
      expect(lengthM / expected.activities[0].distanceM).toBeCloseTo(1, 2);
    },
  );
});
