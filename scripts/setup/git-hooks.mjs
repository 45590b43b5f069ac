import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

/**
 * Turns on the check for personal data before each commit, in a clone that has no hooks of its own.
 * A copy inside another repository has no .git, and a repository that was not cloned has no origin.
 * @param {string} root
 * @returns {void}
 */
export function enableGitHooks(root) {
  if (!existsSync(join(root, ".git/config")) || !existsSync(join(root, ".githooks/pre-commit"))) return;
  const config = (...args) => spawnSync("git", ["config", ...args], { cwd: root }).status === 0;
  const hooks = join(root, ".git/hooks");
  const hasOwnHooks = existsSync(hooks) && readdirSync(hooks).some((name) => !name.endsWith(".sample"));
  if (hasOwnHooks || config("core.hooksPath") || !config("--local", "remote.origin.url")) return;
  if (config("--local", "core.hooksPath", ".githooks"))
    console.error("Stridebook: commits in this clone are now checked for personal data (core.hooksPath).");
}
