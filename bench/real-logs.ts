import { existsSync, readFileSync } from "node:fs";
import Papa from "papaparse";
import { z } from "zod";
import type { Day } from "../src/domain/measures/calendar.ts";
import { groupBy } from "../src/domain/measures/numbers.ts";
import { KM_M } from "../src/domain/measures/units.ts";
import { formatClock } from "../src/text/format.ts";
import { samplePath } from "../test/support/samples.ts";

// Real runners' published logs. The file is not in this repository; docs/forecast.md describes it.

const FILE = samplePath("science/logs-train.csv");

export const hasRealLogs: boolean = existsSync(FILE);

export interface LoggedRun {
  date: Day;
  distanceM: number;
  durationS: number;
  avgHr?: number | undefined;
  ascentM?: number | undefined;
  race: boolean;
}

export interface Runner {
  id: string;
  /** Oldest first. */
  runs: LoggedRun[];
}

const unknownWhenEmpty = z.string().transform((text) => (text === "" ? undefined : Number(text)));
const rowShape = z.object({
  runner: z.string(),
  date: z.string(),
  distance_m: z.coerce.number(),
  moving_s: z.coerce.number(),
  avg_hr: unknownWhenEmpty,
  elevation_gain_m: unknownWhenEmpty,
  race: z.string(),
});

export function readRunners(): Runner[] {
  const { data } = Papa.parse(readFileSync(FILE, "utf8"), { header: true, skipEmptyLines: true });
  return [...groupBy(z.array(rowShape).parse(data), ({ runner }) => runner)].map(([id, rows]) => ({
    id,
    runs: rows.map((row) => ({
      date: row.date,
      distanceM: row.distance_m,
      durationS: row.moving_s,
      avgHr: row.avg_hr,
      ascentM: row.elevation_gain_m,
      race: row.race !== "",
    })),
  }));
}

/** The runs as a spreadsheet that import_files reads. */
export function csvOf(runs: readonly LoggedRun[]): string {
  const withHours = (durationS: number): string => formatClock(durationS).replace(/^\d+:\d+$/, "0:$&");
  return Papa.unparse({
    fields: ["Date", "Sport", "Distance (km)", "Duration", "Avg HR", "Ascent (m)", "Race"],
    data: runs.map(({ date, distanceM, durationS, avgHr, ascentM, race }) => [
      date,
      "Run",
      (distanceM / KM_M).toFixed(4),
      withHours(durationS).replace(/:(\d):/, ":0$1:"),
      avgHr ?? "",
      ascentM ?? "",
      race ? "yes" : "",
    ]),
  });
}
