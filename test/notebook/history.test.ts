import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterEach, expect, test, vi } from "vitest";
import { recordHistory } from "../../src/notebook/history/record.ts";
import { temporaryFolder } from "../support/folders.ts";

const page = (text: string) => `---\ngenerator: stridebook\n---\n${text}\n`;
const marker = JSON.stringify({ home: { id: "h", path: "/nowhere" }, written: { "charts/load.svg": "0" } });

function notebook(files = {}) {
  const folder = temporaryFolder({ ".stridebook.json": marker, "plan.md": page("one"), ...files });
  const gitFolder = join(temporaryFolder(), "history");
  const lines = (...args) =>
    execFileSync("git", ["--git-dir", gitFolder, "-c", "core.quotePath=false", ...args], { encoding: "utf8" })
      .trim()
      .split("\n");
  return {
    folder,
    gitFolder,
    lines,
    record: (reason) => recordHistory({ folder, gitFolder, reason }),
    reasons: () => lines("log", "--format=%s"),
    files: () => lines("ls-tree", "-r", "--name-only", "HEAD"),
  };
}

afterEach(() => vi.unstubAllEnvs());

test("records our files with each reason, never the vault's, and makes no empty commit", async () => {
  const { folder, record, reasons, files, lines } = notebook({
    "charts/load.svg": "<svg/>",
    "activities/달리기 [1].md": page("run"),
    "diary.md": "private",
    "activities/mine.md": "private",
    "charts/mine.svg": "<svg/>",
    "work/notes.md": "private",
  });
  symlinkSync(join(folder, "plan.md"), join(folder, "link.md"));
  await record("--amend # first");
  await record("nothing changed");
  expect(files()).toEqual(["activities/달리기 [1].md", "charts/load.svg", "plan.md"]);
  writeFileSync(join(folder, "plan.md"), "my words, with the properties gone\r\n");
  rmSync(join(folder, "charts"), { recursive: true });
  await record("무릎이 아파서");
  expect(reasons()).toEqual(["무릎이 아파서", "--amend # first"]);
  expect(files()).toEqual(["activities/달리기 [1].md", "plan.md"]);
  expect(lines("show", "HEAD:plan.md")).toEqual(["my words, with the properties gone"]);
});

test("leaves the athlete's repository alone, whatever their git settings", async () => {
  const { folder, record, files } = notebook({
    ".gitignore": "*\n",
    ".gitattributes": "* working-tree-encoding=UTF-16\n",
  });
  execFileSync("git", ["init", "--quiet", folder], { env: { PATH: process.env.PATH } });
  const home = temporaryFolder({ ".gitconfig": "[commit]\ngpgSign = true\n[core]\nhooksPath = ~\n" });
  writeFileSync(join(home, "pre-commit"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const theirs = () => readdirSync(folder, { recursive: true }).sort();
  const before = theirs();
  vi.stubEnv("HOME", home);
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(home, ".gitconfig"));
  vi.stubEnv("GIT_DIR", join(folder, ".git"));
  vi.stubEnv("GIT_INDEX_FILE", join(folder, ".git", "index"));
  await record("first");
  vi.unstubAllEnvs();
  expect(theirs()).toEqual(before);
  expect(files()).toEqual(["plan.md"]);
});

test("two processes make one commit, after a killed one left its locks", async () => {
  const { folder, gitFolder, record, reasons } = notebook();
  mkdirSync(join(gitFolder, "recording.lock"), { recursive: true });
  utimesSync(join(gitFolder, "recording.lock"), 0, 0);
  writeFileSync(join(gitFolder, "index.lock"), "");
  const module = new URL("../../src/notebook/history/record.ts", import.meta.url).href;
  const change = JSON.stringify({ folder, gitFolder, reason: "first" });
  const script = `const { recordHistory } = await import("${module}"); await recordHistory(${change});`;
  const other = promisify(execFile)(process.execPath, ["--import=tsx", "--input-type=module", "--eval", script]);
  await Promise.all([other, record("first"), record("first")]);
  expect(reasons()).toEqual(["first"]);
});

test("does nothing without git, or once the notebook is erased", async () => {
  const { folder, gitFolder, record } = notebook();
  vi.stubEnv("PATH", temporaryFolder());
  await record("no git");
  vi.unstubAllEnvs();
  rmSync(join(folder, ".stridebook.json"));
  await record("erased");
  expect(existsSync(gitFolder)).toBe(false);
});
