import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readRunners } from "../real-logs.ts";
import { raceOf, replaySeason } from "./replay-season.ts";

const [scratch = "", ...ids] = process.argv.slice(2);
const diaries = process.env.REPLAY_DIARIES;

for (const runner of readRunners().filter(({ id }) => ids.includes(id))) {
  const race = raceOf(runner);
  if (!race) continue;
  const folder = mkdtempSync(join(scratch, "replay"));
  const { diary, ...season } = await replaySeason(runner, race, folder);
  rmSync(folder, { recursive: true, force: true });
  if (diaries) {
    mkdirSync(diaries, { recursive: true });
    writeFileSync(join(diaries, `${runner.id}.txt`), `${diary.join("\n")}\n`);
  }
  process.send?.(season);
}
