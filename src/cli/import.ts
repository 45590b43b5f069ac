import * as clack from "@clack/prompts";
import { type ImportOutcome, type ImportRequest, importFiles } from "../coach/import-files.ts";
import { tidyResult } from "../tools/result.ts";
import { ANSWERS, importView, noticesOf, progressText } from "../tools/views/import.ts";
import { errorReply } from "../tools/wrapper.ts";
import { harmlessJson } from "./harmless.ts";
import { fitted } from "./layout.ts";
import { claimStdout } from "./stdout.ts";
import { EXIT, inTerminal, type Terminal } from "./terminal.ts";

function exitCodeOf({ report }: ImportOutcome): number {
  return report.problems.length === 0 && report.files > 0 ? EXIT.done : EXIT.failed;
}

/** The readers speak to a model, and name a tool's arguments. Here those are flags. */
function withFlags(text: string): string {
  return Object.values(ANSWERS).reduce(
    (all, { argument }) => all.replaceAll(argument, `--${argument.replace("_", "-")}`),
    text.replace(/Ask the athlete (?=which|whether)/g, "Check "),
  );
}

async function importWithBar({ door }: Terminal, request: ImportRequest): Promise<ImportOutcome> {
  const coach = await door.coach();
  const bar = process.stdout.isTTY
    ? clack.progress({ max: 1, size: 24, cancelMessage: "Stopped. The same command carries on." })
    : undefined;
  let shown = 0;
  bar?.start("Importing");
  return importFiles(coach, door.files, request, (report) => {
    bar?.advance(report.share - shown, progressText(report));
    shown = report.share;
  }).finally(() => bar?.clear());
}

function tell({ safe }: Terminal, outcome: ImportOutcome, isAsking: boolean): void {
  const { report } = outcome;
  const { summary, profile, notebook_warning } = importView(outcome);
  const settings = Object.entries(profile).map(([name, value]) => `${name} ${value}`);
  const problems = report.problems.filter(
    ({ cause }) => !isAsking || !report.questions.some((question) => question.cause === cause),
  );
  const lines = [
    summary,
    ...problems.map(
      ({ file, row, cause, fix }) => `  ${file}${row === undefined ? "" : `, row ${row}`}: ${cause} ${withFlags(fix)}`,
    ),
    ...noticesOf(report).map((notice) => `  ${withFlags(notice)}`),
    settings.length > 0 && `The files also hold these settings, which were not applied: ${settings.join(", ")}.`,
    notebook_warning,
    report.id && `To take it back: stridebook call retract_record '{"id":"${report.id}"}'`,
  ];
  console.log(fitted(safe(lines.filter(Boolean).join("\n"))));
}

async function importAndAsk(terminal: Terminal, request: ImportRequest): Promise<number> {
  const outcome = await importWithBar(terminal, request);
  const canAsk = process.stdin.isTTY && process.stdout.isTTY;
  const question = canAsk
    ? outcome.report.questions.find(({ about }) => request.answers[about] === undefined)
    : undefined;
  tell(terminal, outcome, question !== undefined);
  if (!question) return exitCodeOf(outcome);
  const choices = ANSWERS[question.about].choices.map((value) => ({ value, label: value }));
  const answer = await terminal.dialog(withFlags(question.fix)).choose(`${question.file}: ${question.cause}`, choices);
  return importAndAsk(terminal, { ...request, answers: { ...request.answers, [question.about]: answer } });
}

async function importAsJson({ door }: Terminal, request: ImportRequest): Promise<number> {
  const stdout = claimStdout();
  try {
    const outcome = await importFiles(await door.coach(), door.files, request, () => undefined);
    const { report } = outcome;
    const whole = {
      ...importView(outcome),
      problems: report.problems,
      notices: noticesOf(report),
      cut: undefined,
      next_steps: undefined,
    };
    stdout.write(`${harmlessJson(JSON.stringify(tidyResult(whole, door.redact)))}\n`);
    return exitCodeOf(outcome);
  } catch (error) {
    stdout.write(`${harmlessJson(errorReply(error, door).text)}\n`);
    return EXIT.failed;
  }
}

export function importPaths(
  paths: string[],
  { json, ...answers }: ImportRequest["answers"] & { json?: boolean },
): Promise<void> {
  return inTerminal((terminal) => (json ? importAsJson : importAndAsk)(terminal, { paths, answers }));
}
