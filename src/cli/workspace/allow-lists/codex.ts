import { join } from "node:path";
import { asksOf } from "../../../tools/permission.ts";
import { tools } from "../../../tools/registry.ts";
import { SERVER } from "../clients.ts";
import { merged, nested } from "../settings-file.ts";
import { tableAt, tomlSyntax } from "../settings-text.ts";
import type { AllowList } from "./allow-list.ts";

const ENTRY = ["mcp_servers", SERVER];
const keysOf = (name: string): string[] => [...ENTRY, "tools", name];

/** Every tool gets a mode. Left to the annotations, Codex would ask for check_in, and not for export_data. */
export const codexAllowList: AllowList = {
  syntax: tomlSyntax(...tools.map(({ name }) => keysOf(name))),
  ownFiles: ({ env, userHome }) => [join(env.CODEX_HOME ?? join(userHome, ".codex"), "config.toml")],
  add(present, own) {
    if (own.some((settings) => "default_tools_approval_mode" in tableAt(settings, ENTRY))) return present;
    return tools
      .filter(({ name }) => !own.some((settings) => "approval_mode" in tableAt(settings, keysOf(name))))
      .map((tool) => nested(keysOf(tool.name), { approval_mode: asksOf(tool) === "never" ? "approve" : "prompt" }))
      .reduce(merged, present);
  },
};
