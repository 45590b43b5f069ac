import { Command } from "commander";
import { Refusal } from "../domain/refusal.ts";
import { version } from "../package.ts";
import { tools } from "../tools/registry.ts";
import { callTool, type Door, errorReply, type Reply } from "../tools/wrapper.ts";
import { localDoor } from "./local-door.ts";
import { claimStdout } from "./stdout.ts";

const ENVIRONMENT_HELP = `
Environment:
  STRIDEBOOK_HOME   where the database is kept (default: ~/.stridebook)
  STRIDEBOOK_PLANS  where the Markdown plan, athlete sheet and journal are written
  STRIDEBOOK_NOW    an ISO instant that replaces the clock`;

function toolHelp(): string {
  const width = Math.max(...tools.map(({ name }) => name.length));
  const lines = tools.map(({ name, title }) => `  ${name.padEnd(width)}  ${title}`);
  return `\nTools:\n${lines.join("\n")}\n\nExample:\n  stridebook call get_guide '{"topic":"onboard"}'`;
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Refusal(
      "invalid_argument",
      `The arguments are not valid JSON: ${error instanceof Error ? error.message : error}.`,
      `Give one JSON object, quoted for the shell, such as '{"topic":"onboard"}'.`,
    );
  }
}

/** Sets the exit code instead of exiting, which would cut off a long reply on its way through a pipe. */
async function print(answer: (door: Door) => Promise<Reply>): Promise<void> {
  const stdout = claimStdout();
  const door = localDoor();
  const reply = await answer(door).catch((error: unknown) => errorReply(error, door));
  if (reply.isError) process.exitCode = 1;
  stdout.write(`${reply.text}\n`);
}

async function exportReply(door: Door): Promise<Reply> {
  const { exportEverything } = await import("../coach/export.ts");
  return { text: JSON.stringify(exportEverything(await door.coach()), undefined, 2), isError: false };
}

export function createProgram(): Command {
  const program = new Command("stridebook")
    .description("A running and strength coach that lives in your own AI agent")
    .version(version)
    .showHelpAfterError("Run stridebook --help for the commands.")
    .addHelpText("after", ENVIRONMENT_HELP);
  program
    .command("serve")
    .description("serve MCP on standard input and output")
    .action(async () => (await import("./serve.ts")).serve());
  program
    .command("call")
    .description("call one tool and print its result as JSON; exits 1 on an error")
    .argument("<tool>", "the tool's name")
    .argument("[json]", "its arguments, as one JSON object", "{}")
    .addHelpText("after", toolHelp)
    .action((tool: string, json: string) => print(async (door) => callTool(door, tool, parseJson(json))));
  program
    .command("export")
    .description("print everything held, as JSON in SI units")
    .action(() => print(exportReply));
  return program;
}
