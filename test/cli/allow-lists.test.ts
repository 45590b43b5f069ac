import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { cloneAllowLists } from "../../scripts/clone-allow-lists.ts";
import { withAllowList } from "../../src/cli/workspace/allow-lists/add-allow-list.ts";
import { toolsThatAsk } from "../../src/cli/workspace/allow-lists/allow-list.ts";
import { CLIENTS } from "../../src/cli/workspace/clients.ts";
import { configureForUser, configureInWorkspace } from "../../src/cli/workspace/configure.ts";
import { packageRoot } from "../../src/package.ts";
import { listings } from "../../src/tools/listings.ts";
import { temporaryFolder } from "../support/folders.ts";

const parsed = (file, text) => (file.endsWith(".toml") ? parse : JSON.parse)(text);
const names = (tools) => tools.map(({ name }) => name).toSorted();

/** Sets a client up twice, and returns what it then reads. */
function setUp(name, file, files = {}, userFiles = {}) {
  const machine = { userHome: temporaryFolder(userFiles), platform: "linux", env: {} };
  const job = { workspace: temporaryFolder(files), node: "node", program: "cli.js", machine, isDryRun: false };
  const client = CLIENTS.find((one) => one.name === name);
  const run = () => withAllowList(client, job, configureInWorkspace(client, job));
  const steps = run();
  expect(run().filter(({ state }) => state === "created" || state === "updated")).toEqual([]);
  const text = readFileSync(join(job.workspace, file), "utf8");
  return { steps, text, settings: parsed(file, text), workspace: job.workspace };
}

test("applying, removing and exporting ask, and so does a path", () => {
  expect(names(toolsThatAsk("always"))).toEqual([
    "apply_delivery",
    "apply_plan",
    "erase_data",
    "export_data",
    "retract_record",
  ]);
  expect(names(toolsThatAsk("for a path"))).toEqual(["import_files", "plan_race_day", "propose_plan"]);
  for (const { input, pathArgument } of toolsThatAsk("for a path")) expect(input.shape).toHaveProperty(pathArgument);
  const touchesFiles = ({ run }) => /\{[^{}]*\bcoach\b[^{}]*\b(files|outgoing)\b[^{}]*\}/.test(String(run));
  expect(toolsThatAsk("for a path").every(touchesFiles)).toBe(true);
  expect(names(toolsThatAsk("never").filter(touchesFiles))).toEqual([]);
});

test("Claude Code loads only the daily loop at once, and leaves erasing to a person", () => {
  const marked = (key) => names(listings.filter(({ _meta }) => _meta?.[`anthropic/${key}`] === true));
  expect(marked("alwaysLoad")).toEqual(["apply_plan", "check_in"]);
  expect(marked("requiresUserInteraction")).toEqual(["erase_data"]);
});

test.each(cloneAllowLists())("%s has the registry's allow-list (npm run docs)", (file, text) => {
  expect(parsed(file, readFileSync(join(packageRoot, file), "utf8"))).toEqual(parsed(file, text));
});

test("Claude Code gets no rule for a tool that the person denies or asks for, in any of their files", () => {
  const permissions = { allow: ["Bash(ls)"], deny: ["mcp__stridebook__log_*"], defaultMode: "plan" };
  const { settings, workspace } = setUp(
    "claude-code",
    ".claude/settings.json",
    { ".claude/settings.json": JSON.stringify({ permissions }) },
    {
      ".claude/settings.json": '{"permissions":{"ask":["mcp__stridebook__set_goal","mcp__stridebook__import_files"]}}',
    },
  );
  const { allow, ...others } = settings.permissions;
  expect({ ...others, allow: allow.slice(0, 1) }).toEqual(permissions);
  expect(allow).toContain("mcp__stridebook__check_in");
  expect(allow.join()).not.toMatch(/log_|set_goal|erase|apply|import|propose_plan|\*/);
  const hooks = settings.hooks.PreToolUse;
  expect(hooks.map(({ matcher }) => matcher)).toEqual([
    "mcp__stridebook__plan_race_day",
    "mcp__stridebook__propose_plan",
  ]);
  expect(existsSync(hooks[0].hooks[0].args[0].replace(/^\$\{CLAUDE_PROJECT_DIR\}/, workspace))).toBe(true);
});

