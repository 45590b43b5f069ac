// Installs the working tree from a packed tarball, a git URL and the Claude Desktop bundle, and deletes the source.
// Then it coaches with the npm package and the bundle.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { filesIn } from "../src/cli/workspace/step.ts";
import { packageRoot } from "../src/package.ts";
import { sampleAthlete } from "./demo/sample-athlete.ts";
import { mcpb } from "./packaging/mcpb.ts";
import { stage } from "./packaging/stage.ts";

const TODAY = "2027-01-05";
/** Over a megabyte in all, below which an import starts no worker. */
const TRACK_FILES = 12;
/** Installing from git fetches every development package. These are the largest, and the build uses none of them. */
const ONLY_FOR_CHECKS = ["@biomejs/biome", "knip", "playwright-core", "typescript", "vitest"];
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "stridebook package ")));
const source = join(scratch, "source");
const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(STRIDEBOOK|GIT)_/.test(name)));

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, env: inherited })).stdout;
}

/** Uncommitted work too, so that a change can be checked before it is committed. */
async function commitWorkingTree(): Promise<void> {
  const listed = await run(packageRoot, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const name of listed.split("\0").filter((name) => name && existsSync(join(packageRoot, name))))
    cpSync(join(packageRoot, name), join(source, name), { recursive: true, verbatimSymlinks: true });
  const manifest = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  for (const name of ONLY_FOR_CHECKS) delete manifest.devDependencies[name];
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  const settings = ["user.name=Check", "user.email=check@example.com", "commit.gpgsign=false"];
  await run(source, "git", "init", "--quiet");
  await run(source, "git", "config", "core.compression", "0");
  await run(source, "git", "add", "--all");
  await run(source, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "--quiet", "--message=Check");
}

