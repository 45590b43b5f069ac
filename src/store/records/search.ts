import type { DayRange } from "../../domain/measures/calendar.ts";
import { version } from "../../package.ts";
import type { Database, Value } from "../database.ts";

// Triggers keep a row in `notes` for each journal entry and debrief. Its text is folded in JavaScript, which libsql's
// triggers cannot call, so a row waits for `index`. SQLite's own trigram tokenizer finds nothing under three characters,
// and many Chinese, Japanese and Korean words are shorter.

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

const GRAM = 3;
const COLUMNS = "iif(notes.id > 0, 'j' || notes.id, 'a' || -notes.id) AS id, place";
/** Another version may fold or word a note differently. Written so that SQLite uses its index. */
const WAITING =
  "notes.id IN (SELECT id FROM notes WHERE indexed_by < ? UNION ALL SELECT id FROM notes WHERE indexed_by > ?)";

/** The three characters from each one on, or fewer at the end. The tokenizer would split at ASCII punctuation. */
function gramsOf(word: string): string[] {
  const characters = [...word.replace(/[^a-z0-9\u0080-\uffff]/g, "\u00b7")];
  return characters.map((_, at) => characters.slice(at, at + GRAM).join(""));
}

/** Matches every note that holds the term, and now and then one more. */
function queryFor(term: string): string {
  const grams = gramsOf(term);
  const whole = [...new Set(grams.slice(0, 1 - GRAM))];
  return whole.length > 0 ? `(${whole.map((gram) => `"${gram}"`).join(" AND ")})` : `"${grams[0]}"*`;
}

function numberOf(id: string): number {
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
  const waiting = (scope: NoteScope): NoteRow[] => rows(scope, `AND ${WAITING}`, version, version);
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
      /^[ja][1-9]\d{0,14}$/.test(id) ? rows(scope, "AND notes.id = ?", numberOf(id))[0] : undefined,
    /** The indexed notes that may hold all of the terms, or any, with their folded text. */
    candidates(scope: NoteScope, terms: readonly string[], joiner: "AND" | "OR"): (NoteRow & { folded: string })[] {
      const [sql, ...bounds] = within(scope);
      // One cell, since a row costs libsql several times what finding it does.
      const [json = "[]"] = database.column<string>(
        `SELECT json_group_array(json_object('id', id, 'place', place, 'folded', folded)) FROM (
           SELECT ${COLUMNS}, folded FROM note_index CROSS JOIN notes ON notes.id = note_index.rowid
           WHERE note_index MATCH ? AND indexed_by = ? AND ${sql})`,
        terms.map(queryFor).join(` ${joiner} `),
        version,
        ...bounds,
      );
      return JSON.parse(json);
    },
    /** The id of the latest entry that withdraws this one. */
    withdrawalOf: (id: string): string | undefined =>
      database.column<string>("SELECT 'j' || id FROM notes WHERE retracts = ? ORDER BY id DESC LIMIT 1", id)[0],
    /** Indexes the waiting notes, drops those with no text, and clears the index of removed text. */
    index(foldedOf: (note: NoteRow) => string | undefined): void {
      if (waiting({}).length === 0 && !hasRemovals()) return;
      database.transaction(() => {
        // The index writes a new segment whenever the ids go down.
        for (const note of waiting({}).toSorted((a, b) => numberOf(a.id) - numberOf(b.id))) {
          // libsql cuts text at a NUL.
          const folded = foldedOf(note)?.replaceAll("\0", "\u0001");
          const grams = [...new Set(folded?.split(/\s+/).flatMap(gramsOf))].join(" ");
          const id = numberOf(note.id);
          if (folded === undefined) database.run("DELETE FROM notes WHERE id = ?", id);
          else
            database.run(
              "UPDATE notes SET (indexed_by, folded, grams) = (?, ?, ?) WHERE id = ?",
              version,
              folded,
              grams,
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
