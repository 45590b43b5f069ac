import { expect, it } from "vitest";
import { passedOverAmong } from "../../../providers/files/archive/brand-exports.ts";
import { fitbitRun, ONE_RUN } from "../../fixtures/brands.ts";
import { zipFile } from "../../fixtures/zip.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { temporaryFolder } from "../../support/folders.ts";

withoutPages();

async function importer() {
  const { call, coach } = await testCoach({ now: "2026-04-24T08:00:00Z", timeZone: "Europe/Berlin" });
  return { coach, importing: (files) => call("import_files", { paths: [temporaryFolder(files)] }) };
}

it("makes one run of six brands' records, and replaces an entry that changed", async () => {
  const { coach, importing } = await importer();
  expect(await importing(ONE_RUN)).toMatchObject({ added: 1, merged: 5, unreadable: 0 });
  const evening = fitbitRun({ logId: 2, startTime: "04/23/26 17:00:00" });
  const again = { ...ONE_RUN, Fitbit: JSON.stringify([fitbitRun({ distance: 1.9 }), evening]) };
  expect(await importing(again)).toMatchObject({ added: 1, updated: 1, unchanged: 5 });
  expect(coach.history.all().map(({ sources }) => sources.length)).toEqual([6, 1]);
});

it("passes over pictures and unknown JSON beside training, and names them when they are all there is", async () => {
  const { importing } = await importer();
  const strays = { "user.json": "{}", "photo.jpg": Buffer.from("ffd8ffe0", "hex") };
  const beside = await importing({ "export.zip": zipFile({ ...strays, "run.json": ONE_RUN.Suunto }) });
  expect(beside).toMatchObject({ added: 1, unreadable: 0, notices: [expect.stringContaining("with 1 more")] });
  expect(await importing(strays)).toMatchObject({ unreadable: 2 });
});

it("names a locked zip once, with the way round", async () => {
  const { importing } = await importer();
  const files = { "SPORT/SPORT_1.csv": "x", "notes.txt": "x" };
  const claims = Object.fromEntries(Object.keys(files).map((path) => [path, { flags: 1 }]));
  expect((await importing({ "zepp.zip": zipFile(files, { claims }) })).problems).toMatchObject([
    { cause: "It is protected by a password.", fix: expect.stringContaining("Unpack it with its password") },
  ]);
});

it("opens none of an export's other files", async () => {
  const { importing } = await importer();
  const takeout = zipFile({
    "Takeout/Fitbit/Global Export Data/exercise-0.json": ONE_RUN.Fitbit,
    "Takeout/Fitbit/Physical Activity_GoogleData/distance.csv": "date,distance (km)\n2026-04-20,7",
  });
  expect((await importing({ takeout })).summary).toBe("From 1 file: 1 activity added.");
});

// biome-ignore format: one export a line, as the files that are read and those that are not
it.each([
  ["Polar", ["training-session-2026-04-22-1-a.json"], ["activity-2026-04-22-a.json", "247ohr_2026_04-a.json", "account-data-1.json"]],
  ["Fitbit", ["Al/Physical Activity/exercise-100.json", "Al/Sleep/sleep-2026-04-01.json", "Al/Physical Activity/resting_heart_rate-2026-04-01.json"], ["Al/Physical Activity/heart_rate-2026-04-01.json", "Al/Stress/Stress Score.csv"]],
  ["one folder of Fitbit's", ["exercise-0.json"], ["steps-2026-04-01.json", "badge.json", "Active Zone Minutes - 2026-04-01.csv"]],
  ["a later part of a Takeout", ["Takeout/Drive/log.csv"], ["Takeout/Fitbit/Heart/a.csv", "Takeout/archive_browser.html"]],
  ["Google Fit", ["Takeout/Fit/Activities/a.tcx", "Takeout/Fit/Daily activity metrics/Daily activity metrics.csv"], ["Takeout/Fit/Daily activity metrics/2026-04-01.csv", "Takeout/Fit/All Data/raw.json"]],
  ["Google Fit, translated", ["Takeout/Google Fit/Aktivitäten/a.tcx"], ["Takeout/Google Fit/Tageswerte/2026-04-01.csv"]],
  ["Samsung Health", ["com.samsung.shealth.exercise.20260422.csv", "com.samsung.shealth.sleep.20260422.csv"], ["com.samsung.shealth.exercise.weather.20260422.csv", "com.samsung.shealth.step_daily_trend.20260422.csv", "jsons/a/b.json"]],
  ["Zepp", ["SPORT/SPORT_17.csv"], ["ACTIVITY/ACTIVITY_17.csv", "HEARTRATE_AUTO/HEARTRATE_AUTO_17.csv", "USER/USER_17.csv"]],
  ["Whoop", ["physiological_cycles.csv", "sleeps.csv", "workouts.csv"], ["journal_entries.csv"]],
])("picks the files of %s, wherever it lies, and the athlete's own beside them", (_brand, wanted, others) => {
  for (const top of ["", "Downloads/export/"]) {
    const [read, all] = [[...wanted, "my log.csv"], [...wanted, "my log.csv", ...others]].map((paths) => paths.map((path) => top + path));
    const isPassedOver = passedOverAmong(all);
    expect(all.filter((path) => !isPassedOver(path))).toEqual(read);
  }
});
