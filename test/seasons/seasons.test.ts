import { expect, test } from "vitest";
import { temporaryFolder } from "../support/folders.ts";
import { liveSeason } from "./season.ts";

// The benchmark lives 200 longer ones. This triathlete mistypes a run, falls ill, travels and races.
test("a short season holds together on every day, and is seldom repaired", async () => {
  const { faults, diary, repairs } = await liveSeason(44, 2, temporaryFolder());
  expect(faults).toEqual([]);
  expect(diary).toHaveLength(14);
  expect(repairs).toBeLessThan(3);
});
