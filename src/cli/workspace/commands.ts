import { existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { sep } from "node:path";
import { workspaceAround } from "../../coach/notebook/notebook-folder.ts";
import { errorText, refusal } from "../../domain/refusal.ts";
import { packageRoot } from "../../package.ts";
import { absolutePath, readSettings } from "../../settings.ts";
import { type Message, type MessageKey, message } from "../../text/message.ts";
import { blocks, lines, paragraph, table } from "../layout.ts";
import { EXIT, type Terminal } from "../terminal.ts";
import { withAllowList } from "./allow-lists/add-allow-list.ts";
import { CLIENTS } from "./clients.ts";
import { configureForUser, configureInWorkspace, type Job } from "./configure.ts";
import { makeWorkspace } from "./init.ts";
import { isSourceCheckout, programIn } from "./place.ts";
import { repairSkillsLink } from "./skills-link.ts";
import type { Step } from "./step.ts";

interface Flags {
  dryRun?: boolean;
  json?: boolean;
}

function jobIn(workspace: string, { dryRun = false }: Flags): Job {
  const { env, home } = readSettings(process.env, process.cwd());
  const machine = {
    userHome: homedir(),
    platform: process.platform,
    env: env.STRIDEBOOK_HOME ? { ...env, STRIDEBOOK_HOME: home } : env,
  };
  return { workspace, node: process.execPath, program: programIn(packageRoot), machine, isDryRun: dryRun };
}

function report(
  { safe, say, printJson }: Terminal,
  job: Job,
  made: Step[],
  advice: Message[],
  { json }: Flags,
): number {
  const { workspace, program, isDryRun } = job;
  const steps = made.map((step) => ({ ...step, what: say(step.what), note: step.note && say(step.note) }));
  const ok = steps.every(({ state }) => state !== "refused");
  const notes = [...advice, ...(program.includes(`${sep}_npx${sep}`) ? [message("workspace.npx")] : [])].map(say);
  const stateKey = (state: Step["state"]): MessageKey =>
    isDryRun && (state === "created" || state === "updated") ? `workspace.dry.${state}` : "workspace.state";
  const rows = steps.map(({ state, what, path, note }) => [
    say(message(stateKey(state), { state })),
    what,
    lines(path?.startsWith(workspace + sep) ? path.slice(workspace.length + 1) : path, note),
  ]);
  const screen = blocks(
    say(message("workspace.title", { workspace })),
    table(rows),
    ...steps.map(({ path, snippet }) => snippet && lines(say(message("workspace.merge", { path })), snippet)),
    ...(isDryRun ? [say(message("workspace.dry-run"))] : notes.map(paragraph)),
  );
  if (json) printJson(JSON.stringify({ ok, dry_run: isDryRun, workspace, steps, notes }));
  else console.log(safe(screen));
  return ok ? EXIT.done : EXIT.failed;
}

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

function folderAt(path: string, { dryRun }: Flags): string {
  try {
    if (!dryRun || (existsSync(path) && !statSync(path).isDirectory())) mkdirSync(path, { recursive: true });
    return realPathOf(path);
  } catch (error) {
    throw refusal("invalid_argument", "workspace.no-folder", { path, cause: errorText(error) });
  }
}

export async function init(terminal: Terminal, dir: string, flags: Flags): Promise<number> {
  const path = absolutePath(dir, process.cwd());
  if (isSourceCheckout(path)) throw refusal("invalid_argument", "workspace.clone", { path });
  // There, each client's file for one project is its file for all of them.
  if (realPathOf(path) === realPathOf(homedir())) throw refusal("invalid_argument", "workspace.user-home");
  const job = jobIn(folderAt(path, flags), flags);
  const advice = [
    message("workspace.next"),
    ...(isSourceCheckout(packageRoot) ? [message("workspace.runs-clone", { packageRoot })] : []),
  ];
  return report(terminal, job, makeWorkspace(job, packageRoot), advice, flags);
}

export async function setup(terminal: Terminal, names: string[], flags: Flags): Promise<number> {
  const workspace = workspaceAround(process.cwd());
  if (workspace === undefined) throw refusal("not_found", "workspace.outside", { path: process.cwd() });
  const job = jobIn(workspace, flags);
  const steps = CLIENTS.filter(({ name }) => names.length === 0 || names.includes(name)).flatMap((client) =>
    withAllowList(client, job, configureInWorkspace(client, job) ?? configureForUser(client, job, names.length > 0)),
  );
  const advice = steps.some(({ state }) => state === "created" || state === "updated")
    ? [message("workspace.restart")]
    : [];
  return report(terminal, job, [...steps, repairSkillsLink(workspace, job.isDryRun)], advice, flags);
}
