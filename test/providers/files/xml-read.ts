import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { Refusal } from "../../../src/domain/refusal.ts";
import { mutations } from "../../fixtures/xml.ts";
import { sampleFolder } from "../../support/samples.ts";
import { readAs } from "./decode.ts";

export const readXml = (content, timeZone = "Europe/Berlin") => readAs(/^(TCX|GPX)$/, content, { timeZone });

export const factsOf = async (content) => (await readXml(content)).records[0].facts;

const samplesFolder = sampleFolder("files");
export const hasSamples = existsSync(samplesFolder);

export function samplesOfKind(kind: string) {
  const all = hasSamples ? JSON.parse(readFileSync(new URL("expected.json", samplesFolder), "utf8")) : [];
  return all
    .filter((sample) => sample.kind === kind)
    .map((sample) => ({ ...sample, bytes: readFileSync(new URL(sample.file, samplesFolder)) }));
}

export function expectFigures({ facts, detail }, expected) {
  expect(facts).toMatchObject({ start: expected.start, sport: expected.sport ?? "running" });
  const names = { distanceM: "distanceM", elapsedS: "elapsedS", timerS: "durationS", avgHr: "avgHr" };
  for (const [theirs, ours] of Object.entries(names)) {
    if (theirs in expected) expect(facts[ours], ours).toBeCloseTo(expected[theirs], 1);
  }
  if ("laps" in expected) expect(detail.laps).toHaveLength(expected.laps);
}

/** Every damaged copy gives a refusal, or records whose numbers are all finite and whose streams rise. */
export async function expectToSurviveMutations(xml: string, read) {
  let results = 0;
  await fc.assert(
    fc.asyncProperty(mutations(xml), async (damaged) => {
      const reading = await read(damaged).catch((error) => void expect(error).toBeInstanceOf(Refusal));
      JSON.stringify(reading, (_, value) => {
        if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`It holds ${value}.`);
        return value;
      });
      for (const { facts, detail } of reading?.records ?? []) {
        const times = detail?.streams?.timeS ?? [];
        expect(facts.durationS > 0 && times.every((timeS, at) => timeS > (times[at - 1] ?? -1))).toBe(true);
        results += 1;
      }
    }),
    { seed: 6, numRuns: 250 },
  );
  expect(results).toBeGreaterThan(50);
}
