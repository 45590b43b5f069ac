import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { getEnvironmentData } from "node:worker_threads";
import type { Pool } from "workerpool";
import type { Day } from "../../../src/domain/measures/calendar.ts";
import { sum } from "../../../src/domain/measures/numbers.ts";
import type { DecodedFile, FileImport, FoundFile, InputFile } from "../../../src/domain/ports/provider.ts";
import { failed } from "../formats.ts";
import { type Job, runJob } from "./job.ts";
import { MB } from "./limits.ts";
import { unpack } from "./walk.ts";

const MOST_WORKERS = 4;
/** A file that needs more than this ends its worker, and not the server. */
const LARGEST_HEAP_MB = 2048;

/** scripts/build.mjs puts the bundled worker beside every chunk. */
const WORKER = import.meta.url.endsWith(".ts") ? "./pool/from-source.mjs" : "./import-worker.js";

/** Worker threads for one import, started as they are needed. */
async function openPool(): Promise<Pool> {
  const { default: workerpool } = await import("workerpool");
  // On a gateway, one athlete's share is half.
  const cores = Math.ceil(availableParallelism() / (getEnvironmentData("decoding gives way") ? 2 : 1));
  return workerpool.pool(fileURLToPath(new URL(WORKER, import.meta.url)), {
    maxWorkers: Math.min(MOST_WORKERS, cores),
    workerType: "thread",
    workerThreadOpts: { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: LARGEST_HEAP_MB } },
  });
}

/** This much is decoded in about the time that a worker takes to start. */
const SMALL_IMPORT_BYTES = MB;
/** A worker gets its next task from this thread, and would stand idle while a batch is stored. So small files go together. */
const TASK = { files: 16, largestFileBytes: MB };
const GLANCES_A_TURN = 200;

export function openImport(
  files: readonly InputFile[],
  held: ReadonlySet<string> = new Set(),
  recentFrom?: Day,
): FileImport {
  let pool: Promise<Pool> | undefined;
  let isClosed = false;
  const unread = files.filter(({ stamp = "" }) => !held.has(stamp));
  const isSmallOnDisk = sum(unread, ({ onDisk }) => onDisk?.sizeBytes ?? 0) <= SMALL_IMPORT_BYTES;
  let inlineBytes = isSmallOnDisk ? SMALL_IMPORT_BYTES : 0;

  async function exec(jobs: Job[], onProgress?: (share: number) => void): Promise<DecodedFile[]> {
    if (isClosed) throw new Error("The import was stopped.");
    pool ??= openPool();
    return (await pool).exec("decode", [jobs], { on: onProgress });
  }

  let gathering: { jobs: Job[]; decoded: Promise<DecodedFile[]> } | undefined;
  /** A task takes the files that come before the next turn of the event loop. */
  function newTask(): NonNullable<typeof gathering> {
    const jobs: Job[] = [];
    const decoded = nextTurn().then(() => {
      if (gathering?.jobs === jobs) gathering = undefined;
      return exec(jobs);
    });
    return { jobs, decoded };
  }

  async function inWorker(job: Job, onProgress: (share: number) => void): Promise<DecodedFile> {
    const isSmall = "bytes" in job.body && job.body.bytes.length <= TASK.largestFileBytes;
    if (isSmall && (!gathering || gathering.jobs.length === TASK.files)) gathering = newTask();
    const task = isSmall ? gathering : undefined;
    const at = task ? task.jobs.push(job) - 1 : 0;
    return (await (task?.decoded ?? exec([job], onProgress)))[at] ?? failed(job.name, "no result");
  }

  async function close(): Promise<void> {
    isClosed = true;
    await (await pool)?.terminate(true);
  }

  function decode(job: Job, onProgress: (share: number) => void = () => undefined): Promise<DecodedFile> {
    inlineBytes -= "bytes" in job.body ? job.body.bytes.length : job.body.sizeBytes;
    return (inlineBytes >= 0 ? runJob(job, onProgress) : inWorker(job, onProgress)).catch((error) =>
      failed(job.name, error),
    );
  }

  let passed = 0;
  async function goesOn(): Promise<boolean> {
    if (++passed % GLANCES_A_TURN === 0) await nextTurn();
    return !isClosed;
  }

  async function* found(): AsyncGenerator<FoundFile> {
    const recentFromS = recentFrom ? Date.parse(recentFrom) / 1000 : 0;
    for await (const unpacked of unpack(files, { held, recentFromS, goesOn })) {
      if ("error" in unpacked) {
        yield { ...unpacked, heldBytes: 0, decode: async () => failed(unpacked.name, unpacked.error) };
        continue;
      }
      const { body, hint, ...file } = unpacked;
      const heldBytes = "bytes" in body ? body.bytes.length : 0;
      yield { ...file, heldBytes, decode: (options, on) => decode({ name: file.name, body, hint, options }, on) };
    }
  }

  return { files: found(), close };
}
