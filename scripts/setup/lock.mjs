import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 100;
// A lock this old is abandoned even if its process id has been given to another program.
const ABANDONED_MS = 15 * 60_000;

/**
 * Runs `work` while no other process does. Lock libraries are no help here: none is installed yet.
 * @param {string} path
 * @param {() => void} work
 * @returns {Promise<void>}
 */
export async function withLock(path, work) {
  while (!createOnce(path)) {
    clearIfAbandoned(path);
    await sleep(POLL_MS);
  }
  try {
    work();
  } finally {
    rmSync(path, { force: true });
  }
}

function createOnce(path) {
  try {
    writeFileSync(path, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (error.code === "EEXIST") return false;
    throw error;
  }
}

function clearIfAbandoned(path) {
  try {
    const { mtimeMs } = statSync(path);
    const holder = readFileSync(path, "utf8");
    const abandoned = Date.now() - mtimeMs > ABANDONED_MS || (holder !== "" && !isRunning(Number(holder)));
    // Only one waiter may clear it, or a second could remove the lock that the first has just taken.
    if (abandoned && createOnce(`${path}-cleared-${holder}-${mtimeMs}`)) rmSync(path);
  } catch (error) {
    if (error.code !== "ENOENT") throw error;
  }
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}
