import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { range } from "../src/domain/measures/numbers.ts";
import { WORKER_FLAGS } from "../test/support/node-flags.ts";

/** Runs a script once for each core, and gathers what they send. A script that fails fails the benchmark. */
export async function onEveryCore<Sent>(script: URL, scratch: string): Promise<Sent[]> {
  const sent: Sent[] = [];
  const cores = availableParallelism();
  await Promise.all(
    range(cores).map(async (core) => {
      const child = fork(script, [join(scratch, String(core)), String(core), String(cores)], {
        execArgv: [...process.execArgv, ...WORKER_FLAGS],
      });
      child.on("message", (one: Sent) => sent.push(one));
      const [code] = await once(child, "close");
      if (code !== 0) throw new Error(`${script} ended with ${code}.`);
    }),
  );
  return sent;
}

/** For such a script: a folder of its own, and its share of a list that every core has. */
export function thisCore(): { folder: string; shareOf<Item>(items: readonly Item[]): Item[] } {
  const [folder = "", core, cores] = process.argv.slice(2);
  return { folder, shareOf: (items) => items.filter((_, at) => at % Number(cores) === Number(core)) };
}
