import { existsSync } from "node:fs";
import { join } from "node:path";
import { message } from "../../text/message.ts";
import { type Client, type Machine, SERVER } from "./clients.ts";
import { couldBeCommitted, isSourceCheckout } from "./place.ts";
import { editSettings, merged, nested, withDefaults } from "./settings-file.ts";
import { type Settings, syntaxOf } from "./settings-text.ts";
import type { Step } from "./step.ts";

/** Carried into the entry when they are set, since a desktop application does not see a shell's variables. */
const CARRIED = ["STRIDEBOOK_HOME", "STRIDEBOOK_PLANS"];

export interface Job {
  workspace: string;
  node: string;
  program: string;
  machine: Machine;
  isDryRun: boolean;
}

function launchOf(client: Client, { workspace, node, program, machine }: Job): Settings {
  const variables = Object.entries(machine.env).filter(([name]) => CARRIED.includes(name));
  return {
    command: node,
    args: [program, "serve", "--workspace", workspace],
    ...(client.takesCwd && { cwd: workspace }),
    ...(variables.length > 0 && { env: Object.fromEntries(variables) }),
  };
}

function write(client: Client, job: Job, path: string, within: string[] = [], defaults: Settings = {}): Step {
  const keys = [...within, client.servers, SERVER];
  const change = (present: Settings): Settings =>
    withDefaults(merged(present, nested(keys, launchOf(client, job))), {
      ...defaults,
      ...nested(keys, client.entry ?? {}),
    });
  const syntax = syntaxOf(path, keys);
  return editSettings({ what: client.label, path, syntax, change }, job.isDryRun);
}

/** Undefined when the client has no file in the workspace, or this machine's paths could be committed with it. */
export function configureInWorkspace(client: Client, job: Job): Step | undefined {
  const { projectFile } = client;
  if (!projectFile || isSourceCheckout(job.workspace) || couldBeCommitted(job.workspace, projectFile)) return undefined;
  return write(client, job, join(job.workspace, projectFile), [], client.project);
}

export function configureForUser(client: Client, job: Job, isAskedFor: boolean): Step {
  const { file, sign, within } = client.user(job.machine, job.workspace);
  if (isAskedFor || existsSync(sign)) return write(client, job, file, within);
  return { what: client.label, state: "skipped", note: message("workspace.no-client", { name: client.name }) };
}
