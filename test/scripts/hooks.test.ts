import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { enableGitHooks } from "../../scripts/setup/git-hooks.mjs";
import { packageRoot } from "../../src/package.ts";
import { temporaryFolder } from "../support/folders.ts";

const edit = (path) => ({ tool_name: "Edit", cwd: packageRoot, tool_input: { file_path: join(packageRoot, path) } });
const applied = (summary) => ({ tool_name: "mcp__stridebook__apply_plan", tool_response: JSON.stringify({ summary }) });

test.each([
  ["journal", applied("Applied."), "add_journal_entry"],
  ["journal", applied("It was already applied. Nothing changed."), undefined],
  ["journal", edit("plans/plan.md"), "add_journal_entry"],
  ["journal", edit("README.md"), undefined],
  ["rule", edit("sports/running/zones.ts"), "rule's text"],
  ["rule", edit("src/cli/main.ts"), undefined],
  ["rule", null, undefined],
])("the %s hook, case %#", (hook, event, words) => {
  const script = join(packageRoot, `scripts/hooks/${hook}-reminder.mjs`);
  const output = execFileSync(process.execPath, [script], { input: JSON.stringify(event), encoding: "utf8", env: {} });
  if (words) expect(JSON.parse(output).hookSpecificOutput.additionalContext).toContain(words);
  else expect(output).toBe("");
});

test.each([
  [{ "remote.origin.url": "../origin" }, {}, ".githooks"],
  [{}, {}, ""],
  [{ "remote.origin.url": "../origin", "core.hooksPath": "mine" }, {}, "mine"],
  [{ "remote.origin.url": "../origin" }, { ".git/hooks/pre-push": "" }, ""],
])("git's hook is turned on only in a clone with none of its own: %j %j", (settings, files, expected) => {
  const cwd = temporaryFolder({ ".githooks/pre-commit": "", ...files });
  const git = (...args) => spawnSync("git", args, { cwd, encoding: "utf8" }).stdout.trim();
  git("init");
  for (const setting of Object.entries(settings)) git("config", ...setting);
  enableGitHooks(cwd);
  expect(git("config", "--local", "core.hooksPath")).toBe(expected);
});
