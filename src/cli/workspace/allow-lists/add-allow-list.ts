import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { packageRoot } from "../../../package.ts";
import { message } from "../../../text/message.ts";
import type { Client } from "../clients.ts";
import type { Job } from "../configure.ts";
import { isSourceCheckout } from "../place.ts";
import { editSettings, settingsIn } from "../settings-file.ts";
import type { Settings } from "../settings-text.ts";
import { addFile, attempt, type Step } from "../step.ts";
import type { AllowList } from "./allow-list.ts";
import { claudeCodeAllowList, PATH_HOOK } from "./claude-code.ts";
import { codexAllowList } from "./codex.ts";
import { geminiAllowList } from "./gemini.ts";

const HOOKS = ".claude/hooks";

/** Cursor has none here, because its file would replace the list that the person keeps in the app. */
const ALLOW_LISTS: Partial<Record<string, AllowList>> = {
  "claude-code": claudeCodeAllowList(HOOKS),
  codex: codexAllowList,
  gemini: geminiAllowList,
};

function write(list: AllowList, what: Step["what"], path: string, { machine, workspace, isDryRun }: Job): Step {
  return attempt({ what, path }, () => {
    const own = [path, ...list.ownFiles(machine, workspace)].map((file) => settingsIn(file));
    const scope = path.startsWith(workspace + sep) ? "workspace" : "every folder";
    const change = (present: Settings): Settings => list.add(present, own, scope);
    const step = editSettings({ what, path, syntax: list.syntax, change }, isDryRun);
    return { ...step, note: step.note ?? list.caution?.(own) };
  });
}

/** The step that wrote the server's entry, followed by those for its allow-list. */
export function withAllowList(client: Client, job: Job, entry: Step): Step[] {
  const list = ALLOW_LISTS[client.name];
  const what = message("workspace.allow-list", { client: client.label });
  if (list === undefined) return [entry];
  if (list.file === undefined) {
    // Codex will not start when a server has modes and no command.
    const hasEntry = entry.state !== "refused";
    return hasEntry && entry.path !== undefined ? [entry, write(list, what, entry.path, job)] : [entry];
  }
  // A clone's own list is committed.
  if (entry.state === "skipped" || isSourceCheckout(job.workspace)) return [entry];
  const hook = readFileSync(join(packageRoot, "scripts", "hooks", PATH_HOOK));
  return [
    entry,
    addFile(what, join(job.workspace, HOOKS, PATH_HOOK), hook, job.isDryRun),
    write(list, what, join(job.workspace, list.file), job),
  ];
}
