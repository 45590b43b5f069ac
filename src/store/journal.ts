import type { JournalEntry, JournalTag } from "../domain/journal.ts";
import type { Database } from "./database.ts";
import { fromRow, type JsonRow, toJson } from "./rows.ts";

/** Every list is in the order of writing, oldest first. */
export interface JournalStore {
  all(): JournalEntry[];
  recent(count: number): JournalEntry[];
  tagged(tag: JournalTag): JournalEntry[];
  /** The lessons that no later entry has withdrawn. */
  standingLessons(): JournalEntry[];
  add(entry: Omit<JournalEntry, "id">): JournalEntry;
}

export function journalStore(database: Database): JournalStore {
  const select = (clause: string, ...values: (string | number)[]): JournalEntry[] =>
    database.rows<JsonRow>(`SELECT id, json FROM journal ${clause}`, ...values).map((row) => fromRow("j", row));
  return {
    all: () => select("ORDER BY id"),
    recent: (count) => select("ORDER BY id DESC LIMIT ?", count).toReversed(),
    tagged: (tag) => select("WHERE tag = ? ORDER BY id", tag),
    standingLessons: () =>
      select(
        "WHERE tag = 'lesson' AND json ->> 'retracts' IS NULL AND 'j' || id NOT IN (SELECT json ->> 'retracts' FROM journal WHERE json ->> 'retracts' IS NOT NULL) ORDER BY id",
      ),
    add: (entry) => ({
      ...entry,
      id: `j${database.run("INSERT INTO journal (tag, json) VALUES (?, ?)", entry.tag, toJson(entry))}`,
    }),
  };
}
