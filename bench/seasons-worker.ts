import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { liveSeason } from "../test/seasons/season.ts";

export interface Lived {
  faults: string[];
  repairs: number;
  days: number;
}

const WEEKS = (process.env.SEASON_WEEKS ?? "6,8,12,6,8").split(",").map(Number);

const [scratch = "", ...seeds] = process.argv.slice(2);
for (const seed of seeds.map(Number)) {
  const folder = mkdtempSync(join(scratch, "season"));
  const { faults, repairs, diary } = await liveSeason(seed, WEEKS[seed % WEEKS.length] ?? 8, folder);
  rmSync(folder, { recursive: true, force: true });
  process.send?.({ faults, repairs, days: diary.length } satisfies Lived);
}
