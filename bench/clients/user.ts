import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import type { Place, Program } from "./programs.ts";

export const TERMINAL = { package: "@lydell/node-pty", version: "1.1.0" };
const PATIENCE_MS = 120_000;
/** A client takes keys that come at once for a paste, and Enter for a part of it. */
const KEY_PAUSE_MS = 1500;

interface Pty {
  onData(listener: (text: string) => void): void;
  onExit(listener: () => void): void;
  write(text: string): void;
  pid: number;
}

export interface Screen {
  /** Whether the text appeared, since the last thing typed. White space is taken out of what was drawn. */
  shows(pattern: RegExp): Promise<boolean>;
  type(line: string): Promise<void>;
  drawn(): string;
  close(): Promise<void>;
}

/** Someone with a home of their own, and one client that can reach only the scripted model. */
export interface User {
  home: string;
  run(cwd: string, args: string[]): Promise<{ isOk: boolean; output: string }>;
  open(cwd: string, args: string[], terminalFolder: string): Screen;
}

/** With the server and whatever else it started. */
function endGroup(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(-pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

function screenOf(pty: Pty): Screen {
  let [drawn, hasEnded] = ["", false];
  pty.onData((text) => {
    drawn += text;
    // Clients wait for a terminal to say where its cursor is, and what it is.
    if (text.includes("\x1b[6n")) pty.write("\x1b[1;1R");
    if (text.includes("\x1b[c")) pty.write("\x1b[?62c");
  });
  const ended = new Promise<void>((resolve) => pty.onExit(resolve)).then(() => {
    hasEnded = true;
  });
  return {
    async shows(pattern) {
      for (const until = Date.now() + PATIENCE_MS; Date.now() < until && !hasEnded; await sleep(250))
        if (pattern.test(stripVTControlCharacters(drawn).replace(/\s/g, ""))) return true;
      return false;
    },
    async type(line) {
      for (const keys of [line, "\r"]) await sleep(KEY_PAUSE_MS).then(() => pty.write(keys));
      drawn = "";
    },
    drawn: () => stripVTControlCharacters(drawn),
    close() {
      endGroup(pty.pid);
      return ended;
    },
  };
}

/** Nothing is inherited but PATH, so no account, key or setting of the machine's owner is in reach. */
export function userOf(program: Program, installed: string, home: string, place: Place, more: object): User {
  for (const [name, text] of Object.entries(program.homeFiles(place))) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const proxies = Object.entries({
    http_proxy: place.modelUrl,
    https_proxy: place.modelUrl,
    all_proxy: place.modelUrl,
    no_proxy: "127.0.0.1",
  }).flatMap(([name, value]) => [name, name.toUpperCase()].map((spelling) => [spelling, value]));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    TERM: "xterm-256color",
    ...Object.fromEntries(proxies),
    ...program.env(place),
    ...more,
  };
  const script = join(installed, "node_modules", program.package, program.script);
  return {
    home,
    async run(cwd, args) {
      const child = spawn(process.execPath, [script, ...args], { cwd, env, detached: true });
      child.stdin.end();
      let output = "";
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
      const timer = setTimeout(() => endGroup(child.pid), PATIENCE_MS);
      const [status] = await once(child, "close").finally(() => clearTimeout(timer));
      return { isOk: status === 0, output };
    },
    open(cwd, args, terminalFolder) {
      const terminal: { spawn(file: string, args: string[], options: object): Pty } = createRequire(
        join(terminalFolder, "package.json"),
      )(TERMINAL.package);
      return screenOf(terminal.spawn(process.execPath, [script, ...args], { cwd, env, cols: 120, rows: 50 }));
    },
  };
}
