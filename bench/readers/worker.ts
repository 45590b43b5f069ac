import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createCoach } from "../../src/app.ts";
import { range } from "../../src/domain/measures/numbers.ts";
import { callTool } from "../../src/tools/wrapper.ts";
import { fuzzCourses } from "../../test/readers/fuzz-courses.ts";
import { fuzzNotation } from "../../test/readers/fuzz-notation.ts";
import { fuzzTables, SAVED_AS } from "../../test/readers/fuzz-tables.ts";
import { describeAthlete, NOW } from "../../test/readers/reader-athlete.ts";
import { cpuMs, type Trial } from "../../test/readers/trial.ts";
import { NOTATIONS } from "../../test/readers/workout-texts.ts";
import { frontendOnto } from "../../test/support/frontend.ts";
import { callers } from "../../test/support/replies.ts";
import type { Measurement } from "../benchmark.ts";
import { thisCore } from "../every-core.ts";
import { growth } from "./growth.ts";
import { pumpArguments, pumpFiles, pumpPages } from "./pumping.ts";

const SEEDS = Number(process.env.FUZZ_SEEDS ?? 200);
const LONGEST_MS = 500;
/** In step is 10, and by the square is 100. Sorting and collecting garbage add a little. */
const MOST_TIMES = 20;

const { folder, shareOf } = thisCore();
mkdirSync(folder);
const env = { STRIDEBOOK_HOME: join(folder, "home"), STRIDEBOOK_PLANS: join(folder, "plans"), STRIDEBOOK_NOW: NOW };
const coach = await createCoach({ env, cwd: folder });
const { call } = callers((tool, args) => callTool(frontendOnto(coach, folder, env), tool, args));
await describeAthlete({ call });
const workouts = [5, 7, 9].map((day) => ({ date: `2027-01-0${day}`, text: "8km @E" }));
await call("apply_plan", { proposal_id: (await call("propose_plan", { workouts })).proposal_id });
await call("add_journal_entry", { text: "The towpath is flooded" });

const report = (measurement: Measurement) => process.send?.(measurement);

async function reportTrial(name: string, { inputs, accepted, faults, slowest }: Trial): Promise<void> {
  // Again, since the first time may have loaded or compiled the reader.
  const startedMs = cpuMs();
  await (async () => slowest.again())().catch(() => undefined);
  const ms = Math.round(Math.min(slowest.ms, cpuMs() - startedMs));
  const count = (kind: string): number => faults.filter((fault) => fault.kind === kind).length;
  const examples = faults.slice(0, 3).map(({ input, what }) => `; ${what} in ${JSON.stringify(input.slice(0, 200))}`);
  report({
    name,
    figure: `${count("crash")} crashes and ${count("dropped")} dropped words in ${inputs} inputs, ${accepted} of them read; the slowest took ${ms} ms${examples.join("")}`,
    target: `none, and under ${LONGEST_MS} ms`,
    met: faults.length === 0 && ms < LONGEST_MS,
  });
}

const seeds = (share = 1, from = 0): number[] => range(Math.ceil(SEEDS * share)).map((seed) => from + seed);
const TRIALS: [string, () => Promise<Trial>][] = [
  ...Object.keys(NOTATIONS).map((name) => [`${name} notation`, () => fuzzNotation(coach, name, seeds())]),
  ...Object.keys(SAVED_AS).map((format, at) => [
    `plans in ${format}`,
    () => fuzzTables(coach, format, seeds(1 / 4, at * SEEDS)),
  ]),
  ["courses and stations", () => fuzzCourses({ call, folder }, seeds(1 / 3))],
  ["text files with one stretch repeated", () => pumpFiles(seeds(1 / 20, 1))],
  ["notebook pages with one stretch repeated", () => pumpPages(coach, seeds(1 / 10))],
  ["long tool arguments", pumpArguments],
];

for await (const { name, smallMs, largeMs } of growth(coach, shareOf))
  report({
    name: `ten times ${name}`,
    figure: `${(largeMs / smallMs).toFixed(1)} times as long (${largeMs.toFixed(1)} ms against ${smallMs.toFixed(2)})`,
    target: `at most ${MOST_TIMES} times`,
    met: largeMs <= MOST_TIMES * smallMs,
  });
for (const [name, run] of shareOf(TRIALS)) await reportTrial(name, await run());
coach.store.close();
