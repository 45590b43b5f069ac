import { chmodSync, copyFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { basename } from "node:path";
import { Refusal } from "../../domain/refusal.ts";
import { type Backup, backupPath, backupsIn, bytesInUse, freeLabel, keepBackup } from "../../store/backups.ts";
import { dropCitations } from "../../store/citations.ts";
import { type Database, withDatabase } from "../../store/database.ts";
import { damageIn, isEmpty } from "../../store/integrity.ts";
import { inScratch, snapshotInto, storeFileIn } from "../../store/snapshot.ts";
import { compact, countOf, tablesOf } from "../../store/snapshot-tables.ts";
import { message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { asLastingCopy, limitedSources } from "./lasting-copy.ts";

/** The day's backup is retaken once the store has grown this much, as after importing a history. */
const OUTGROWN = 2;

/** In UTC, so that changing time zone never gives one day two backups. */
export function backupDay(now: Date): string {
  return now.toISOString().slice(0, 10);
}

function backUp(coach: Coach, kind: "daily" | "before-restore", label: string): Promise<string> {
  return inScratch(coach.home, async (folder) => {
    snapshotInto(coach.store.database, folder);
    const damage = await asLastingCopy(coach, folder, ({ store }) => damageIn(store.database));
    if (damage === undefined) return keepBackup(coach.home, storeFileIn(folder), kind, label);
    throw new Refusal("store_unavailable", message("store.no-backup", { cause: damage }), message("store.doctor-fix"));
  });
}

export function backUpBeforeRestore(coach: Coach): Promise<string> {
  return backUp(coach, "before-restore", freeLabel(coach.home, "before-restore", backupDay(coach.now())));
}

function holdsAny(path: string, sources: readonly string[]): Promise<boolean> {
  const sql = "SELECT 1 FROM source_records WHERE json ->> 'source' = ? LIMIT 1";
  return withDatabase(path, ({ rows }) => sources.some((source) => rows(sql, source).length > 0));
}

/** The copy stays in its old schema unless it must be purged, which takes today's code and so today's schema. */
async function fileSchemaBackup(coach: Coach, { path, writtenMs }: Backup): Promise<void> {
  const keep = (file: string): string =>
    keepBackup(coach.home, file, "before-update", basename(path, ".db").replace("schema-", ""));
  chmodSync(path, 0o600);
  if (!(await holdsAny(path, limitedSources(coach)))) return void keep(path);
  await inScratch(coach.home, async (folder) => {
    copyFileSync(path, storeFileIn(folder));
    await asLastingCopy(coach, folder, () => undefined);
    utimesSync(keep(storeFileIn(folder)), new Date(writtenMs), new Date(writtenMs));
    rmSync(path, { force: true });
  });
}

function isDailyDue({ home, store, now }: Coach): boolean {
  const todays = statSync(backupPath(home, "daily", backupDay(now())), { throwIfNoEntry: false });
  const isDue = !todays || bytesInUse(store.database) > todays.size * OUTGROWN;
  // An empty store may mean data loss, and backing it up would rotate out the backups that can restore it.
  return isDue && !isEmpty(store.database);
}

/** For a frontend to call when it is idle after a write. It costs next to nothing when today's copy is there. */
export async function backUpIfDue(coach: Coach): Promise<void> {
  if (isDailyDue(coach)) await backUp(coach, "daily", backupDay(coach.now()));
  for (const backup of backupsIn(coach.home).toReversed())
    if (backup.kind === "schema") await fileSchemaBackup(coach, backup);
}

function clearBackup(database: Database): void {
  const hasRenders = tablesOf(database).includes("notebook_renders") && countOf(database, "notebook_renders") > 0;
  if (hasRenders) database.run("DELETE FROM notebook_renders");
  if (dropCitations(database) || hasRenders) compact(database);
}

/** Removes from the backups whatever was derived from expired records. Each keeps its schema and its date. */
export async function clearBackups(coach: Coach): Promise<void> {
  for (const backup of backupsIn(coach.home).toReversed())
    if (backup.kind === "schema") await fileSchemaBackup(coach, backup);
  for (const { kind, path, writtenMs } of backupsIn(coach.home)) {
    if (kind === "damaged") continue;
    await withDatabase(path, clearBackup).catch((error: unknown) => {
      // A damaged copy cannot be rewritten, and must not hold up the others.
      if (!/malformed|not a database|damaged/i.test(String(error))) throw error;
    });
    utimesSync(path, new Date(writtenMs), new Date(writtenMs));
  }
}
