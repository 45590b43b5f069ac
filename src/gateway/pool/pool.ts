import type { Member } from "../registry.ts";
import type { Job, JobOptions } from "./job.ts";
import type { Setup, Start } from "./messages.ts";
import { membersAt, nextPlacing } from "./placing.ts";
import { type Listener, PooledWorker } from "./pooled-worker.ts";
import { busy, overShare, shuttingDown, workerFailed } from "./unserved.ts";
import type { WorkerProcess } from "./worker-process.ts";

/** For one member, running or waiting. A chat app sends a few at once. */
const MOST_REQUESTS = 16;
/** A client gives up after about a minute, and should first hear that the gateway is busy. */
const LONGEST_WAIT_MS = 30_000;
const LOOK_AGAIN_MS = 20;

interface Surroundings extends Omit<Listener, "onChange"> {
  setup: Setup;
  startProcess(): WorkerProcess;
}

/** Runs each member's jobs on one worker at a time. Workers start as they are needed, with one to spare. */
export function workerPool({ setup, startProcess, wrote, log }: Surroundings) {
  const mostWorkers = setup.config.workers;
  /** The one that has gone longest without a job comes first, so that homes spread and every worker stays warm. */
  let workers: PooledWorker[] = [];
  const queue = new Set<Job>();
  let lookingAgain: NodeJS.Timeout | undefined;
  let [lastId, isClosing] = [0, false];
  const free = (): PooledWorker[] => workers.filter(({ isFree }) => isFree);

  function unqueue(job: Job): Job {
    clearTimeout(job.patience);
    queue.delete(job);
    return job;
  }

  function addWorker(): void {
    workers.push(new PooledWorker(startProcess(), setup, { onChange: dispatch, wrote, log }));
  }

  function dropLostWorkers(): void {
    for (const worker of workers) worker.noticeDeath();
    // With no other worker, each failed start costs a job, so that starting is not tried without end.
    const [oldest] = queue;
    if (workers.length === 1 && workers[0]?.state === "never started" && oldest) unqueue(oldest).reject(workerFailed());
    workers = workers.filter(({ isGone }) => !isGone);
  }

  function place(job: Job, worker: PooledWorker): void {
    const others = workers.filter((other) => other !== worker);
    for (const other of others) other.release(job.member);
    workers = [...others, worker];
    worker.start(unqueue(job));
  }

  function dispatch(): void {
    dropLostWorkers();
    const hadJobs = queue.size > 0;
    while (queue.size > 0) {
      const next = nextPlacing(free(), { queue: [...queue], workers, mostWorkers, nowMs: performance.now() });
      if (!next) break;
      place(next.job, next.worker);
    }
    // On closing, an import that has outlasted its call is stopped and not waited for.
    for (const worker of workers) worker.carryOn({ withImports: !isClosing });
    if (hadJobs && workers.length < mostWorkers && workers.every((one) => membersAt(one).length > 0)) addWorker();
    // A free worker may have held back for a call that turns out to be slow.
    clearTimeout(lookingAgain);
    if (queue.size > 0 && free().length > 0) lookingAgain = setTimeout(dispatch, LOOK_AGAIN_MS);
  }

  function abort(job: Job): void {
    if (queue.has(job)) unqueue(job).resolve(undefined);
    for (const worker of workers) worker.abort(job);
  }

  addWorker();
  return {
    /** Rejects with an `Unserved` when the job was not run, or not to its end. */
    run(errand: Omit<Start, "act" | "id">, { isLong = false, signal, onPart }: JobOptions = {}): Promise<unknown> {
      const { member } = errand;
      const underWay = [...queue, ...workers.flatMap(({ jobs }) => [...jobs.values()])];
      if (isClosing) return Promise.reject(shuttingDown());
      if (underWay.filter((job) => job.member.id === member.id).length >= MOST_REQUESTS)
        return Promise.reject(overShare(MOST_REQUESTS));
      return new Promise((resolve, reject) => {
        const order: Start = { ...errand, act: "start", id: ++lastId };
        const patience = setTimeout(() => unqueue(job).reject(busy(LONGEST_WAIT_MS)), LONGEST_WAIT_MS);
        const sinceMs = performance.now();
        const job: Job = { member, order, isLong, onPart, sinceMs, overtaken: 0, patience, resolve, reject };
        queue.add(job);
        signal?.addEventListener("abort", () => abort(job));
        dispatch();
      });
    },
    /** Has these members' homes closed, wherever they are open. */
    releaseWhere(isGone: (member: Member) => boolean): void {
      for (const worker of workers)
        for (const member of worker.homes.values()) if (isGone(member)) worker.release(member);
      dispatch();
    },
    /** Refuses the jobs that wait, lets those under way finish, and ends every worker. */
    async close(): Promise<void> {
      isClosing = true;
      for (const job of queue) unqueue(job).reject(shuttingDown());
      await Promise.all(workers.map((worker) => worker.stop()));
    },
  };
}
