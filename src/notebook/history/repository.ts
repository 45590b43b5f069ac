import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SimpleGit } from "simple-git";

const BRANCH = "main";
const SILENCE_LIMIT_MS = 60_000;
/** Outranks any .gitattributes in the folder, so that the bytes are recorded as they are. */
const AS_THEY_ARE = "* -text -filter -ident -working-tree-encoding\n";
const GIT_LOCKS = ["index.lock", "HEAD.lock", "config.lock", `refs/heads/${BRANCH}.lock`];
const CONFIG = [
  "user.name=Stridebook",
  "user.email=stridebook@localhost",
  // Packing in the background would outlive our lock.
  "gc.autoDetach=false",
  "maintenance.autoDetach=false",
];

/** Git sees none of the athlete's settings: no GIT_DIR or GIT_INDEX_FILE, and no global hooks, signing or filters. */
async function isolatedGit(folder: string, location: Record<string, string> = {}): Promise<SimpleGit> {
  const { simpleGit } = await import("simple-git");
  const inherited = Object.entries(process.env).filter(([name]) => /^(PATH|PATHEXT|SYSTEMROOT|TZ)$/i.test(name));
  const own = { GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: "/dev/null", ...location };
  return simpleGit({
    baseDir: folder,
    config: CONFIG,
    allowConfig: CONFIG.map((setting) => setting.replace(/=.*/, "")),
    allowEnvironment: Object.keys(own),
    timeout: { block: SILENCE_LIMIT_MS },
  }).env({ ...Object.fromEntries(inherited), ...own });
}

export async function hasGit(folder: string): Promise<boolean> {
  const git = await isolatedGit(folder);
  return git.version().then(
    ({ installed }) => installed,
    () => false,
  );
}

/** Call it while holding the history's lock: any lock of git's own is then a killed process's. */
export async function openRepository(folder: string, gitFolder: string): Promise<SimpleGit> {
  for (const lock of GIT_LOCKS) rmSync(join(gitFolder, lock), { force: true });
  // Written last, so that a set-up that was cut short is done again.
  const attributes = join(gitFolder, "info", "attributes");
  if (!existsSync(attributes)) {
    // Bare, so that it names no work tree and the plans folder can move.
    const git = await isolatedGit(gitFolder, { GIT_DIR: gitFolder });
    await git.raw("init", "--bare");
    await git.raw("symbolic-ref", "HEAD", `refs/heads/${BRANCH}`);
    mkdirSync(join(gitFolder, "info"), { recursive: true });
    writeFileSync(attributes, AS_THEY_ARE);
  }
  return isolatedGit(folder, { GIT_DIR: gitFolder, GIT_WORK_TREE: folder });
}
