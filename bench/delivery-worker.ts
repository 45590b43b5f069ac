import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import PQueue from "p-queue";
import { range } from "../src/domain/measures/numbers.ts";
import { packageRoot } from "../src/package.ts";
import { fakeGarmin } from "../test/fakes/garmin.ts";
import { fakeIntervals } from "../test/fakes/intervals.ts";
import { type Breakage, pendingDelivery, RUNNER, TRIATHLETE } from "../test/support/delivery-faults.ts";
import { SHORT_LIVED_FLAGS } from "../test/support/node-flags.ts";
import { thisCore } from "./every-core.ts";

export interface Broken {
  name: string;
  /** Of the undisturbed delivery. */
  requests: number;
  faults: string[];
}

const DELIVERIES = [
  ["garmin, runner", fakeGarmin, RUNNER],
  ["garmin, triathlete", fakeGarmin, TRIATHLETE],
  ["intervals, runner", fakeIntervals, RUNNER],
  ["intervals, triathlete", fakeIntervals, TRIATHLETE],
] as const;
/** A sample, for trying the benchmark: 10 breaks every tenth request. */
const EVERY = Number(process.env.BREAK_EVERY ?? 1);
/** One works while the other waits for the disk, or before a retry. */
const AT_ONCE = 2;

/** The built command makes the first attempt, and is killed while the request is in flight. */
function killedAt(at: number, after: boolean): Breakage {
  let kill: (() => void) | undefined;
  return {
    at,
    fault: { how: "hang", after, onFault: () => kill?.() },
    async attempt(env, proposalId) {
      const call = ["call", "apply_delivery", JSON.stringify({ proposal_id: proposalId })];
      const child = spawn(process.execPath, [...SHORT_LIVED_FLAGS, join(packageRoot, "dist/cli.js"), ...call], {
        env,
        stdio: "ignore",
      });
      kill = () => child.kill("SIGKILL");
      await once(child, "exit");
    },
  };
}

const { folder, shareOf } = thisCore();
mkdirSync(folder);
const places = [];
for (const [name, start, story] of DELIVERIES) {
  const deliver = await pendingDelivery(start, mkdtempSync(join(folder, "start")), story);
  const { requests, faults } = await deliver(mkdtempSync(join(folder, "whole")));
  if (faults.length > 0) throw new Error(`${name} is wrong with nothing broken: ${faults}`);
  async function run(breakage: Breakage): Promise<void> {
    const own = mkdtempSync(join(folder, "broken"));
    process.send?.({ name, requests, faults: (await deliver(own, breakage)).faults } satisfies Broken);
    rmSync(own, { recursive: true });
  }
  const broken = range(requests).filter((at) => at % EVERY === 0);
  places.push(...[false, true].flatMap((after) => broken.map((at) => ({ run, at, after }))));
}

// A hang waits out a real time-out. Each is left to wait once it hangs, and the other faults run meanwhile.
const hangs: Promise<void>[] = [];
for (const { run, at, after } of shareOf(places))
  await new Promise<void>((onFault) =>
    hangs.push(run({ at, fault: { how: "hang", after, onFault } }).finally(onFault)),
  );
const others = shareOf(places).flatMap(({ run, at, after }) => [
  () => run({ at, fault: { how: { status: 503 }, after } }),
  () => run({ at, fault: { how: "reset", after } }),
  () => run(killedAt(at, after)),
]);
await Promise.all([...hangs, new PQueue({ concurrency: AT_ONCE }).addAll(others)]);
