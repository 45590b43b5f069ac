// Bundles the command into dist/. A build may overlap another build or a running server: chunks are named by their
// content, every file appears by an atomic rename, and the entry comes last.
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeFile } from "atomically";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const entry = join(dist, "cli.js");

/** A running server loads its chunks on first use, so those of recent builds are kept. */
const KEEP_CHUNKS_MS = 7 * 24 * 60 * 60 * 1000;

async function bundle() {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: { cli: "src/cli/main.ts" },
    outdir: dist,
    // Flat, so that every chunk is one folder below the package root, as src/package.ts is.
    chunkNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20.19",
    external: ["libsql", "node:sqlite"],
    // Names are kept, so that a stack trace can be read.
    minifySyntax: true,
    // The bundled CommonJS libraries require Node's own modules.
    banner: {
      js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
    },
    write: false,
    logLevel: "warning",
  });
  return outputFiles;
}

async function modifiedMs(path) {
  return (await stat(path).catch(() => undefined))?.mtimeMs;
}

async function removeChunksOlderThan(cutoffMs) {
  for (const name of await readdir(dist)) {
    const path = join(dist, name);
    if (/-[A-Z0-9]{8}\.js$/.test(name) && (await modifiedMs(path)) < cutoffMs) await rm(path, { force: true });
  }
}

async function publish(files) {
  const previousBuildMs = await modifiedMs(entry);
  await mkdir(dist, { recursive: true });
  const write = ({ path, contents }) => writeFile(path, contents, { mode: path === entry ? 0o755 : 0o644 });
  await Promise.all(files.filter(({ path }) => path !== entry).map(write));
  await write(files.find(({ path }) => path === entry));
  if (previousBuildMs !== undefined) await removeChunksOlderThan(previousBuildMs - KEEP_CHUNKS_MS);
}

try {
  await publish(await bundle());
} catch (error) {
  // esbuild has already printed its own errors.
  if (!error.errors) console.error(error);
  process.exitCode = 1;
}
