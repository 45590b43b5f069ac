// Makes this clone ready to run, or exits saying why it cannot be.
import { fileURLToPath } from "node:url";
import { ensureBuilt } from "./setup/ensure-built.mjs";

try {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Node 20.19 or later is needed, and this is ${process.version}. See https://nodejs.org.`);
  }
  const root = fileURLToPath(new URL("..", import.meta.url));
  // Only beside a build, so that an ordinary start runs no git.
  if (await ensureBuilt(root)) (await import("./setup/git-hooks.mjs")).enableGitHooks(root);
} catch (error) {
  console.error(`Stridebook: ${error.message}`);
  process.exit(1);
}
