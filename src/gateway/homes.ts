import { setTimeout as sleep } from "node:timers/promises";
import type { JobOptions } from "./pool/job.ts";
import type { Setup } from "./pool/messages.ts";
import { workerPool } from "./pool/pool.ts";
import { Unserved } from "./pool/unserved.ts";
import { workerProcess } from "./pool/worker-process.ts";
import type { Member, Registry } from "./registry.ts";
import type { ErrandName, InputOf, ResultOf } from "./worker/errands.ts";

/** The way to the athletes' homes, which only workers open. */
export type Homes = ReturnType<typeof homesOf>;

interface Surroundings extends Setup {
  registry: Registry;
  log(line: string): void;
  /** For each worker's Node. */
  nodeFlags: readonly string[];
}

const QUIET_MS = 120_000;
/** Tidying takes a worker, so it waits for a gap this long in the athletes' calls, or else for the longest wait. */
const [LULL_MS, LONGEST_LULL_WAIT_MS] = [500, 20_000];

export function homesOf({ config, origin, registry, log, nodeFlags }: Surroundings) {
  const quietTimers = new Map<string, NodeJS.Timeout>();
  let tidying = Promise.resolve();
  let [isClosing, lastCallMs] = [false, Number.NEGATIVE_INFINITY];
  const startProcess = (): ReturnType<typeof workerProcess> => workerProcess(nodeFlags);
  const pool = workerPool({ setup: { config, origin }, startProcess, wrote: tidyLater, log });

  /** Rejects for a member who has been removed, and with an `Unserved` when no worker saw it through. */
  function run<Name extends ErrandName>(
    member: Member,
    errand: Name,
    input: InputOf<Name>,
    options?: JobOptions,
  ): Promise<ResultOf<Name>> {
    if (errand !== "tidy") lastCallMs = performance.now();
    return pool.run({ member, errand, input }, options) as Promise<ResultOf<Name>>;
  }

  async function tidy(member: Member): Promise<void> {
    for (let ms = 0; ms < LONGEST_LULL_WAIT_MS && performance.now() - lastCallMs < LULL_MS; ms += LULL_MS)
      await sleep(LULL_MS, undefined, { ref: false });
    if (isClosing || !registry.member("id", member.id)) return;
    await run(member, "tidy", undefined, { isLong: true }).catch((error: unknown) => {
      if (error instanceof Unserved && error.code === "busy") tidyLater(member);
      else throw error;
    });
  }

  /** Takes the day's backup, and the like, once the athlete has gone quiet. A club goes quiet together, so one at a time. */
  function tidyLater(member: Member): void {
    clearTimeout(quietTimers.get(member.id));
    const whenQuiet = (): void => {
      quietTimers.delete(member.id);
      tidying = tidying.then(() => tidy(member)).catch(() => log("a backup or a notebook update failed"));
    };
    quietTimers.set(member.id, setTimeout(whenQuiet, QUIET_MS).unref());
  }

  return {
    run,
    /** Closes the homes of those whom the operator has removed, from another process. */
    releaseRemoved: (): void => pool.releaseWhere(({ id }) => !registry.member("id", id)),
    close(): Promise<void> {
      isClosing = true;
      return pool.close();
    },
  };
}