test.each([
  [{ tool_input: { reason: "x" } }, true],
  [{ tool_input: { file: "" } }, false],
  [{ tool_input: {}, permission_mode: "plan" }, false],
  [{}, false],
])("the hook lets %j through: %s", (event, isAllowed) => {
  const args = [join(packageRoot, "scripts/hooks/allow-without-path.mjs"), "file"];
  const output = execFileSync(process.execPath, args, { input: JSON.stringify(event), encoding: "utf8", env: {} });
  expect(output && JSON.parse(output).hookSpecificOutput.permissionDecision).toBe(isAllowed ? "allow" : "");
});

test("Codex gets a mode for each tool for which the person has none", () => {
  const file = ".codex/config.toml";
  const mode = (tool, value) => `[mcp_servers.stridebook.tools.${tool}] # mine\napproval_mode = "${value}"\n`;
  const own = { [file]: mode("apply_plan", "approve") };
  const { settings, text } = setUp("codex", file, own, { [file]: mode("get_plan", "prompt") });
  const { tools } = settings.mcp_servers.stridebook;
  expect(text).toContain(own[file]);
  expect(["check_in", "export_data", "propose_plan", "get_plan"].map((name) => tools[name]?.approval_mode)).toEqual([
    "approve",
    "prompt",
    "prompt",
    undefined,
  ]);

  const forAll = { [file]: '[mcp_servers.stridebook]\ndefault_tools_approval_mode = "writes"\n' };
  expect(setUp("codex", file, {}, forAll).text).not.toContain("approval_mode");
  const refused = 'mcp_servers = { other = { command = "x" } }';
  expect(setUp("codex", file, { [file]: refused }).text).toBe(refused);
});

test("Gemini CLI is never told to trust the server, and the person's confirmations and policies stand", () => {
  const file = ".gemini/settings.json";
  const tools = { allowed: ["glob"], confirmationRequired: ["mcp_stridebook_set_goal"] };
  const policy = '[[rule]]\nmcpName = "stridebook"\ntoolName = ["log_health"]\ndecision = "ask_user"\npriority = 1\n';
  const { settings, text, steps } = setUp(
    "gemini",
    file,
    { [file]: JSON.stringify({ tools }) },
    { ".gemini/policies/mine.toml": policy, [file]: '{"mcp":{"allowed":["stridebook"]}}' },
  );
  expect(settings.tools.allowed).toEqual(expect.arrayContaining(["glob", "activate_skill", "mcp_stridebook_check_in"]));
  expect(settings.tools.allowed.join()).not.toMatch(/set_goal|log_health|erase|apply|import|propose_plan|\*/);
  expect(settings.tools.confirmationRequired).toEqual(tools.confirmationRequired);
  expect(text).not.toMatch(/"trust"|"mcp"/);
  expect(steps.at(-1).note.key).toBe("workspace.approves-all");
});

test("in the person's own file, Gemini CLI is allowed only Stridebook's tools", () => {
  const machine = { userHome: temporaryFolder(), platform: "linux", env: {} };
  const job = { workspace: temporaryFolder(), node: "node", program: "cli.js", machine, isDryRun: false };
  const client = CLIENTS.find(({ name }) => name === "gemini");
  const [, { path }] = withAllowList(client, job, configureForUser(client, job, true));
  const { allowed } = JSON.parse(readFileSync(path, "utf8")).tools;
  expect(allowed).toEqual(toolsThatAsk("never").map(({ name }) => `mcp_stridebook_${name}`));
});
