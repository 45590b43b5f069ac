import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { range } from "../src/domain/measures/numbers.ts";
import { packageRoot } from "../src/package.ts";
import type { FakeService } from "../test/fakes/fake.ts";
import { fakeGarmin } from "../test/fakes/garmin.ts";
import { fakeIntervals } from "../test/fakes/intervals.ts";
import { type Breakage, deliverThrough, RUNNER, type Story, TRIATHLETE } from "../test/support/delivery-faults.ts";
import type { Benchmark, Measurement } from "./benchmark.ts";

/** The built command makes the first attempt, and is killed while the request is in flight. */
function killedAt(at: number, after: boolean): Breakage {
  let kill: (() => void) | undefined;
  return {
    at,
    fault: { how: "hang", after, onFault: () => kill?.() },
    async attempt(env, proposalId) {
      const args = [
        join(packageRoot, "dist/cli.js"),
        "call",
        "apply_delivery",
        JSON.stringify({ proposal_id: proposalId }),
      ];
      const child = spawn(process.execPath, args, { env, stdio: "ignore" });
      kill = () => child.kill("SIGKILL");
      await once(child, "exit");
    },
  };
}

async function faultRun(
  start: () => Promise<FakeService>,
  name: string,
  story: Story,
  scratch: string,
): Promise<Measurement> {
  const run = async (breakage?: Breakage): ReturnType<typeof deliverThrough> =>
    deliverThrough(await start(), mkdtempSync(join(scratch, "delivery")), breakage, story);
  const { requests } = await run();
  const places = range(requests).flatMap((at) => [false, true].map((after) => ({ at, after })));
  const faults: string[] = [];
  for (const { at, after } of places) {
    const breakages: Breakage[] = [
      { at, fault: { how: { status: 503 }, after } },
      { at, fault: { how: "reset", after } },
      killedAt(at, after),
    ];
    for (const result of await Promise.all(breakages.map(run))) faults.push(...result.faults);
  }
  // Each of these waits out a real time-out, so they wait together.
  const hangs = await Promise.all(places.map(({ at, after }) => run({ at, fault: { how: "hang", after } })));
  faults.push(...hangs.flatMap((result) => result.faults));
  return {
    name: `${name}: wrong calendars after a 503, reset, hang or kill, before and after each of ${requests} requests`,
    figure: [`${faults.length} in ${places.length * 4} runs`, ...faults.slice(0, 3)].join("; "),
    target: "none",
    met: faults.length === 0,
  };
}

export const delivery: Benchmark = {
  name: "delivery",
  run: async (scratch) => [
    await faultRun(fakeIntervals, "intervals", RUNNER, scratch),
    await faultRun(fakeGarmin, "garmin", RUNNER, scratch),
    await faultRun(fakeIntervals, "intervals, triathlete", TRIATHLETE, scratch),
    await faultRun(fakeGarmin, "garmin, triathlete", TRIATHLETE, scratch),
  ],
};
