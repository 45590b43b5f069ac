import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { CLIENTS } from "../../src/cli/workspace/clients.ts";
import { configureForUser, configureInWorkspace } from "../../src/cli/workspace/configure.ts";
import { makeWorkspace } from "../../src/cli/workspace/init.ts";
import { checkSkillsLink, repairSkillsLink } from "../../src/cli/workspace/skills-link.ts";
import { packageRoot } from "../../src/package.ts";
import { runCommand } from "../support/client.ts";
import { temporaryAthlete, temporaryFolder } from "../support/folders.ts";

const SKILL = ".agents/skills/coaching-rules/SKILL.md";
const read = (...path) => readFileSync(join(...path), "utf8");
const client = (name) => CLIENTS.find((one) => one.name === name);

function jobWith(files = {}, more = {}) {
  const machine = { userHome: temporaryFolder(), platform: "linux", env: {} };
  const program = "C:\\$& 走\\cli.js";
  return { workspace: temporaryFolder(files), node: "/opt/node", program, machine, isDryRun: false, ...more };
}

test("init makes a workspace with no dead link, keeps the athlete's files, and does nothing twice", () => {
  const job = jobWith({
    [SKILL]: "Mine",
    ".gitignore": "secret",
    ".claude/settings.json": '{"hooks":{"PostToolUse":[{"matcher":"x"}]}}',
  });
  const { workspace } = job;
  makeWorkspace({ ...job, isDryRun: true }, packageRoot);
  expect(readdirSync(workspace)).toHaveLength(3);

  execFileSync("git", ["init", "--quiet", workspace]);
  makeWorkspace(job, packageRoot);
  expect(read(workspace, ".claude/skills/coaching-rules/SKILL.md")).toBe("Mine");
  expect(read(workspace, ".gitignore")).toMatch(/^secret\n.*\/plans\/\n\/.mcp.json/s);
  expect(JSON.parse(read(workspace, ".claude/settings.json")).hooks.PostToolUse).toHaveLength(2);
  const instructions = read(workspace, "AGENTS.md") + read(workspace, "CLAUDE.md");
  expect(instructions).toContain("check_in");
  expect(instructions).not.toMatch(/CONTRIBUTING|clone|launch\.mjs|Two hooks|the code/);
  for (const [, link] of instructions.matchAll(/\]\(([^)]+)\)/g))
    expect(existsSync(join(workspace, link)), link).toBe(true);
  expect(new Set(makeWorkspace(job, packageRoot).map(({ state }) => state))).toEqual(new Set(["unchanged", "kept"]));
});

