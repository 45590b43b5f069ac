#!/usr/bin/env node
// Syncs the plans folder both ways with an rclone remote. It needs only Node and rclone, and never opens the store.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, parse, resolve, sep } from "node:path";
import { parseArgs } from "node:util";

const USAGE = `Usage: node sync-plans.mjs [REMOTE] [--folder DIR] [--merge]

  REMOTE        A folder on an rclone remote, such as gdrive:Stridebook. Default: STRIDEBOOK_REMOTE
  --folder DIR  The plans folder. Default: STRIDEBOOK_PLANS, else ./plans, else plans in the home
  --merge       Start again as on a first run: join both sides and delete nothing`;
const OPTIONS = { folder: { type: "string" }, merge: { type: "boolean" }, help: { type: "boolean", short: "h" } };
const MARKER_FILE = ".stridebook.json";
/** On both sides, and never changed. Without it, an unmounted drive would read as "everything was deleted". */
const CHECK_FILE = ".stridebook-sync";
/** Hidden files belong to one machine: the marker, an editor's settings, a repository. The last is a write under way. */
const FILTERS = [`+ /${CHECK_FILE}`, "- .*", "- .*/**", "- *.tmp-*"].flatMap((rule) => ["--filter", rule]);
/** In a conflict this side keeps the name and the other becomes NAME.conflictN.md, so no page ever goes missing. */
const CONFLICTS = ["--conflict-resolve=path1", "--conflict-loser=num", "--suffix-keep-extension"];
const SAFETY = ["--check-access", `--check-filename=${CHECK_FILE}`, "--resilient", "--recover", "--max-lock=2m"];
const OLDEST_MINOR_VERSION = 66;

function rclone(args, stdio = ["ignore", "inherit", "inherit"]) {
  const result = spawnSync("rclone", args, { stdio, encoding: "utf8" });
  if (result.error) throw new Error(`rclone could not be started (${result.error.code}). Install it from rclone.org.`);
  return result;
}

function mustRun(args, advice = "Nothing was lost. Check the remote with `rclone lsd`, then run this again.") {
  if (rclone(args).status !== 0) throw new Error(`rclone ${args[0]} failed, as it says above. ${advice}`);
}

function checkVersion() {
  const [, minor] = /v1\.(\d+)/.exec(rclone(["version"], "pipe").stdout.split("\n")[0]) ?? [];
  if (Number(minor) < OLDEST_MINOR_VERSION)
    throw new Error(
      `This needs rclone 1.${OLDEST_MINOR_VERSION} or later, and found 1.${minor}. Get it from rclone.org.`,
    );
}

/** A client's settings pass `~` on unexpanded, and the same value is often used here. */
function absolute(path) {
  return resolve(path.replace(/^~(?=$|[\\/])/, homedir()));
}

function plansFolder(given, home) {
  const candidates = given ? [absolute(given)] : [resolve("plans"), join(home, "plans")];
  const folder = candidates.find((candidate) => existsSync(join(candidate, MARKER_FILE)));
  if (folder) return folder;
  throw new Error(`No notebook in ${candidates.join(" or ")}. Give --folder; \`stridebook doctor\` says where it is.`);
}

function checkedRemote(remote, folder) {
  if (!remote) throw new Error(`Name the remote.\n\n${USAGE}`);
  if (!isAbsolute(remote)) {
    if (/^[^-].*:[\\/]*[^\\/:.][^:]*$/.test(remote)) return remote.replace(/\/+$/, "");
    throw new Error(`Give a remote and a folder on it, such as gdrive:Stridebook, or an absolute path.`);
  }
  const [theirs, ours] = [remote, folder].map((path) => join(resolve(path), sep));
  if (theirs.startsWith(ours) || ours.startsWith(theirs))
    throw new Error("The remote and the plans folder overlap. Choose a folder elsewhere.");
  return resolve(remote);
}

/** A first bisync overwrites the remote's version of any file that differs, so those are fetched beside ours first. */
function keepRemoteVersions(folder, remote) {
  const { stdout, status, stderr } = rclone(
    ["check", folder, remote, "--download", "--combined=-", ...FILTERS],
    "pipe",
  );
  const files = stdout.split(/\r?\n/).map((line) => ({ sign: line[0], path: line.slice(2) }));
  // Status 1 also means "they differ". The check file is on our side, so a finished comparison is never empty.
  if (status > 1 || stdout === "" || files.some(({ sign }) => sign === "!"))
    throw new Error(`${stderr}The two sides could not be compared. Nothing was changed.`);
  const taken = new Set(files.map(({ path }) => path));
  for (const { path } of files.filter((file) => file.sign === "*" && file.path !== CHECK_FILE)) {
    const { ext } = parse(path);
    const numbered = (number) => `${path.slice(0, path.length - ext.length)}.conflict${number}${ext}`;
    let number = 1;
    while (taken.has(numbered(number))) number += 1;
    mustRun(["copyto", `${remote}/${path}`, join(folder, numbered(number))]);
    // Bisync goes by size and time, which two versions can share.
    mustRun(["copyto", "--ignore-times", join(folder, path), `${remote}/${path}`]);
    console.log(`${path} differs. The remote's version is kept as ${numbered(number)}.`);
  }
}

function sync({ folder, remote, home, merge }) {
  const state = join(home, "sync", createHash("sha256").update(`${folder}\n${remote}`).digest("hex").slice(0, 16));
  const merged = join(state, "merged");
  const bisync = ["bisync", folder, remote, `--workdir=${state}`, ...FILTERS, ...CONFLICTS, ...SAFETY];
  if (existsSync(merged) && !merge)
    return mustRun(bisync, "If it asks for --resync or --force, run this with --merge, which deletes nothing.");
  mkdirSync(state, { recursive: true, mode: 0o700 });
  mustRun(["mkdir", remote]);
  writeFileSync(join(folder, CHECK_FILE), "Stridebook's sync stops when this file is missing on either side.\n");
  keepRemoteVersions(folder, remote);
  mustRun(["copyto", join(folder, CHECK_FILE), `${remote}/${CHECK_FILE}`]);
  mustRun([...bisync, "--resync"], "Run this again to finish.");
  writeFileSync(merged, "");
}

function main({ STRIDEBOOK_HOME, STRIDEBOOK_PLANS, STRIDEBOOK_REMOTE }) {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  if (positionals.length > 1) throw new Error(`Give one remote, in quotes if it has spaces.\n\n${USAGE}`);
  const home = absolute(STRIDEBOOK_HOME || "~/.stridebook");
  const folder = plansFolder(values.folder ?? STRIDEBOOK_PLANS, home);
  const remote = checkedRemote(positionals[0] ?? STRIDEBOOK_REMOTE, folder);
  if (join(home, sep).startsWith(join(folder, sep)))
    throw new Error("The plans folder holds the home, with your database and credentials. Move one of them first.");
  checkVersion();
  sync({ folder, remote, home, merge: values.merge });
  console.log(`${folder} and the remote are in step.`);
}

try {
  main(process.env);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
