import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { median, range, sum } from "../../src/domain/measures/numbers.ts";
import { startGateway, workersOf } from "../../test/gateway/harness.ts";
import { BENCH_TODAY } from "../athlete.ts";
import type { Benchmark, Measurement } from "../benchmark.ts";
import { type Caller, club } from "./club.ts";
import { longWork } from "./long-work.ts";

const [ATHLETES, AT_A_TIME, LONE_RUNS] = [200, 20, 41];
/** Between the check-ins that look for a stall. A stall that matters lasts several times as long. */
const PROBE_GAP_MS = 25;

/** The sum of what each process holds now, or of each one's peak. Node's own code is shared, and counts once. */
function memoryMb(pids: readonly unknown[], of: "VmRSS" | "VmHWM"): number {
  const statuses = pids.map((pid) => readFileSync(`/proc/${pid}/status`, "utf8"));
  const each = (field: string): number[] =>
    statuses.map((status) => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
  const shared = each("RssFile");
  return sum(each(of), (mb) => mb) - sum(shared, (mb) => mb) + Math.max(...shared);
}

async function measure(scratch: string): Promise<Measurement[]> {
  const home = join(scratch, "home");
  const gateway = await startGateway({
    STRIDEBOOK_HOME: home,
    STRIDEBOOK_NOW: `${BENCH_TODAY}T05:00:00Z`,
    STRIDEBOOK_GATEWAY_RATE: "100000",
  });
  let errors = 0;
  const sampledMb: number[] = [];
  async function checkIn(call: Caller | undefined): Promise<number> {
    const started = performance.now();
    if (!(await call?.("check_in"))?.advice) errors++;
    return performance.now() - started;
  }
  async function crowd(athletes: readonly Caller[]): Promise<number> {
    const [waiting, timesMs] = [[...athletes], [] as number[]];
    await Promise.all(
      range(AT_A_TIME).map(async () => {
        while (waiting.length > 0) timesMs.push(await checkIn(waiting.pop()));
      }),
    );
    return timesMs.toSorted((a, b) => a - b)[Math.ceil(0.95 * timesMs.length) - 1] ?? 0;
  }
  /** The others check in, one after another, until the work ends. */
  async function waitsDuring(work: Promise<unknown>, others: readonly Caller[]): Promise<number[]> {
    const timesMs: number[] = [];
    const ended = work.then(() => true);
    do {
      timesMs.push(await checkIn(others[timesMs.length % others.length]));
      sampledMb.push(memoryMb(pids(), "VmRSS"));
    } while (!(await Promise.race([ended, sleep(PROBE_GAP_MS, false)])));
    return timesMs;
  }
  const pids = (): unknown[] => [gateway.pid, ...workersOf(gateway)];
  const memory = (when: string, mb: number): Measurement => ({
    name: `peak memory ${when} (Linux only)`,
    figure: `${mb.toFixed(0)} MB, with ${workersOf(gateway).length} workers`,
    target: "under 600 MB",
    met: mb < 600,
  });

  try {
    const works = longWork(scratch);
    const athletes = await club(ATHLETES, scratch, gateway.origin, join(home, "gateway"));
    const firstMs = await crowd(athletes);
    const loneTimesMs: number[] = [];
    for (const at of range(LONE_RUNS)) loneTimesMs.push(await checkIn(athletes[at]));
    const [loneMs, crowdMs] = [median(loneTimesMs) ?? 0, await crowd(athletes)];
    const times = (ms: number): string =>
      `${(ms / loneMs).toFixed(1)} times (${ms.toFixed(0)} ms against ${loneMs.toFixed(1)} ms)`;
    const measurements: Measurement[] = [
      {
        name: `95th percentile of ${ATHLETES} athletes, ${AT_A_TIME} at a time, against a lone check-in`,
        figure: `${times(crowdMs)}; ${times(firstMs)} when every home is opened for the first time`,
        target: "at most 15 times",
        met: crowdMs <= 15 * loneMs,
      },
      memory("during the check-ins", memoryMb(pids(), "VmHWM")),
    ];
    for (const busy of [athletes.slice(0, 1), athletes.slice(1, 3)])
      for (const { name, prepare, run } of works) {
        for (const call of busy) await prepare?.(call);
        const startedMs = performance.now();
        const waitsMs = await waitsDuring(Promise.all(busy.map(run)), athletes.slice(3));
        const [worstMs, tookS] = [Math.max(...waitsMs), (performance.now() - startedMs) / 1000];
        measurements.push({
          name: `another's worst wait during ${name}, by ${busy.length === 1 ? "one athlete" : "each of two"}`,
          figure: `${times(worstMs)}; median ${median(waitsMs)?.toFixed(0)} ms, of ${waitsMs.length} check-ins in ${tookS.toFixed(1)} s`,
          target: "at most 10 times",
          met: worstMs <= 10 * loneMs,
        });
      }
    return [
      ...measurements,
      memory("during the long work", Math.max(...sampledMb)),
      { name: "check-ins that failed", figure: String(errors), target: "none", met: errors === 0 },
    ];
  } finally {
    await gateway.stop();
  }
}

export const gateway: Benchmark = { name: "gateway", run: measure };
