import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { refusal } from "../domain/refusal.ts";
import type { Database } from "./database.ts";
import { schemaOf } from "./snapshot-tables.ts";

/** Entry n takes the schema from version n to n + 1. Only ever append. AUTOINCREMENT keeps ids from being reused. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE meta (key TEXT PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE athlete (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
   CREATE TABLE goals (id INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL);
   CREATE TABLE gap_answers (id INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL);
   CREATE TABLE journal (id INTEGER PRIMARY KEY AUTOINCREMENT, tag TEXT NOT NULL, json TEXT NOT NULL);
   CREATE TABLE plans (version INTEGER PRIMARY KEY, summary TEXT NOT NULL, json TEXT NOT NULL);
   CREATE TABLE proposals (
     id INTEGER PRIMARY KEY AUTOINCREMENT, created_at TEXT NOT NULL, applied_version INTEGER, json TEXT NOT NULL);
   CREATE TABLE activities (
     id INTEGER PRIMARY KEY AUTOINCREMENT, date TEXT NOT NULL, start TEXT, json TEXT NOT NULL,
     corrections TEXT NOT NULL DEFAULT '{}');
   CREATE INDEX activities_by_date ON activities (date, start);
   CREATE TABLE source_records (
     id INTEGER PRIMARY KEY AUTOINCREMENT, identity TEXT NOT NULL UNIQUE,
     activity_id INTEGER REFERENCES activities (id), json TEXT NOT NULL);
   CREATE INDEX source_records_by_activity ON source_records (activity_id);
   CREATE TABLE details (
     record_id INTEGER PRIMARY KEY REFERENCES source_records (id) ON DELETE CASCADE, deflated BLOB NOT NULL);`,
  "CREATE TABLE health (id INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL);",
  `CREATE TABLE wellness (date TEXT NOT NULL, source TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (date, source));
   CREATE TABLE matches (id INTEGER PRIMARY KEY AUTOINCREMENT, date TEXT NOT NULL, json TEXT NOT NULL);
   CREATE INDEX matches_by_date ON matches (date);
   CREATE TABLE debriefs (
     activity_id INTEGER PRIMARY KEY REFERENCES activities (id) ON DELETE CASCADE, json TEXT NOT NULL);`,
  `ALTER TABLE activities ADD COLUMN retracted INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE source_records ADD COLUMN piece_id INTEGER;
   CREATE INDEX source_records_by_date ON source_records (json_extract(json, '$.facts.date'));
   CREATE TABLE former_activities (id INTEGER PRIMARY KEY, successor_id INTEGER NOT NULL);
   CREATE TABLE debrief_changes (revision INTEGER PRIMARY KEY AUTOINCREMENT, activity_id INTEGER NOT NULL);
   CREATE TRIGGER debrief_added AFTER INSERT ON debriefs
     BEGIN INSERT INTO debrief_changes (activity_id) VALUES (new.activity_id); END;
   CREATE TRIGGER debrief_changed AFTER UPDATE ON debriefs
     BEGIN INSERT INTO debrief_changes (activity_id) VALUES (new.activity_id); END;
   CREATE TRIGGER debrief_removed AFTER DELETE ON debriefs
     BEGIN INSERT INTO debrief_changes (activity_id) VALUES (old.activity_id); END;
   CREATE TRIGGER debriefed_activity_changed AFTER UPDATE ON activities
     WHEN old.json != new.json OR old.retracted != new.retracted
     BEGIN INSERT INTO debrief_changes (activity_id) SELECT activity_id FROM debriefs WHERE activity_id = new.id; END;`,
  `CREATE TABLE deliveries (
     target TEXT NOT NULL, key TEXT NOT NULL, date TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (target, key));
   CREATE INDEX deliveries_by_date ON deliveries (date);
   CREATE TABLE delivery_proposals (id INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL);`,
  `CREATE TABLE sync_states (source TEXT PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE listings (
     identity TEXT PRIMARY KEY REFERENCES source_records (identity) ON DELETE CASCADE,
     source TEXT NOT NULL, date TEXT NOT NULL, json TEXT NOT NULL);
   CREATE INDEX listings_by_date ON listings (source, date);
   CREATE TABLE withheld (identity TEXT PRIMARY KEY, source TEXT NOT NULL, date TEXT NOT NULL, json TEXT NOT NULL);
   CREATE INDEX withheld_by_date ON withheld (date);`,
  `CREATE TABLE imports (id INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL);
   CREATE TABLE imported_files (id INTEGER PRIMARY KEY AUTOINCREMENT, digest TEXT NOT NULL, json TEXT);
   CREATE INDEX imported_files_by_digest ON imported_files (digest);
   CREATE TABLE import_contents (
     file_id INTEGER NOT NULL REFERENCES imported_files (id) ON DELETE CASCADE,
     import_id INTEGER NOT NULL REFERENCES imports (id) ON DELETE CASCADE, PRIMARY KEY (file_id, import_id));
   CREATE TABLE imported_items (
     id INTEGER PRIMARY KEY AUTOINCREMENT, file_id INTEGER REFERENCES imported_files (id) ON DELETE CASCADE,
     kind TEXT NOT NULL, identity TEXT NOT NULL, json TEXT NOT NULL);
   CREATE INDEX imported_items_by_file ON imported_items (file_id);
   CREATE INDEX imported_items_by_identity ON imported_items (identity);`,
  `CREATE TABLE notebook_files (name TEXT PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE notebook_renders (
     id INTEGER PRIMARY KEY, seal TEXT NOT NULL UNIQUE, name TEXT NOT NULL, text TEXT NOT NULL,
     taken TEXT NOT NULL DEFAULT '[]');
   CREATE INDEX notebook_renders_by_name ON notebook_renders (name);
   CREATE TABLE notebook_words (page TEXT PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE notebook_edits (id INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL);`,
  // Random and not a counter, so that a value from a transaction that was rolled back never comes again.
  `CREATE TABLE activity_revision (revision TEXT NOT NULL);
   INSERT INTO activity_revision SELECT hex(randomblob(8)) FROM activities LIMIT 1;
   CREATE TRIGGER activity_added AFTER INSERT ON activities
     BEGIN DELETE FROM activity_revision; INSERT INTO activity_revision VALUES (hex(randomblob(8))); END;
   CREATE TRIGGER activity_changed AFTER UPDATE ON activities
     WHEN old.json != new.json OR old.retracted != new.retracted
     BEGIN DELETE FROM activity_revision; INSERT INTO activity_revision VALUES (hex(randomblob(8))); END;
   CREATE TRIGGER activity_removed AFTER DELETE ON activities
     BEGIN DELETE FROM activity_revision; INSERT INTO activity_revision VALUES (hex(randomblob(8))); END;`,
  // No table changes. Plans are written in format 3 from here on, which an older program would misread.
  "SELECT 1;",
  // The search index: see records/search.ts. A note is a journal entry, or a debrief under minus its activity's id.
  `CREATE VIEW journal_notes AS
     SELECT id, tag, iif(json_valid(json), json ->> 'retracts', NULL) AS retracts,
       printf('%s j %015d', iif(json_valid(json), json ->> 'date', ''), id) AS place FROM journal;
   CREATE VIEW debrief_notes AS
     SELECT activity_id, printf('%s a %s %015d', date, start, id) AS place
     FROM debriefs JOIN activities ON id = activity_id WHERE NOT retracted;
   CREATE TABLE notes (
     id INTEGER PRIMARY KEY, tag TEXT NOT NULL DEFAULT 'debrief', retracts TEXT, place TEXT NOT NULL,
     indexed_by TEXT NOT NULL DEFAULT '', folded TEXT, grams TEXT);
   CREATE INDEX notes_by_place ON notes (place);
   CREATE INDEX notes_by_tag ON notes (tag, place);
   CREATE INDEX notes_by_version ON notes (indexed_by);
   CREATE INDEX notes_by_retracts ON notes (retracts) WHERE retracts NOTNULL;
   CREATE TABLE note_removals (id INTEGER PRIMARY KEY);
   CREATE VIRTUAL TABLE note_index USING fts5 (
     grams, content = notes, content_rowid = id, tokenize = ascii, detail = none, columnsize = 0);
   INSERT INTO notes (id, tag, retracts, place) SELECT * FROM journal_notes;
   INSERT INTO notes (id, place) SELECT -activity_id, place FROM debrief_notes;
   CREATE TRIGGER note_indexed AFTER UPDATE OF grams ON notes BEGIN
     INSERT INTO note_index (note_index, rowid, grams) SELECT 'delete', old.id, old.grams WHERE old.grams NOTNULL;
     INSERT INTO note_index (rowid, grams) VALUES (new.id, new.grams); END;
   CREATE TRIGGER note_removed AFTER DELETE ON notes WHEN old.grams NOTNULL BEGIN
     INSERT INTO note_index (note_index, rowid, grams) VALUES ('delete', old.id, old.grams);
     INSERT INTO note_removals VALUES (NULL); END;
   CREATE TRIGGER entry_noted AFTER INSERT ON journal BEGIN
     INSERT INTO notes (id, tag, retracts, place) SELECT * FROM journal_notes WHERE id = new.id; END;
   CREATE TRIGGER entry_noted_again AFTER UPDATE ON journal BEGIN
     DELETE FROM notes WHERE id = old.id;
     INSERT INTO notes (id, tag, retracts, place) SELECT * FROM journal_notes WHERE id = new.id; END;
   CREATE TRIGGER entry_unnoted AFTER DELETE ON journal BEGIN DELETE FROM notes WHERE id = old.id; END;
   CREATE TRIGGER debrief_noted AFTER INSERT ON debrief_changes BEGIN
     DELETE FROM notes WHERE id = -new.activity_id;
     INSERT INTO notes (id, place) SELECT -activity_id, place FROM debrief_notes WHERE activity_id = new.activity_id; END;`,
];

function schemaVersion(database: Database, newestKnown: number): number {
  const version = schemaOf(database);
  if (version <= newestKnown) return version;
  throw refusal("store_unavailable", "store.newer", { found: version, known: newestKnown });
}

function backUp(database: Database, folder: string, version: number): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, `schema-${version}-${Date.now()}-${process.pid}.db`);
  database.run("VACUUM INTO ?", path);
  return path;
}

export function migrate(database: Database, migrations: readonly string[], backupFolder: string): void {
  const found = schemaVersion(database, migrations.length);
  if (found === migrations.length) return;

  // SQLite cannot copy itself inside a transaction, so another process may migrate between the backup and the lock.
  const backup = found > 0 ? backUp(database, backupFolder, found) : undefined;
  database.transaction(() => {
    const pending = migrations.slice(schemaVersion(database, migrations.length));
    if (pending.length === 0 && backup) rmSync(backup);
    for (const migration of pending) database.script(migration);
    database.script(`PRAGMA user_version = ${migrations.length}`);
  });
}
