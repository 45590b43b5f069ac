import { execFileSync } from "node:child_process";
import { loadavg } from "node:os";
import { join } from "node:path";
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

function importS(folder: string, expected: { added: number; unchanged: number }): number {
  const env = {
    STRIDEBOOK_HOME: `${folder}-home`,
    STRIDEBOOK_PLANS: `${folder}-plans`,
    STRIDEBOOK_NOW: "2021-07-01T08:00:00Z",
  };
  const { seconds, output } = timed([join(packageRoot, "dist", "cli.js"), "import", "--json", folder], env);
  const { added, unchanged, notices } = JSON.parse(output);
  if (added !== expected.added || unchanged !== expected.unchanged || notices)
    throw new Error(`The import went wrong: ${output.slice(0, 500)}`);
  return seconds;
}

export const fitImport: Benchmark = {
  name: "import",
  async run(scratch) {
    const [many, few] = [join(scratch, "many"), join(scratch, "few")];
    const megabytes = Math.round(writeFitFiles(many, FILES) / 1e6);
    writeFitFiles(few, FILES / 10);
    const plainS = timed(["--input-type=module", "--eval", PLAIN_LOOP, many]).seconds;
    const firstS = importS(many, { added: FILES, unchanged: 0 });
    const secondS = importS(many, { added: 0, unchanged: FILES });
    const tenthS = importS(few, { added: FILES / 10, unchanged: 0 });
    const ratio = (slowS: number, fastS: number): string =>
      `${(slowS / fastS).toFixed(2)} times (${slowS.toFixed(2)} s and ${fastS.toFixed(2)} s)`;
    return [
      {
        name: `${FILES} FIT files, ${megabytes} MB: a plain loop of the decoder against import and storage`,
        figure: `${ratio(plainS, firstS)}, at a load average of ${loadavg()[0]?.toFixed(1)}`,
        target: "at least 1.25 times",
        met: plainS / firstS >= 1.25,
      },
      {
        name: "the first import against the second",
        figure: ratio(firstS, secondS),
        target: "at least 20 times",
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
