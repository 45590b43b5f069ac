// Bundles the command into dist/. A build may overlap another build or a running server: chunks are named by their
// content, every file appears by an atomic rename, and the entries come last. `--prune` keeps no chunk of an earlier build,
// and `--out=FOLDER` builds elsewhere.
import { mkdir, mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { writeFile } from "atomically";
import { build, transform } from "esbuild";
import { BUNDLE_OPTIONS } from "./bundle-options.mjs";
import { thirdPartyNotices } from "./notices.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = process.argv.find((flag) => flag.startsWith("--out="))?.slice("--out=".length) ?? join(root, "dist");
const entry = join(dist, "cli.js");
const workers = ["import-worker.js", "gateway-worker.js"].map((name) => join(dist, name));
/** What every command and every call of a tool loads. */
const CORE = ["src/tools/registry.ts", "src/tools/wrapper.ts", "src/app.ts"];

/** A running server loads its chunks on first use, so those of recent builds are kept. */
const KEEP_CHUNKS_MS = 7 * 24 * 60 * 60 * 1000;

/** Runs the module, in a bundle of its own that leaves out whatever it loads only on first use. */
async function evaluated(path) {
  const folder = await mkdtemp(join(tmpdir(), "stridebook-build-"));
  const outfile = join(folder, "module.mjs");
  const skipLazy = ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined);
  const plugins = [{ name: "skip-lazy", setup: ({ onResolve }) => onResolve({ filter: /^/ }, skipLazy) }];
  try {
    await build({ ...BUNDLE_OPTIONS, splitting: false, entryPoints: [path], outfile, plugins, logLevel: "silent" });
    return await import(pathToFileURL(outfile).href);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Every chat waits for the tool list, so it is worked out here. */
const readyListings = {
  name: "ready-listings",
  setup({ onLoad }) {
    onLoad({ filter: /src[\\/]tools[\\/]listings\.ts$/ }, async ({ path }) => {
      const { listings } = await evaluated(path);
      return { contents: `export const listings = ${JSON.stringify(listings)};` };
    });
  },
};

/** Only what JSON carries unchanged. A broken guide is left for the server to name. */
const readyFrontMatter = {
  name: "ready-front-matter",
  setup({ onLoad }) {
    onLoad({ filter: /src[\\/]coach[\\/]ready-front-matter\.ts$/ }, async () => {
      const { parseFrontMatter } = await evaluated(join(root, "src/notebook/front-matter.ts"));
      const skills = join(root, ".agents/skills");
      const ready = {};
      for (const name of (await readdir(skills, { recursive: true })).filter((one) => one.endsWith(".md")).sort()) {
        const source = await readFile(join(skills, name), "utf8");
        try {
          const { data, body } = parseFrontMatter(source);
          const [head, json] = [source.slice(0, source.length - body.length), JSON.stringify(data)];
          if (isDeepStrictEqual(JSON.parse(json), data)) ready[head] = json;
        } catch {}
      }
      return { contents: `export const readyFrontMatter = ${JSON.stringify(ready)};` };
    });
  },
};

/** The six catalogues were two fifths of the code that a command loads, and most calls need one. */
const lazyCatalogues = {
  name: "lazy-catalogues",
  setup({ onLoad, onResolve }) {
    let catalogues;
    onLoad({ filter: /src[\\/]text[\\/]catalogues\.ts$/ }, async ({ path }) => {
      catalogues = (await evaluated(path)).CATALOGUES;
      const languages = Object.keys(catalogues);
      const getter = (language, at) => `get "${language}"() { return (held[${at}] ??= read(file${at})); }`;
      const contents = `
        import { readFileSync } from "node:fs";
        ${languages.map((language, at) => `import file${at} from "catalogue:${language}";`).join("\n")}
        const held = [];
        const read = (file) => JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8"));
        export const CATALOGUES = { ${languages.map(getter).join()} };`;
      return { contents };
    });
    onResolve({ filter: /^catalogue:/ }, ({ path }) => {
      const language = path.slice("catalogue:".length);
      return { path: `words-${language}.json`, namespace: "catalogue", pluginData: language };
    });
    onLoad({ filter: /^/, namespace: "catalogue" }, ({ pluginData: language }) => ({
      contents: JSON.stringify(catalogues[language]),
      loader: "file",
    }));
  },
};

/**
 * esbuild makes a chunk for each set of lazy modules that share some code, which cut the core into 150 files, and Node
 * spends a millisecond on each. So each of our lazy modules imports all of the core first. `serve` lists tools without it.
 */
const wholeCore = {
  name: "whole-core",
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) => {
      const module = relative(root, join(resolveDir, path)).replaceAll(sep, "/");
      const isWrapped = kind === "dynamic-import" && module !== "src/cli/serve.ts";
      return isWrapped ? { path: module, namespace: "after-core" } : undefined;
    });
    onLoad({ filter: /^/, namespace: "after-core" }, ({ path }) => ({
      contents: `${CORE.map((module) => `import "./${module}";`).join("")} export * from "./${path}";`,
      resolveDir: root,
    }));
  },
};

