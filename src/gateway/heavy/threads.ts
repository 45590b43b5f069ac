import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { Refusal } from "../../domain/refusal.ts";
import { packageRoot } from "../../package.ts";
import type { Call } from "../../tools/tool.ts";
import type { GatewayConfig } from "../config.ts";
import type { Member } from "../registry.ts";
import type { HeavyJob, Order, Outcome, Report } from "./job.ts";

export type RunHeavy = (job: HeavyJob, progress?: Call["progress"]) => Promise<object>;

/** Calls `use` once there is room for a thread, in the order of asking. */
export type Threads = <Result>(member: Member, use: (run: RunHeavy) => Promise<Result>) => Promise<Result>;

/** Each has a heap of its own. With two, one long export keeps no other athlete's waiting. */
const MOST_THREADS = 2;
/** A home that needs more than this ends its thread, and not the gateway. */
const LARGEST_HEAP_MB = 2048;

/** It settles only when the thread has ended, and so has let go of the home's files. */
function inThread(order: Order, progress?: Call["progress"]): Promise<object> {
  return new Promise((resolve, reject) => {
    let outcome: Outcome | undefined;
    let fault: unknown = new Error("Its thread stopped.");
    new Worker(join(packageRoot, "dist", "gateway-worker.js"), {
      workerData: order,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: LARGEST_HEAP_MB },
    })
      .on("message", (report: Report) => {
        if ("progress" in report) progress?.(...report.progress);
        else outcome = report;
      })
      .on("error", (error) => {
        fault = error;
      })
      .on("exit", () => {
        if (!outcome) reject(fault);
        else if ("result" in outcome) resolve(outcome.result);
        else reject(new Refusal(outcome.refusal.code, outcome.refusal.message, outcome.refusal.fix));
      });
  });
}

export function heavyThreads(given: GatewayConfig, origin: string): Threads {
  // `process.env` itself cannot be sent to a thread.
  const config = { ...given, env: { ...given.env } };
  const waiting: (() => void)[] = [];
  let free = MOST_THREADS;
  return async (member, use) => {
    if (free > 0) free -= 1;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await use((job, progress) => inThread({ config, origin, member, job }, progress));
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free += 1;
    }
  };
}
