import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { openImport } from "../../../providers/files/archive/open-import.ts";
import { localFiles } from "../../../src/coach/files/local-files.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { callTool } from "../../../src/tools/wrapper.ts";
import { fitFile, steady } from "../../fixtures/fit.ts";
import { zipFile } from "../../fixtures/zip.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { frontendOnto } from "../../support/frontend.ts";
import { callers } from "../../support/replies.ts";

withoutPages();

const TODAY = "2026-04-24";
const startOf = (daysAgo) => `${addDays(TODAY, -daysAgo)}T23:00:00Z`;
const run = (daysAgo) => fitFile({ start: startOf(daysAgo), samples: steady(20, { speedMPerS: 3 }) });
const gpx = (daysAgo) =>
  `<gpx><metadata><time>${startOf(0)}</time></metadata><trk><trkseg><trkpt lat="1" lon="1"><time>${startOf(daysAgo)}</time></trkpt></trkseg></trk></gpx>`;

describe("the order of an import", () => {
  async function orderOf(files) {
    const inputs = Object.entries(files).map(([name, content]) => ({ name, read: async () => Buffer.from(content) }));
    const found = [];
    for await (const file of openImport(inputs, new Set(), addDays(TODAY, -200)).files) found.push(file);
    expect(found.map(({ share }) => share.from)).toEqual([0, ...found.slice(0, -1).map(({ share }) => share.to)]);
    expect(found.at(-1).share.to).toBeCloseTo(1);
    return found.map(({ name, oneOfOlder }) => (oneOfOlder ? `then ${name}` : name));
  }

  it("leaves old recordings until last, newest first, by their own time and in any packing", async () => {
    const zip = zipFile({ a: run(900), b: gzipSync(run(500)), c: run(3) });
    const tcx = `<TrainingCenterDatabase><Activities><Activity><Id>${startOf(400)}</Id>`;
    expect(await orderOf({ a: run(300), zip, gpx: gpx(2000), tcx, log: "Date\n2019-01-01", new: gpx(9) })).toEqual([
      ...["zip/c", "log", "new"],
      ...["then a", "then tcx", "then zip/b", "then zip/a", "then gpx"],
    ]);
  });

  it("reads a packed zip within a zip forwards only", async () => {
    const inner = zipFile({ a: run(900), b: run(2), c: run(500) });
    expect(await orderOf({ zip: zipFile({ inner }) })).toEqual(["zip/inner/b", "then zip/inner/a", "then zip/inner/c"]);
  });

  it("takes a clock that was never set for recent", async () => {
    expect(await orderOf({ a: run(300), b: run(13_000) })).toEqual(["b", "then a"]);
  });
});

describe("a long history in a chat", () => {
  const DAYS = [...range(20).map((at) => 2 + at * 9), ...range(200).map((at) => 300 + at)];
  const point = (minute) => `<trkpt lat="1.00${minute}" lon="1"><time>2020-01-01T12:0${minute}:00</time></trkpt>`;
  const ZONELESS = `<gpx><trk><type>running</type><trkseg>${point(0)}${point(5)}</trkseg></trk></gpx>`;
  const FILES = [...DAYS.map(run), ZONELESS];
  const request = { paths: ["runs"] };

  async function chat() {
    const athlete = await testCoach({
      now: `${TODAY}T08:00:00Z`,
      timeZone: "UTC",
      fill(folder) {
        mkdirSync(join(folder, "runs"));
        for (const [at, file] of FILES.entries()) writeFileSync(join(folder, "runs", `${(at * 37) % 223}`), file);
      },
    });
    const { coach, folder, env } = athlete;
    const frontend = { ...frontendOnto(coach, folder, env), files: localFiles(folder, true) };
    const dates = () => coach.store.activities.all().map(({ date }) => date);
    return { ...callers((tool, args) => callTool(frontend, tool, args)), coach, dates };
  }

  it("answers once the recent months are in, and a plan made then outlasts the rest", async () => {
    const { call, coach, dates } = await chat();
    const early = await call("import_files", request);
    expect(early).toMatchObject({ added: 20, complete_from: "Mon 2025-10-06", left: expect.stringContaining("%") });
    await call("update_athlete", { timezone: "Asia/Tokyo" });
    const { proposal_id } = await call("propose_plan");
    const whole = await call("import_files", request);
    expect([whole.added, whole.import_id, whole.left, whole.complete_from]).toEqual([221, "i1", undefined, undefined]);
    expect(dates().slice(1)).toEqual(DAYS.map((daysAgo) => addDays(TODAY, -daysAgo)).toReversed());
    // It was read after the change, by an import that began in UTC.
    expect(coach.store.activities.all()[0].start).toBe("2020-01-01T03:00:00Z");
    await call("apply_plan", { proposal_id });
  });

  it("is finished by one more call after a stop", async () => {
    const { call, coach, dates } = await chat();
    await call("import_files", request);
    await Promise.all([...coach.runningImports.values()].map(({ stop }) => stop()));
    coach.runningImports.clear();
    expect(await call("import_files", request)).toMatchObject({ added: 201, unchanged: 20, import_id: "i1" });
    expect(dates()).toHaveLength(221);
  });
});
