import { join } from "node:path";
import workerpool from "workerpool";
import { isAlive } from "../../coach/lease.ts";
import { packageRoot } from "../../package.ts";
import type { Order, Report, Setup } from "./messages.ts";

const HEAP_FLAGS = [
  // A home that needs more ends its worker, and not the gateway.
  "--max-old-space-size=2048",
  // With V8's own growth a worker of 67 homes held 35 MB more, and was no faster.
  "--max-semi-space-size=4",
  "--heap-growing-percent=20",
  // The other cores have workers of their own. With four helper threads a call took a sixth more processor time.
  "--v8-pool-size=1",
  // For making room before an import.
  "--expose-gc",
];

const GLIBC_SETTINGS = {
  // It would keep freed memory in an arena for each thread.
  MALLOC_ARENA_MAX: "2",
  // It would raise both to the size of the largest block that it has freed, and then keep an import's buffers.
  MALLOC_MMAP_THRESHOLD_: String(2 ** 16),
  MALLOC_TRIM_THRESHOLD_: String(2 ** 21),
};

/** A task rejects when the process has died, or was killed for not answering within `withinMs`. */
export interface WorkerProcess {
  /** Resolves to the process's id. */
  setUp(setup: Setup, withinMs: number): Promise<number>;
  /** The pool tells of a death only during a task, so ask this before giving one. */
  hasDied(): boolean;
  turn(orders: Order[], withinMs: number): Promise<Report>;
  /** Closes its homes first. It never rejects. */
  stop(withinMs: number): Promise<void>;
}

export class Overrun extends Error {}

/**
 * A process and not a thread: it can be killed inside SQLite, its locks and leases end with it, and a driver that aborts
 * takes nothing else along. workerpool cannot direct a task to a worker, so each has a pool of its own.
 */
export function workerProcess(nodeFlags: readonly string[]): WorkerProcess {
  let pid: number | undefined;
  const killer = new AbortController();
  const pool = workerpool.pool(join(packageRoot, "dist", "gateway-worker.js"), {
    workerType: "process",
    maxWorkers: 1,
    forkOpts: {
      execArgv: [...HEAP_FLAGS, ...nodeFlags],
      env: { ...GLIBC_SETTINGS, ...process.env },
      signal: killer.signal,
      killSignal: "SIGKILL",
    },
  });
  async function exec<Result>(method: string, input: unknown, withinMs: number): Promise<Result> {
    const watchdog = setTimeout(() => killer.abort(), withinMs);
    try {
      return await pool.exec(method, [input]);
    } catch (error) {
      const isOverrun = killer.signal.aborted;
      killer.abort();
      throw isOverrun ? new Overrun() : error;
    } finally {
      clearTimeout(watchdog);
    }
  }
  return {
    async setUp(setup, withinMs) {
      pid = await exec<number>("setUp", setup, withinMs);
      return pid;
    },
    hasDied: () => pid !== undefined && !isAlive(pid),
    turn: (orders, withinMs) => exec("turn", orders, withinMs),
    async stop(withinMs) {
      await exec("close", undefined, withinMs)
        .then(() => pool.terminate())
        .catch(() => undefined);
    },
  };
}
