import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "stridebook", "packages");
const INSTALL = "npm install --global=false --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error";

/**
 * Installs a package that few contributors need into a cache, once, and runs none of its scripts.
 * Returns the folder that holds its `node_modules` and lock file.
 */
export async function installOnDemand(name: string, version: string, { anyPlatform = false } = {}): Promise<string> {
  const folder = join(CACHE, `${name.replace("/", "+")}@${version}`);
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const unfinished = mkdtempSync(join(CACHE, "unfinished-"));
  try {
    writeFileSync(join(unfinished, "package.json"), JSON.stringify({ dependencies: { [name]: version } }));
    // On Windows npm is a batch file, which only a shell can start.
    await promisify(execFile)(anyPlatform ? `${INSTALL} --force` : INSTALL, { cwd: unfinished, shell: true });
    if (!existsSync(folder)) renameSync(unfinished, folder);
    return folder;
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
}
