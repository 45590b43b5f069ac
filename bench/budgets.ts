import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { median, range } from "../src/domain/measures/numbers.ts";
import { BENCH_TODAY, type BenchAthlete, benchAthlete, TEN_YEARS_DAYS } from "./athlete.ts";
import type { Benchmark, Measurement } from "./benchmark.ts";
import { chatsOf, sizeBudgets } from "./sizes/size-budgets.ts";
import { callEveryTool } from "./sizes/usual-calls.ts";

const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;
const LIMIT_MS = 250;
const SLOWEST_SHOWN = 5;
/** A long plan is the slowest to check and to write out. */
const RACE_A_YEAR_AWAY = "2028-01-09";

/** From request to reply, through the built server on the athlete's home. */
async function timesByToolMs(athlete: BenchAthlete): Promise<Map<string, number[]>> {
  const env = { ...athlete.env, STRIDEBOOK_NOW: `${BENCH_TODAY}T05:00:00Z` };
  const args = [join(import.meta.dirname, "../dist/cli.js"), "serve"];
  const client = new Client({ name: "stridebook-bench", version: "1.0.0" });
  const timesMs = new Map<string, number[]>();
  async function send(name: string, given: object = {}): Promise<string> {
    const started = performance.now();
    const { content, isError } = await client.callTool({ name, arguments: { ...given } });
    timesMs.set(name, [...(timesMs.get(name) ?? []), performance.now() - started]);
    const text = content[0]?.type === "text" ? content[0].text : "";
    if (isError) throw new Error(`${name}: ${text}`);
    return text;
  }
  try {
    await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
    for (const round of range(WARM_UP_ROUNDS + ROUNDS)) {
      if (round === WARM_UP_ROUNDS) timesMs.clear();
      await callEveryTool(athlete, send, round + 1);
    }
    return timesMs;
  } finally {
    await client.close();
  }
}

async function measure(scratch: string): Promise<Measurement[]> {
  const athlete = await benchAthlete(scratch, TEN_YEARS_DAYS, RACE_A_YEAR_AWAY);
  try {
    const sizes = sizeBudgets(await chatsOf(athlete, (name) => mkdtempSync(join(scratch, name))));
    const medians = [...(await timesByToolMs(athlete))]
      .map(([tool, timesMs]) => ({ tool, ms: median(timesMs) ?? Number.NaN }))
      .toSorted((a, b) => b.ms - a.ms);
    const shown = medians.filter(({ ms }, at) => at < SLOWEST_SHOWN || ms >= LIMIT_MS);
    const weeks = athlete.coach.store.plans.current()?.weeks.length;
    return [
      ...sizes,
      {
        name: `the slowest of ${medians.length} tools, on ten years and a plan of ${weeks} weeks`,
        figure: `${shown.map(({ tool, ms }) => `${tool} ${ms.toFixed(0)} ms`).join(", ")} (warm, medians of ${ROUNDS} rounds)`,
        target: `each under ${LIMIT_MS} ms`,
        met: medians.every(({ ms }) => ms < LIMIT_MS),
      },
    ];
  } finally {
    athlete.coach.store.close();
  }
}

export const budgets: Benchmark = { name: "budgets", run: measure };
