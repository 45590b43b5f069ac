import { execFileSync } from "node:child_process";
import { loadavg } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { packageRoot } from "../src/package.ts";
import type { Benchmark } from "./benchmark.ts";
import { writeFitFiles } from "./import-files.ts";

const FILES = 2000;

const PLAIN_LOOP = `
  import { readdirSync, readFileSync } from "node:fs";
  import FitParser from "fit-file-parser";
  const folder = process.argv[1];
  for (const name of readdirSync(folder)) await new FitParser().parseAsync(readFileSync(folder + "/" + name));`;

/** A whole process, from its start to its end. */
function timed(args: string[], env: object = {}): { seconds: number; output: string } {
  const startMs = performance.now();
  const output = execFileSync(process.execPath, args, {
    cwd: packageRoot,
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  return { seconds: (performance.now() - startMs) / 1000, output };
}

const CLI = join(packageRoot, "dist", "cli.js");

function homeFor(folder: string): Record<string, string> {
  return {
    STRIDEBOOK_HOME: `${folder}-home`,
    STRIDEBOOK_PLANS: `${folder}-plans`,
    STRIDEBOOK_NOW: "2021-07-01T08:00:00Z",
  };
}

function expectCount(output: string, outcome: "added" | "unchanged", count: number): void {
  const result = JSON.parse(output);
  if (result[outcome] !== count || result.notices) throw new Error(`The import went wrong: ${output.slice(0, 500)}`);
}

function importS(folder: string, outcome: "added" | "unchanged", count: number): number {
  const { seconds, output } = timed([CLI, "import", "--json", folder], homeFor(folder));
  expectCount(output, outcome, count);
  return seconds;
}

type Call = (name: string, args?: Record<string, unknown>) => Promise<string>;

async function withServer<Result>(env: Record<string, string>, use: (call: Call) => Promise<Result>): Promise<Result> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "serve"], env }));
  try {
    return await use(async (name, args = {}) => {
      const { content, isError } = await client.callTool({ name, arguments: args });
      const text = content[0]?.type === "text" ? content[0].text : "{}";
      if (isError) throw new Error(`${name}: ${text}`);
      return text;
    });
  } finally {
    await client.close();
  }
}

/** One call to a new server that has opened its store. As a command, the second import is mostly start-up. */
function repeatedCallS(folder: string): Promise<number> {
  return withServer(homeFor(folder), async (call) => {
    await call("list_activities");
    const startMs = performance.now();
    const reply = await call("import_files", { paths: [folder] });
    const seconds = (performance.now() - startMs) / 1000;
    expectCount(reply, "unchanged", FILES);
    return seconds;
  });
}

/** A new athlete names a race, imports, and asks for a plan as soon as the import answers. Seconds count from its call. */
function firstPlan(folder: string): Promise<{ answerS: number; recent: number; planS: number; wholeS: number }> {
  return withServer(homeFor(`${folder}-new`), async (call) => {
    await call("set_goal", { name: "City half", date: "2021-10-17", distance: "half", priority: "A" });
    const startMs = performance.now();
    const sinceS = (): number => (performance.now() - startMs) / 1000;
    let reply = await call("import_files", { paths: [folder] });
    const [answerS, recent] = [sinceS(), JSON.parse(reply).added];
    const { proposal_id } = JSON.parse(await call("propose_plan"));
    const planS = sinceS();
    while (JSON.parse(reply).left) reply = await call("import_files", { paths: [folder] });
    const wholeS = sinceS();
    expectCount(reply, "added", FILES);
    // It throws if the older files have made the plan stale or unsafe.
    await call("apply_plan", { proposal_id });
    return { answerS, recent, planS, wholeS };
  });
}

export const fitImport: Benchmark = {
  name: "import",
  async run(scratch) {
    const [many, few] = [join(scratch, "many"), join(scratch, "few")];
    const megabytes = Math.round(writeFitFiles(many, FILES) / 1e6);
    writeFitFiles(few, FILES / 10);
    const plainS = timed(["--input-type=module", "--eval", PLAIN_LOOP, many]).seconds;
    const firstS = importS(many, "added", FILES);
    const secondS = importS(many, "unchanged", FILES);
    const callS = await repeatedCallS(many);
    const early = await firstPlan(many);
    // Making the plan slows that import, which must not flatter the share.
    const wholeS = Math.min(early.wholeS, firstS);
    const tenthS = importS(few, "added", FILES / 10);
    const ratio = (slowS: number, fastS: number): string =>
      `${(slowS / fastS).toFixed(2)} times (${slowS.toFixed(2)} s and ${fastS.toFixed(2)} s)`;
    return [
      {
        name: `${FILES} FIT files, ${megabytes} MB: a plain loop of the decoder against import and storage`,
        figure: `${ratio(plainS, firstS)}, at a load average of ${loadavg()[0]?.toFixed(1)}`,
        target: "at least 2.5 times",
        met: plainS / firstS >= 2.5,
      },
      {
        name: "from the start of that import to a first plan, against the whole import",
        figure: `${(early.planS / wholeS).toFixed(2)} (${early.planS.toFixed(2)} s of ${wholeS.toFixed(2)} s; the import answered after ${early.answerS.toFixed(2)} s, with ${early.recent} activities)`,
        target: "at most 0.2",
        met: early.planS / wholeS <= 0.2,
      },
      {
        name: "the first import against the second",
        figure: `${ratio(firstS, callS)} as a call; ${ratio(firstS, secondS)} as a command, with its start-up`,
        target: "at least 20 times as a command",
        met: firstS / secondS >= 20,
      },
      {
        name: "ten times the files",
        figure: ratio(firstS, tenthS),
        target: "at most 12 times",
        met: firstS / tenthS <= 12,
      },
    ];
  },
};
