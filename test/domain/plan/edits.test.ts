import fc from "fast-check";
import { expect, test } from "vitest";
import { addedFindings, knownFindings } from "../../../src/domain/plan/finding.ts";
import { anySituation, draftFor } from "../../support/athletes.ts";
import { anyLife, liveThrough } from "../../support/edits.ts";

// The benchmark lives through many more.
test("any edits keep the past and the totals, repairs leave no limit, and undo restores", { timeout: 60_000 }, () => {
  const lives = fc
    .sample(fc.tuple(anySituation, anyLife), { seed: 3, numRuns: 8 })
    .map(([situation, events]) => liveThrough(events, draftFor(situation).plan, situation));
  expect(lives.flatMap(({ faults }) => faults)).toEqual([]);
  expect(lives.filter(({ made }) => made > 0).length).toBeGreaterThan(4);
});

test("an accepted fault does not hide a second one in the same place", () => {
  const fault = (message) => ({ rule: "calendar", subject: "w1", severity: "limit", excess: 1, message });
  const known = knownFindings([fault("not a running day")], [fault("not a running day")]);
  expect(addedFindings(known, [fault("not a running day")])).toEqual([]);
  expect(addedFindings(known, [fault("not a running day"), fault("ill")])).toHaveLength(1);
});
