import { expect, test } from "vitest";
import { whyImpossible } from "../../../sports/swimming/fitness/plausibility.ts";

test("a swim is judged by its time without the rests", () => {
  const swim = { distanceM: 5700, durationS: 4372 };
  expect(whyImpossible(swim)).toBeUndefined();
  expect(whyImpossible({ ...swim, swim: { swimS: 2763 } })).toMatchObject({ key: "swimming.impossible" });
});
