import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { sum } from "../../../../src/domain/measures/numbers.ts";
import { sampleFolder } from "../../../support/samples.ts";
import { readAnyLog } from "./read.ts";

const folder = sampleFolder("files");
const samples = existsSync(folder) ? JSON.parse(readFileSync(new URL("expected.json", folder), "utf8")) : [];
const ofKind = (pattern) => samples.filter(({ kind }) => pattern.test(kind));

describe.skipIf(samples.length === 0)("real logs", () => {
  it.each(ofKind(/^(strong|hevy)-csv$/))("$file gives its workouts", async ({ file, activities }) => {
    const { facts, problems } = await readAnyLog(readFileSync(new URL(file, folder)), { weightUnit: "kg" });
    expect(problems).toEqual([]);
    const totals = facts.map(({ localStart, sport, elapsedS, sets }) => ({
      startLocal: localStart,
      sport,
      elapsedS,
      sets: sets.length,
      reps: sum(sets, ({ reps }) => reps),
      volume: sum(sets, ({ reps, weightKg = 0 }) => reps * weightKg),
    }));
    expect(totals).toEqual(
      activities.map(({ volumeKg, volumeUnknownUnit, ...rest }) => ({
        ...rest,
        volume: expect.closeTo(volumeKg ?? volumeUnknownUnit, 1),
      })),
    );
  });

  it.each(ofKind(/^log-csv$/))("$file gives its runs", async ({ file, runCount, totalDistanceM, first, last }) => {
    const { facts, problems } = await readAnyLog(readFileSync(new URL(file, folder)));
    expect(problems).toEqual([]);
    expect(facts.map(({ sport }) => sport)).toEqual(Array(runCount).fill("running"));
    expect(sum(facts, ({ distanceM }) => distanceM)).toBeCloseTo(totalDistanceM, 0);
    expect([facts[0], facts.at(-1)]).toMatchObject(
      [first, last].map(({ startLocal, timerS, ...rest }) => ({ date: startLocal, durationS: timerS, ...rest })),
    );
  });
});
