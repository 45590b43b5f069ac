import type { Coach, FileAccess, FileDelivery } from "../coach/coach.ts";
import { screenRecentWords } from "../coach/daily/screen-words.ts";
import { indexNotes } from "../coach/daily/search-journal.ts";
import { refuseIfMoved } from "../coach/data/moved.ts";
import { nearNames } from "../coach/near-names.ts";
import { refreshNotebook } from "../coach/notebook/refresh-notebook.ts";
import { measureStoredRecordings } from "../coach/records/stored-recordings.ts";
import { situationOf } from "../coach/situation.ts";
import { purgeExpired } from "../coach/sync/expire.ts";
import { tracesIn } from "../coach/sync/traces.ts";
import { isUnscreened } from "../domain/athlete/health/health.ts";
import type { Units } from "../domain/measures/units.ts";
import { ProviderFailure } from "../domain/ports/provider-failure.ts";
import { type ExplainedError, Refusal } from "../domain/refusal.ts";
import { asTheAthleteReads } from "../domain/situation.ts";
import { formatFor } from "../text/format.ts";
import type { Language } from "../text/language.ts";
import { type Message, message } from "../text/message.ts";
import { readerIn, say } from "../text/say.ts";
import { parseArguments } from "./arguments/parse.ts";
import { takeNotebookEdits } from "./notebook-edits.ts";
import type { Redact } from "./redaction.ts";
import { tidyResult, wellFormed } from "./result.ts";
import { startOf, withinLimit } from "./result-size.ts";
import { healthRows, screeningSteps } from "./results/health.ts";
import type { Call, Tool } from "./tool.ts";

/** What a frontend brings to its calls. */
export interface Frontend {
  tools: readonly Tool[];
  /** Asked for only once the arguments are good, so that a bad call opens nothing. */
  coach(): Promise<Coach>;
  files: FileAccess;
  outgoing: FileDelivery;
  redact: Redact;
  /** True when the athlete reads the results, and no agent. They then come in the athlete's language. */
  isUnattended?: boolean;
  /** The language of failures. Absent means English, which is what models and scripts get. */
  language?: Language;
  /** Takes a defect's stack trace, which no reply carries. */
  log(text: string): void;
  /** Told of each call that may have written, so that the frontend can tidy the notebook and back up once it is idle. */
  wrote?(act: string): void;
  /** The most notes that a call adds to the search index. A frontend that sets it indexes a backlog once it is idle. */
  mostNotesIndexed?: number;
}

/** One compact JSON object: the result, or `{"error":{code,message,fix}}`. */
export interface Reply {
  text: string;
  isError: boolean;
}

const LONGEST_ERROR_PART = 2400;

/** No frontend sends it: a cancelled request gets no reply. */
const CANCELLED: Reply = {
  text: JSON.stringify({ error: { code: "cancelled", message: "The call was cancelled.", fix: "Call it again." } }),
  isError: true,
};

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
export function errorReply(
  error: unknown,
  { redact, log, language = "en" }: Pick<Frontend, "redact" | "log" | "language">,
  units: Units = "metric",
): Reply {
  const safe = (said: Message): string => {
    const masked = wellFormed(redact(say(said, { language, format: formatFor(units, language) })));
    return masked.length > LONGEST_ERROR_PART ? `${startOf(masked, LONGEST_ERROR_PART)}…` : masked;
  };
  const reply = (code: string, { cause, fix }: ExplainedError["said"]): Reply => ({
    text: JSON.stringify({ error: { code, message: safe(cause), fix: safe(fix) } }),
    isError: true,
  });
  if (error instanceof Refusal) return reply(error.code, error.said);
  if (error instanceof ProviderFailure) return reply("provider_unavailable", error.said);
  const defect = error instanceof Error ? error : new Error(String(error));
  log(redact(defect.stack ?? defect.message));
  return reply("internal_error", {
    cause: message("failure.defect", { cause: defect.message.split("\n")[0] }),
    fix: message("failure.defect-fix"),
  });
}

function openScreen({ store }: Coach): string | undefined {
  return store.health.all().find((issue) => issue.fromWords && isUnscreened(issue))?.id;
}

