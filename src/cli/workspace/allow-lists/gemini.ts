import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { message } from "../../../text/message.ts";
import { SERVER } from "../clients.ts";
import { merged } from "../settings-file.ts";
import { isTable, JSON_SYNTAX, type Settings, tableAt } from "../settings-text.ts";
import { type AllowList, covers, listOf, toolsThatAsk } from "./allow-list.ts";

const PREFIX = `mcp_${SERVER}_`;
/** Its own tool for reading a skill, which would ask on each "good morning". No list can name the skills. */
const OPEN_SKILL = "activate_skill";

/** `tools.allowed` would outrank most rules of a policy file. */
function heldByPolicy({ rule }: Settings, name: string): boolean {
  return listOf(rule)
    .filter(isTable)
    .filter(({ decision }) => decision !== "allow")
    .some(({ mcpName, toolName = "*" }) =>
      mcpName === undefined
        ? covers(listOf(toolName), name)
        : name.startsWith(PREFIX) &&
          covers([mcpName], SERVER) &&
          covers(listOf(toolName), name, name.slice(PREFIX.length)),
    );
}

function isHeld(settings: Settings, name: string): boolean {
  const { confirmationRequired, exclude } = tableAt(settings, ["tools"]);
  return covers([...listOf(confirmationRequired), ...listOf(exclude)], name) || heldByPolicy(settings, name);
}

function approvesAll(settings: Settings): boolean {
  const isTrusted = tableAt(settings, ["mcpServers", SERVER]).trust === true;
  return isTrusted || covers(listOf(tableAt(settings, ["mcp"]).allowed), SERVER);
}

/**
 * Never `trust` or `mcp.allowed`, which approve every tool. Nor `tools.confirmationRequired`, since a folder's list
 * replaces the person's own.
 */
export const geminiAllowList: AllowList = {
  syntax: JSON_SYNTAX,
  ownFiles({ userHome }, workspace) {
    const policies = join(userHome, ".gemini", "policies");
    const names = existsSync(policies) ? readdirSync(policies).filter((name) => name.endsWith(".toml")) : [];
    return [
      ...[userHome, workspace].map((folder) => join(folder, ".gemini", "settings.json")),
      ...names.map((name) => join(policies, name)),
    ];
  },
  add(present, own, scope = "workspace") {
    const allowed = listOf(tableAt(present, ["tools"]).allowed);
    const added = [
      ...(scope === "workspace" ? [OPEN_SKILL] : []),
      ...toolsThatAsk("never").map(({ name }) => PREFIX + name),
    ].filter((name) => !allowed.includes(name) && !own.some((settings) => isHeld(settings, name)));
    return added.length > 0 ? merged(present, { tools: { allowed: [...allowed, ...added] } }) : present;
  },
  caution: (own) => (own.some(approvesAll) ? message("workspace.approves-all") : undefined),
};