test.each([
  "# mine\nmodel = 'x' # why\n",
  '# mine\r\n[mcp_servers.stridebook] # why\r\ncommand = "old"\r\nargs = [\r\n  "a]",\r\n]\r\nenabled = true\r\n\r\n[other]\r\ncommand = "z"\r\n',
  '[mcp_servers.stridebook]\ncommand = "old" # mine\n# why\n[mcp_servers.stridebook.env]\nA = "b"',
])("TOML keeps its comments and other settings: %j", (before) => {
  const job = jobWith({ ".codex/config.toml": before });
  expect(configureInWorkspace(client("codex"), job).state).toBe("updated");
  const after = read(job.workspace, ".codex/config.toml");
  expect(after).toMatch(/# mine.*# why/s);
  const { mcp_servers, ...others } = parse(before);
  const { command, args, ...own } = mcp_servers?.stridebook ?? {};
  const stridebook = { ...own, command: job.node, args: [job.program, "serve", "--workspace", job.workspace] };
  expect(parse(after)).toMatchObject({ ...others, mcp_servers: { stridebook } });
  expect(configureInWorkspace(client("codex"), job).state).toBe("unchanged");
});

test("JSON keeps other servers, the athlete's own keys and its indentation", () => {
  const before = { mcpServers: { other: { url: "http://localhost/*x*/" }, stridebook: { env: { A: "b" } } } };
  const job = jobWith({ ".mcp.json": JSON.stringify(before, null, "\t") });
  configureInWorkspace(client("claude-code"), job);
  expect(JSON.parse(read(job.workspace, ".mcp.json"))).toMatchObject(before);
  expect(read(job.workspace, ".mcp.json")).toContain('\t\t\t"command": "/opt/node"');
});

test.each([
  ["vscode", '{ // mine\n"servers": {} }'],
  ["vscode", '{"servers": '],
  ["vscode", '{"servers": ["x"]}'],
  ["codex", '[mcp_servers.stridebook]\nargs = [ # mine\n"a"]'],
  ["codex", 'mcp_servers = { other = { command = "x" } }'],
])("%s: %j is left alone, and the snippet is one that setup then accepts", (name, before) => {
  const { projectFile } = client(name);
  const job = jobWith({ [projectFile]: before });
  const { state, snippet } = configureInWorkspace(client(name), job);
  expect([state, read(job.workspace, projectFile)]).toEqual(["refused", before]);
  writeFileSync(join(job.workspace, projectFile), `${name === "codex" ? "#" : "//"} mine\n${snippet}`);
  expect(configureInWorkspace(client(name), job).state).toBe("unchanged");
});

test("Claude Desktop is configured only where it is installed or asked for", () => {
  const job = jobWith();
  expect(configureForUser(client("claude-desktop"), job, false).state).toBe("skipped");
  expect(readdirSync(job.machine.userHome)).toEqual([]);
  expect(configureForUser(client("claude-desktop"), job, true).state).toBe("created");
  expect(configureForUser(client("claude-desktop"), job, false).state).toBe("unchanged");
});

test("setup leaves nothing to commit in a repository, and writes the client's own settings", () => {
  const folder = temporaryFolder({ [SKILL]: "", ".mcp.json": "{}" });
  const HOME = temporaryFolder({ ".claude.json": '{"theme":"dark"}' });
  execFileSync("git", ["init", "--quiet", folder]);
  const athlete = { ...temporaryAthlete(), folder };
  const run = (...args) =>
    runCommand(["setup", ...args], { athlete, env: { HOME, USERPROFILE: HOME, PATH: process.env.PATH } });
  expect(run("--dry-run").stdout).toMatch(/to update +Claude Code/);
  expect(read(HOME, ".claude.json")).toBe('{"theme":"dark"}');
  expect(JSON.parse(run("--json").stdout).ok).toBe(true);
  expect(read(folder, ".mcp.json")).toBe("{}");
  const stridebook = { command: process.execPath, env: { STRIDEBOOK_HOME: athlete.home } };
  expect(JSON.parse(read(HOME, ".claude.json"))).toMatchObject({
    theme: "dark",
    projects: { [folder]: { mcpServers: { stridebook } } },
  });
});

test.each([
  [["dir", "junction"], true],
  [["junction"], true],
  [[], false],
])("a link that git checked out as a file is repaired where %j can be made", (allowed, isLink) => {
  const workspace = temporaryFolder({ [SKILL]: "One", ".claude/skills": "../.agents/skills" });
  const symlink = (target, path, type) => {
    if (!allowed.includes(type)) throw new Error("EPERM");
    symlinkSync(target, path, type);
  };
  expect(checkSkillsLink(workspace).state).toBe("warning");
  repairSkillsLink(workspace, false, symlink);
  expect(lstatSync(join(workspace, ".claude/skills")).isSymbolicLink()).toBe(isLink);
  writeFileSync(join(workspace, SKILL), "Two");
  expect(checkSkillsLink(workspace).state).toBe(isLink ? "ok" : "warning");
  repairSkillsLink(workspace, false, symlink);
  expect(read(workspace, ".claude/skills/coaching-rules/SKILL.md")).toBe("Two");
});

test.each(CLIENTS.filter(({ projectFile }) => projectFile))(
  "$label is committed with a relative path",
  ({ projectFile, servers }) => {
    const settings = (projectFile.endsWith(".toml") ? parse : JSON.parse)(read(packageRoot, projectFile));
    const { command, args } = settings[servers].stridebook;
    expect([command, args[0].replace(/^\$\{workspaceFolder\}\//, ""), args[1]]).toEqual([
      "node",
      "scripts/launch.mjs",
      "serve",
    ]);
  },
);

test("init refuses the user's own folder, also through a link", () => {
  const [userHome, link] = [temporaryFolder(), join(temporaryFolder(), "link")];
  symlinkSync(userHome, link);
  expect(runCommand(["init", link], { env: { HOME: userHome, USERPROFILE: userHome } }).status).toBe(1);
  expect(readdirSync(userHome)).toEqual([]);
});
