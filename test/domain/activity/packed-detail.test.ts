import fc from "fast-check";
import { expect, it } from "vitest";
import { packDetail, unpackDetail } from "../../../src/domain/activity/recording/packed-detail.ts";

const rounded = (scale) => fc.integer({ min: -(2 ** 29), max: 2 ** 29 }).map((units) => (units >> 1) / scale);
const stream = fc.oneof(
  ...[rounded(1), rounded(10), rounded(100), fc.integer(), fc.double()].map((value) => fc.array(fc.option(value))),
);

it("gives back what JSON would, for rounded readings, gaps and any other number", () => {
  fc.assert(
    fc.property(fc.record({ timeS: stream, hr: stream, altitudeM: stream }), (streams) => {
      const detail = {
        laps: [{ startS: 0, durationS: 1.5, name: "a\0走" }],
        streams: { ...streams, powerW: undefined },
      };
      expect(unpackDetail(packDetail(detail))).toEqual(JSON.parse(JSON.stringify(detail)));
    }),
    { seed: 1 },
  );
});

it("keeps a slow change in a byte, reads plain JSON, and throws on samples that are cut short", () => {
  const detail = { laps: [], streams: { timeS: Array.from({ length: 1000 }, (_, at) => at) } };
  const packed = packDetail(detail);
  expect(packed.length).toBeLessThan(1100);
  expect(unpackDetail(Buffer.from(JSON.stringify(detail)))).toEqual(detail);
  expect(() => unpackDetail(packed.subarray(0, -1))).toThrow("cut short");
});
