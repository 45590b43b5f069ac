import type { Benchmark, Measurement } from "../benchmark.ts";
import { onEveryCore } from "../every-core.ts";

export const readers: Benchmark = {
  name: "readers",
  run: async (scratch) =>
    (await onEveryCore<Measurement>(new URL("worker.ts", import.meta.url), scratch)).toSorted((a, b) =>
      a.target.localeCompare(b.target),
    ),
};
