import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join, posix } from "node:path";
import { type SimpleGit, simpleGit } from "simple-git";

export interface AuditedFile {
  /** From the root, with forward slashes. */
  path: string;
  content: Buffer;
}

/** Stands in for .gitignore in a copy that has no repository. */
const NEVER_TRACKED = /^(dist|coverage|plans)$|(^|\/)(node_modules|\.git|\.DS_Store)$|\.tgz$/;

/** In a hook these say which index is being committed: `git commit -a` and `git commit PATH` each use their own. */
function gitIn(root: string): SimpleGit {
  return simpleGit({ baseDir: root, allowEnvironment: ["GIT_INDEX_FILE", "GIT_DIR", "GIT_WORK_TREE"] });
}

function namesIn(listing: string): string[] {
  return listing.split("\0").filter((name) => name !== "");
}

function walk(root: string, folder = "."): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (NEVER_TRACKED.test(path)) return [];
    return entry.isDirectory() ? walk(root, path) : path;
  });
}

/** The tracked files as they are on disk. Git stores a link's target, so that is a link's content. */
export async function trackedFiles(root: string): Promise<AuditedFile[]> {
  const paths = existsSync(join(root, ".git")) ? namesIn(await gitIn(root).raw("ls-files", "-z")) : walk(root);
  return paths.flatMap((path) => {
    const file = join(root, path);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) return { path, content: readlinkSync(file, "buffer") };
    return stats?.isFile() ? { path, content: readFileSync(file) } : [];
  });
}

/** What the next commit adds or changes, as staged: the file on disk may have been cleaned since. */
export async function stagedFiles(root: string): Promise<AuditedFile[]> {
  const git = gitIn(root);
  const listing = await git.raw("diff", "--cached", "--name-only", "--diff-filter=d", "--ignore-submodules", "-z");
  return Promise.all(namesIn(listing).map(async (path) => ({ path, content: await git.showBuffer(`:0:${path}`) })));
}
