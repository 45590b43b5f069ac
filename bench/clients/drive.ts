// One client's conversations. It is a process of its own, so that it can be put in a network namespace.
import { mkdirSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import type { Measurement } from "../benchmark.ts";
import { asAddOn, inTerminal, type Scene, unattended } from "./conversations.ts";
import { PROGRAMS } from "./programs.ts";
import { startScriptedModel } from "./scripted-model.ts";
import { userOf } from "./user.ts";

export interface Drive {
  label: string;
  installed: string;
  /** Absent when no pseudo-terminal could be installed. */
  terminal: string | undefined;
  scratch: string;
  workspace: string;
  staged: string;
  /** The athlete's home and clock. */
  env: Record<string, string>;
}

const { label, installed, terminal, scratch, workspace, staged, env }: Drive = JSON.parse(process.argv[2] ?? "");
const program = PROGRAMS.find((one) => one.label === label);
if (!program) throw new Error(`No client is called ${label}.`);

const model = await startScriptedModel();
const elsewhere = join(scratch, "elsewhere");
mkdirSync(elsewhere, { recursive: true });
const place = { modelUrl: model.url, trusted: [workspace, elsewhere, staged] };
const sceneIn = (cwd: string, home: string): Scene => ({
  program,
  model,
  cwd,
  user: userOf(program, installed, join(scratch, home), place, env),
});

const measurements: Measurement[] = [
  ...(await unattended(sceneIn(workspace, "unattended"))),
  ...(terminal
    ? await inTerminal(sceneIn(workspace, "terminal"), terminal)
    : [{ name: `${label}, in a terminal`, figure: "SKIPPED: no pseudo-terminal", target: "no prompt" }]),
  ...(await asAddOn(sceneIn(elsewhere, "add-on"), staged)),
];
model.stop();

const hasOnlyLoopback = Object.values(networkInterfaces()).every((all) => all?.every(({ internal }) => internal));
const fence = hasOnlyLoopback ? "a network namespace with only loopback" : "a loopback proxy that refuses everything";
const asked = [...model.refused].join(", ") || "no host";
const fenced: Measurement = {
  name: `${label} ${program.version} is kept on this machine`,
  figure: `by ${fence}; it was refused ${asked}`,
  target: "it asks for no model or telemetry host",
  met: [...model.refused].every((host) => host === program.alwaysAsksFor),
};
console.log(JSON.stringify([fenced, ...measurements]));
