import { statSync } from "node:fs";
import type { Coach } from "../coach/coach.ts";
import { localFiles } from "../coach/files/local-files.ts";
import { localOutgoing } from "../coach/files/local-outgoing.ts";
import { causeOf } from "../domain/refusal.ts";
import type { McpFrontend } from "../mcp/server.ts";
import { packagedSkillsFolder } from "../package.ts";
import { localHome } from "../settings.ts";
import { hasStore, storeFileIn } from "../store/snapshot.ts";
import type { Language } from "../text/language.ts";
import { message } from "../text/message.ts";
import { readerIn, say } from "../text/say.ts";
import { redactorFor } from "../tools/redaction.ts";
import { tools } from "../tools/registry.ts";
import { notebookWatcher } from "./notebook-watcher.ts";

/** Long enough for all the calls of one chat turn to finish. */
const IDLE_MS = 3000;

/** Opens on first use. A failure is not remembered, so the next call tries again. */
function lazily<Value>(open: () => Promise<Value>): () => Promise<Value> {
  let opening: Promise<Value> | undefined;
  return () => {
    opening ??= open().catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    return opening;
  };
}

async function openCoach(): Promise<Coach> {
  const { createCoach } = await import("../app.ts");
  const coach = await createCoach({ env: process.env, cwd: process.cwd() });
  process.once("exit", () => coach.store.close());
  return coach;
}

/** Opens the coach again when its file was moved or deleted, as a restore does to a damaged one. */
function followingTheFile(home: string): () => Promise<Coach> {
  const fileNow = (): bigint | undefined => statSync(storeFileIn(home), { bigint: true, throwIfNoEntry: false })?.ino;
  const opener = () => lazily(async () => ({ coach: await openCoach(), file: fileNow() }));
  let open = opener();
  return async () => {
    const asked = open;
    const { coach, file } = await asked();
    if (file === fileNow()) return coach;
    if (open === asked) open = opener();
    return (await open()).coach;
  };
}

/** Runs the work once, after a quiet period or before exit. It does not keep the process alive. */
function whenIdle(work: () => Promise<void>): () => void {
  let timer: NodeJS.Timeout | undefined;
  function cancel(): void {
    clearTimeout(timer);
    process.off("beforeExit", start);
  }
  function start(): void {
    cancel();
    void work();
  }
  return () => {
    cancel();
    timer = setTimeout(start, IDLE_MS).unref();
    process.once("beforeExit", start);
  };
}

interface Options {
  watchesNotebook?: boolean;
  language?: Language;
}

/** This process's athlete and files. Listing tools loads neither the database nor the skills. */
export function localFrontend({ watchesNotebook = false, language = "en" }: Options = {}): McpFrontend {
  const home = localHome();
  const opened = followingTheFile(home);
  /** Commands, the watcher and idle work read without passing the tool wrapper. */
  async function coach(): Promise<Coach> {
    const [{ purgeExpired }, held] = await Promise.all([import("../coach/sync/expire.ts"), opened()]);
    purgeExpired(held);
    return held;
  }
  const redact = redactorFor(process.env, home);
  const failed =
    (work: "backup" | "history" | "edits") =>
    (error: unknown): void =>
      console.error(redact(say(message(`terminal.failed-${work}`, { cause: causeOf(error) }), readerIn(language))));
  const acts = new Set<string>();
  async function tidy(): Promise<void> {
    const done = [...acts];
    acts.clear();
    if (hasStore(home)) await (await import("../coach/notebook/tidy-notebook.ts")).tidyNotebook(await coach(), done);
  }
  async function backUp(): Promise<void> {
    if (hasStore(home)) await (await import("../coach/data/back-up.ts")).backUpIfDue(await coach());
  }
  /** An import can outlast its call, and backups and charts would hold it up. */
  async function importsEnded(): Promise<void> {
    if (hasStore(home))
      await Promise.allSettled([...(await coach()).runningImports.values()].map((one) => one.finished));
  }
  let working = Promise.resolve();
  const later = whenIdle(() => {
    working = working.then(importsEnded).then(backUp).catch(failed("backup")).then(tidy).catch(failed("history"));
    return working;
  });
  function wrote(act: string): void {
    acts.add(act);
    later();
  }
  const watch = watchesNotebook ? notebookWatcher({ coach, wrote, failed: failed("edits") }) : undefined;
  return {
    tools,
    coach,
    guides: lazily(async () => (await import("../coach/guides.ts")).openGuides(packagedSkillsFolder)),
    files: localFiles(process.cwd(), watchesNotebook),
    outgoing: localOutgoing(process.env, process.cwd()),
    redact,
    language,
    wrote(act) {
      wrote(act);
      watch?.();
    },
    log: (text) => console.error(text),
  };
}
