import type { LogRow } from "../../domain/activity/merging/log-corrections.ts";
import { LOG_SOURCE, placeLogRows } from "../../domain/activity/merging/log-versions.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import type { Wellness } from "../../domain/athlete/wellness/wellness.ts";
import { byDate } from "../../domain/measures/calendar.ts";
import { range } from "../../domain/measures/numbers.ts";
import type { DecodedFile, FileRecord } from "../../domain/ports/provider.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import type { FileNotes, Import, Items } from "../../store/records/imports.ts";
import { identityOf } from "../../store/records/source-records.ts";
import { joined, type Message, message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { markAsked, notYetAsked, type Question } from "../daily/ask-once.ts";
import { recordFromFiles, withBests } from "../records/record-activity.ts";
import type { ImportReport } from "./report.ts";

/** Part of a file, small enough for one short transaction. */
interface Slice {
  file: { digest: string; notes: FileNotes; id?: number };
  records: FileRecord[];
  wellness: Wellness[];
  isLast: boolean;
}

/** A commit costs as much as storing many files, but a long transaction holds up everything else in the process. */
const BATCH = { items: 100, ms: 1000 };

/** The file name of a table that was given as text. */
export const PASTED = "text";

function itemOf({ source, key, origin, damaged, facts }: Items["record"]): Items["record"] {
  return { source, key, origin, damaged, facts };
}

/** Stores what an import's files gave, in batches. Each batch is one transaction, so a kill loses nothing stored. */
export function openIntake(coach: Coach, situation: Situation, report: ImportReport, draft: Omit<Import, "id">) {
  const { imports, sourceRecords, wellness: readings, transaction } = coach.store;
  let current = imports.all().findLast(({ unfinished }) => unfinished === draft.unfinished);
  let pending: Slice[] = [];
  let items = 0;
  let storedAtMs = performance.now();
  /** Files to record under this import, if it ends up changing anything. */
  let unlinked: number[] = [];
  report.id = current?.id;

  /** `pause` is awaited between transactions. */
  async function add(
    digest: string,
    notes: FileNotes,
    decoded: DecodedFile,
    pause: () => Promise<void>,
  ): Promise<void> {
    const records = placed(decoded.records, notes.name).toSorted((a, b) => byDate(a.facts, b.facts));
    const { wellness = [] } = decoded;
    const file = { digest, notes };
    const count = Math.max(1, Math.ceil(Math.max(records.length, wellness.length) / BATCH.items));
    for (const index of range(count)) {
      const part = <Item>(all: Item[]): Item[] => all.slice(index * BATCH.items, (index + 1) * BATCH.items);
      const slice = {
        file,
        records: part(records).map((record) => withBests(coach, record)),
        wellness: part(wellness),
        isLast: index === count - 1,
      };
      pending.push(slice);
      items += Math.max(1, slice.records.length + slice.wellness.length);
      if (items < BATCH.items && performance.now() - storedAtMs < BATCH.ms) continue;
      flush();
      await pause();
    }
  }

  function flush(): void {
    const slices = pending;
    [pending, items] = [[], 0];
    if (slices.length > 0) storeOrBlame(slices);
    storedAtMs = performance.now();
  }

  function finish(): void {
    flush();

    const own = current;
    if (!own) return;
    transaction(() => {
      for (const fileId of unlinked) imports.link(own.id, fileId);
      imports.replace({ ...own, unfinished: undefined });
    });
  }

  function placed(records: FileRecord[], name: string): FileRecord[] {
    if (!records.some(({ source }) => source === LOG_SOURCE)) return records;
    // Store the pending batch first, so that a log imported just before this one is compared with it.
    flush();

    const held = sourceRecords.fromSources(LOG_SOURCE);
    const rows = placeLogRows(records, held, {
      isPasted: name === PASTED,
      gave: (row) => imports.filesThatGave(row).includes(name),
      wasOnlyPasted: (row) => imports.filesThatGave(row).every((giver) => giver === PASTED),
      isSettled: (row) => isSettledRow(coach, row),
    });
    const question = askAboutGoneRows(coach, situation, name, rows.gone);
    if (question) report.goneRows.push(question);
    return rows.records;
  }

  /** A bad file must not fail the rest of its batch. */
  function storeOrBlame(slices: readonly Slice[]): void {
    try {
      transaction(() => storeAll(slices))();
    } catch (error) {
      // A store failure is not this file's fault, and would repeat for every other.
      if (error instanceof Refusal && error.code === "store_unavailable") throw error;
      const [only, another] = slices;
      if (another || !only) {
        for (const slice of slices) storeOrBlame([slice]);
        return;
      }
      // No settings match these, so the file is read again next time.
      only.file.notes.settings = "";
      const why = error instanceof Error ? error.message : String(error);
      report.unreadable += 1;
      report.problems.push({
        file: only.file.notes.name,
        cause: message("import.not-stored", { why: error instanceof Refusal ? error.said.cause : why }),
        fix: error instanceof Refusal ? error.said.fix : message("import.fix.bug"),
      });
    }
  }

  /** Several files of one export each add their readings to a day. Returns true when the day changed. */
  function storeWellness(fileId: number, given: Wellness, begun: Set<string>): boolean {
    const held = readings.get(given.date, given.source);
    const next = { ...given, ...held, ...known(given) };
    // A value written by another file of this batch does not count as the value before the import.
    const day = `${given.date} ${given.source}`;
    if (!begun.has(day)) imports.keepEarlier("wellness", given, held);
    begun.add(day);
    imports.addItem(fileId, "wellness", given);
    readings.put(next);
    return Object.entries(known(given)).some(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(held?.[field as keyof Wellness]),
    );
  }

  /** Returns what to do once the transaction has been committed. */
  function storeAll(slices: readonly Slice[]): () => void {
    if (current && !imports.all().some(({ id }) => id === current?.id)) {
      throw new Refusal("store_unavailable", message("import.taken-back"), message("import.fix.again"));
    }
    const ids = new Map<Slice["file"], number>();
    const days: string[] = [];
    const begun = new Set<string>();
    for (const { file, records, wellness, isLast } of slices) {
      const id = file.id ?? ids.get(file) ?? imports.addFile(file.digest);
      ids.set(file, id);
      for (const record of records) {
        const held = sourceRecords.get(record);
        imports.keepEarlier("record", record, held && itemOf(held));
        imports.addItem(id, "record", itemOf(record));
      }
      if (isLast) imports.finishFile(id, file.notes);
      for (const day of wellness) if (storeWellness(id, day, begun)) days.push(day.date);
    }
    const arrivals = slices.flatMap(({ file, records }) =>
      records.map((record) => ({ file: file.notes.name, record })),
    );
    const results = recordFromFiles(
      coach,
      situation,
      arrivals.map(({ record }) => record),
    );
    const hasChanged = days.length > 0 || results.some(({ outcome }) => outcome !== "unchanged");
    const own = current ?? (hasChanged ? imports.add(draft) : undefined);
    const fileIds = [...unlinked, ...ids.values()];
    if (own) for (const fileId of fileIds) imports.link(own.id, fileId);

    return () => {
      [current, report.id, unlinked] = [own, own?.id, own ? [] : fileIds];
      for (const [file, id] of ids) file.id = id;
      for (const day of days) report.wellnessDays.add(day);
      for (const [index, { outcome, activity, retracted }] of results.entries()) {
        const { file = "", record } = arrivals[index] ?? {};
        report.addActivity({ file, ...known({ row: record?.row }) }, outcome, { ...activity, retracted });
      }
    };
  }

  return { add, flush, finish, addHeld: (fileId: number): void => void unlinked.push(fileId) };
}

export type Intake = ReturnType<typeof openIntake>;

const MOST_NAMED = 8;

function questionOn(row: LogRow): Question {
  return { key: `gone:${identityOf(row)}:${row.facts.date}` };
}

/** True for a row of a log that was retracted, or has been asked about. */
function isSettledRow(coach: Coach, row: LogRow): boolean {
  return coach.store.sourceRecords.get(row)?.retracted === true || notYetAsked(coach, [questionOn(row)]).length === 0;
}

/** Asks once about rows deleted from a log. An activity that another source also has needs no question. */
function askAboutGoneRows(
  coach: Coach,
  { today }: Situation,
  fileName: string,
  gone: readonly LogRow[],
): Message | undefined {
  const { sourceRecords } = coach.store;
  markAsked(coach, gone.map(questionOn), today);
  const names = gone.flatMap((row) => {
    const id = sourceRecords.get(row)?.activityId;
    if (id === undefined || sourceRecords.of(id).length > 1) return [];
    const { date, distanceM, durationS } = row.facts;
    return message("import.gone.row", { id, day: { day: date }, amount: distanceM ? { distanceM } : { durationS } });
  });
  if (names.length === 0) return undefined;
  const more = Math.max(0, names.length - MOST_NAMED);
  return message("import.gone", { file: fileName, rows: joined("comma", names.slice(0, MOST_NAMED)), more });
}
