import { existsSync, readFileSync } from "node:fs";
import Papa from "papaparse";
import { z } from "zod";
import { type Source, sourceOf } from "../../sports/running/fitness/prediction.ts";
import { vdotOf } from "../../sports/running/fitness/vdot.ts";
import { HALF_MARATHON_M, KM_M, MARATHON_M } from "../../src/domain/measures/units.ts";
import { samplePath } from "../../test/support/samples.ts";

const FILE = samplePath("science/race-pairs-train.csv");
const COLUMNS = { k5: 5000, k10: 10_000, half: HALF_MARATHON_M, marathon: MARATHON_M };

export const hasRacePairs: boolean = existsSync(FILE);

/** One race of one runner, to be forecast from their others. */
export interface Case {
  runner: number;
  /** `adjusted` times are the study's own, corrected to an average course. `raw` ones are as reported. */
  times: "adjusted" | "raw";
  toM: number;
  actualS: number;
  weeklyM: number;
  sources: Source[];
}

export function readCases(times: Case["times"]): Case[] {
  const { data } = Papa.parse(readFileSync(FILE, "utf8"), { header: true, skipEmptyLines: true });
  const rows = z.array(z.record(z.string(), z.coerce.number())).parse(data);
  return rows.flatMap((row, runner) => {
    const races = Object.entries(COLUMNS).flatMap(([name, distanceM]) => {
      const durationS = row[times === "raw" ? `${name}_s` : `${name}_adj_s`];
      return durationS ? [{ distanceM, durationS }] : [];
    });
    if (races.length < 2) return [];
    return races.map((race) => ({
      runner,
      times,
      toM: race.distanceM,
      actualS: race.durationS,
      weeklyM: (row.typical_km_week ?? 0) * KM_M,
      sources: races
        .filter((other) => other !== race)
        .map((other) => sourceOf(vdotOf(other), other.distanceM, race.distanceM)),
    }));
  });
}
