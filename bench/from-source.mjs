import { register } from "node:module";

// Runs TypeScript as the tests do. tsx names every closure as it is made, which slows the planner by half.
const hooks = new URL("../test/support/source-hooks.mjs", import.meta.url);
register(`data:text/javascript,export { load } from "${hooks}"`);
