import type { DayRange } from "../../domain/measures/calendar.ts";
import { version } from "../../package.ts";
import type { Database, Value } from "../database.ts";
import { gramsOf, queryFor } from "./search-grams.ts";

// Triggers keep a row in `notes` for each journal entry and debrief. Its text is folded in JavaScript, which libsql's
// triggers cannot call, so a row waits for `index`.

export interface NoteRow {
  /** `j12`, or for a debrief `a12`. */
  id: string;
  /** Begins with the note's day. The highest is the newest. */
  place: string;
}

export interface NoteScope {
  tag?: string | undefined;
  days?: DayRange | undefined;
}

/** Raise the last number when the tokens change. Each note is then indexed again. */
const INDEXED_BY = `${version} 2`;
/** Of the newest notes, this many for each one wanted are tried before all the matches are put in order. */
const TRIED_FOR_EACH = 20;
const COLUMNS = "iif(notes.id > 0, 'j' || notes.id, 'a' || -notes.id) AS id, place";
/** Another version may fold or word a note differently. Written so that SQLite uses its index. */
const WAITING =
  "notes.id IN (SELECT id FROM notes WHERE indexed_by < ? UNION ALL SELECT id FROM notes WHERE indexed_by > ?)";

/** libsql cuts text at a NUL. */
function withoutNul(text: string): string {
  return text.replaceAll("\0", "\u0001");
}

/** A note's key in the index. */
export function keyOf(id: string): number {
  return Number(id.slice(1)) * (id.startsWith("j") ? 1 : -1);
}

function within({ tag, days }: NoteScope): [sql: string, ...values: Value[]] {
  const conditions = [tag && "tag = ?", days && "place BETWEEN ? AND ?"].filter(Boolean);
  return [conditions.join(" AND ") || "1", ...(tag ? [tag] : []), ...(days ? [days.from, `${days.to}~`] : [])];
}

export function searchStore(database: Database) {
  function rows(scope: NoteScope, clause: string, ...values: Value[]): NoteRow[] {
    const [sql, ...bounds] = within(scope);
    return database.rows(`SELECT ${COLUMNS} FROM notes WHERE ${sql} ${clause}`, ...bounds, ...values);
  }
  /** In one cell, since a row costs libsql several times what finding it does. */
  const keys = (query: string, ...values: Value[]): number[] =>
    JSON.parse(database.column<string>(`SELECT json_group_array(id) FROM (${query})`, ...values)[0] ?? "[]");
  const waiting = (scope: NoteScope): NoteRow[] => rows(scope, `AND ${WAITING}`, INDEXED_BY, INDEXED_BY);
  const hasRemovals = (): boolean => database.rows("SELECT 1 FROM note_removals LIMIT 1").length > 0;
  return {
    /** The notes that are not in the index yet. Some of them may have no text. */
    waiting,
    count(scope: NoteScope): number {
      const [sql, ...bounds] = within(scope);
      // Without a condition, SQLite counts by pages.
      return (
        database.column<number>(
          `SELECT count(*) FROM notes${bounds.length > 0 ? ` WHERE ${sql}` : ""}`,
          ...bounds,
        )[0] ?? 0
      );
    },
    newest: (scope: NoteScope, count: number): NoteRow[] => rows(scope, "ORDER BY place DESC LIMIT ?", count),
    get: (scope: NoteScope, id: string): NoteRow | undefined =>
      /^[ja][1-9]\d{0,14}$/.test(id) ? rows(scope, "AND notes.id = ?", keyOf(id))[0] : undefined,
    /** The keys of the notes that held all of the terms when they were indexed. */
    holding(scope: NoteScope, terms: readonly string[]): number[] {
      const [sql, ...bounds] = within(scope);
      const { match, unchecked } = queryFor(terms.map(withoutNul));
      const found = "SELECT note_index.rowid AS id FROM note_index";
      // Reading each note's row costs five times what finding it does.
      if (bounds.length + unchecked.length === 0) return keys(`${found} WHERE note_index MATCH ?`, match);
      return keys(
        `${found} CROSS JOIN notes ON notes.id = note_index.rowid WHERE note_index MATCH ? AND ${sql}
           AND NOT EXISTS (SELECT 1 FROM json_each(?) WHERE NOT instr(folded, value))`,
        match,
        ...bounds,
        JSON.stringify(unchecked),
      );
    },
    newestAmong(among: readonly number[], count: number): NoteRow[] {
      const tried = among.length > count ? count * TRIED_FOR_EACH : 0;
      const newest = new Set(keys("SELECT id FROM notes ORDER BY place DESC LIMIT ?", tried));
      const recent = among.filter((key) => newest.has(key));
      const clause = "AND notes.id IN (SELECT value FROM json_each(?)) ORDER BY +place DESC LIMIT ?";
      return rows({}, clause, JSON.stringify(recent.length >= count ? recent : among), count);
    },
    /** The id of the latest entry that withdraws this one. */
    withdrawalOf: (id: string): string | undefined =>
      database.column<string>("SELECT 'j' || id FROM notes WHERE retracts = ? ORDER BY id DESC LIMIT 1", id)[0],
    /**
     * Indexes the waiting notes, drops those with no text, and clears the index of removed text. When more than `most`
     * are waiting it leaves them all, unless there is text to clear.
     */
    index(foldedOf: (note: NoteRow) => string | undefined, most = Number.POSITIVE_INFINITY): void {
      const [count = 0] = database.column<number>(
        `SELECT count(*) FROM notes WHERE ${WAITING}`,
        INDEXED_BY,
        INDEXED_BY,
      );
      if ((count === 0 || count > most) && !hasRemovals()) return;
      database.transaction(() => {
        // The index writes a new segment whenever the ids go down.
        for (const note of waiting({}).toSorted((a, b) => keyOf(a.id) - keyOf(b.id))) {
          const folded = foldedOf(note);
          const id = keyOf(note.id);
          if (folded === undefined) database.run("DELETE FROM notes WHERE id = ?", id);
          else
            database.run(
              "UPDATE notes SET (indexed_by, folded, grams) = (?, ?, ?) WHERE id = ?",
              INDEXED_BY,
              withoutNul(folded),
              gramsOf(withoutNul(folded)),
              id,
            );
        }
        // A removal only marks the text as gone until the index is merged.
        if (hasRemovals())
          database.script("INSERT INTO note_index (note_index) VALUES ('optimize'); DELETE FROM note_removals");
      });
    },
  };
}
