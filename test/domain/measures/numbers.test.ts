import fc from "fast-check";
import { expect, it } from "vitest";
import { median, quantile } from "../../../src/domain/measures/numbers.ts";

it("finds the median that a sort would, and leaves the values as they were", () => {
  const lists = [3, 1000].map((max) => fc.array(fc.integer({ min: -1, max }), { size: "medium" }));
  fc.assert(fc.property(fc.oneof(...lists), (values) => median(Object.freeze(values)) === quantile(values, 0.5)));
  expect(median([Number.NaN, 3, 1])).toBe(3);
});
