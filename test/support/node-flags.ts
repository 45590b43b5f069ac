// V8 spends a fifth of a test run on optimising code that is about to end, and on threads that have no core to run on.

/** For Vitest's workers. Later versions of Node have a cheaper compiler in between, and no such budget. */
export const WORKER_FLAGS = [
  "--max-semi-space-size=64",
  "--single-threaded-gc",
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=1000000"] : []),
];

export const SHORT_LIVED_FLAGS = ["--no-opt", "--single-threaded-gc", "--min-semi-space-size=16"];

/** For the programs that a test starts. The benchmarks share some helpers, and measure Node as people run it. */
export const CHILD_FLAGS = process.env.VITEST ? SHORT_LIVED_FLAGS : [];
