// Makes this clone ready to run, or exits saying why it cannot be.
import { fileURLToPath } from "node:url";
import { ensureBuilt } from "./setup/ensure-built.mjs";

try {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Node 20.19 or later is needed, and this is ${process.version}. See https://nodejs.org.`);
  }
  await ensureBuilt(fileURLToPath(new URL("..", import.meta.url)));
} catch (error) {
  console.error(`Stridebook: ${error.message}`);
  process.exit(1);
}
