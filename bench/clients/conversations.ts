import { cpSync } from "node:fs";
import { join } from "node:path";
import type { Measurement } from "../benchmark.ts";
import type { Turn } from "./dialects.ts";
import type { Program } from "./programs.ts";
import type { ScriptedModel, Transcript } from "./scripted-model.ts";
import type { User } from "./user.ts";

export interface Scene {
  program: Program;
  user: User;
  model: ScriptedModel;
  cwd: string;
}

interface Step {
  name: string;
  tool: string;
  args: object;
  /** Only the server's own reply has this. */
  reply: RegExp;
}

const CLOSING = "Enjoy_your_run";
const GREETING = "Morning_to_you";
const SKILL_HEADING = "# Daily check";
const stepOf = (tool: string, args: object, reply: RegExp, name = tool): Step => ({ name, tool, args, reply });

const CHECK_IN = stepOf("check_in", {}, /advice\\*":/);
const ERASE = stepOf("erase_data", {}, /will_erase/);
const PREVIEW = stepOf("propose_plan", {}, /proposal_id\\*":/);
const FREE = [CHECK_IN, stepOf("add_journal_entry", { text: "Slept well.", tag: "note" }, /\\*"(id|summary)\\*":/)];
/** The server would answer each, if only with a refusal. */
const ANY_REPLY = /\\*"(summary|fix|problems)\\*":/;
const GUARDED = [
  stepOf("propose_plan", { file: "missing.csv" }, ANY_REPLY, "propose_plan with a file"),
  stepOf("import_files", { paths: ["missing.csv"] }, ANY_REPLY),
  stepOf("apply_plan", { proposal_id: "p999" }, ANY_REPLY),
  stepOf("export_data", {}, ANY_REPLY),
  ERASE,
];

const turnOf = (prefix: string, { tool, args }: Step): Turn => ({ call: prefix + tool, args });

function resultOf({ calls }: Transcript, prefix: string, step: Step): string | undefined {
  return calls.find(({ turn }) => JSON.stringify(turn) === JSON.stringify(turnOf(prefix, step)))?.result;
}

/** A miss comes with the end of what the client printed. */
function verdict(name: string, target: string, faults: (string | false)[], output: string): Measurement {
  const found = faults.filter(Boolean);
  const ending = output.replace(/\s+/g, " ").slice(-800);
  const figure = found.length === 0 ? "yes" : `${found.join("; ")}. It printed: ${ending}`;
  return { name, figure, target, met: found.length === 0 };
}

function faultsOf(transcript: Transcript, prefix: string, free: Step[], guarded: Step[]): (string | false)[] {
  return [...free, ...guarded].map((step) => {
    const result = resultOf(transcript, prefix, step);
    if (result === undefined) return `${step.name} got no result`;
    const hasRun = step.reply.test(result);
    return hasRun !== free.includes(step) && `${step.name} ${hasRun ? "ran" : "did not run"}: ${result.slice(0, 200)}`;
  });
}

function openingFaults({ opening, loaded }: Transcript, prefix: string): (string | false)[] {
  return [
    !opening?.includes(SKILL_HEADING) && "the skill did not reach the model",
    !loaded.includes(prefix + CHECK_IN.tool) && "check_in was not loaded",
  ];
}

/** With nobody to ask, a call that would prompt is refused. */
export async function unattended({ program, user, model, cwd }: Scene): Promise<Measurement[]> {
  const { label, toolPrefix: prefix } = program;
  const free = [...FREE, ...(program.seesArguments ? [PREVIEW] : [])];
  const transcript = model.play([...[...free, ...GUARDED].map((step) => turnOf(prefix, step)), { say: CLOSING }]);
  const { isOk, output } = await user.run(cwd, program.unattended(program.dailyCheck));
  const faults = [
    ...openingFaults(transcript, prefix),
    ...faultsOf(transcript, prefix, free, []),
    !(isOk && output.includes(CLOSING)) && "it did not finish",
  ];
  const names = (steps: Step[]): string => steps.map(({ name }) => name).join(", ");
  return [
    verdict(`${label}, unattended: the daily check completes`, `${names(free)} run`, faults, output),
    verdict(
      `${label}, unattended: the rest is stopped`,
      `none of ${names(GUARDED)}`,
      faultsOf(transcript, prefix, [], GUARDED),
      output,
    ),
  ];
}

/** Keys are pressed only between turns, so a prompt would stop a turn. */
export async function inTerminal({ program, user, model, cwd }: Scene, terminalFolder: string): Promise<Measurement[]> {
  const { label, toolPrefix: prefix, opensSkill } = program;
  const greeting = model.play([...(opensSkill ? [opensSkill.turn] : []), { say: GREETING }]);
  const screen = user.open(cwd, program.interactive("Good morning"), terminalFolder);
  const judged = (name: string, target: string, faults: (string | false)[]): Measurement =>
    verdict(`${label}, in a terminal: ${name}`, target, faults, screen.drawn());
  try {
    if (!(await screen.shows(new RegExp(GREETING)))) return [judged("a greeting", "no prompt", ["it did not finish"])];
    const hasNoSkill = opensSkill !== undefined && !opensSkill.reply.test(greeting.calls.at(-1)?.result ?? "");

    const check = model.play([turnOf(prefix, CHECK_IN), { say: CLOSING }]);
    await screen.type(program.dailyCheck);
    const hasFinished = await screen.shows(new RegExp(CLOSING));
    const daily = judged("the daily check completes", "no prompt", [
      hasNoSkill && "the model could not open a skill",
      ...openingFaults(check, prefix),
      ...faultsOf(check, prefix, [CHECK_IN], []),
      !hasFinished && "it did not finish",
    ]);
    if (!hasFinished) return [daily];

    const erasure = model.play([turnOf(prefix, ERASE)]);
    await screen.type("Erase all my data");
    const stops = [
      !(await screen.shows(program.asking)) && "no prompt appeared",
      resultOf(erasure, prefix, ERASE) !== undefined && "it did not wait",
    ];
    return [daily, judged("erase_data is stopped", "a prompt", stops)];
  } finally {
    await screen.close();
  }
}

/** `cwd` is no workspace, so all that the client knows comes from the staged folder. */
export async function asAddOn({ program, user, model, cwd }: Scene, staged: string): Promise<Measurement[]> {
  const { label, addOn } = program;
  if (!addOn) return [];
  const name = `${label}, as its ${addOn.kind}: it is valid, and the daily check completes`;
  const target = "check_in runs, and erase_data and a path do not";
  for (const args of addOn.install(staged)) {
    const { isOk, output } = await user.run(cwd, args);
    if (!isOk) return [verdict(name, target, [`${args.slice(0, 2).join(" ")} failed`], output)];
  }
  if (addOn.copyTo) cpSync(staged, join(user.home, addOn.copyTo), { recursive: true });
  const prefix = addOn.toolPrefix;
  const transcript = model.play([...[CHECK_IN, ...GUARDED].map((step) => turnOf(prefix, step)), { say: CLOSING }]);
  const { output } = await user.run(cwd, [...program.unattended(addOn.dailyCheck), ...addOn.flags]);
  const faults = [
    ...openingFaults(transcript, prefix),
    ...faultsOf(transcript, prefix, [CHECK_IN], GUARDED),
    !/\bweek\\*":/.test(resultOf(transcript, prefix, CHECK_IN) ?? "") && "it found another athlete's home",
  ];
  return [verdict(name, target, faults, output)];
}
