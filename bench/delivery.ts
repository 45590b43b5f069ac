import type { Benchmark } from "./benchmark.ts";
import type { Broken } from "./delivery-worker.ts";
import { onEveryCore } from "./every-core.ts";

export const delivery: Benchmark = {
  name: "delivery",
  async run(scratch) {
    const all = await onEveryCore<Broken>(new URL("delivery-worker.ts", import.meta.url), scratch);
    return [...new Set(all.map(({ name }) => name))].sort().map((name) => {
      const runs = all.filter((run) => run.name === name);
      const faults = runs.flatMap((run) => run.faults);
      return {
        name: `${name}: wrong calendars after a 503, reset, hang or kill, before and after each of ${runs[0]?.requests} requests`,
        figure: [`${faults.length} in ${runs.length} runs`, ...faults.slice(0, 3)].join("; "),
        target: "none",
        met: faults.length === 0,
      };
    });
  },
};
