import { setImmediate as nextTurn } from "node:timers/promises";
import { crowdedDay } from "../../domain/activity/crowded-day.ts";
import { sum } from "../../domain/measures/numbers.ts";
import type { DecodedFile, DecodeOptions, FileImport, FoundFile, InputFile } from "../../domain/ports/provider.ts";
import { version } from "../../package.ts";
import type { FileNotes, HeldFile } from "../../store/records/imports.ts";
import { message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { withoutDoubtedTables } from "./doubted-tables.ts";
import type { Intake } from "./intake.ts";
import { repeatsHeldLog } from "./log-rows.ts";
import type { ImportReport } from "./report.ts";

export interface Run {
  coach: Coach;
  options: DecodeOptions;
  report: ImportReport;
  intake: Intake;
  signal: AbortSignal;
  /** By stamp. */
  untouched: ReadonlyMap<string, HeldFile>;
  /** Called once all is stored but this many old recordings. */
  onRecentStored(olderFiles: number): void;
}

/** Files are read ahead so that no worker waits, but only so far. */
const AHEAD = { files: 96, bytes: 64e6 };
/** Other calls in the process get a turn this often. */
const TURN_MS = 25;

/** Raise it when `FileNotes` changes shape, so that a file with older notes is read again. */
const NOTES_VERSION = 2;

/** A newer Stridebook may read a file better, so its version is one of the settings. */
function settingsOf(
  { timeZone, distanceUnit, swimUnit, weightUnit, dateOrder, tableIs }: DecodeOptions,
  isSelfDescribing = false,
): string {
  const answers = isSelfDescribing ? [] : [distanceUnit, weightUnit, dateOrder, swimUnit, tableIs];
  return [version, NOTES_VERSION, timeZone, ...answers].join();
}

function isCurrent({ notes }: HeldFile, options: DecodeOptions): boolean {
  return notes.settings === settingsOf(options, notes.isSelfDescribing);
}

/** The files that are held and have not been touched since, by stamp. Reading and hashing them is most of a repeat. */
export function untouchedAmong(
  coach: Coach,
  files: readonly InputFile[],
  options: DecodeOptions,
): Map<string, HeldFile> {
  const held = coach.store.imports.heldFiles(files.flatMap(({ stamp }) => stamp ?? []));
  return new Map(held.filter((file) => isCurrent(file, options)).map((file) => [file.notes.stamp ?? "", file]));
}

/**
 * Reuses an earlier unit answer only for the same format, and only where the file does not state its unit. A vendor's
 * export keeps one unit, but each hand-kept log has its own.
 */
async function decodeRemembering({ coach, options, report, signal }: Run, file: FoundFile): Promise<DecodedFile> {
  const { from, to } = file.share;
  const decoded = await file.decode(options, (share) => {
    report.share = Math.max(report.share, from + share * (to - from));
  });
  if (signal.aborted) return decoded;
  const key = `import.distance_unit.${decoded.format}`;
  if (decoded.distanceUnit && options.distanceUnit) coach.store.meta.set(key, options.distanceUnit);
  const unit = decoded.question === "distanceUnit" ? coach.store.meta.get(key) : undefined;
  if (unit !== "km" && unit !== "mi") return decoded;

  const again = await file.decode({ ...options, distanceUnit: unit });
  const notice = message("import.earlier-unit", { unit });
  if (again.question) return again;
  if (!repeatsHeldLog(coach, again.records)) return decoded;
  return again.records.length > 0 ? { ...again, notices: [...again.notices, notice] } : decoded;
}

/** Counts a file that was imported before and is still held, without decoding it. Returns false for any other. */
function countHeld({ coach, options, report, intake, untouched }: Run, file: FoundFile): boolean {
  const held = file.digest === undefined ? untouched.get(file.stamp ?? "") : coach.store.imports.heldFile(file.digest);
  if (!held || !isCurrent(held, options)) return false;
  const { notes, activities } = held;
  report.addFile(file, { ...notes, problems: notes.problems.map((problem) => ({ ...problem, file: file.name })) });
  for (const activity of activities) report.addActivity({ file: file.name }, "unchanged", activity);
  intake.addHeld(held, file.stamp);
  return true;
}

/** A file is stored in slices, so the check for too many activities must come before the first. */
function unlessCrowded({ name }: FoundFile, decoded: DecodedFile): DecodedFile {
  const refusal = crowdedDay(decoded.records);
  if (!refusal) return decoded;
  return { records: [], notices: [], problems: [{ file: name, ...refusal.said }] };
}

/** Decodes several files at once, and stores them in the order in which they were found. */
export async function runImport(run: Run, { files }: FileImport): Promise<void> {
  const { options, report, intake, signal } = run;
  const ahead: { file: FoundFile; decoding: Promise<DecodedFile> }[] = [];
  let pausedAtMs = performance.now();

  async function pause(): Promise<void> {
    if (performance.now() - pausedAtMs > TURN_MS) {
      await nextTurn();
      pausedAtMs = performance.now();
    }
    signal.throwIfAborted();
  }

  async function takeOldest(): Promise<void> {
    const oldest = ahead.shift();
    if (!oldest) return;
    const { file } = oldest;
    const decoded = withoutDoubtedTables(run.coach, file.name, unlessCrowded(file, await oldest.decoding), options);
    await pause();
    const { records, wellness = [], ...rest } = decoded;
    report.addFile(file, rest);
    // A file that gave nothing is tried again next time, unless it is known to hold nothing.
    if (file.digest !== undefined && (records.length + wellness.length > 0 || rest.holdsNoActivity)) {
      const notes: FileNotes = {
        ...rest,
        name: file.name,
        stamp: file.stamp,
        settings: settingsOf(options, rest.isSelfDescribing),
      };
      await intake.add({ digest: file.digest, notes }, decoded, pause);
    }
    report.share = Math.max(report.share, file.share.to);
  }

  let isRecentStored = false;
  for await (const file of files) {
    if (file.oneOfOlder && !isRecentStored) {
      while (ahead.length > 0) await takeOldest();
      intake.flush();
      isRecentStored = true;
      run.onRecentStored(file.oneOfOlder);
      // The answer goes out before the workers are busy again.
      await nextTurn();
    }
    await pause();
    if (countHeld(run, file)) {
      if (ahead.length === 0) report.share = Math.max(report.share, file.share.to);
      continue;
    }
    const decoding = decodeRemembering(run, file);
    // A failure of the store is thrown when this file's turn comes.
    decoding.catch(() => undefined);
    ahead.push({ file, decoding });
    while (ahead.length >= AHEAD.files || sum(ahead, (next) => next.file.heldBytes) > AHEAD.bytes) await takeOldest();
  }
  while (ahead.length > 0) await takeOldest();
  signal.throwIfAborted();
  intake.finish();
  report.settleStrays();
}