/** Into the copy, so that tests may be using the checkout's dist/ meanwhile. */
async function pack(): Promise<string> {
  const dist = join(source, "dist");
  if (process.env.ALREADY_BUILT) cpSync(join(packageRoot, "dist"), dist, { recursive: true });
  else await run(packageRoot, process.execPath, "scripts/build.mjs", `--out=${dist}`);
  const name = await run(source, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", scratch);
  return join(scratch, name.trim());
}

async function install(route: string, from: string): Promise<string> {
  const folder = join(scratch, route);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await run(folder, "npm", "install", "--prefer-offline", "--engine-strict", "--no-audit", "--no-fund", from);
  return folder;
}

function writeWalks(folder: string): void {
  for (let day = 1; day <= TRACK_FILES; day++) {
    const points = Array.from({ length: 1500 }, (_, step) => {
      const time = new Date(Date.UTC(2026, 0, day, 12, 0, step * 2)).toISOString();
      return `<trkpt lat="${step * 0.000025}" lon="0"><time>${time}</time></trkpt>`;
    });
    const track = `<trk><type>walking</type><trkseg>${points.join("")}</trkseg></trk>`;
    writeFileSync(
      join(folder, `${day}.gpx`),
      `<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">${track}</gpx>`,
    );
  }
}

async function mainJob(client: Client, history: string): Promise<void> {
  async function call(name: string, args: Record<string, unknown> = {}) {
    const { content, isError } = await client.callTool({ name, arguments: args });
    const text = content[0]?.type === "text" ? content[0].text : "";
    assert(!isError, `${name}: ${text}`);
    return JSON.parse(text);
  }
  const { profile, activitiesCsv, recentRace, goal } = sampleAthlete(TODAY);
  mkdirSync(history);
  writeFileSync(join(history, "Activities.csv"), activitiesCsv);
  writeWalks(history);
  await call("update_athlete", profile);
  const { added, problems } = await call("import_files", { paths: [history], distance_unit: "km" });
  assert.deepEqual({ added, problems }, { added: activitiesCsv.split("\n").length - 1 + TRACK_FILES, problems: [] });
  await call("log_activity", recentRace);
  await call("set_goal", { name: "Spring half", date: goal.date, distance: goal.race, priority: "A" });
  const { proposal_id } = await call("propose_plan");
  assert.equal((await call("apply_plan", { proposal_id })).version, 1);
  const { today, next } = await call("check_in");
  assert.equal(today.date, TODAY);
  assert(next.text, "check_in names no next workout");
}

/** Returns the workspace that the installed command made. */
async function initFrom(folder: string): Promise<string> {
  const workspace = join(folder, "running");
  await run(folder, join(folder, "node_modules/.bin/stridebook"), "init", workspace);
  for (const file of ["import-worker.js", "gateway-worker.js", "chat-view.js"])
    assert(existsSync(join(folder, "node_modules/stridebook/dist", file)), `${file} is missing`);
  return workspace;
}

async function coachFrom(folder: string): Promise<void> {
  const workspace = await initFrom(folder);
  const entry = JSON.parse(readFileSync(join(workspace, ".mcp.json"), "utf8")).mcpServers.stridebook;
  const env = { STRIDEBOOK_HOME: join(folder, "home"), STRIDEBOOK_NOW: `${TODAY}T07:00:00Z`, TZ: "UTC" };
  const client = new Client({ name: "check-package", version: "1" });
  await client.connect(new StdioClientTransport({ command: entry.command, args: entry.args, env, cwd: scratch }));
  await mainJob(client, join(folder, "history")).finally(() => client.close());
  assert(
    readdirSync(join(workspace, "plans")).some((name) => name.endsWith(".md")),
    "no page was written in plans/",
  );
  assert(existsSync(join(workspace, ".claude/skills/onboard/SKILL.md")), "the skills link leads nowhere");
  for (const name of filesIn(workspace)) {
    const text = readFileSync(join(workspace, name), "utf8");
    assert(!text.includes(source) && !text.includes(`${resolve(packageRoot)}/`), `${name} points back at the source`);
  }
}

/** The packer chooses files by name, and has no setting for its slow compression. So it gets programs left empty. */
async function unpackHollowCopy(staged: string): Promise<string> {
  const [hollow, file, folder] = [join(source, "hollow"), join(source, "stridebook.mcpb"), join(source, "unpacked")];
  for (const name of filesIn(staged)) {
    mkdirSync(dirname(join(hollow, name)), { recursive: true });
    writeFileSync(join(hollow, name), /\.(js|node)$/.test(name) ? "" : readFileSync(join(staged, name)));
  }
  await mcpb("pack", hollow, file);
  await mcpb("unpack", file, folder);
  return folder;
}

/** From the tarball's build, and without the SQLite of other systems, so that it costs little. */
async function stageBundle(): Promise<string> {
  const staged = join(scratch, "bundle");
  await stage(staged, { dist: join(source, "dist") });
  const folder = await unpackHollowCopy(staged);
  const needed = (root: string): string[] => filesIn(root).filter((name) => !/\.(d\.ts|map)$/.test(name));
  assert.deepEqual(needed(folder), needed(staged), "the packer left files out");
  for (const licence of ["LICENSE", "dist/THIRD-PARTY-NOTICES.txt", "node_modules/libsql/LICENSE"])
    assert(existsSync(join(folder, licence)), `${licence} is missing`);
  return staged;
}

/** Started as its manifest says, with no setting made: Claude Desktop then passes on the placeholders. */
async function coachFromBundle(folder: string): Promise<void> {
  const userHome = join(scratch, "desktop user");
  mkdirSync(userHome);
  const { args, env }: { args: string[]; env: Record<string, string> } = JSON.parse(
    readFileSync(join(folder, "manifest.json"), "utf8"),
  ).server.mcp_config;
  const client = new Client({ name: "check-package", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: args.map((arg) => arg.replace(/\$\{__dirname\}/, () => folder).replace(/\$\{HOME\}/, () => userHome)),
      env: { ...env, HOME: userHome, USERPROFILE: userHome, STRIDEBOOK_NOW: `${TODAY}T07:00:00Z`, TZ: "UTC" },
      cwd: folder,
    }),
  );
  await mainJob(client, join(userHome, "history")).finally(() => client.close());
  assert(existsSync(join(userHome, ".stridebook/plans/plan.md")), "the bundle wrote no plan in the home");
}

try {
  await commitWorkingTree();
  const packing = pack();
  const [bundle, fromGit, fromTarball] = await Promise.all([
    packing.then(stageBundle),
    install("git", `git+${pathToFileURL(source)}`),
    packing.then((tarball) => install("tarball", tarball)),
  ]);
  rmSync(source, { recursive: true });
  await Promise.all([coachFromBundle(bundle), coachFrom(fromGit), initFrom(fromTarball)]);
  console.log(
    "The package installs from a tarball, and works from a git URL and the bundle: import, plan, apply, check in and notebook.",
  );
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
