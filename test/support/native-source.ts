import { register } from "node:module";

// Node loads the product's source, and Vitest only the tests. Vitest would turn every use of an import into a call to
// a getter, which slows the planner greatly. `vi.mock` therefore cannot replace a module of the product.

const REGISTERED = Symbol.for("stridebook.sourceHooks");

// A setup file runs again before each test file.
if (!globalThis[REGISTERED]) {
  globalThis[REGISTERED] = true;
  process.setSourceMapsEnabled(true);
  register("./source-hooks.mjs", import.meta.url);
}
