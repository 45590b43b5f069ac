// Everything here writes, and is called inside a transaction.
import { known } from "../../domain/activity/merging/merge-facts.ts";
import type { Wellness } from "../../domain/athlete/wellness/wellness.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import type { FileProblem, FileRecord } from "../../domain/ports/provider.ts";
import type { Situation } from "../../domain/situation.ts";
import type { FileNotes, Items } from "../../store/records/imports.ts";
import type { Coach } from "../coach.ts";
import { type Recorded, recordFromFiles } from "../records/record-activity.ts";

/** Part of a file, small enough for one short transaction. */
export interface Slice {
  /** Shared by the file's slices. It has an id once one of them is committed. */
  file: { digest: string; notes: FileNotes; id?: number };
  records: FileRecord[];
  wellness: Wellness[];
  isLast: boolean;
}

export interface StoredSlices {
  fileIds: Map<Slice["file"], number>;
  /** Those with a new or changed reading. */
  wellnessDays: Day[];
  recorded: (Recorded & { where: Pick<FileProblem, "file" | "row"> })[];
}

function itemOf({ source, key, origin, damaged, facts }: Items["record"]): Items["record"] {
  return { source, key, origin, damaged, facts };
}

/** Several files of one export each add their readings to a day. Returns true when the day changed. */
function storeWellness({ store }: Coach, fileId: number, given: Wellness, begun: Set<string>): boolean {
  const held = store.wellness.get(given.date, given.source);
  // A value written by another file of this batch does not count as the value before the import.
  const day = `${given.date} ${given.source}`;
  if (!begun.has(day)) store.imports.keepEarlier("wellness", given, held);
  begun.add(day);
  store.imports.addItem(fileId, "wellness", given);
  store.wellness.put({ ...given, ...held, ...known(given) });
  return Object.entries(known(given)).some(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(held?.[field as keyof Wellness]),
  );
}

/** Stores the records and readings, with the file that gave each and what it replaced, so that it can be taken back. */
export function storeSlices(coach: Coach, situation: Situation, slices: readonly Slice[]): StoredSlices {
  const { imports, sourceRecords } = coach.store;
  const fileIds = new Map<Slice["file"], number>();
  const wellnessDays: Day[] = [];
  const begun = new Set<string>();
  for (const { file, records, wellness, isLast } of slices) {
    const id = file.id ?? fileIds.get(file) ?? imports.addFile(file.digest);
    fileIds.set(file, id);
    for (const record of records) {
      const held = sourceRecords.get(record);
      imports.keepEarlier("record", record, held && itemOf(held));
      imports.addItem(id, "record", itemOf(record));
    }
    if (isLast) imports.finishFile(id, file.notes);
    for (const day of wellness) if (storeWellness(coach, id, day, begun)) wellnessDays.push(day.date);
  }
  const places = slices.flatMap(({ file, records }) =>
    records.map(({ row }) => ({ file: file.notes.name, ...known({ row }) })),
  );
  const recorded = recordFromFiles(
    coach,
    situation,
    slices.flatMap(({ records }) => records),
  ).map((result, at) => ({ ...result, where: places[at] ?? { file: "" } }));
  return { fileIds, wellnessDays, recorded };
}
