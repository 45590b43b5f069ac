import type { Database } from "./database.ts";
import { metaStore } from "./records/meta.ts";
import { tablesOf } from "./snapshot-tables.ts";

type Cited = { activityId?: string } | undefined;

/** A kept race plan quotes runs by their day. Quotes of days that no longer hold one go; the splits stay for race day. */
function dropQuotedRuns(database: Database): boolean {
  const days = new Set(database.column<string>("SELECT date FROM activities"));
  const withoutQuotes = (_: string, value: { key?: string; values?: { day?: unknown } } | null): unknown => {
    const day = value?.key === undefined ? undefined : value.values?.day;
    return typeof day === "string" && !days.has(day) ? { pattern: "…" } : value;
  };
  const meta = metaStore(database);
  let wasAny = false;
  for (const key of meta.keys().filter((name) => name.startsWith("race-plan:"))) {
    const json = meta.get(key) ?? "{}";
    const without = JSON.stringify(JSON.parse(json, withoutQuotes));
    if (without === json) continue;
    database.run("UPDATE meta SET json = ? WHERE key = ?", JSON.stringify(without), key);
    wasAny = true;
  }
  return wasAny;
}

/**
 * A pinned fitness quotes the race, ride or test behind it. This removes such references to deleted activities from plans and
 * proposals, and leaves the paces. It works on a backup of any schema too. True when it removed any.
 */
export function dropCitations(database: Database): boolean {
  const held = ["activities", "former_activities"].filter((table) => tablesOf(database).includes(table));
  const ids = new Set(held.flatMap((table) => database.column<string>(`SELECT 'a' || id FROM ${table}`)));
  const isGone = (source: Cited): boolean => source?.activityId !== undefined && !ids.has(source.activityId);
  const withoutGone = (key: string, value: (Cited & { evidence?: Cited; basis?: object }) | null): unknown => {
    if (key === "power" && value && isGone(value)) return undefined;
    if (!isGone(value?.evidence)) return value;
    // A swim test's second time stands in its basis.
    return { ...value, evidence: undefined, basis: value?.basis && { ...value.basis, shortS: undefined } };
  };
  let wasAny = held.includes("activities") && dropQuotedRuns(database);
  for (const table of ["plans", "proposals"])
    for (const row of database.column<number>(`SELECT rowid FROM ${table} WHERE instr(json, '"activityId":')`))
      for (const json of database.column<string>(`SELECT json FROM ${table} WHERE rowid = ?`, row)) {
        const without = JSON.stringify(JSON.parse(json, withoutGone));
        if (without === json) continue;
        database.run(`UPDATE ${table} SET json = ? WHERE rowid = ?`, without, row);
        wasAny = true;
      }
  return wasAny;
}
