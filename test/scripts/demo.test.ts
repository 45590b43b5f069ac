import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { sampleAthlete } from "../../scripts/demo/sample-athlete.ts";
import { CHILD_FLAGS } from "../support/node-flags.ts";

const ROOT = join(import.meta.dirname, "../..");
const TSX_CACHE = `tsx-${process.geteuid?.() ?? userInfo().username}`;
const TODAY = "2026-03-10";

function start(...args) {
  const folder = mkdtempSync(join(tmpdir(), "stridebook-start-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "runs.csv"), sampleAthlete(TODAY).activitiesCsv);
  writeFileSync(join(folder, "broken.fit"), "not a recording");
  // tsx keeps what it has compiled under TMPDIR, and the runs can share it.
  mkdirSync(join(tmpdir(), TSX_CACHE), { recursive: true });
  symlinkSync(join(tmpdir(), TSX_CACHE), join(folder, TSX_CACHE), "junction");
  const env = {
    ...process.env,
    INIT_CWD: folder,
    TMPDIR: folder,
    TZ: "UTC",
    STRIDEBOOK_NOW: `${TODAY}T09:00:00Z`,
    STRIDEBOOK_HOME: join(folder, "real-home"),
    STRIDEBOOK_PLANS: join(folder, "real-plans"),
  };
  const command = [...CHILD_FLAGS, "--import", "tsx", "scripts/demo/main.ts", ...args];
  const result = spawnSync(process.execPath, command, { cwd: ROOT, env, encoding: "utf8" });
  return { ...result, left: readdirSync(folder).filter((name) => /^(real|stridebook)-/.test(name)) };
}

it("coaches the generated athlete, and leaves the person's own home and plans alone", () => {
  const { status, stdout, left } = start();
  expect(status).toBe(0);
  expect(stdout).toMatch(/generated sample athlete.*47:30.*This week.*Today, Tue 2026-03-10.*Begin for real/s);
  expect(stdout).not.toContain("Could not be read");
  expect(readFileSync(/^ +(.*plan\.md)$/m.exec(stdout)[1], "utf8")).toMatch(/Sun,? 14 Jun 2026/);
  expect(left).toEqual([expect.stringMatching(/^stridebook-demo-/)]);
});

it("plans from the person's files, found from where they typed, and reports the one it cannot read", () => {
  const flags = ["--race=10k", "--date=2026-05-31", "--units=imperial", "--distance-unit=km"];
  const { status, stdout } = start("runs.csv", "broken.fit", ...flags);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Could not be read\n.*broken\.fit/);
  expect(stdout).toMatch(/This week\n.*\dmi/);
});

it("names the flags when it cannot ask for the goal, and keeps nothing", () => {
  const { status, stderr, left } = start("runs.csv", "--distance-unit=km");
  expect({ status, left }).toEqual({ status: 1, left: [] });
  expect(stderr).toMatch(/--race.*--date/);
});
