import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { installOnDemand } from "../on-demand.ts";

const PACKER = "@anthropic-ai/mcpb";
const PACKER_VERSION = "2.1.2";

/** Runs the format's own tool. Its `pack` validates the manifest first. */
export async function mcpb(command: "pack" | "unpack", from: string, to: string): Promise<void> {
  const program = join(await installOnDemand(PACKER, PACKER_VERSION), "node_modules", PACKER, "dist/cli/cli.js");
  await promisify(execFile)(process.execPath, [program, command, from, to]).catch(({ stdout, stderr }) => {
    throw new Error(`mcpb ${command} failed.\n${stdout}${stderr}`);
  });
}
