import type { Database } from "./database.ts";

// The store as plain tables, whatever its schema, for work on all of it at once.

export type TableRow = Record<string, string | number | null>;

/** Plan versions are the largest rows, at about 100 kB each. */
const ROWS_A_PAGE = 200;

function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Without a full-text index and the tables that it keeps for itself. */
export function tablesOf(database: Database): string[] {
  return database.column(
    `SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'
       AND name IN (SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table')`,
  );
}

export function columnsOf(database: Database, table: string): string[] {
  return database.column("SELECT name FROM pragma_table_info(?)", table);
}

export function schemaOf(database: Database): number {
  return database.column<number>("PRAGMA user_version")[0] ?? 0;
}

export function countOf(database: Database, table: string): number {
  return database.column<number>(`SELECT count(*) FROM ${quoted(table)}`)[0] ?? 0;
}

/** In the order in which they are stored. Nothing may write to the database meanwhile. */
export function* rowsOf(database: Database, table: string): Generator<TableRow> {
  const sql = `SELECT * FROM ${quoted(table)} NOT INDEXED LIMIT ${ROWS_A_PAGE} OFFSET ?`;
  for (let offset = 0; ; offset += ROWS_A_PAGE) {
    const page = database.rows<TableRow>(sql, offset);
    yield* page;
    if (page.length < ROWS_A_PAGE) return;
  }
}

export function insertRow(database: Database, table: string, row: TableRow): void {
  const columns = Object.keys(row).map(quoted);
  const sql = `INSERT INTO ${quoted(table)} (${columns.join()}) VALUES (${columns.map(() => "?").join()})`;
  database.run(sql, ...Object.values(row));
}

/** The highest id that each table has ever given out. */
export function countersOf(database: Database): Record<string, number> {
  const rows = database.rows<{ name: string; seq: number }>("SELECT name, seq FROM sqlite_sequence ORDER BY name");
  return Object.fromEntries(rows.filter(({ seq }) => seq > 0).map(({ name, seq }) => [name, seq]));
}

/** SQLite never gives out an id below the highest in use, whatever the counter says. */
export function setCounters(database: Database, counters: Record<string, number>): void {
  for (const [table, count] of Object.entries(counters)) {
    database.run("DELETE FROM sqlite_sequence WHERE name = ?", table);
    database.run("INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)", table, count);
  }
}

function replaceRows(database: Database, isFilled: boolean): void {
  const triggers = database.rows<{ name: string; sql: string }>(
    "SELECT name, sql FROM main.sqlite_master WHERE type = 'trigger'",
  );
  for (const { name } of triggers) database.script(`DROP TRIGGER main.${quoted(name)}`);
  for (const table of [...tablesOf(database), "sqlite_sequence"]) {
    const [name, columns] = [quoted(table), columnsOf(database, table).map(quoted).join()];
    database.script(`DELETE FROM main.${name}`);
    if (isFilled) database.script(`INSERT INTO main.${name} (${columns}) SELECT ${columns} FROM incoming.${name}`);
  }
  database.script("INSERT INTO main.note_index (note_index) VALUES ('rebuild')");
  for (const { sql } of triggers) database.script(sql);
}

/**
 * Gives the database the contents of the file at `from`, which has the same schema, or no contents at all. It stays
 * the same file, so every process that has it open sees the change at once, and none is left reading the old data.
 * `around` runs inside the one transaction, and calls `replace`.
 */
export function replaceContents(
  database: Database,
  from: string | undefined,
  around: (replace: () => void) => void,
): void {
  if (from !== undefined) database.run("ATTACH DATABASE ? AS incoming", from);
  database.script("PRAGMA foreign_keys = OFF");
  try {
    database.transaction(() => around(() => replaceRows(database, from !== undefined)));
  } finally {
    database.script("PRAGMA foreign_keys = ON");
    if (from !== undefined) database.script("DETACH DATABASE incoming");
  }
}

/** Writes the file anew from its rows, which leaves no free page and no journal. */
export function compact(database: Database): void {
  database.script("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
}
