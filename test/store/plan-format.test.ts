import fc from "fast-check";
import { expect, test } from "vitest";
import { readVersion, versionJson } from "../../src/store/plan-format.ts";
import { anySituation, wholeDraftFor } from "../support/athletes.ts";

const applied = { version: 1, reason: "First", appliedAt: "2027-01-04T08:00:00Z" };
const plans = fc.sample(anySituation, { seed: 3, numRuns: 6 }).map((situation) => wholeDraftFor(situation).plan);

test("a generated plan is read back whole, with any optional field that the schema does not name", () => {
  for (const plan of plans) {
    const version = { ...plan, ...applied, workouts: plan.workouts.map((workout) => ({ ...workout, added: 1 })) };
    expect(readVersion(1, versionJson(version))).toEqual(version);
  }
});

test("a plan that could not be read back is never written", () => {
  expect(() => versionJson({ ...plans[0], ...applied, fitness: { running: { score: Number.NaN } } })).toThrow("score");
});
