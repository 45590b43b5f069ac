import { fork } from "node:child_process";
import { availableParallelism } from "node:os";
import { SPORTS } from "../src/app.ts";
import { groupBy, median, range } from "../src/domain/measures/numbers.ts";
import { judgePlan } from "../src/domain/plan/edits/judge.ts";
import { timedDraftFor } from "../test/support/athletes/multisport-athletes.ts";
import type { Benchmark, Measurement } from "./benchmark.ts";
import { athleteNamed, type Who } from "./multisport/athletes.ts";
import type { Audited } from "./multisport/worker.ts";
import { athleteCount } from "./plans/survey.ts";

/** Of every 3,000 triathletes. */
const OTHERS: Record<Who, number> = { triathletes: 1, riders: 1 / 3, swimmers: 1 / 6 };
const TIMED_RUNS = 11;

function inWorker(names: string[]): Promise<Audited[]> {
  return new Promise((resolve, reject) => {
    const child = fork(new URL("multisport/worker.ts", import.meta.url));
    child.once("message", (results) => resolve(results as Audited[]));
    child.once("close", (code) => code === 0 || reject(new Error(`A worker ended with code ${code}.`)));
    child.send(names);
  });
}

async function survey(prefix: string, count: number): Promise<Audited[]> {
  const names = range(Math.ceil(count)).map((seed) => `${prefix}-${seed}`);
  const shares = groupBy(names, (name) => names.indexOf(name) % availableParallelism());
  return (await Promise.all([...shares.values()].map(inWorker))).flat();
}

function tallied(athletes: readonly Audited[], field: "limits" | "floors"): string {
  const faults = athletes.flatMap((one) => one[field].map((fault) => ({ fault, seed: one.name.split("-").at(-1) })));
  const kinds = [...groupBy(faults, ({ fault }) => fault)];
  return kinds.map(([fault, all]) => `; ${fault} ${all.length} (${all.slice(0, 4).map(({ seed }) => seed)})`).join("");
}

async function population(who: Who, count: number): Promise<Measurement[]> {
  const [anybody, ready] = [await survey(who, count), await survey(`prepared-${who}`, count / 3)];
  const broken = [...anybody, ...ready].filter(({ limits }) => limits.length > 0);
  const reached = ready.filter(({ floors }) => floors.length === 0).length;
  const untold = [...anybody, ...ready].filter(({ floors, isToldShort }) => floors.length > 0 && !isToldShort);
  return [
    {
      name: `${who} whose plan breaks a limit`,
      figure: `${broken.length} of ${anybody.length} of any kind${tallied(anybody, "limits")}; and ${ready.length} prepared ones${tallied(ready, "limits")}`,
      target: "none",
      met: broken.length === 0,
    },
    {
      name: `${who} with the base, hours and weeks who reach every floor`,
      figure: `${(Math.floor((1000 * reached) / ready.length) / 10).toFixed(1)}% of ${ready.length}${tallied(ready, "floors")}`,
      target: "at least 95%",
      met: reached >= 0.95 * ready.length,
    },
    {
      name: `${who} who miss a floor and are not told`,
      figure: `${untold.length}${tallied(untold, "floors")}`,
      target: "none",
      met: untold.length === 0,
    },
  ];
}

function speed(): Measurement {
  const timesMs = range(TIMED_RUNS).map(() => {
    const situation = athleteNamed("full");
    const started = performance.now();
    judgePlan(timedDraftFor(situation).plan, { sports: SPORTS, situation });
    return performance.now() - started;
  });
  const [firstMs = 0, usualMs = 0] = [timesMs[0], median(timesMs)];
  return {
    name: "a 30-week full-distance plan, generated and checked",
    figure: `${usualMs.toFixed(0)} ms (median of ${TIMED_RUNS}; the first, cold, took ${firstMs.toFixed(0)} ms)`,
    target: "under 400 ms",
    met: usualMs < 400,
  };
}

async function measure(): Promise<Measurement[]> {
  // Timed first, while the cores are free.
  const measurements = [speed()];
  for (const [who, share] of Object.entries(OTHERS))
    measurements.push(...(await population(who as Who, athleteCount(3000) * share)));
  return measurements;
}

export const multisport: Benchmark = { name: "multisport", run: measure };
