import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { SimpleGit } from "simple-git";
import { MARKER_FILE } from "../marker.ts";
import { newOwnFiles } from "./own-files.ts";
import { hasGit, openRepository } from "./repository.ts";

/** Windows allows a command line of 32,000 characters. */
const PATHS_PER_COMMAND = 200;
const LONGEST_REASON = 2000;
/** The retries outlast a killed holder's lock. */
const LOCK = { stale: 10_000, retries: { retries: 120, factor: 1.5, minTimeout: 50, maxTimeout: 250 } };

interface Change {
  /** The plans folder, absolute. */
  folder: string;
  /** Absolute, and outside the plans folder, which may be synced. */
  gitFolder: string;
  reason: string;
}

async function namesFrom(git: SimpleGit, ...command: string[]): Promise<string[]> {
  return (await git.raw(...command, "-z")).split("\0").filter((name) => name !== "");
}

async function commitChanges(git: SimpleGit, { folder, reason }: Change): Promise<void> {
  const [recorded, modified] = await Promise.all([
    namesFrom(git, "ls-files"),
    namesFrom(git, "ls-files", "--modified"),
  ]);
  const paths = [...modified, ...newOwnFiles(folder, new Set(recorded))];
  // Unlike `add`, this takes names literally and heeds no ignore rule.
  for (let from = 0; from < paths.length; from += PATHS_PER_COMMAND)
    await git.raw(
      "update-index",
      "--add",
      "--remove",
      "--verbose",
      "--",
      ...paths.slice(from, from + PATHS_PER_COMMAND),
    );
  if ((await namesFrom(git, "diff", "--cached", "--name-only")).length === 0) return;
  const message = reason.replaceAll("\0", "").trim().slice(0, LONGEST_REASON) || "Update the notebook";
  await git.raw("commit", "--cleanup=whitespace", `--message=${message}`);
}

/**
 * Commits what changed in Stridebook's own files. Does nothing without git, or for a folder that no home has claimed:
 * one that was erased, or whose drive is not mounted. When it rejects, the next call records the same changes.
 */
export async function recordHistory(change: Change): Promise<void> {
  const { folder, gitFolder } = change;
  if (!existsSync(join(folder, MARKER_FILE)) || !(await hasGit(folder))) return;
  const { default: lockfile } = await import("proper-lockfile");
  mkdirSync(gitFolder, { recursive: true, mode: 0o700 });
  const release = await lockfile.lock(gitFolder, {
    ...LOCK,
    lockfilePath: join(gitFolder, "recording.lock"),
    // The default would crash the server. Git's own checks still keep the branch whole.
    onCompromised: () => undefined,
  });
  try {
    await commitChanges(await openRepository(folder, gitFolder), change);
  } finally {
    await release().catch(() => undefined);
  }
}
