import { Refusal } from "../../domain/refusal.ts";
import type { Member } from "../registry.ts";
import type { Order, Outcome, Part, Report, Setup, Start } from "./messages.ts";
import { type Load, membersAt, nextPlacing, type Waiting } from "./placing.ts";
import { busy, overShare, shuttingDown, tooLong, workerFailed } from "./unserved.ts";
import { Overrun, type WorkerProcess } from "./worker-process.ts";

/** For one member, running or waiting. A chat app sends a few at once. */
const MOST_REQUESTS = 16;
/** A client gives up after about a minute, and should first hear that the gateway is busy. */
const LONGEST_WAIT_MS = 30_000;
/** For a job, or for one turn of an import that has outlasted its call. */
const LONGEST_RUN_MS = 300_000;
const LOOK_AGAIN_MS = 20;
const START_OR_STOP_MS = 60_000;

export interface JobOptions {
  isLong?: boolean;
  /** A job that is still waiting is dropped, and resolves to nothing. */
  signal?: AbortSignal;
  onPart?(part: Part, isLast: boolean): void;
}

interface Job extends Waiting, Pick<JobOptions, "onPart"> {
  member: Member;
  order: Start;
  patience: NodeJS.Timeout;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

interface Worker extends Load {
  process: WorkerProcess;
  jobs: Map<number, Job>;
  unsent: Order[];
  /** Set while it starts, or takes a turn. */
  task?: Promise<void>;
}

interface Surroundings {
  setup: Setup;
  startProcess(): WorkerProcess;
  wrote(member: Member): void;
  log(line: string): void;
}

/** Runs each member's jobs on one worker at a time. Workers start as they are needed, with one to spare. */
export function workerPool({ setup, startProcess, wrote, log }: Surroundings) {
  const mostWorkers = setup.config.workers;
  /** The one that has gone longest without a job comes first, so that homes spread and every worker stays warm. */
  const workers = new Set<Worker>();
  const queue = new Set<Job>();
  const openIn = new Map<string, { worker: Worker; member: Member }>();
  let lookingAgain: NodeJS.Timeout | undefined;
  let [lastId, isClosing] = [0, false];

  function unqueue(job: Job): Job {
    clearTimeout(job.patience);
    queue.delete(job);
    return job;
  }

  function lose(worker: Worker, error?: unknown): void {
    const isOverrun = error instanceof Overrun;
    log(isOverrun ? "a worker ran too long, and was ended" : "a worker failed");
    workers.delete(worker);
    for (const [id, open] of openIn) if (open.worker === worker) openIn.delete(id);
    for (const job of worker.jobs.values()) job.reject(isOverrun ? tooLong(LONGEST_RUN_MS) : workerFailed());
  }

  function engage(worker: Worker, task: Promise<void>): void {
    worker.task = task
      .catch((error: unknown) => lose(worker, error))
      .then(() => {
        worker.task = undefined;
        dispatch();
      });
  }

  function addWorker(): void {
    const process = startProcess();
    const worker: Worker = { process, jobs: new Map(), unsent: [], importing: [], keeping: [], isWaiting: false };
    workers.add(worker);
    const started = process.setUp(setup, START_OR_STOP_MS).then(
      (pid) => log(`a worker started, as process ${pid}`),
      (error: unknown) => {
        // Each failed start costs a job, so that a worker that cannot start is not tried without end.
        const [oldest] = queue;
        if (oldest && workers.size === 1) unqueue(oldest).reject(workerFailed());
        throw error;
      },
    );
    engage(worker, started);
  }

  function settle({ resolve, reject }: Job, outcome: Outcome): void {
    if ("refusal" in outcome) reject(new Refusal(outcome.refusal.code, outcome.refusal.message, outcome.refusal.fix));
    else if ("defect" in outcome) {
      log(`defect ${outcome.defect}`);
      reject(new Error("An errand failed in its worker."));
    } else resolve(outcome.result);
  }

  function hear(worker: Worker, { news, importing, keeping, isWaiting, ...report }: Report): void {
    Object.assign(worker, { importing, keeping, isWaiting });
    for (const line of report.log) log(line);
    for (const member of report.wrote) wrote(member);
    for (const { id, part, outcome } of news) {
      const job = worker.jobs.get(id);
      if (part) job?.onPart?.(part, outcome !== undefined);
      if (!job || !outcome) continue;
      worker.jobs.delete(id);
      settle(job, outcome);
    }
  }

  function takeTurn(worker: Worker): void {
    const nowMs = performance.now();
    const oldestMs = Math.min(nowMs, ...[...worker.jobs.values()].map(({ sinceMs }) => sinceMs));
    const turn = worker.process.turn(worker.unsent.splice(0), oldestMs + LONGEST_RUN_MS - nowMs);
    engage(
      worker,
      turn.then((report) => hear(worker, report)),
    );
  }

  function release({ id }: Member): void {
    const open = openIn.get(id);
    openIn.delete(id);
    open?.worker.unsent.push({ act: "release", member: open.member });
  }

  function place(job: Job, worker: Worker): void {
    const { member, order } = unqueue(job);
    if (openIn.get(member.id)?.worker !== worker) release(member);
    openIn.set(member.id, { worker, member });
    job.sinceMs = performance.now();
    worker.jobs.set(order.id, job);
    worker.unsent.push(order);
    workers.delete(worker);
    workers.add(worker);
    takeTurn(worker);
  }

  function dispatch(): void {
    const free = (): Worker[] => [...workers].filter(({ task }) => !task);
    for (const worker of free()) if (worker.process.hasDied()) lose(worker);
    const hadJobs = queue.size > 0;
    while (queue.size > 0) {
      const scene = { queue: [...queue], workers: [...workers], openIn, mostWorkers, nowMs: performance.now() };
      const next = nextPlacing(free(), scene);
      if (!next) break;
      place(next.job, next.worker);
    }
    for (const worker of free()) if (worker.unsent.length > 0 || isInUse(worker)) takeTurn(worker);
    if (hadJobs && workers.size < mostWorkers && [...workers].every((one) => membersAt(one).length > 0)) addWorker();
    // A free worker may have held back for a call that turns out to be slow.
    clearTimeout(lookingAgain);
    if (queue.size > 0 && free().length > 0) lookingAgain = setTimeout(dispatch, LOOK_AGAIN_MS);
  }

  /** On closing, an import that has outlasted its call is stopped and not waited for. */
  function isInUse(worker: Worker): boolean {
    return worker.jobs.size > 0 || (worker.importing.length > 0 && !isClosing);
  }

  function abort(job: Job): void {
    if (queue.has(job)) unqueue(job).resolve(undefined);
    const { id } = job.order;
    for (const worker of workers) if (worker.jobs.has(id)) worker.unsent.push({ act: "abort", id });
  }

  addWorker();
  return {
    /** Rejects with an `Unserved` when the job was not run, or not to its end. */
    run(errand: Omit<Start, "act" | "id">, { isLong = false, signal, onPart }: JobOptions = {}): Promise<unknown> {
      const { member } = errand;
      const theirs = [...queue, ...(openIn.get(member.id)?.worker.jobs.values() ?? [])].filter(
        (job) => job.member.id === member.id,
      );
      if (isClosing) return Promise.reject(shuttingDown());
      if (theirs.length >= MOST_REQUESTS) return Promise.reject(overShare(MOST_REQUESTS));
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
      for (const { member } of openIn.values()) if (isGone(member)) release(member);
      dispatch();
    },
    /** Refuses the jobs that wait, lets those under way finish, and ends every worker. */
    async close(): Promise<void> {
      isClosing = true;
      for (const job of queue) unqueue(job).reject(shuttingDown());
      await Promise.all(
        [...workers].map(async (worker) => {
          while (worker.task) await worker.task;
          if (workers.delete(worker)) await worker.process.stop(START_OR_STOP_MS);
        }),
      );
    },
  };
}
