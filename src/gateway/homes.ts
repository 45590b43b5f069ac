import type { Setup } from "./pool/messages.ts";
import { type JobOptions, workerPool } from "./pool/pool.ts";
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

export function homesOf({ config, origin, registry, log, nodeFlags }: Surroundings) {
  const quietTimers = new Map<string, NodeJS.Timeout>();
  let tidying = Promise.resolve();
  let isClosing = false;
  const startProcess = (): ReturnType<typeof workerProcess> => workerProcess(nodeFlags);
  const pool = workerPool({ setup: { config, origin }, startProcess, wrote: tidyLater, log });

  /** Rejects for a member who has been removed, and with an `Unserved` when no worker saw it through. */
  function run<Name extends ErrandName>(
    member: Member,
    errand: Name,
    input: InputOf<Name>,
    options?: JobOptions,
  ): Promise<ResultOf<Name>> {
    return pool.run({ member, errand, input }, options) as Promise<ResultOf<Name>>;
  }

  async function tidy(member: Member): Promise<void> {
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
