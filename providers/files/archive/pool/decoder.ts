import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { getEnvironmentData } from "node:worker_threads";
import type { Pool } from "workerpool";
import type { DecodedFile } from "../../../../src/domain/ports/provider.ts";
import { failed } from "../../formats.ts";
import { type Job, runJob } from "../job.ts";
import { MB } from "../limits.ts";

const MOST_WORKERS = 4;
/** A file that needs more than this ends its worker, and not the server. */
const LARGEST_HEAP_MB = 2048;
/** This much is decoded in about the time that a worker takes to start. */
const SMALL_IMPORT_BYTES = MB;
/** A worker gets its next task from this thread, and would stand idle while a batch is stored. So small files go together. */
const TASK = { files: 16, largestFileBytes: MB };

/** scripts/build.mjs puts the bundled worker beside every chunk. */
const WORKER = import.meta.url.endsWith(".ts") ? "./from-source.mjs" : "./import-worker.js";

type OnProgress = (share: number) => void;

export interface Decoder {
  /** Never rejects. */
  decode(job: Job, onProgress?: OnProgress): Promise<DecodedFile>;
  close(): Promise<void>;
}

async function openPool(startsAll = false): Promise<Pool> {
  const { default: workerpool } = await import("workerpool");
  // On a gateway, one athlete's share is half.
  const cores = Math.ceil(availableParallelism() / (getEnvironmentData("decoding gives way") ? 2 : 1));
  return workerpool.pool(fileURLToPath(new URL(WORKER, import.meta.url)), {
    maxWorkers: Math.min(MOST_WORKERS, cores),
    ...(startsAll && { minWorkers: "max" }),
    workerType: "thread",
    workerThreadOpts: { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: LARGEST_HEAP_MB } },
  });
}

function sizeOf({ body }: Job): number {
  return "bytes" in body ? body.bytes.length : body.sizeBytes;
}

/** Decodes one import's files: a few small ones in this thread, and any others in workers, started as they are needed. */
export function openDecoder(onDiskBytes: number, fileCount: number): Decoder {
  // Many files need every worker, and those can start while the files are put in order of date.
  const isLarge = onDiskBytes > SMALL_IMPORT_BYTES && fileCount >= MOST_WORKERS * TASK.files;
  let pool = isLarge ? openPool(true) : undefined;
  let isClosed = false;
  let sentBytes = 0;
  let gathering: { jobs: Job[]; decoded: Promise<DecodedFile[]> } | undefined;

  async function exec(jobs: Job[], onProgress?: OnProgress): Promise<DecodedFile[]> {
    if (isClosed) throw new Error("The import was stopped.");
    pool ??= openPool();
    return (await pool).exec("decode", [jobs], { on: onProgress });
  }

  /** A task takes the files that come before the next turn of the event loop. */
  function newTask(): NonNullable<typeof gathering> {
    const jobs: Job[] = [];
    const decoded = nextTurn().then(() => {
      if (gathering?.jobs === jobs) gathering = undefined;
      return exec(jobs);
    });
    return { jobs, decoded };
  }

  async function inWorker(job: Job, onProgress: OnProgress): Promise<DecodedFile> {
    const isSmall = "bytes" in job.body && job.body.bytes.length <= TASK.largestFileBytes;
    if (isSmall && (!gathering || gathering.jobs.length === TASK.files)) gathering = newTask();
    const task = isSmall ? gathering : undefined;
    const at = task ? task.jobs.push(job) - 1 : 0;
    return (await (task?.decoded ?? exec([job], onProgress)))[at] ?? failed(job.name, "no result");
  }

  return {
    decode(job, onProgress = () => undefined) {
      sentBytes += sizeOf(job);
      const isSmall = Math.max(onDiskBytes, sentBytes) <= SMALL_IMPORT_BYTES;
      return (isSmall ? runJob : inWorker)(job, onProgress).catch((error) => failed(job.name, error));
    },
    async close() {
      isClosed = true;
      await (await pool)?.terminate(true);
    },
  };
}
