import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { build } from "esbuild";
import { BUNDLE_OPTIONS } from "../scripts/bundle-options.mjs";
import { median } from "../src/domain/measures/numbers.ts";
import type { Benchmark, Measurement } from "./benchmark.ts";

const ROOT = join(import.meta.dirname, "..");
const ROUNDS = 21;
const MOST_RATIO = 1.2;

interface Contender {
  name: string;
  args: string[];
  timesMs: number[];
}

/** Spawn to the answer of tools/list, against a bundled one-tool server on the same SDK. */
export const startup: Benchmark = {
  name: "startup",
  async run(scratch): Promise<Measurement[]> {
    const yardstick: Contender = { name: "one tool", args: [await bundleYardstick(scratch)], timesMs: [] };
    const ours: Contender[] = [
      { name: "spawn to tools/list", args: [join(ROOT, "dist/cli.js"), "serve"], timesMs: [] },
      { name: "through the launcher", args: [join(ROOT, "scripts/launch.mjs"), "serve"], timesMs: [] },
    ];
    const all = [yardstick, ...ours];
    for (const { args } of all) await timeToToolsMs(args, scratch);
    // Interleaved, each going first in turn, so that a busy machine slows all alike.
    for (let round = 0; round < ROUNDS; round += 1) {
      const first = round % all.length;
      for (const { args, timesMs } of [...all.slice(first), ...all.slice(0, first)]) {
        timesMs.push(await timeToToolsMs(args, scratch));
      }
    }
    const yardstickMs = median(yardstick.timesMs) ?? Number.NaN;
    return ours.map(({ name, timesMs }) => {
      const ms = median(timesMs) ?? Number.NaN;
      const ratio = ms / yardstickMs;
      return {
        name,
        figure: `${ratio.toFixed(2)}x a one-tool server (${ms.toFixed(0)} ms against ${yardstickMs.toFixed(0)} ms, medians of ${ROUNDS})`,
        target: `at most ${MOST_RATIO}x`,
        met: ratio <= MOST_RATIO,
      };
    });
  },
};

async function bundleYardstick(scratch: string): Promise<string> {
  await build({
    ...BUNDLE_OPTIONS,
    entryPoints: [join(import.meta.dirname, "one-tool-server.ts")],
    outdir: scratch,
    outExtension: { ".js": ".mjs" },
  });
  return join(scratch, "one-tool-server.mjs");
}

async function timeToToolsMs(args: string[], scratch: string): Promise<number> {
  const env = { STRIDEBOOK_HOME: join(scratch, "home"), STRIDEBOOK_PLANS: join(scratch, "plans") };
  const client = new Client({ name: "stridebook-bench", version: "1.0.0" });
  const started = performance.now();
  try {
    await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
    const { tools } = await client.listTools();
    if (tools.length === 0) throw new Error(`${args[0]} listed no tools.`);
    return performance.now() - started;
  } finally {
    await client.close();
  }
}
