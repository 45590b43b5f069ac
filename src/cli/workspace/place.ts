import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

export const SKILLS = join(".agents", "skills");

export function isSourceCheckout(folder: string): boolean {
  return existsSync(join(folder, "scripts", "launch.mjs")) && existsSync(join(folder, "src", "cli"));
}

/** Tracked, or in a repository and not ignored. git answers 128 outside a repository. */
export function couldBeCommitted(workspace: string, file: string): boolean {
  return spawnSync("git", ["check-ignore", "--quiet", file], { cwd: workspace }).status === 1;
}

/** A clone starts through its launcher, which builds whatever is out of date. */
export function programIn(packageRoot: string): string {
  return isSourceCheckout(packageRoot)
    ? join(packageRoot, "scripts", "launch.mjs")
    : join(packageRoot, "dist", "cli.js");
}
