import { polarCsvReader } from "./brands/polar-csv.ts";
import { garminCsvReader } from "./garmin-csv/read.ts";
import { TABLE_LAYOUTS } from "./layouts/index.ts";
import { recogniseLayout } from "./layouts/layout.ts";
import { setLogReader } from "./logs/sets/read.ts";
import { logReader } from "./logs/sheet/read.ts";
import type { Reader, Recognised } from "./reading.ts";
import { garminJsonReader } from "./vendors/garmin-json.ts";
import { intervalsActivitiesReader, intervalsWellnessReader } from "./vendors/intervals-csv.ts";
import { stravaReader } from "./vendors/strava-csv.ts";

type Formats = Record<string, (text: string, fileName: string, sheetName?: string) => Reader | undefined>;

const VENDOR_TABLES: Formats = {
  "Garmin Connect's Activities.csv": garminCsvReader,
  "Polar's session CSV": polarCsvReader,
  "Strava's activities.csv": stravaReader,
  "Intervals.icu's activities CSV": intervalsActivitiesReader,
  "Intervals.icu's wellness CSV": intervalsWellnessReader,
};

/** The hand-kept log is last, since it takes any table. */
const OTHER_FORMATS: Formats = {
  "Garmin's account export": garminJsonReader,
  "Strong's CSV export": (text) => setLogReader(text, "Strong"),
  "Hevy's CSV export": (text) => setLogReader(text, "Hevy"),
  "a training log (CSV, TSV, Markdown or .xlsx) whose header names a date and a distance or duration": logReader,
};

export function recogniseTable(text: string, fileName: string, sheetName?: string): Recognised | undefined {
  const isMarkup = /^\s*(<|\[\s*[{\]]|\{)/.test(text);
  const declared = isMarkup ? undefined : recogniseLayout(text, TABLE_LAYOUTS);
  if (declared) return declared;
  for (const [format, readerOf] of Object.entries({ ...(!isMarkup && VENDOR_TABLES), ...OTHER_FORMATS })) {
    const read = readerOf(text, fileName, sheetName);
    if (read) return { format, read };
  }
  return undefined;
}
