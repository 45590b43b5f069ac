import { gzipSync } from "node:zlib";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { range } from "../../src/domain/measures/numbers.ts";
import { appleExport, quantity, workout } from "../../test/fixtures/apple.ts";
import {
  fitbitRun,
  nikeRun,
  polarCsv,
  polarExercise,
  polarJson,
  RUN_FIGURES,
  runningAhead,
  suuntoJson,
} from "../../test/fixtures/brands.ts";
import { fitFile, steady } from "../../test/fixtures/fit.ts";
import { garminCsv } from "../../test/fixtures/garmin-csv.ts";
import { poolFit, repeats, swum } from "../../test/fixtures/swims.ts";
import {
  garminSummaries,
  intervalsActivitiesCsv,
  intervalsWellnessCsv,
  stravaCsv,
} from "../../test/fixtures/vendor-exports.ts";
import { gpxFile, gpxTrack, points, START, tcx, tcxActivity, tcxLap } from "../../test/fixtures/xml.ts";
import { SAVED_AS } from "../../test/readers/fuzz-tables.ts";

const days = (count: number): string[] => range(count).map((at) => addDays("2026-04-22", -at));
const mornings = (count: number): string[] => days(count).map((day) => `${day}T07:00:00Z`);
const track = (count: number) => points({ seconds: count, everyS: 1, hr: 150, cadence: 85 });
const table = (header: string, count: number, row: (day: string) => string): string =>
  [header, ...days(count).map(row)].join("\n");
const log = (count: number): string[][] => [
  ["Date", "Distance (km)", "Time", "Notes"],
  ...days(count).map((day) => [day, "10.2", "0:52:10", "By the river"]),
];
const seconds = (count: number): { local: string; ms: number; atS: number }[] =>
  range(count).map((atS) => {
    const ms = Date.parse("2026-04-22T23:30:00Z") + atS * 1000;
    return { local: new Date(ms + 7_200_000).toISOString().slice(0, -1), ms, atS };
  });

function polar(count: number): string {
  const distance = seconds(count).map(({ local, atS }) => ({ dateTime: local, value: 3 * atS }));
  const totals = { stopTime: distance.at(-1)?.dateTime, duration: `PT${count}S`, distance: 3 * count };
  return polarJson(polarExercise({ ...totals, laps: [], samples: { distance } }));
}

function polarTable(count: number): string {
  const rows = range(count).map(
    (atS) => `,${new Date(atS * 1000).toISOString().slice(11, 19)},150,10.8,85,${3 * atS},`,
  );
  return [...polarCsv().split("\n").slice(0, 3), ...rows].join("\n");
}

function suunto(count: number): string {
  const { Header } = JSON.parse(suuntoJson({ Distance: 3 * count, Duration: count })).DeviceLog;
  const Samples = seconds(count).map(({ local, atS }) => ({
    TimeISO8601: `${local}+02:00`,
    Distance: 3 * atS,
    HR: 2.5,
  }));
  return JSON.stringify({ DeviceLog: { Header, Samples } });
}

function nike(count: number): string {
  const values = seconds(count).map(({ ms }) => ({ start_epoch_ms: ms, end_epoch_ms: ms + 1000, value: 0.003 }));
  const times = { end_epoch_ms: values.at(-1)?.end_epoch_ms, active_duration_ms: count * 1000 };
  return JSON.stringify(nikeRun({ ...times, metrics: [{ type: "distance", unit: "KM", values }] }));
}

/** For each format: the smaller count of rows or samples, and a file of any count. */
export const FILES: Record<string, [number, (count: number) => string | Uint8Array]> = {
  "FIT, a run": [1000, (count) => fitFile({ start: START, samples: steady(count, { speedMPerS: 3, hr: 150 }) })],
  "FIT, a ride with power": [
    1000,
    (count) => fitFile({ start: START, sport: "cycling", samples: steady(count, { speedMPerS: 8, powerW: 190 }) }),
  ],
  "FIT, a pool swim": [
    30,
    (count) =>
      poolFit(
        START,
        repeats(count, () => swum(4, 110), 20),
      ),
  ],
  TCX: [400, (count) => tcx(tcxActivity([tcxLap(track(count))]))],
  GPX: [500, (count) => gpxFile(gpxTrack([track(count)]))],
  "GPX, gzipped": [500, (count) => gzipSync(gpxFile(gpxTrack([track(count)])))],
  "Apple Health": [
    200,
    (count) =>
      appleExport(
        ...mornings(count).map((start) => quantity("RestingHeartRate", 48, "count/min", start)),
        ...mornings(count).map((start) => workout("Running", start, 40)),
      ),
  ],
  "Garmin's CSV": [
    200,
    (count) => garminCsv(days(count).map((day) => ({ start: `${day} 07:00:00`, durationS: 3000, distanceM: 10_000 }))),
  ],
  "Garmin's account export": [
    200,
    (count) =>
      garminSummaries(
        mornings(count)
          .map(Date.parse)
          .map((ms) => ({ startTimeGmt: ms, startTimeLocal: ms })),
      ),
  ],
  "Strava's CSV": [
    200,
    (count) => stravaCsv(days(count).map((day, at) => ({ "Activity ID": at + 1, "Activity Date": `${day} 07:00:00` }))),
  ],
  "Intervals.icu's activities": [
    200,
    (count) =>
      intervalsActivitiesCsv(
        mornings(count).map((start, at) => ({ id: `i${at}`, start_date: start, start_date_local: start.slice(0, -1) })),
      ),
  ],
  "Intervals.icu's wellness": [200, (count) => intervalsWellnessCsv(days(count).map((date) => ({ date, hrv: 60 })))],
  "Polar's JSON": [1000, polar],
  "Polar's CSV": [1000, polarTable],
  Suunto: [1000, suunto],
  Nike: [1000, nike],
  Fitbit: [
    200,
    (count) =>
      JSON.stringify(
        days(count).map((day, logId) =>
          fitbitRun({ logId, startTime: day.replace(/..(..)-(..)-(..)/, "$2/$3/$1 07:00:00") }),
        ),
      ),
  ],
  RunningAHEAD: [
    200,
    (count) => runningAhead(...mornings(count).map((time, at) => [`type="10" id="${at}" time="${time}"`, RUN_FIGURES])),
  ],
  "a declared layout (Oura)": [
    200,
    (count) => table("date,Average HRV,Average Resting Heart Rate", count, (day) => `${day},60,48`),
  ],
  "a lifting log (Strong)": [
    200,
    (count) =>
      table(
        "Date,Workout Name,Duration,Exercise Name,Set Order,Weight (kg),Reps",
        count,
        (day) => `${day} 18:00:00,Legs,45m,Squat (Barbell),1,80,5`,
      ),
  ],
  "a log in CSV": [200, (count) => SAVED_AS.CSV(log(count))],
  "a log in Markdown": [200, (count) => SAVED_AS.Markdown(log(count))],
  "a log in XLSX": [200, (count) => SAVED_AS.XLSX(log(count))],
};
