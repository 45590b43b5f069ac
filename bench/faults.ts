import { ACTS } from "../test/faults/kills.ts";
import type { Benchmark, Measurement } from "./benchmark.ts";
import { onEveryCore } from "./every-core.ts";
import type { Kill } from "./faults-worker.ts";

function measurement(name: string, kills: readonly Kill[]): Measurement {
  const failed = kills.filter((one) => one.faults.length > 0);
  const open = kills.filter((one) => one.wasInTransaction).length;
  const confirmed = kills.filter((one) => one.wasConfirmed).length;
  const causes = [...new Set(failed.flatMap((one) => one.faults))].map((cause) => `; ${cause}`).join("");
  return {
    name,
    figure: `${failed.length} of ${kills.length} did harm (${open} inside a transaction, ${confirmed} after the reply)${causes}`,
    target: "none",
    met: kills.length > 0 && failed.length === 0,
  };
}

/** SIGKILL to the built server while it writes. The store and the notebook are then held against an undisturbed run. */
export const faults: Benchmark = {
  name: "faults",
  async run(scratch) {
    const kills = await onEveryCore<Kill>(new URL("faults-worker.ts", import.meta.url), scratch);
    const during = (name: string): Kill[] => kills.filter(({ act }) => act === name);
    return [
      ...Object.keys(ACTS).map((name) => measurement(`kills while ${name}`, during(name))),
      measurement("all kills", kills),
    ];
  },
};
