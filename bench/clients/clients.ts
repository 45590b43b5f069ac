import { execFile, spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { installOnDemand } from "../../scripts/on-demand.ts";
import { stage } from "../../scripts/packaging/stage.ts";
import { packageRoot } from "../../src/package.ts";
import { BENCH_TODAY, benchAthlete } from "../athlete.ts";
import type { Benchmark, Measurement } from "../benchmark.ts";
import type { Drive } from "./drive.ts";
import { PROGRAMS } from "./programs.ts";
import { TERMINAL } from "./user.ts";

const HISTORY_DAYS = 60;
const UNSHARE_ARGS = ["--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
const run = promisify(execFile);

async function drive(job: Drive): Promise<Measurement[]> {
  const args = ["--import", "tsx", join(import.meta.dirname, "drive.ts"), JSON.stringify(job)];
  const hasNamespaces = spawnSync("unshare", [...UNSHARE_ARGS, "true"]).status === 0;
  const { stdout } = await (hasNamespaces
    ? run("unshare", [...UNSHARE_ARGS, process.execPath, ...args], { cwd: packageRoot })
    : run(process.execPath, args, { cwd: packageRoot }));
  return JSON.parse(stdout);
}

async function measure(folder: string): Promise<Measurement[]> {
  const skipped = (name: string, why: string): Measurement => ({ name, figure: `SKIPPED: ${why}`, target: "all" });
  if (process.platform === "win32") return [skipped("the real clients", "it needs Linux or macOS")];
  const scratch = realpathSync(folder);
  const [workspace, staged] = [join(scratch, "running"), join(scratch, "staged")];
  const athlete = await benchAthlete(scratch, HISTORY_DAYS);
  athlete.coach.store.close();
  const env = { ...athlete.env, STRIDEBOOK_NOW: `${BENCH_TODAY}T05:00:00Z` };
  const init = [join(packageRoot, "dist/cli.js"), "init", workspace];
  await run(process.execPath, init, { env: { ...env, PATH: process.env.PATH, HOME: scratch } });
  await stage(staged, { dist: join(packageRoot, "dist") });
  const terminal = await installOnDemand(TERMINAL.package, TERMINAL.version).catch(() => undefined);

  const all: Measurement[] = [];
  const only = process.env.CLIENTS?.toLowerCase().split(",");
  for (const { label, package: name, version } of PROGRAMS) {
    const installed =
      only?.some((word) => label.toLowerCase().includes(word)) !== false &&
      (await installOnDemand(name, version).catch(() => undefined));
    if (!installed) {
      all.push(skipped(label, installed === false ? "not in CLIENTS" : `npm could not install ${name}@${version}`));
      continue;
    }
    const job = { label, installed, terminal, scratch: join(scratch, label), workspace, staged, env };
    all.push(...(await drive(job)));
  }
  return all;
}

/** The real chat clients, against a scripted model. */
export const clients: Benchmark = { name: "clients", run: measure };
