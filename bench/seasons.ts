import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { highest, median, range } from "../src/domain/measures/numbers.ts";
import { WORKER_FLAGS } from "../test/support/node-flags.ts";
import type { Benchmark, Measurement } from "./benchmark.ts";
import type { Lived } from "./seasons-worker.ts";

const SEASONS = Number(process.env.SEASONS ?? 200);

async function measure(scratch: string): Promise<Measurement[]> {
  const lived: Lived[] = [];
  const workers = availableParallelism();
  await Promise.all(
    range(workers).map((worker) => {
      const seeds = range(SEASONS).filter((seed) => seed % workers === worker);
      const child = fork(new URL("seasons-worker.ts", import.meta.url), [scratch, ...seeds.map(String)], {
        execArgv: [...process.execArgv, ...WORKER_FLAGS],
      });
      child.on("message", (season: Lived) => {
        lived.push(season);
        console.error(`  ${lived.length} of ${SEASONS} ${season.faults[0] ?? ""}`);
      });
      return once(child, "exit");
    }),
  );
  const faulty = lived.filter(({ faults }) => faults.length > 0).length;
  const repairsAMonth = lived.map(({ repairs, days }) => (28 * repairs) / Math.max(1, days));
  return [
    {
      name: "seasons with a fault on any day",
      figure: `${faulty} of ${lived.length}; a repair was offered ${median(repairsAMonth)?.toFixed(1)} times in 28 days (median; ${highest(repairsAMonth, Number).toFixed(1)} at most)`,
      target: "none",
      met: faulty === 0 && lived.length === SEASONS,
    },
  ];
}

export const seasons: Benchmark = { name: "seasons", run: measure };
