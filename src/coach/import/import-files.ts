import { createHash, randomUUID } from "node:crypto";
import { implausibility } from "../../domain/activity/plausibility.ts";
import { addDays, byDate } from "../../domain/measures/calendar.ts";
import { toInstant } from "../../domain/measures/time-zone.ts";
import type { DecodeOptions, FileQuestion, InputFile } from "../../domain/ports/provider.ts";
import { Refusal } from "../../domain/refusal.ts";
import { HISTORY_DAYS, type Situation } from "../../domain/situation.ts";
import { message } from "../../text/message.ts";
import { say } from "../../text/say.ts";
import type { Coach, FileAccess } from "../coach.ts";
import { refuseIfMoved } from "../data/moved.ts";
import { takeLease } from "../lease.ts";
import { refreshNotebook } from "../notebook/refresh-notebook.ts";
import { activityQuestion, type DoubtQuestion, readingQuestions } from "../records/doubts.ts";
import { followTimeZone } from "../records/record-activity.ts";
import { situationOf } from "../situation.ts";
import { Intake } from "./intake.ts";
import { PASTED } from "./log-rows.ts";
import { ImportReport, type RunningImport } from "./report.ts";
import { runImport, untouchedAmong } from "./run-import.ts";

export interface ImportRequest {
  paths: readonly string[];
  /** A table, from a client that cannot give a file. */
  text?: string | undefined;
  answers: Pick<DecodeOptions, FileQuestion>;
}

export interface ImportOutcome {
  report: ImportReport;
  /** False when the wait ran out, or only old recordings are left. The import goes on, and the same request joins it again. */
  isFinished: boolean;
  situation: Situation;
}

const PROGRESS_MS = 250;
/** After this, the files may have changed, and a repeated request reads them again. */
export const REPORT_KEPT_MS = 10 * 60_000;
const LONGEST_IMPORT_MS = 6 * 3_600_000;
const LONGEST_LABEL = 120;
/** Fewer take about a second, and the whole report is worth that wait. */
const LEAST_FOLLOWING_FILES = 200;
/** A file's own time is in UTC, and a recording can begin days before it ends. */
const GLANCE_SLACK_DAYS = 2;

function start(coach: Coach, access: FileAccess, { paths, text, answers }: ImportRequest, key: string): RunningImport {
  refuseIfMoved(coach);
  // Only the day, zone and units are read from this, and an import changes none of them.
  const situation = situationOf(coach);
  const report = new ImportReport((id, stored) => {
    // The reason is stored in English. It is worked out again as a message, unless that now gives another.
    const activity = coach.store.activities.get(id);
    const why = activity && implausibility(activity, coach.sports, situation.today);
    return why && say(why, situation) === stored ? why : stored;
  });
  const label = (paths.join(", ") || PASTED).slice(0, LONGEST_LABEL);
  const intake = new Intake(coach, situation, report, { at: toInstant(coach.now()), label, unfinished: key });
  const stopper = new AbortController();
  const options = { timeZone: situation.timeZone, today: situation.today, ...answers };
  // A plan is made from these days. Older ones only refine what is known of the athlete.
  const recentFrom = addDays(situation.today, -HISTORY_DAYS);
  let tellRecentStored = (): void => undefined;
  const recentStored = new Promise<void>((resolve) => {
    tellRecentStored = resolve;
  });

  /** Not when nothing recent is new, or a file waits for an answer: then a plan has gained nothing yet. */
  function onRecentStored(olderFiles: number): void {
    const { added, merged, updated } = report.counts;
    if (olderFiles < LEAST_FOLLOWING_FILES || added + merged + updated === 0 || report.questions.length > 0) return;
    report.completeFrom = recentFrom;
    tellRecentStored();
  }

  /** The athlete may confirm another zone while the files are still being read in the first. */
  function followNewZone(): void {
    if ((coach.store.athlete.read().timezone ?? coach.machineTimeZone) === situation.timeZone) return;
    coach.store.transaction(() => followTimeZone(coach, situationOf(coach)));
  }

  async function work(): Promise<void> {
    const inputs: InputFile[] = [];
    for await (const file of access.open(paths)) inputs.push(file);
    if (text !== undefined) inputs.push({ name: PASTED, read: async () => Buffer.from(text) });
    const untouched = untouchedAmong(coach, inputs, options);
    const reader = coach.providers.find(({ openImport }) => openImport);
    const files = await reader?.openImport?.(
      inputs,
      new Set(untouched.keys()),
      addDays(recentFrom, -GLANCE_SLACK_DAYS),
    );
    if (!files) throw new Refusal("unreadable_file", message("import.no-reader"), message("import.fix.export-or-tell"));
    stopper.signal.addEventListener("abort", files.close);
    await runImport(
      { coach, options, report, intake, untouched, signal: stopper.signal, onRecentStored },
      files,
    ).finally(files.close);
    followNewZone();
    if (report.id !== undefined) report.notebookWarning = await refreshNotebook(coach, "history");
  }
  // This lease blocks only an erase or a restore, in this process or another. Two imports each hold their own.
  const release = takeLease(coach, `import.${randomUUID()}`, LONGEST_IMPORT_MS);
  const finished = work().finally(release);
  const ended = Promise.allSettled([finished]).then(() => {
    running.endedAtMs = performance.now();
  });
  const running: RunningImport = {
    report,
    finished,
    recentStored,
    waiting: 0,
    stop() {
      stopper.abort(new Refusal("store_unavailable", message("import.stopped"), message("import.fix.again")));
      return ended;
    },
  };
  return running;
}

