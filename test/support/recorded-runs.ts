import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type FitActivity, fitFile, steady } from "../fixtures/fit.ts";
import { testCoach } from "./coach.ts";

export const running = (minutes: number, paceSPerKm: number, hr: number) =>
  steady(Math.round(minutes * 60), { speedMPerS: 1000 / paceSPerKm, hr, cadenceSpm: 166 });

export const standing = (minutes: number) => steady(minutes * 60, { speedMPerS: 0, hr: 120, cadenceSpm: 0 });

/** An athlete with a watch, on Friday 2026-04-24. */
export async function watchWearer() {
  const athlete = await testCoach();
  const { call, folder, plansFolder } = athlete;
  await call("update_athlete", { timezone: "UTC", max_hr: 190, resting_hr: 50, threshold_hr: 168 });
  let files = 0;
  return {
    ...athlete,
    /** Writes a recording, and returns its path. */
    record(activity: FitActivity, serialNumber = 1) {
      files += 1;
      writeFileSync(join(folder, `${files}.fit`), fitFile(activity, { serialNumber }));
      return `${files}.fit`;
    },
    /** Writes an activity list whose rows are `date and time,km,time`, and returns its path. */
    list(...rows: string[]) {
      writeFileSync(
        join(folder, "list.csv"),
        ["Activity Type,Date,Distance,Time,Title", ...rows.map((row) => `Running,${row},`)].join("\n"),
      );
      return "list.csv";
    },
    load: (...paths: string[]) => call("import_files", { paths, distance_unit: "km" }),
    note: (name: string) => readFileSync(join(plansFolder, "activities", name), "utf8"),
  };
}
