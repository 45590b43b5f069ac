// The `stridebook` command for a clone that may not be built yet. It runs in this process: a second Node start would be felt.
import "./ensure.mjs";

await import("../dist/cli.js");
