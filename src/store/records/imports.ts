import { z } from "zod";
import type { SourceRecord } from "../../domain/activity/activity.ts";
import type { Wellness } from "../../domain/athlete/wellness/wellness.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { groupBy } from "../../domain/measures/numbers.ts";
import type { Instant } from "../../domain/measures/time-zone.ts";
import type { DecodedFile } from "../../domain/ports/provider.ts";
import type { Database, Value } from "../database.ts";
import { storedMessage } from "../message-format.ts";
import { storedRecord, storedWellness } from "../record-formats.ts";
import { decoded, type JsonRow, numbered, parseJson, rowIdOf } from "../rows.ts";
import { identityOf, type RecordName } from "./source-records.ts";

export interface Import {
  id: string;
  at: Instant;
  /** What was asked for, as the athlete would know it. */
  label: string;
  /** Set until it has run to its end, so that the same request carries on under the same id. */
  unfinished?: string | undefined;
}

/** What a file said besides its records and readings, and the settings that it was read with. */
export interface FileNotes extends Omit<DecodedFile, "records" | "wellness"> {
  name: string;
  settings: string;
  stamp?: string | undefined;
}

export interface HeldActivity {
  id: string;
  date: Day;
  suspect?: string | undefined;
  retracted?: boolean | undefined;
}

export interface HeldFile {
  fileId: number;
  notes: FileNotes;
  activities: HeldActivity[];
}

export interface Items {
  record: Omit<SourceRecord, "detail">;
  wellness: Wellness;
}

const text = z.string();
const storedImport = z.looseObject({ at: text, label: text });
const storedNotes: z.ZodType<FileNotes> = z.looseObject({
  name: text,
  settings: text,
  notices: z.array(storedMessage),
  problems: z.array(z.looseObject({ file: text, cause: storedMessage, fix: storedMessage })),
});
const STORED_ITEMS: { [Kind in keyof Items]: z.ZodType<Items[Kind]> } = {
  record: storedRecord,
  wellness: storedWellness,
};

const IS_CLAIMED = "EXISTS (SELECT 1 FROM import_contents WHERE file_id = items.file_id)";

function nameOf(item: Items[keyof Items]): string {
  return "key" in item ? identityOf(item) : JSON.stringify([item.date, item.source, "wellness"]);
}

interface ItemRow {
  file_id: number;
  id: number | null;
  date: Day;
  suspect: string | null;
  retracted: number | null;
  is_missing: number;
}

const ITEMS_HELD = `
  SELECT file_id, activities.id, activities.date, activities.json ->> 'suspect' AS suspect, retracted,
    iif(kind = 'record', activities.id IS NULL, EXISTS (
      SELECT 1 FROM json_each(items.json) AS field WHERE (
        SELECT json -> field.key FROM wellness WHERE date = items.json ->> 'date' AND source = items.json ->> 'source'
      ) IS NULL)) AS is_missing
  FROM imported_items AS items
  LEFT JOIN source_records AS records ON records.identity = items.identity
  LEFT JOIN activities ON activities.id = records.activity_id WHERE file_id IN (SELECT value FROM json_each(?))`;

