import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { AllowList } from "../src/cli/workspace/allow-lists/allow-list.ts";
import { claudeCodeAllowList } from "../src/cli/workspace/allow-lists/claude-code.ts";
import { codexAllowList } from "../src/cli/workspace/allow-lists/codex.ts";
import { geminiAllowList } from "../src/cli/workspace/allow-lists/gemini.ts";
import { merged } from "../src/cli/workspace/settings-file.ts";
import { JSON_SYNTAX } from "../src/cli/workspace/settings-text.ts";
import { packageRoot } from "../src/package.ts";

const read = (file: string): string => readFileSync(join(packageRoot, file), "utf8");

function inJson(file: string, list: AllowList): [string, string] {
  return [file, JSON_SYNTAX.print(merged(JSON.parse(read(file)), list.add({}, [])))];
}

function inToml(file: string, list: AllowList): [string, string] {
  const [entry = ""] = read(file).split(/^\[mcp_servers\.stridebook\.tools\./m);
  return [file, `${entry.trimEnd()}\n\n${list.syntax.print(list.add({}, []))}\n`];
}

/** The clone's client settings, by file, with their allow-lists made afresh from the tool registry. */
export function cloneAllowLists(): [file: string, text: string][] {
  return [
    inJson(".claude/settings.json", claudeCodeAllowList("scripts/hooks")),
    inJson(".gemini/settings.json", geminiAllowList),
    inToml(".codex/config.toml", codexAllowList),
  ];
}
