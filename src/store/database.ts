import { pathToFileURL } from "node:url";
import { errorText, Refusal, refusal } from "../domain/refusal.ts";
import { type Message, message } from "../text/message.ts";

/** No booleans and no `undefined`: libsql aborts the process on the first and silently accepts the second. */
export type Value = string | number | Uint8Array | null;

/** The one way to SQLite, the same on both drivers. libsql cuts text at a NUL, so free text goes in as JSON. */
export interface Database {
  rows<Row>(sql: string, ...values: Value[]): Row[];
  /** The first column of each row. */
  column<Cell>(sql: string, ...values: Value[]): Cell[];
  /** Returns the row id of an insert. */
  run(sql: string, ...values: Value[]): number;
  /** Several statements, without parameters. */
  script(sql: string): void;
  /** All or nothing, with the write lock held from the start. `work` is synchronous, and may open another. */
  transaction<Result>(work: () => Result): Result;
  close(): void;
}

interface Statement {
  all(values: Value[]): unknown[];
  run(values: Value[]): { lastInsertRowid: number | bigint };
}

interface Driver {
  prepare(sql: string): Statement;
  exec(sql: string): unknown;
  close(): unknown;
}

/** As much of `node:sqlite` as we use. Node 20's types do not describe it. */
interface NodeSqlite {
  DatabaseSync: new (
    path: string,
    options: { readOnly: boolean },
  ) => Omit<Driver, "prepare"> & {
    prepare(sql: string): {
      all(...values: Value[]): unknown[];
      run(...values: Value[]): ReturnType<Statement["run"]>;
    };
  };
}

/** Long enough to wait out another process's import. */
const BUSY_TIMEOUT_MS = 20_000;

export const DAMAGE_FIX = message("store.damage-fix");

const OUTSIDE_FAULTS: readonly (readonly [symptom: RegExp, fix: Message])[] = [
  [/database is locked/, message("store.locked-fix")],
  [/not a database|malformed|unsupported file format/, DAMAGE_FIX],
  [/readonly|unable to open|disk is full|disk I\/O/i, message("store.disk-fix")],
];

/** Undefined on Node 20, and on the later versions whose SQLite was built without the full-text index. */
function builtInSqlite(): NodeSqlite | undefined {
  const builtIn = process.getBuiltinModule("node:sqlite") as NodeSqlite | undefined;
  const probe = builtIn && new builtIn.DatabaseSync(":memory:", { readOnly: false });
  const hasIndex = probe?.prepare("SELECT 1 WHERE sqlite_compileoption_used('ENABLE_FTS5')").all().length === 1;
  probe?.close();
  return hasIndex ? builtIn : undefined;
}

async function openDriver(path: string, readOnly: boolean): Promise<Driver> {
  const builtIn = builtInSqlite();
  if (builtIn) {
    const connection = new builtIn.DatabaseSync(path, { readOnly });
    return {
      prepare(sql) {
        const statement = connection.prepare(sql);
        return { all: (values) => statement.all(...values), run: (values) => statement.run(...values) };
      },
      exec: (sql) => connection.exec(sql),
      close: () => connection.close(),
    };
  }
  const { default: Libsql } = await import("libsql").catch(() => {
    throw refusal("store_unavailable", "store.no-sqlite", { version: process.versions.node });
  });
  // Values always go in as one array: libsql aborts on a lone buffer.
  const connection = new Libsql(readOnly ? `${pathToFileURL(path)}?mode=ro` : path);
  return {
    prepare: (sql) => connection.prepare<[Value[]]>(sql),
    exec: (sql) => connection.exec(sql),
    close: () => connection.close(),
  };
}

/** With `readOnly`, SQLite neither creates the file nor writes to it. */
export async function openDatabase(path: string, { readOnly = false } = {}): Promise<Database> {
  const driver = await openDriver(path, readOnly);
  const statements = new Map<string, Statement>();
  let depth = 0;

  function explained<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      const cause = errorText(error);
      const fix = OUTSIDE_FAULTS.find(([symptom]) => symptom.test(cause))?.[1];
      if (!fix) throw error;
      throw Object.assign(new Refusal("store_unavailable", message("store.unusable", { path, cause }), fix), { cause });
    }
  }

  function withStatement<Result>(sql: string, use: (statement: Statement) => Result): Result {
    return explained(() => {
      const statement = statements.get(sql) ?? driver.prepare(sql);
      // A statement that fails is not kept, because libsql does not reset it.
      statements.delete(sql);
      const result = use(statement);
      statements.set(sql, statement);
      return result;
    });
  }

  function script(sql: string): void {
    explained(() => driver.exec(sql));
  }

  function rollBack(sql: string): void {
    try {
      driver.exec(sql);
    } catch {
      // After some faults, such as a full disk, SQLite has rolled back already. The first error is the one to report.
    }
  }

  function transaction<Result>(work: () => Result): Result {
    const nested = depth > 0;
    script(nested ? "SAVEPOINT nested" : "BEGIN IMMEDIATE");
    depth += 1;
    try {
      const result = work();
      if (result instanceof Promise) throw new TypeError("A transaction must be synchronous.");
      script(nested ? "RELEASE nested" : "COMMIT");
      return result;
    } catch (error) {
      rollBack(nested ? "ROLLBACK TO nested; RELEASE nested" : "ROLLBACK");
      throw error;
    } finally {
      depth -= 1;
    }
  }

  // Deleted data is overwritten on disk, since some of it has a retention limit.
  script(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON`);
  const rows: Database["rows"] = (sql, ...values) =>
    withStatement(sql, (statement) => statement.all(values) as never[]);
  return {
    rows,
    column: (sql, ...values) => rows<object>(sql, ...values).map((row) => Object.values(row)[0]),
    run: (sql, ...values) => withStatement(sql, (statement) => Number(statement.run(values).lastInsertRowid)),
    script,
    transaction,
    close() {
      statements.clear();
      driver.close();
    },
  };
}

/** Opens a file for one piece of synchronous work. */
export async function withDatabase<Result>(
  path: string,
  use: (database: Database) => Result,
  options?: { readOnly: boolean },
): Promise<Result> {
  const database = await openDatabase(path, options);
  try {
    return use(database);
  } finally {
    database.close();
  }
}
