// `npm run bundle`
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { errorText } from "../../src/domain/refusal.ts";
import { packageRoot } from "../../src/package.ts";
import { mcpb } from "./mcpb.ts";
import { stage } from "./stage.ts";

const folder = join(packageRoot, "build", "stridebook");
const file = `${folder}.mcpb`;

try {
  rmSync(file, { force: true });
  await stage(folder, { isForDesktop: true });
  await mcpb("pack", folder, file);
  console.log(`Validated and packed, ${(statSync(file).size / 1e6).toFixed(1)} MB.

Claude Desktop  Open ${file}
Claude Code     claude plugin marketplace add "${folder}"
                claude plugin install stridebook@stridebook
Gemini CLI      gemini extensions install "${folder}"`);
} catch (error) {
  console.error(`Stridebook could not make the bundle. ${errorText(error)}`);
  process.exitCode = 1;
}
