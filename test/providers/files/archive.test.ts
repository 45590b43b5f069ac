import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openImport } from "../../../providers/files/archive/open-import.ts";
import { checksumOf } from "../../../providers/files/fit/checksum.ts";
import { localFiles } from "../../../src/coach/files/local-files.ts";
import { appleExport, quantity, workout } from "../../fixtures/apple.ts";
import { fitFile, steady } from "../../fixtures/fit.ts";
import { workbook } from "../../fixtures/workbook.ts";
import { zipFile } from "../../fixtures/zip.ts";
import { temporaryFolder } from "../../support/folders.ts";
import { worded } from "./decode.ts";

const run = (day, options = {}) =>
  fitFile({ start: `2026-04-${day}T10:00:00Z`, samples: steady(60, { speedMPerS: 3, hr: 140 }) }, options);

/** By file: the dates of its records, or its first problem. */
async function outcomes(files) {
  const opened = openImport(files);
  const found = {};
  for await (const file of opened.files) {
    const { records, problems } = worded(await file.decode({ timeZone: "UTC" }));
    found[file.name] = records.map(({ facts }) => facts.date).join() || problems[0].cause;
  }
  await opened.close();
  return found;
}

const inMemory = (bytes) => outcomes([{ name: "x", read: async () => bytes }]);
const saying = (words) => expect.stringContaining(words);

async function onDisk(contents) {
  const files = [];
  for await (const file of localFiles(temporaryFolder(contents)).open(["."])) files.push(file);
  return outcomes(files);
}

it.each([{}, { stored: true }, { zip64: true }])("reads nested archives, without hidden files: %o", async (options) => {
  const inner = zipFile({ "b.fit.gz": gzipSync(run(11)), "../../ü.fit": run(12) }, options);
  const outer = zipFile(
    { "a/": "", "a/a.fit": run(10), "__MACOSX/a": "x", "a/.DS_Store": "x", "in.zip": inner },
    options,
  );
  expect(await inMemory(gzipSync(outer))).toEqual({
    "x/a/a.fit": "2026-04-10",
    "x/in.zip/b.fit.gz": "2026-04-11",
    "x/in.zip/../../ü.fit": "2026-04-12",
  });
});

it("reads large archives in place and streams a health export from any of them, in workers", async () => {
  const pulses = quantity("HeartRate", 60, "count/min", "2026-04-01T08:00:00Z").repeat(4000);
  const health = appleExport(pulses, workout("Running", "2026-04-09T08:00:00Z", 30));
  const inner = zipFile({ "a.fit": run(10), ".filler": randomBytes(4.2e6), "b.fit": run(11), "health.xml": health });
  expect(await onDisk({ "big.zip": zipFile({ "in.zip": inner }), "health.gz": gzipSync(health), health })).toEqual({
    "big.zip/in.zip/a.fit": "2026-04-10",
    "big.zip/in.zip/b.fit": "2026-04-11",
    "big.zip/in.zip/health.xml": "2026-04-09",
    "health.gz": "2026-04-09",
    health: "2026-04-09",
  });
});

it("applies an export's layout, zipped or unpacked", async () => {
  const files = { "DI_CONNECT/DI-Connect-User/user.json": "{}", "DI_CONNECT/DI-Connect-Uploaded-Files/a.fit": run(10) };
  expect(Object.values(await inMemory(zipFile(files)))).toEqual(["2026-04-10"]);
  expect(Object.values(await onDisk(files))).toEqual(["2026-04-10"]);
});

it("reads a workbook as one file, whatever other sheets it has", async () => {
  const row = (...cells) =>
    `<row>${cells.map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join("")}</row>`;
  const sheets = {
    Shoes: row("Red", "Blue"),
    Log: row("Date", "Distance (km)", "Duration") + row("2026-04-10", "8", "0:45:00"),
  };
  expect(await inMemory(zipFile({ "log.xlsx": workbook(sheets) }))).toEqual({ "x/log.xlsx": "2026-04-10" });
});

it("goes on past bad entries", async () => {
  const claims = { locked: { flags: 1 }, longer: { size: 10 }, twin: { offset: 0 } };
  const files = {
    first: run(10),
    locked: run(11),
    longer: run(12),
    twin: run(10),
    cut: zipFile({ a: "b" }).subarray(0, 50),
    last: run(13),
  };
  expect(await inMemory(zipFile(files, { claims }))).toEqual({
    "x/first": "2026-04-10",
    "x/locked": saying("password"),
    "x/longer": saying("stated size"),
    "x/twin": saying("damaged"),
    "x/cut": saying("cut short"),
    "x/last": "2026-04-13",
  });
});

it.each([
  ["500 times", () => zipFile({ a: "b" }, { zip64: true, claims: { a: { size: 9e9 } } })],
  ["500,000 files", () => zipFile({ a: "b" }, { zip64: true, claimedCount: 6e5 })],
  ["5 times over", () => Array.from({ length: 6 }).reduce((bytes) => zipFile({ a: bytes }), run(10))],
  ["100 MB", () => zipFile({ a: Buffer.alloc(2e6) }, { claims: { a: { size: 150e6 } } })],
])("refuses what passes the limit of %s", async (limit, make) => {
  expect(Object.values(await inMemory(make()))).toEqual([saying(limit)]);
});

function withChecksum(bytes) {
  bytes.writeUInt16LE(checksumOf(bytes.subarray(0, -2)), bytes.length - 2);
  return bytes;
}

it.each([
  [
    "a nested zip",
    zipFile({ a: run(10), "b.zip": zipFile({ c: gzipSync(run(11)) }, { zip64: true }) }, { stored: true }),
  ],
  ["a gzip file", gzipSync(run(10))],
  ["a FIT file", run(10, { offsetS: 3600 })],
  ["a FIT file with a good checksum", run(10, { summary: "first" }), withChecksum],
])("ends in records or a clear problem for any mutation of %s", async (_kind, sound, finish = (bytes) => bytes) => {
  // The structure of these formats is at their ends.
  const place = fc.oneof(
    fc.nat(sound.length - 1),
    fc.nat(150),
    fc.nat(150).map((back) => sound.length - 1 - back),
  );
  const edits = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 });
  const length = fc.option(fc.integer({ min: 2, max: sound.length }), { nil: undefined, freq: 2 });
  const holds = fc.asyncProperty(edits, length, async (changes, cutAt) => {
    const bytes = Buffer.from(sound);
    for (const [at, value] of changes) bytes[at] = value;
    const found = Object.values(await inMemory(finish(bytes.subarray(0, cutAt))));
    expect(found).not.toEqual([]);
    for (const outcome of found) expect(outcome).not.toContain("could not be read");
  });
  await fc.assert(holds, { seed: 6, numRuns: 120 });
});
