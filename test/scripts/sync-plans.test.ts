import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/folders.ts";

const SCRIPT = join(import.meta.dirname, "../../scripts/sync-plans.mjs");
const hasRclone = spawnSync("rclone", ["version"]).status === 0;
const IN_STEP = { status: 0, stderr: expect.not.stringContaining("ERROR") };

const pagesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name.endsWith(".md"))
      .map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );

function twoSides(here = {}, there = {}) {
  const [folder, remote, home] = [{ ".stridebook.json": "{}", ...here }, there, {}].map(temporaryFolder);
  const env = { PATH: process.env.PATH, HOME: home, STRIDEBOOK_PLANS: folder, STRIDEBOOK_REMOTE: remote };
  const sync = (args = [], more = {}) =>
    spawnSync(process.execPath, [SCRIPT, ...args], { env: { ...env, ...more }, encoding: "utf8" });
  return { folder, remote, sync };
}

test.skipIf(!hasRclone)(
  "with rclone on PATH: no words are lost on a first run, in a conflict or to an empty remote",
  () => {
    const { folder, remote, sync } = twoSides({ "plan.md": "ours", "a.md": "a" }, { "plan.md": "them", "b.md": "b" });
    expect(sync()).toMatchObject(IN_STEP);
    const merged = { "plan.md": "ours", "plan.conflict1.md": "them", "a.md": "a", "b.md": "b" };
    expect([folder, remote].map(pagesIn)).toEqual([merged, merged]);
    expect(readdirSync(remote)).not.toContain(".stridebook.json");

    writeFileSync(join(folder, "plan.md"), "rendered again");
    writeFileSync(join(remote, "plan.md"), "ticked on the phone");
    writeFileSync(join(remote, "a.md"), "a note");
    expect(sync()).toMatchObject(IN_STEP);
    const both = {
      ...merged,
      "plan.md": "rendered again",
      "plan.conflict2.md": "ticked on the phone",
      "a.md": "a note",
    };
    expect([folder, remote].map(pagesIn)).toEqual([both, both]);

    rmSync(remote, { recursive: true });
    expect(sync()).toMatchObject({ status: 1, stderr: expect.stringContaining("--merge") });
    expect(sync(["--merge"])).toMatchObject(IN_STEP);
    expect([folder, remote].map(pagesIn)).toEqual([both, both]);
  },
);

test("refuses a whole drive, an overlap, a folder that is no notebook, and says when rclone is missing", () => {
  const { folder, remote, sync } = twoSides();
  const refusal = (args, env = {}) => sync(args, { PATH: remote, ...env }).stderr;
  expect(refusal(["drive:"])).toContain("a folder on it");
  expect(refusal([join(folder, "copy")])).toContain("overlap");
  expect(refusal(["--folder", remote])).toContain("No notebook");
  expect(refusal([], { STRIDEBOOK_HOME: join(folder, "home") })).toContain("credentials");
  expect(refusal([])).toContain("Install it");
});
