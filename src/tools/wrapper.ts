import type { Coach, FileAccess } from "../coach/coach.ts";
import { refuseIfMoved } from "../coach/moved.ts";
import { nearNames } from "../coach/near-names.ts";
import type { FileDelivery } from "../coach/outgoing-files.ts";
import { ProviderFailure } from "../domain/provider-failure.ts";
import { Refusal } from "../domain/refusal.ts";
import { parseArguments } from "./arguments.ts";
import { takeNotebookEdits } from "./notebook-edits.ts";
import type { Redact } from "./redaction.ts";
import { tidyResult, wellFormed } from "./result.ts";
import { startOf, withinLimit } from "./result-size.ts";
import type { Call, Tool } from "./tool.ts";

/** What a door brings to its calls. */
export interface Door {
  tools: readonly Tool[];
  /** Asked for only once the arguments are good, so that a bad call opens nothing. */
  coach(): Promise<Coach>;
  files: FileAccess;
  outgoing: FileDelivery;
  redact: Redact;
  /** Takes a defect's stack trace, which no reply carries. */
  log(text: string): void;
  /** Told of each call that may have written, so that the door can tidy the notebook and back up once it is idle. */
  wrote?(act: string): void;
}

/** One compact JSON object: the result, or `{"error":{code,message,fix}}`. */
export interface Reply {
  text: string;
  isError: boolean;
}

const LONGEST_ERROR_PART = 2400;

function findTool(tools: readonly Tool[], name: string): Tool {
  const tool = tools.find((candidate) => candidate.name === name);
  if (tool) return tool;
  const names = tools.map((candidate) => candidate.name);
  const [nearest] = nearNames(name, names);
  throw new Refusal(
    "not_found",
    `There is no tool ${JSON.stringify(name.slice(0, 60))}. The tools are ${names.join(", ")}.`,
    nearest === undefined ? "Call one of those." : `Did you mean ${nearest}?`,
  );
}

/** The one shape of every failure. */
export function errorReply(error: unknown, { redact, log }: Pick<Door, "redact" | "log">): Reply {
  const safe = (text: string): string => {
    const masked = wellFormed(redact(text));
    return masked.length > LONGEST_ERROR_PART ? `${startOf(masked, LONGEST_ERROR_PART)}…` : masked;
  };
  const reply = (code: string, message: string, fix: string): Reply => ({
    text: JSON.stringify({ error: { code, message: safe(message), fix: safe(fix) } }),
    isError: true,
  });
  if (error instanceof Refusal) return reply(error.code, error.message, error.fix);
  if (error instanceof ProviderFailure) return reply("provider_unavailable", error.message, error.fix);
  const defect = error instanceof Error ? error : new Error(String(error));
  log(redact(defect.stack ?? defect.message));
  return reply(
    "internal_error",
    `Stridebook failed unexpectedly: ${defect.message.split("\n")[0]}`,
    "Check with get_context what was stored before trying again. If it recurs, report it with the server's log.",
  );
}

/** Every call from every door passes through here. It never rejects. */
export async function callTool(
  door: Door,
  name: string,
  args: unknown = {},
  progress: Call["progress"] = () => undefined,
): Promise<Reply> {
  try {
    const tool = findTool(door.tools, name);
    const parsed = parseArguments(tool, args);
    // The redactor must see the tokens now, since the call may replace them and then quote an old one.
    if (tool.usesNetwork) door.redact("");
    const coach = await door.coach();
    if (tool.effect !== "look" && !tool.worksWhenMoved) refuseIfMoved(coach);
    // An erasure leaves an edited file as it finds it. An edit that cannot be taken in stays in its file, and must not stop the call.
    if (tool.effect !== "look" && tool.name !== "erase_data")
      await takeNotebookEdits(coach).catch((error: unknown) =>
        door.log(door.redact(`Notebook edits were not read: ${error}`)),
      );
    const result = await tool.run(parsed, {
      coach,
      files: door.files,
      outgoing: door.outgoing,
      redact: door.redact,
      progress,
    });
    if (tool.effect !== "look") door.wrote?.(tool.title);
    return { text: withinLimit(tidyResult(result, door.redact)), isError: false };
  } catch (error) {
    return errorReply(error, door);
  }
}
