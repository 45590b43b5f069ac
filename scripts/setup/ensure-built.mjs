// Plain JavaScript on Node's own modules, because it runs before anything is installed.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BUILD_INPUTS = [
  "src",
  "sports",
  "providers",
  "scripts/build.mjs",
  "scripts/bundle-options.mjs",
  "scripts/notices.mjs",
  "scripts/licences",
  "package.json",
  "package-lock.json",
];
const INSTALL_RECORD = "node_modules/.package-lock.json";
const STATE_FOLDER = "node_modules/.cache/stridebook";
// The first three flags undo what `npm install --global` hands down to `prepare`.
const INSTALL =
  "npm install --global=false --location=project --prefix . --include=dev --no-save --ignore-scripts --no-audit --no-fund --loglevel=error";

/**
 * Installs and builds whatever is out of date, and otherwise only looks at file times.
 * Nothing goes to stdout, which may be an MCP connection.
 * @param {string} root
 * @returns {Promise<boolean>} whether anything was out of date
 */
export async function ensureBuilt(root) {
  const stamp = join(root, STATE_FOLDER, "built-from");
  const lockTime = () => modifiedMs(join(root, "package-lock.json"));
  const isInstalled = () => modifiedMs(join(root, INSTALL_RECORD)) >= lockTime();
  const isBuilt = () => existsSync(join(root, "dist/cli.js")) && existsSync(stamp) && stillHolds(root, stamp);
  if (isInstalled() && isBuilt()) return false;

  const [{ spawnSync }, { withLock }] = await Promise.all([import("node:child_process"), import("./lock.mjs")]);
  const run = (what, command, args) => {
    console.error(`Stridebook: ${what}…`);
    // On Windows npm is a batch file, which only a shell can start.
    const { status, error } = spawnSync(command, args ?? [], { cwd: root, stdio: ["ignore", 2, 2], shell: !args });
    if (status !== 0) throw new Error(`${what} failed. ${error?.message ?? "Mend the fault shown above and retry."}`);
  };

  mkdirSync(join(root, STATE_FOLDER), { recursive: true });
  await withLock(join(root, STATE_FOLDER, "lock"), () => {
    if (!isInstalled()) {
      run("installing packages", INSTALL);
      // npm need not touch its record when it finds nothing to do.
      const installedS = Math.max(Date.now(), lockTime() + 1) / 1000;
      utimesSync(join(root, INSTALL_RECORD), installedS, installedS);
    }
    if (!isBuilt()) {
      // Read first, so that a file saved during the build causes another.
      const files = BUILD_INPUTS.flatMap((input) => filesAt(root, input));
      const builtFrom = [timesOf(root, files), ...files].join("\n");
      writeFileSync(stamp, "unfinished");
      run("building", process.execPath, ["scripts/build.mjs"]);
      writeFileSync(stamp, builtFrom);
    }
  });
  return true;
}

/** A missing file's is 0. */
function modifiedMs(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function filesAt(root, path) {
  if (!statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory()) return [path];
  return readdirSync(join(root, path)).flatMap((name) => filesAt(root, `${path}/${name}`));
}

/** A sum, since the newest time would miss every change while one file is dated in the future. */
function timesOf(root, files) {
  let sum = 0;
  // Not `join`, whose normalising adds up at every server start. The remainder keeps the sum precise.
  for (const file of files) sum += modifiedMs(`${root}/${file}`) % 2 ** 32;
  return String(sum);
}

/** No folder is read: a new file matters only once a listed one imports it, and that one has then changed. */
function stillHolds(root, stamp) {
  const [times, ...files] = readFileSync(stamp, "utf8").split("\n");
  return times === timesOf(root, files);
}
