import type { JournalEntry, JournalTag } from "../../domain/athlete/journal.ts";
import type { Database } from "../database.ts";
import { storedEntry } from "../record-formats.ts";
import { numbered, rowIdOf } from "../rows.ts";
import { countOf } from "../snapshot-tables.ts";

/** Every list is in the order of writing, oldest first. */
export function journalStore(database: Database) {
  const { select, all, get, add } = numbered(database, "journal", "j", storedEntry, ["tag"]);
  return {
    all,
    get,
    add,
    count: (): number => countOf(database, "journal"),
    /** For a note that was saved while it was still being typed. */
    complete(id: string, text: string): void {
      database.run("UPDATE journal SET json = json_set(json, '$.text', ?) WHERE id = ?", text, rowIdOf("j", id));
    },
    recent: (count: number): JournalEntry[] => select("ORDER BY id DESC LIMIT ?", count).toReversed(),
    tagged: (tag: JournalTag): JournalEntry[] => select("WHERE tag = ? ORDER BY id", tag),
    /** The lessons that no later entry has withdrawn. */
    standingLessons: (): JournalEntry[] =>
      select(
        `WHERE id IN (SELECT id FROM notes WHERE tag = 'lesson' AND retracts ISNULL)
           AND 'j' || id NOT IN (SELECT retracts FROM notes WHERE retracts NOTNULL) ORDER BY id`,
      ),
  };
}
