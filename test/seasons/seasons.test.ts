import { expect, test } from "vitest";
import { temporaryFolder } from "../support/folders.ts";
import { liveSeason } from "./season.ts";

// The benchmark lives 200 longer ones.
test.each([5, 7])("season %i holds together on every day, and is seldom repaired", async (seed) => {
  const { faults, diary, repairs } = await liveSeason(seed, 4, temporaryFolder());
  expect(faults).toEqual([]);
  expect(diary).toHaveLength(28);
  expect(repairs).toBeLessThan(6);
});
