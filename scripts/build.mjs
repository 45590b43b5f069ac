// Bundles the command into dist/. A build may overlap another build or a running server: chunks are named by their
// content, every file appears by an atomic rename, and the entries come last. `--prune` keeps no chunk of an earlier build.
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeFile } from "atomically";
import { build } from "esbuild";
import { BUNDLE_OPTIONS } from "./bundle-options.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const entry = join(dist, "cli.js");
const worker = join(dist, "import-worker.js");

/** A running server loads its chunks on first use, so those of recent builds are kept. */
const KEEP_CHUNKS_MS = 7 * 24 * 60 * 60 * 1000;

async function bundle() {
  const { outputFiles } = await build({
    ...BUNDLE_OPTIONS,
    absWorkingDir: root,
    entryPoints: { cli: "src/cli/main.ts", "import-worker": "providers/files/archive/pool/worker.ts" },
    outdir: dist,
    // Flat, so that every chunk is one folder below the package root, as src/package.ts is.
    chunkNames: "[name]-[hash]",
    write: false,
    logLevel: "warning",
  });
  return outputFiles;
}

async function modifiedMs(path) {
  return (await stat(path).catch(() => undefined))?.mtimeMs;
}

async function removeOtherChunks(files, olderThanMs) {
  for (const name of await readdir(dist)) {
    const path = join(dist, name);
    const isLeftOver = /-[A-Z0-9]{8}\.js$/.test(name) && !files.some((file) => file.path === path);
    if (isLeftOver && (await modifiedMs(path)) < olderThanMs) await rm(path, { force: true });
  }
}

async function publish(files) {
  const previousBuildMs = await modifiedMs(entry);
  await mkdir(dist, { recursive: true });
  const write = ({ path, contents }) => writeFile(path, contents, { mode: path === entry ? 0o755 : 0o644 });
  await Promise.all(files.filter(({ path }) => path !== entry && path !== worker).map(write));
  await write(files.find(({ path }) => path === worker));
  await write(files.find(({ path }) => path === entry));
  if (process.argv.includes("--prune")) await removeOtherChunks(files, Number.POSITIVE_INFINITY);
  else if (previousBuildMs !== undefined) await removeOtherChunks(files, previousBuildMs - KEEP_CHUNKS_MS);
}

try {
  await publish(await bundle());
} catch (error) {
  // esbuild has already printed its own errors.
  if (!error.errors) console.error(error);
  process.exitCode = 1;
}
