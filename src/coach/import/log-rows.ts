// A hand-kept log is imported again and again as it grows, so its rows are matched with those that are held.
import type { LogRow } from "../../domain/activity/merging/log-corrections.ts";
import { LOG_SOURCE, placeLogRows, repeatsRows } from "../../domain/activity/merging/log-versions.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { groupBy } from "../../domain/measures/numbers.ts";
import type { FileRecord } from "../../domain/ports/provider.ts";
import { identityOf } from "../../store/records/source-records.ts";
import { joined, type Message, message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { markAsked, notYetAsked, type Question } from "../daily/ask-once.ts";

/** The file name of a table that was given as text. */
export const PASTED = "text";

const MOST_NAMED = 8;

function questionOn(row: LogRow): Question {
  return { key: `gone:${identityOf(row)}:${row.facts.date}` };
}

/** True for a row of a log that was retracted, or has been asked about. */
function isSettledRow(coach: Coach, row: LogRow): boolean {
  return coach.store.sourceRecords.get(row)?.retracted === true || notYetAsked(coach, [questionOn(row)]).length === 0;
}

/** Asks once about rows deleted from a log. An activity that another source also has needs no question. */
function askAboutGoneRows(coach: Coach, today: Day, fileName: string, gone: readonly LogRow[]): Message | undefined {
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

/** The rows of each hand-kept table among a file's records, by the name of its sheet. */
export function logTablesIn(records: readonly FileRecord[]): Map<string | undefined, FileRecord[]> {
  return groupBy(
    records.filter(({ source }) => source === LOG_SOURCE),
    ({ sheet }) => sheet,
  );
}

/** True when each of the tables repeats rows that are held, as the same log does when it has grown. */
export function repeatsHeldLog({ store }: Coach, records: readonly FileRecord[]): boolean {
  const tables = logTablesIn(records);
  const held = tables.size > 0 ? store.sourceRecords.fromSources(LOG_SOURCE) : [];
  return [...tables.values()].every((rows) => repeatsRows(rows, held));
}

/** Gives each row the key of the held row that it repeats or corrects, and asks about the held rows that are gone. */
export function placeAmongHeld(
  coach: Coach,
  today: Day,
  fileName: string,
  records: FileRecord[],
): { records: FileRecord[]; question: Message | undefined } {
  const { imports, sourceRecords } = coach.store;
  const rows = placeLogRows(records, sourceRecords.fromSources(LOG_SOURCE), {
    isPasted: fileName === PASTED,
    gave: (row) => imports.filesThatGave(row).includes(fileName),
    wasOnlyPasted: (row) => imports.filesThatGave(row).every((giver) => giver === PASTED),
    isSettled: (row) => isSettledRow(coach, row),
  });
  return { records: rows.records, question: askAboutGoneRows(coach, today, fileName, rows.gone) };
}
