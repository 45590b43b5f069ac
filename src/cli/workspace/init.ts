import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { message } from "../../text/message.ts";
import { withAllowList } from "./allow-lists/add-allow-list.ts";
import { listOf } from "./allow-lists/allow-list.ts";
import { CLIENTS } from "./clients.ts";
import { configureInWorkspace, type Job } from "./configure.ts";
import { forWorkspace } from "./instructions.ts";
import { SKILLS } from "./place.ts";
import { editSettings, merged } from "./settings-file.ts";
import { JSON_SYNTAX, type Settings, tableAt } from "./settings-text.ts";
import { repairSkillsLink } from "./skills-link.ts";
import { addFile, addFolder, attempt, type Step } from "./step.ts";

const HOOK = "journal-reminder.mjs";
const HOOK_ENTRY = {
  matcher: "mcp__stridebook__apply_plan|Edit|Write",
  hooks: [{ type: "command", command: "node", args: [`\${CLAUDE_PROJECT_DIR}/.claude/hooks/${HOOK}`] }],
};

function addIgnores({ workspace, isDryRun }: Job): Step {
  const path = join(workspace, ".gitignore");
  const wanted = ["plans/", ...CLIENTS.flatMap(({ projectFile }) => projectFile ?? [])].map((name) => `/${name}`);
  return attempt({ what: "Git", path }, () => {
    const present = existsSync(path) ? readFileSync(path, "utf8") : undefined;
    const missing = wanted.filter((line) => !present?.split(/\r?\n/).includes(line));
    if (missing.length === 0) return { state: "unchanged" };
    const heading = `${present ? "\n" : ""}# Your training, and settings that hold this machine's paths`;
    if (!isDryRun) appendFileSync(path, `${[heading, ...missing].join("\n")}\n`);
    return { state: present === undefined ? "created" : "updated" };
  });
}

function withHook(present: Settings): Settings {
  const hooks = listOf(tableAt(present, ["hooks"]).PostToolUse);
  if (JSON.stringify(hooks).includes(HOOK)) return present;
  return merged(present, { hooks: { PostToolUse: [...hooks, HOOK_ENTRY] } });
}

/** Left empty. The first write fills it and marks which home it belongs to. */
function addPlans({ workspace, isDryRun }: Job): Step {
  const path = join(workspace, "plans");
  return attempt({ what: message("label.notebook"), path }, () => {
    if (existsSync(path)) return { state: "unchanged" };
    if (!isDryRun) mkdirSync(path);
    return { state: "created" };
  });
}

function addInstructions(name: string, packageRoot: string, { workspace, isDryRun }: Job): Step {
  const text = forWorkspace(readFileSync(join(packageRoot, name), "utf8"));
  const step = addFile(message("workspace.instructions"), join(workspace, name), text, isDryRun);
  return step.state === "kept" ? { ...step, note: message("workspace.own-instructions") } : step;
}

function addClients(job: Job): Step[] {
  return CLIENTS.filter(({ projectFile }) => projectFile).flatMap((client) => {
    const entry: Step = configureInWorkspace(client, job) ?? {
      what: client.label,
      state: "skipped",
      note: message("workspace.committed", { file: client.projectFile, name: client.name }),
    };
    return withAllowList(client, job, entry);
  });
}

/** Writes only inside the workspace, and replaces none of its files. */
export function makeWorkspace(job: Job, packageRoot: string): Step[] {
  const { workspace, isDryRun } = job;
  const hook = readFileSync(join(packageRoot, "scripts", "hooks", HOOK));
  const claudeSettings = join(workspace, ".claude", "settings.json");
  return [
    addInstructions("AGENTS.md", packageRoot, job),
    addInstructions("CLAUDE.md", packageRoot, job),
    ...addFolder(message("workspace.skills"), join(packageRoot, SKILLS), join(workspace, SKILLS), isDryRun),
    repairSkillsLink(workspace, isDryRun),
    addPlans(job),
    addIgnores(job),
    ...addClients(job),
    addFile(message("workspace.hook"), join(workspace, ".claude", "hooks", HOOK), hook, isDryRun),
    editSettings(
      { what: message("workspace.hook"), path: claudeSettings, syntax: JSON_SYNTAX, change: withHook },
      isDryRun,
    ),
  ];
}
