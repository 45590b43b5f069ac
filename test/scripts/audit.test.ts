import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { trackedFiles } from "../../scripts/audit/files.ts";
import { findingsIn } from "../../scripts/audit/findings.ts";
import { PATTERNS, privatePatterns } from "../../scripts/audit/patterns.ts";
import { temporaryFolder } from "../support/folders.ts";

// Every bad string is put together here, so that this file passes the audit.
const generated = (length) => "aB3dE6gH9".repeat(6).slice(0, length);
const address = ["jo.bloggs", "mail.org"].join("@");
const fit = Buffer.from("\x0e\x20\0\0\0\0\0\0.FIT\0\0", "latin1");
const audit = (content, patterns = PATTERNS, path = "f") =>
  findingsIn({ path, content: Buffer.from(content) }, patterns);

test.each([
  ["home path", "see /home/$/runs", "jbloggs"],
  ["home path", "file:///Users/$", "jbloggs"],
  ["home path", '"C:\\\\Users\\\\$"', "jbloggs"],
  ["e-mail address", "write to $.", address],
  ["secret", "$", `ghp_${generated(36)}`],
  ["secret", "STRIDEBOOK_INTERVALS_KEY=$", generated(25)],
  ["secret", '{"refresh_token": "$"}', generated(40)],
  ["Drive id", "https://drive.google.com/drive/folders/$", generated(28)],
  ["Drive id", "--to $", `1${generated(32)}`],
])("finds a %s in %s, and does not print it", (kind, around, value) => {
  const [finding] = audit(`first line\n${around.replace("$", value)}`);
  expect(finding).toContain(`f:2: ${kind}`);
  expect(finding).not.toContain(value.slice(0, 4));
});

test.each([
  ["FIT file", fit],
  ["FIT file", gzipSync(fit)],
  ["GPX file", '\ufeff<?xml version="1.0"?>\n<gpx version="1.1">'],
  ["TCX file", "  <TrainingCenterDatabase>"],
  ["training log", "Activity ID,Activity Date,Distance\n1,2026-01-01,5"],
  ["Stridebook export", '{"format":"stridebook"}'],
  ["notebook page", "---\nweek: 3\ngenerator: stridebook\n---\n"],
  ["database", "SQLite format 3\0"],
])("knows a %s by its content", (kind, content) => expect(audit(content)).toEqual([`f: ${kind}`]));

test("passes placeholders, workouts and code that writes fixtures", () => {
  const text = 'const gpx = "<gpx >"; /home/you/plans /tmp/try/home/x jo@example.com 5x1km@4.30 token = readToken()';
  expect(audit(text)).toEqual([]);
});

test("private patterns match names and content, and are never printed", () => {
  const patterns = privatePatterns("\nbloggs|elm road");
  expect(audit("Elm Road", patterns, "Bloggs.md")).toEqual([
    "B….md: private pattern 2 in the file's name",
    "B….md:1: private pattern 2 (El…)",
  ]);
  expect(() => privatePatterns("bloggs(")).toThrow(/^Line 1 (?!.*bloggs)/);
});

test("without a repository it reads what git would track", async () => {
  const root = temporaryFolder({ "docs/a.md": "", "plans/plan.md": "", "node_modules/b/c.js": "" });
  expect((await trackedFiles(root)).map(({ path }) => path)).toEqual(["docs/a.md"]);
});

test("the hook judges what is being committed, not what is on disk", () => {
  const cwd = temporaryFolder({ "a.md": address });
  const hooks = join(import.meta.dirname, "../../.githooks");
  const settings = [`core.hooksPath=${hooks}`, "user.name=A", "user.email=a@example.com"].flatMap((one) => ["-c", one]);
  const git = (...args) =>
    spawnSync("git", [...settings, ...args], { cwd, env: { PATH: process.env.PATH }, encoding: "utf8" });
  git("init");
  git("add", "a.md");
  writeFileSync(join(cwd, "a.md"), "clean");
  expect(git("commit", "-m", "a")).toMatchObject({ status: 1, stderr: expect.stringContaining("a.md:1: e-mail") });
  expect(git("commit", "-am", "a")).toMatchObject({ status: 0 });
});