/** Which import brought which file, and what each file gave. This is what lets one be resumed and taken back. */
export function importStore(database: Database) {
  const imports = numbered<Omit<Import, "id">>(database, "imports", "i", storedImport);

  function items<Kind extends keyof Items>(kind: Kind, where: string, value: Value): Items[Kind][] {
    const sql = `SELECT json FROM imported_items AS items WHERE kind = ? AND ${where} ORDER BY file_id IS NOT NULL, id`;
    return decoded<Items[Kind]>(database, STORED_ITEMS[kind], sql, kind, value);
  }
  function insert(fileId: number | null, kind: keyof Items, item: Items[keyof Items]): void {
    const sql = "INSERT INTO imported_items (file_id, kind, identity, json) VALUES (?, ?, ?, ?)";
    database.run(sql, fileId, kind, nameOf(item), JSON.stringify(item));
  }
  function held(where: string, value: string): HeldFile[] {
    const files = database.rows<JsonRow>(
      `SELECT id, json FROM imported_files AS files WHERE ${where} AND json IS NOT NULL
         AND id = (SELECT max(id) FROM imported_files WHERE digest = files.digest)`,
      value,
    );
    if (files.length === 0) return [];
    const given = database.rows<ItemRow>(ITEMS_HELD, JSON.stringify(files.map(({ id }) => id)));
    const byFile = groupBy(given, (row) => row.file_id);
    return files.flatMap((file) => {
      const rows = byFile.get(file.id) ?? [];
      if (rows.some((row) => row.is_missing)) return [];
      const activities = rows.flatMap(({ id, date, suspect, retracted }) =>
        id === null ? [] : [{ id: `a${id}`, date, suspect: suspect ?? undefined, retracted: retracted === 1 }],
      );
      return { fileId: file.id, notes: parseJson(storedNotes, file.json), activities };
    });
  }
  return {
    ...imports,
    /** With the files that no other import brought. */
    remove(id: string): void {
      imports.remove(id);
      database.run("DELETE FROM imported_files WHERE id NOT IN (SELECT file_id FROM import_contents)");
    },
    addFile: (digest: string): number => database.run("INSERT INTO imported_files (digest) VALUES (?)", digest),
    /** Until then, the file does not count as read. */
    finishFile(fileId: number, notes: FileNotes): void {
      database.run("UPDATE imported_files SET json = ? WHERE id = ?", JSON.stringify(notes), fileId);
    },
    setStamp(fileId: number, stamp: string): void {
      database.run("UPDATE imported_files SET json = json_set(json, '$.stamp', ?) WHERE id = ?", stamp, fileId);
    },
    link(importId: string, fileId: number): void {
      const sql =
        "INSERT OR IGNORE INTO import_contents (file_id, import_id) SELECT id, ? FROM imported_files WHERE id = ?";
      database.run(sql, rowIdOf("i", importId), fileId);
    },
    /** The latest reading of this content, if it was finished and everything that it gave is still held. */
    heldFile: (digest: string): HeldFile | undefined => held("digest = ?", digest)[0],
    /** The same for all the files that had one of these stamps when they were read. */
    heldFiles: (stamps: readonly string[]): HeldFile[] =>
      stamps.length > 0 ? held("json ->> 'stamp' IN (SELECT value FROM json_each(?))", JSON.stringify(stamps)) : [],
    /** `held` is what the store has under the item's name. It is kept for a retraction, unless an import brought it. */
    keepEarlier<Kind extends keyof Items>(kind: Kind, item: Items[Kind], held: Items[Kind] | undefined): void {
      const identity = nameOf(item);
      if (held && items(kind, `identity = ? AND ${IS_CLAIMED}`, identity).length > 0) return;
      // The plus sign keeps SQLite on the index of identities.
      database.run("DELETE FROM imported_items WHERE identity = ? AND +file_id IS NULL", identity);
      if (held) insert(null, kind, held);
    },
    addItem: insert,
    itemsOf: <Kind extends keyof Items>(importId: string, kind: Kind): Items[Kind][] =>
      items(kind, "file_id IN (SELECT file_id FROM import_contents WHERE import_id = ?)", rowIdOf("i", importId)),
    /** The names of the files that gave this record. */
    filesThatGave: (record: RecordName): string[] =>
      database.column(
        `SELECT DISTINCT files.json ->> 'name' FROM imported_items AS items
           JOIN imported_files AS files ON files.id = file_id WHERE identity = ? AND files.json IS NOT NULL`,
        identityOf(record),
      ),
    /** Oldest first: what was held before any import, and then what the imports gave. */
    versionsOf: <Kind extends keyof Items>(kind: Kind, item: Items[Kind]): Items[Kind][] =>
      items(kind, `identity = ? AND (file_id IS NULL OR ${IS_CLAIMED})`, nameOf(item)),
  };
}
