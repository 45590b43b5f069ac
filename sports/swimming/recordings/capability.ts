import type { RecordingCapability } from "../../../src/domain/ports/sport.ts";
import { inPool, withSwimMeasures } from "./measures.ts";
import { testsInTwo } from "./tests.ts";

export const swimRecordings: RecordingCapability = {
  measure: withSwimMeasures,
  isMeasured: ({ swim }) => swim !== undefined,
  remeasure: (measured, { poolLengthM }, readDetail) =>
    poolLengthM ? { poolLengthM, ...inPool(measured, poolLengthM, readDetail()) } : {},
  makeTest: (day) => testsInTwo(day).length > 0,
};
