import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const MEMORY = "/dev/shm";
/** A container's default of 64 MB is too little. */
const LEAST_FREE_BYTES = 1e9;

/** Some tests write a stand-in program and run it, which a `noexec` mount forbids. */
function runsPrograms(folder: string): boolean {
  const program = join(folder, "probe");
  writeFileSync(program, "#!/bin/sh\n", { mode: 0o755 });
  return spawnSync(program).status === 0;
}

function folderInMemory(): string | undefined {
  try {
    const { bavail, bsize } = statfsSync(MEMORY);
    return bavail * bsize >= LEAST_FREE_BYTES ? mkdtempSync(join(MEMORY, "stridebook-tests-")) : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps the run's temporary folders in memory where it can, since every transaction and page waits for the disk. */
export default function setup() {
  const folder = process.env.TMPDIR ? undefined : folderInMemory();
  if (!folder) return;
  if (runsPrograms(folder)) process.env.TMPDIR = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
