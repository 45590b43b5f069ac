import { join } from "node:path";
import fc from "fast-check";
import { ACTS, killRange } from "../test/faults/kills.ts";
import { thisCore } from "./every-core.ts";

export interface Kill {
  act: string;
  faults: string[];
  wasConfirmed: boolean;
  wasInTransaction: boolean;
}

const KILLS = Number(process.env.KILLS ?? 200);

const { folder, shareOf } = thisCore();
const acts = Object.entries(ACTS);
const ranges = new Map();
for (const [seed, [name, act]] of shareOf([...acts.entries()])) {
  if (!ranges.has(act.athlete)) ranges.set(act.athlete, await killRange(join(folder, String(seed)), act.athlete));
  const kill = await ranges.get(act.athlete)(act);
  for (const thousandths of fc.sample(fc.noBias(fc.nat(1000)), { seed, numRuns: Math.ceil(KILLS / acts.length) }))
    process.send?.({ act: name, ...(await kill(thousandths / 1000)) } satisfies Kill);
}
