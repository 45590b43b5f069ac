import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import type { DecodedFile } from "../../../../src/domain/provider.ts";
import type { Job } from "../job.ts";
import type { WorkerMessage } from "./worker.ts";

interface Task {
  job: Job;
  onProgress(share: number): void;
  resolve(decoded: DecodedFile): void;
  reject(error: unknown): void;
}

interface Hand {
  worker: Worker;
  tasks: Task[];
}

const MOST_WORKERS = 4;
/** A worker has its next jobs at hand, so that it does not wait while the main thread stores. */
const JOBS_AT_HAND = 4;
/** A file that needs more than this ends its worker, and not the server. */
const LARGEST_HEAP_MB = 2048;

function startWorker(): Worker {
  const options = { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: LARGEST_HEAP_MB } };
  if (import.meta.url.endsWith(".ts")) return new Worker(new URL("./from-source.mjs", import.meta.url), options);
  // scripts/build.mjs puts it beside every chunk.
  return new Worker(join(dirname(fileURLToPath(import.meta.url)), "import-worker.js"), options);
}

/** Worker threads for one import, started as they are needed. */
export class Pool {
  readonly #size = Math.min(MOST_WORKERS, availableParallelism());
  readonly #waiting: Task[] = [];
  #hands: Hand[] = [];
  #isClosed = false;

  run(job: Job, onProgress: Task["onProgress"]): Promise<DecodedFile> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ job, onProgress, resolve, reject });
      this.#deal();
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#hands.map(({ worker }) => worker.terminate()));
    this.#deal();
  }

  #deal(): void {
    if (this.#isClosed) for (const task of this.#waiting.splice(0)) task.reject(new Error("The import was stopped."));
    for (let [task] = this.#waiting; task; [task] = this.#waiting) {
      const [idlest] = this.#hands.toSorted((a, b) => a.tasks.length - b.tasks.length);
      const hand = !idlest || (idlest.tasks.length > 0 && this.#hands.length < this.#size) ? this.#hire() : idlest;
      if (hand.tasks.length >= JOBS_AT_HAND) return;
      hand.tasks.push(task);
      hand.worker.postMessage(task.job);
      this.#waiting.shift();
    }
  }

  #hire(): Hand {
    const hand: Hand = { worker: startWorker(), tasks: [] };
    let fault: unknown = new Error("Its reader stopped.");
    hand.worker.on("message", (message: WorkerMessage) => {
      if (typeof message === "number") return hand.tasks[0]?.onProgress(message);
      hand.tasks.shift()?.resolve(message);
      this.#deal();
    });
    hand.worker.on("error", (error) => {
      fault = error;
    });
    hand.worker.on("exit", () => {
      // Only the file that it was reading is to blame.
      hand.tasks.shift()?.reject(fault);
      this.#waiting.unshift(...hand.tasks);
      this.#hands = this.#hands.filter((other) => other !== hand);
      this.#deal();
    });
    this.#hands.push(hand);
    return hand;
  }
}
