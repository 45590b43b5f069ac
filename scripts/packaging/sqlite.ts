// The server uses `node:sqlite` where Node has it. A bundle cannot choose its Node, so it carries libsql too.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../src/package.ts";
import { installOnDemand } from "../on-demand.ts";

const LOADER = ["libsql", "@neon-rs/load"];
const DESKTOP_BINARIES = ["@libsql/darwin-arm64", "@libsql/darwin-x64", "@libsql/win32-x64-msvc"];

type Locked = Partial<Record<string, { version: string; integrity: string }>>;

const inModules = (root: string, name: string): string => join(root, "node_modules", name);
const lockedIn = (root: string): Locked => JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8")).packages;

async function fetched(name: string): Promise<string> {
  const key = `node_modules/${name}`;
  const locked = lockedIn(packageRoot)[key];
  if (!locked) throw new Error(`package-lock.json has no ${name}.`);
  const root = await installOnDemand(name, locked.version, { anyPlatform: true });
  if (lockedIn(root)[key]?.integrity !== locked.integrity)
    throw new Error(`${name} in ${root} is not the one in package-lock.json. Delete that folder and retry.`);
  return root;
}

/** With this machine's binary and, for Claude Desktop, those of macOS and Windows. */
export async function stageLibsql(folder: string, isForDesktop: boolean): Promise<void> {
  if (!existsSync(inModules(packageRoot, "libsql")))
    throw new Error("libsql is not installed. Run npm install without omitting optional dependencies.");
  const copy = (root: string, name: string): void =>
    cpSync(inModules(root, name), inModules(folder, name), { recursive: true });
  // libsql usually has a version of its own, which is copied with it.
  const detector = existsSync(inModules(inModules(packageRoot, "libsql"), "detect-libc")) ? [] : ["detect-libc"];
  const own = Object.keys(lockedIn(packageRoot))
    .filter((key) => key.startsWith("node_modules/@libsql/") && existsSync(join(packageRoot, key)))
    .map((key) => key.slice("node_modules/".length));
  for (const name of [...LOADER, ...detector, ...own]) copy(packageRoot, name);
  const others = isForDesktop ? DESKTOP_BINARIES.filter((name) => !own.includes(name)) : [];
  await Promise.all(others.map(async (name) => copy(await fetched(name), name)));
}
