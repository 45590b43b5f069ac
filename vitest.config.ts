import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { WORKER_FLAGS } from "./test/support/node-flags.ts";

const root = fileURLToPath(new URL(".", import.meta.url))
  .replaceAll("\\", "/")
  .replace(/[$()*+.?[\]^{|}]/g, "\\$&");

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/build-bundle.ts", "test/support/memory-folder.ts"],
    setupFiles: ["test/support/native-source.ts", "test/support/loopback-only.ts"],
    server: { deps: { external: [new RegExp(`^${root}(src|sports|providers)/.*\\.ts$`)] } },
    forceRerunTriggers: ["**/{src,sports,providers}/**"],
    // The terminal speaks the system's language until an athlete has chosen one.
    env: { LC_ALL: "en_US" },
    // No module holds state, so test files can share a worker and what it has loaded.
    isolate: false,
    maxWorkers: "100%",
    execArgv: WORKER_FLAGS,
    // Tests that start the built server are slow on a busy machine. None of them measures time.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
