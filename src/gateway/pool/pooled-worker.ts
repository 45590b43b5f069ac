import { Refusal } from "../../domain/refusal.ts";
import type { Member } from "../registry.ts";
import type { Job } from "./job.ts";
import type { Order, Outcome, Report, Setup } from "./messages.ts";
import type { Load } from "./placing.ts";
import { tooLong, workerFailed } from "./unserved.ts";
import { Overrun, type WorkerProcess } from "./worker-process.ts";

/** For a job, or for one turn of an import that has outlasted its call. */
const LONGEST_RUN_MS = 300_000;
const START_OR_STOP_MS = 60_000;

/** What a worker tells its pool. */
export interface Listener {
  /** It has started, ended a turn or been lost. */
  onChange(): void;
  wrote(member: Member): void;
  log(line: string): void;
}

/** A worker as the pool sees it: its jobs, its homes, and the orders for its next turn. */
export class PooledWorker implements Load {
  readonly jobs = new Map<number, Job>();
  /** By id, the members whose home is open here. */
  readonly homes = new Map<string, Member>();
  importing: readonly string[] = [];
  keeping: readonly string[] = [];
  isWaiting = false;
  state: "starting" | "started" | "never started" | "ended" = "starting";
  readonly #process: WorkerProcess;
  readonly #listener: Listener;
  readonly #unsent: Order[] = [];
  /** Set while it starts, or takes a turn. */
  #task: Promise<void> | undefined;

  constructor(process: WorkerProcess, setup: Setup, listener: Listener) {
    this.#process = process;
    this.#listener = listener;
    this.#engage(process.setUp(setup, START_OR_STOP_MS), (pid) => {
      this.state = "started";
      listener.log(`a worker started, as process ${pid}`);
    });
  }

  get isFree(): boolean {
    return this.#task === undefined;
  }

  get isGone(): boolean {
    return this.state === "ended" || this.state === "never started";
  }

  /** A death during a task is noticed without this. */
  noticeDeath(): void {
    if (this.state === "started" && this.isFree && this.#process.hasDied()) this.#lose();
  }

  /** Only while it is free. */
  start(job: Job): void {
    job.sinceMs = performance.now();
    this.homes.set(job.member.id, job.member);
    this.jobs.set(job.order.id, job);
    this.#unsent.push(job.order);
    this.#takeTurn();
  }

  abort({ order: { id } }: Job): void {
    if (this.jobs.has(id)) this.#unsent.push({ act: "abort", id });
  }

  release({ id }: Member): void {
    const member = this.homes.get(id);
    this.homes.delete(id);
    if (member) this.#unsent.push({ act: "release", member });
  }

  /** Takes another turn, if it is free and has anything to do. */
  carryOn({ withImports }: { withImports: boolean }): void {
    const hasWork = this.#unsent.length > 0 || this.jobs.size > 0 || (withImports && this.importing.length > 0);
    if (this.isFree && hasWork) this.#takeTurn();
  }

  /** Waits until it is given no further turn. */
  async stop(): Promise<void> {
    while (this.#task) await this.#task;
    if (this.isGone) return;
    this.state = "ended";
    await this.#process.stop(START_OR_STOP_MS);
  }

  #engage<Result>(task: Promise<Result>, onDone: (result: Result) => void): void {
    this.#task = task
      .then(onDone)
      .catch((error: unknown) => this.#lose(error))
      .then(() => {
        this.#task = undefined;
        this.#listener.onChange();
      });
  }

  #takeTurn(): void {
    const nowMs = performance.now();
    const oldestMs = Math.min(nowMs, ...[...this.jobs.values()].map(({ sinceMs }) => sinceMs));
    const turn = this.#process.turn(this.#unsent.splice(0), oldestMs + LONGEST_RUN_MS - nowMs);
    this.#engage(turn, (report) => this.#hear(report));
  }

  #hear({ news, importing, keeping, isWaiting, closed, wrote, log }: Report): void {
    Object.assign(this, { importing, keeping, isWaiting });
    for (const id of closed) this.homes.delete(id);
    for (const line of log) this.#listener.log(line);
    for (const member of wrote) this.#listener.wrote(member);
    for (const { id, part, outcome } of news) {
      const job = this.jobs.get(id);
      if (part) job?.onPart?.(part, outcome !== undefined);
      if (!job || !outcome) continue;
      this.jobs.delete(id);
      this.#settle(job, outcome);
    }
  }

  #settle({ resolve, reject }: Job, outcome: Outcome): void {
    if ("refusal" in outcome) reject(new Refusal(outcome.refusal.code, outcome.refusal.message, outcome.refusal.fix));
    else if ("defect" in outcome) {
      this.#listener.log(`defect ${outcome.defect}`);
      reject(new Error("An errand failed in its worker."));
    } else resolve(outcome.result);
  }

  #lose(error?: unknown): void {
    const isOverrun = error instanceof Overrun;
    this.state = this.state === "starting" ? "never started" : "ended";
    this.#listener.log(isOverrun ? "a worker ran too long, and was ended" : "a worker failed");
    for (const job of this.jobs.values()) job.reject(isOverrun ? tooLong(LONGEST_RUN_MS) : workerFailed());
  }
}