/** oidc-provider tells its models apart by class name, which bundling changes. Keeping every name would slow each start. */
const keepModelNames = {
  name: "keep-model-names",
  setup({ onLoad }) {
    onLoad({ filter: /oidc-provider[\\/]lib[\\/](models[\\/]|helpers[\\/]errors)/ }, async ({ path }) => ({
      contents: (await transform(await readFile(path, "utf8"), { keepNames: true })).code,
    }));
  },
};

/** The script of the views in the chat. The server puts it inside each view's page. */
function bundleChatView() {
  return build({
    absWorkingDir: root,
    entryPoints: { "chat-view": "src/views/chat/browser/main.ts" },
    outdir: dist,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    legalComments: "none",
    // The library logs every message, and so the athlete's data.
    pure: ["console.debug"],
    write: false,
    metafile: true,
    logLevel: "warning",
  });
}

function bundleForNode(entryPoints, plugins) {
  return build({
    ...BUNDLE_OPTIONS,
    absWorkingDir: root,
    entryPoints,
    outdir: dist,
    // Flat, so that every chunk is one folder below the package root, as src/package.ts is.
    chunkNames: "[name]-[hash]",
    plugins: [lazyCatalogues, ...plugins],
    write: false,
    metafile: true,
    logLevel: "warning",
  });
}

async function bundle() {
  const builds = await Promise.all([
    bundleForNode({ cli: "src/cli/main.ts", "gateway-worker": "src/gateway/worker/main.ts" }, [
      readyListings,
      readyFrontMatter,
      wholeCore,
      keepModelNames,
    ]),
    // Apart, since a thread that reads files has no need of the core.
    bundleForNode({ "import-worker": "providers/files/archive/pool/worker.ts" }, []),
    bundleChatView(),
  ]);
  const inputs = Object.assign({}, ...builds.map(({ metafile }) => metafile.inputs));
  const notices = { path: join(dist, "THIRD-PARTY-NOTICES.txt"), contents: thirdPartyNotices({ inputs }, root) };
  // Two builds can make the same file.
  return [
    ...new Map(
      [...builds.flatMap(({ outputFiles }) => outputFiles), notices].map((file) => [file.path, file]),
    ).values(),
  ];
}

async function modifiedMs(path) {
  return (await stat(path).catch(() => undefined))?.mtimeMs;
}

async function removeOtherChunks(files, olderThanMs) {
  for (const name of await readdir(dist)) {
    const path = join(dist, name);
    const isLeftOver = /-[A-Z0-9]{8}\.js(on)?$/.test(name) && !files.some((file) => file.path === path);
    if (isLeftOver && (await modifiedMs(path)) < olderThanMs) await rm(path, { force: true });
  }
}

async function publish(files) {
  const previousBuildMs = await modifiedMs(entry);
  await mkdir(dist, { recursive: true });
  const write = ({ path, contents }) => writeFile(path, contents, { mode: path === entry ? 0o755 : 0o644 });
  await Promise.all(files.filter(({ path }) => path !== entry && !workers.includes(path)).map(write));
  await Promise.all(files.filter(({ path }) => workers.includes(path)).map(write));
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