/** Runs a tool that writes. If the words that it stored open a health screen, the result leads with the questions. */
async function runWriting(tool: Tool, coach: Coach, run: () => object | Promise<object>): Promise<object> {
  const takesWords = tool.effect !== "remove" && !tool.worksWhenMoved;
  const screenBefore = takesWords ? openScreen(coach) : undefined;
  let result = await run();
  if (takesWords) screenRecentWords(coach);
  const opensScreen = takesWords && ![undefined, screenBefore].includes(openScreen(coach));
  if (opensScreen) {
    const situation = situationOf(coach);
    const health = healthRows(situation);
    result = Object.assign({ health }, result, { health, next_steps: screeningSteps(situation) });
  }
  const warning = (opensScreen || (tool.refreshesNotebook?.(coach) ?? true)) && (await refreshNotebook(coach));
  if (!warning) return result;
  const notebook_warning = say(warning, coach.isUnattended ? asTheAthleteReads(situationOf(coach)) : readerIn("en"));
  return { ...result, ...(tool.notebookField && { [tool.notebookField]: undefined }), notebook_warning };
}

/** A home that is busy or cannot be written still answers, and the next call tries again. */
function catchUp(coach: Coach, { effect }: Tool, { log, redact }: Frontend): void {
  try {
    measureStoredRecordings(coach, effect === "record");
  } catch (error) {
    log(redact(`Stored rides were not measured: ${error}`));
  }
}

/** A search finds the same without it, so a failure is only logged. */
function indexNewNotes(coach: Coach, { log, redact, mostNotesIndexed }: Frontend): void {
  try {
    indexNotes(coach, mostNotesIndexed);
  } catch (error) {
    log(redact(`The search index was not brought up to date: ${error}`));
  }
}

/** Every call from every frontend passes through here. It never rejects. */
export async function callTool(
  frontend: Frontend,
  name: string,
  args: unknown = {},
  progress: Call["progress"] = () => undefined,
  signal?: AbortSignal,
  ask?: Call["ask"],
): Promise<Reply> {
  let written: string | undefined;
  let units: Units | undefined;
  try {
    const tool = findTool(frontend.tools, name);
    const parsed = parseArguments(tool, args);
    // The redactor must see the tokens now, since the call may replace them and then quote an old one.
    if (tool.usesNetwork) frontend.redact("");
    const coach = await frontend.coach();
    purgeExpired(coach);
    // A failure gives its figures in the athlete's units. The tools that mend a home must not depend on reading it.
    if (!tool.worksWhenMoved) units = coach.store.athlete.read().units;
    if (tool.effect !== "look" && !tool.worksWhenMoved) refuseIfMoved(coach);
    if (!tool.worksWhenMoved || tool.name === "export_data") catchUp(coach, tool, frontend);
    // An erasure leaves an edited file as it finds it. An edit that cannot be taken in stays in its file, and must not stop the call.
    if (tool.effect !== "look" && tool.name !== "erase_data")
      await takeNotebookEdits(coach).catch((error: unknown) =>
        frontend.log(frontend.redact(`Notebook edits were not read: ${error}`)),
      );
    signal?.throwIfAborted();
    // What was stored before a cancellation stays, and is tidied like any other write.
    if (tool.effect !== "look") written = tool.title;
    const call = {
      coach: frontend.isUnattended ? { ...coach, isUnattended: true } : coach,
      files: frontend.files,
      outgoing: frontend.outgoing,
      redact: frontend.redact,
      progress,
      signal,
      ask: ask && (((form) => ask({ ...form, text: wellFormed(frontend.redact(form.text)) })) satisfies Call["ask"]),
    };
    const run = (): object | Promise<object> => tool.run(parsed, call);
    const result = await (tool.effect === "look" || tool.effect === "propose" ? run() : runWriting(tool, coach, run));
    if (written) indexNewNotes(coach, frontend);
    // Even a look removes what has expired.
    if (written || tracesIn(coach)) frontend.wrote?.(tool.title);
    return { text: withinLimit(tidyResult(result, frontend.redact)), isError: false };
  } catch (error) {
    if (signal?.aborted && written) frontend.wrote?.(written);
    return signal?.aborted && error === signal.reason ? CANCELLED : errorReply(error, frontend, units);
  }
}
