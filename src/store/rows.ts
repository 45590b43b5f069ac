import type { z } from "zod";
import { Refusal } from "../domain/refusal.ts";
import { message } from "../text/message.ts";
import { DAMAGE_FIX, type Database, type Value } from "./database.ts";

/** A record is stored as JSON, beside the few columns that it is looked up by. */
export interface JsonRow {
  id: number;
  json: string;
}

/** The row behind a short id such as `a12`, or 0, which no row has, for any other text. */
export function rowIdOf(prefix: string, id: string): number {
  return new RegExp(`^${prefix}[1-9]\\d{0,14}$`).test(id) ? Number(id.slice(prefix.length)) : 0;
}

/** SQLite keeps no checksums, so damage inside a record shows only when it is read. A function gives the value, unpacked. */
export function parseJson<Item>(schema: z.ZodType<Item>, json: string | (() => unknown)): Item {
  try {
    return schema.parse(typeof json === "string" ? JSON.parse(json) : json());
  } catch {
    throw new Refusal("store_unavailable", message("store.bad-record"), DAMAGE_FIX);
  }
}

/** The records in the first column of a query. */
export function decoded<Item>(database: Database, schema: z.ZodType<Item>, sql: string, ...values: Value[]): Item[] {
  return database.column<string>(sql, ...values).map((json) => parseJson(schema, json));
}

export type Unsaved<Item> = Item extends unknown ? Omit<Item, "id"> : never;

/** A table of records whose ids are a letter and the row's number. `lookup` names the fields that are columns as well. */
export function numbered<Fields extends object>(
  database: Database,
  table: string,
  prefix: string,
  schema: z.ZodType<Fields>,
  lookup: readonly (keyof Fields & string)[] = [],
) {
  type Item = Fields & { id: string };
  const fromRow = ({ id, json }: JsonRow): Item => ({ id: `${prefix}${id}`, ...parseJson(schema, json) });
  const select = (clause: string, ...values: Value[]): Item[] =>
    database.rows<JsonRow>(`SELECT id, json FROM ${table} ${clause}`, ...values).map(fromRow);
  const [columns, places] = [["json", ...lookup].join(), `?${",?".repeat(lookup.length)}`];
  // The id is the row's, so it stays out of the JSON.
  const cells = (item: object): Value[] => [
    JSON.stringify({ ...item, id: undefined }),
    ...lookup.map((name) => Reflect.get(item, name) ?? null),
  ];
  return {
    fromRow,
    select,
    /** In the order they were added. */
    all: (): Item[] => select("ORDER BY id"),
    get: (id: string): Item | undefined => select("WHERE id = ?", rowIdOf(prefix, id))[0],
    add(fields: Fields): Item {
      const row = database.run(`INSERT INTO ${table} (${columns}) VALUES (${places})`, ...cells(fields));
      return { ...fields, id: `${prefix}${row}` };
    },
    replace(item: Item): void {
      const sql = `UPDATE ${table} SET (${columns}) = (${places}) WHERE id = ?`;
      database.run(sql, ...cells(item), rowIdOf(prefix, item.id));
    },
    remove(id: string): void {
      database.run(`DELETE FROM ${table} WHERE id = ?`, rowIdOf(prefix, id));
    },
  };
}
