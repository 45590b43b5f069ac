import { lstat, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeFile } from "atomically";

/** Ten years of workouts in one calendar file are less. */
const MOST_BYTES = 8_000_000;

function ifAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code === "ENOENT") return undefined;
  throw error;
}

export async function namesIn(folder: string): Promise<string[]> {
  return ((await readdir(folder).catch(ifAbsent)) ?? []).sort();
}

/** Undefined when nothing has that name, and empty for what cannot be ours: a link, a folder, a huge file. */
export async function contentOf(path: string): Promise<Buffer | undefined> {
  const stats = await lstat(path).catch(ifAbsent);
  if (!stats) return undefined;
  return stats.isFile() && stats.size <= MOST_BYTES ? readFile(path).catch(ifAbsent) : Buffer.alloc(0);
}

export interface NewFile {
  stem: string;
  extension: string;
  bytes: Buffer;
  mayReplace(held: Buffer): boolean | Promise<boolean>;
}

/** Writes under the first name that is free or ours, and returns it. */
export async function place(folder: string, { stem, extension, bytes, mayReplace }: NewFile): Promise<string> {
  for (let turn = 1; ; turn++) {
    const name = `${stem}${turn > 1 ? `-${turn}` : ""}.${extension}`;
    const held = await contentOf(join(folder, name));
    if (held && !(await mayReplace(held))) continue;
    // The library would otherwise retry a refused write for many seconds.
    if (!held?.equals(bytes)) await writeFile(join(folder, name), bytes, { timeout: 1000 });
    return name;
  }
}
