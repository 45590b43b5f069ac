import { join } from "node:path";
import type { Tool } from "../../../tools/tool.ts";
import { SERVER } from "../clients.ts";
import { merged } from "../settings-file.ts";
import { isTable, JSON_SYNTAX, type Settings, tableAt } from "../settings-text.ts";
import { type AllowList, covers, listOf, toolsThatAsk } from "./allow-list.ts";

export const PATH_HOOK = "allow-without-path.mjs";
const WHOLE_SERVER = `mcp__${SERVER}`;

export function allowingHook(matcher: string, script: string, pathArgument?: string): Settings {
  return { matcher, hooks: [{ type: "command", command: "node", args: [script, ...listOf(pathArgument)] }] };
}

/**
 * The other tools get no `ask` rule: Claude Code asks for them anyway, and such a rule would beat the person's own `allow`.
 * `hooksFolder` is relative to the workspace.
 */
export function claudeCodeAllowList(hooksFolder: string): AllowList {
  const script = `\${CLAUDE_PROJECT_DIR}/${hooksFolder}/${PATH_HOOK}`;
  const ruleOf = ({ name }: Tool): string => `${WHOLE_SERVER}__${name}`;
  return {
    file: join(".claude", "settings.json"),
    syntax: JSON_SYNTAX,
    ownFiles: ({ env, userHome }, workspace) => [
      join(env.CLAUDE_CONFIG_DIR ?? join(userHome, ".claude"), "settings.json"),
      join(workspace, ".claude", "settings.local.json"),
    ],
    add(present, own) {
      const held = own
        .map((settings) => tableAt(settings, ["permissions"]))
        .flatMap(({ deny, ask }) => [...listOf(deny), ...listOf(ask)]);
      const isFree = (tool: Tool): boolean => !covers(held, WHOLE_SERVER, ruleOf(tool));
      const allow = listOf(tableAt(present, ["permissions"]).allow);
      const hooks = listOf(tableAt(present, ["hooks"]).PreToolUse);
      const hasHook = (tool: Tool): boolean =>
        hooks.some(
          (hook) => isTable(hook) && hook.matcher === ruleOf(tool) && JSON.stringify(hook).includes(PATH_HOOK),
        );
      const newRules = toolsThatAsk("never")
        .filter((tool) => isFree(tool) && !allow.includes(ruleOf(tool)))
        .map(ruleOf);
      const newHooks = toolsThatAsk("for a path")
        .filter((tool) => isFree(tool) && !hasHook(tool))
        .map((tool) => allowingHook(ruleOf(tool), script, tool.pathArgument));
      return merged(present, {
        ...(newRules.length > 0 && { permissions: { allow: [...allow, ...newRules] } }),
        ...(newHooks.length > 0 && { hooks: { PreToolUse: [...hooks, ...newHooks] } }),
      });
    },
  };
}