/**
 * Imports the files, or joins the same import where it is under way. A frontend that limits the wait is also answered
 * as soon as the recent months are in.
 */
export async function importFiles(
  coach: Coach,
  access: FileAccess,
  request: ImportRequest,
  onProgress: (report: ImportReport) => void,
  cancelled?: AbortSignal,
): Promise<ImportOutcome> {
  cancelled?.throwIfAborted();
  const { runningImports } = coach;
  for (const [key, { endedAtMs }] of runningImports) {
    if (endedAtMs !== undefined && performance.now() - endedAtMs > REPORT_KEPT_MS) runningImports.delete(key);
  }
  const key = createHash("sha256").update(JSON.stringify(request)).digest("base64url");
  const running = runningImports.get(key) ?? start(coach, access, request, key);
  runningImports.set(key, running);

  const ticker = setInterval(() => onProgress(running.report), PROGRESS_MS);
  let timer: NodeJS.Timeout | undefined;
  const waited = new Promise<false>((resolve) => {
    if (access.waitMs === undefined) return;
    timer = setTimeout(resolve, access.waitMs, false);
    // A call that comes after that is asking for the whole report.
    if (!running.report.completeFrom) void running.recentStored.then(() => resolve(false));
  });
  // It stops between files, unless another call still wants it. The same request takes it up again.
  const leave = (): void => {
    if (--running.waiting > 0) return;
    runningImports.delete(key);
    void running.stop();
  };
  running.waiting++;
  cancelled?.addEventListener("abort", leave);
  let isFinished = true;
  try {
    isFinished = await Promise.race([running.finished.then(() => true), waited]);
    return { report: running.report, isFinished, situation: situationOf(coach) };
  } finally {
    clearInterval(ticker);
    clearTimeout(timer);
    cancelled?.removeEventListener("abort", leave);
    if (!cancelled?.aborted) running.waiting--;
    if (isFinished && runningImports.get(key) === running) runningImports.delete(key);
  }
}

/** The doubts about imported activities, newest first. None until the import ends, since a partial history misleads. */
export function importDoubts(coach: Coach, { report, situation, isFinished }: ImportOutcome): DoubtQuestion[] {
  if (!isFinished) return [];
  const doubted = coach.history.all().filter(({ id, doubt }) => doubt && report.activityIds.has(id));
  const days = [...report.wellnessDays].toSorted();
  const [from, to] = [days[0], days.at(-1)];
  const readings = from && to ? readingQuestions(coach, situation, { from, to }) : [];
  return [
    ...doubted.flatMap((activity) => activityQuestion(activity, situation)),
    ...readings.filter(({ date }) => report.wellnessDays.has(date)),
  ]
    .toSorted(byDate)
    .toReversed();
}
