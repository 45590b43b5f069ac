import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { sum } from "../../../../src/domain/measures/numbers.ts";
import { sampleFolder } from "../../../support/samples.ts";
import { readExport } from "./read.ts";

const folder = sampleFolder("files");
const present = existsSync(folder);
const samples = present ? JSON.parse(readFileSync(new URL("expected.json", folder), "utf8")) : [];
const read = (file) => readExport(readFileSync(new URL(file, folder)), { timeZone: "UTC" });
const OURS = { startLocal: "localStart", timerS: "durationS", hrvRmssd: "hrvRmssdMs", hrvSdnn: "hrvSdnnMs" };

function expectSame(actual, { sportRaw, ...expected }) {
  for (const [name, value] of Object.entries(expected)) {
    const ours = actual[OURS[name] ?? name];
    if (typeof value === "number" && value > 0) expect(ours, name).toBeCloseTo(value, 1);
    else expect(ours, name).toBe(value || undefined);
  }
}

describe.skipIf(!present)("real exports", () => {
  it.each(samples.filter(({ kind }) => /^(garmin|strava|intervals)-csv$/.test(kind)))("$file", async (sample) => {
    const { records, problems, distanceUnit } = await read(sample.file);
    const facts = records.map((record) => record.facts);
    expect([problems, distanceUnit]).toEqual([[], sample.distanceUnit]);
    expect(new Set(records.map(({ key }) => key)).size).toBe(sample.activityCount);
    expect(facts.filter(({ sport }) => sport === "running")).toHaveLength(sample.runCount);
    expect(sum(facts, ({ distanceM = 0 }) => distanceM)).toBeCloseTo(sample.totalDistanceM, 0);
    expectSame(facts[0], sample.first);
    expectSame(facts.at(-1), sample.last);
  });

  it.each(samples.filter(({ kind }) => kind === "garmin-csv"))("$file with unknown headers", async ({ file }) => {
    const text = readFileSync(new URL(file, folder), "utf8");
    const renamed = text.replace(/^.*/, (header) => header.replace(/[^,]+/g, (name) => `ж${name}`));
    const figures = ({ records }) => records.map(({ facts: { strokeCount, avgPowerW, ...facts } }) => facts);
    expect(figures(await readExport(renamed))).toEqual(figures(await readExport(text)));
  });

  it.each(samples.filter(({ kind }) => kind === "intervals-wellness"))("$file", async (sample) => {
    const { wellness, problems } = await read(sample.file);
    expect([problems, wellness.length]).toEqual([[], sample.dayCount]);
    expectSame(wellness[0], sample.first);
    expectSame(wellness.at(-1), sample.last);
  });

  it.each(samples.filter(({ kind }) => /strong|hevy|log/.test(kind)))(
    "$file is left to its reader",
    async ({ file }) => {
      expect(await read(file)).toBeUndefined();
    },
  );
});
