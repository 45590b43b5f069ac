import fc from "fast-check";
import { ACTS, killRange } from "../test/faults/kills.ts";
import type { Benchmark, Measurement } from "./benchmark.ts";

const KILLS_AN_ACT = 50;

/** SIGKILL to the built server while it writes. The store and the notebook are then held against an undisturbed run. */
export const faults: Benchmark = {
  name: "faults",
  run: (scratch): Promise<Measurement[]> =>
    Promise.all(
      Object.entries(ACTS).map(async ([name, act], seed) => {
        const kill = await (await killRange(`${scratch}/${seed}`))(act);
        const kills = [];
        for (const thousandths of fc.sample(fc.noBias(fc.nat(1000)), { seed, numRuns: KILLS_AN_ACT }))
          kills.push(await kill(thousandths / 1000));
        const failed = kills.filter((one) => one.faults.length > 0);
        const open = kills.filter((one) => one.wasInTransaction).length;
        const confirmed = kills.filter((one) => one.wasConfirmed).length;
        const causes = [...new Set(failed.flatMap((one) => one.faults))].map((cause) => `; ${cause}`).join("");
        return {
          name: `kills while ${name}`,
          figure: `${failed.length} of ${kills.length} did harm (${open} inside a transaction, ${confirmed} after the reply)${causes}`,
          target: "none",
          met: failed.length === 0,
        };
      }),
    ),
};
