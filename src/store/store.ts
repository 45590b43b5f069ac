import { chmodSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { errorText, Refusal, refusal } from "../domain/refusal.ts";
import { type Database, openDatabase } from "./database.ts";
import { MIGRATIONS, migrate } from "./migrations.ts";
import { storedGoal, storedIssue } from "./record-formats.ts";
import { activityStore } from "./records/activities.ts";
import { athleteStore, gapAnswerStore } from "./records/athlete.ts";
import { debriefStore } from "./records/debriefs.ts";
import { deliveryStore } from "./records/deliveries.ts";
import { importStore } from "./records/imports.ts";
import { journalStore } from "./records/journal.ts";
import { matchStore } from "./records/matches.ts";
import { metaStore } from "./records/meta.ts";
import { notebookStore } from "./records/notebook.ts";
import { planStore } from "./records/plans.ts";
import { proposalStore } from "./records/proposals.ts";
import { searchStore } from "./records/search.ts";
import { sourceRecordStore } from "./records/source-records.ts";
import { syncStore } from "./records/sync.ts";
import { wellnessStore } from "./records/wellness.ts";
import { numbered } from "./rows.ts";
import { storeFileIn } from "./snapshot.ts";

/** Everything held about one athlete: one SQLite file, which several processes may have open. */
export type Store = ReturnType<typeof storeOn>;

async function openInHome(home: string): Promise<Database> {
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    // Even a change to the same mode is a write, which can wait behind another process's.
    if ((statSync(home).mode & 0o777) !== 0o700) chmodSync(home, 0o700);
    return await openDatabase(storeFileIn(home));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw refusal("store_unavailable", "store.bad-home", { home, cause: errorText(error) });
  }
}

export async function openStore(home: string): Promise<Store> {
  const database = await openInHome(home);
  try {
    migrate(database, MIGRATIONS, join(home, "backups"));
  } catch (error) {
    database.close();
    throw error;
  }
  return storeOn(database);
}

function storeOn(database: Database) {
  const sourceRecords = sourceRecordStore(database);
  return {
    /** For work on the store as a whole: backups, snapshots and checks. */
    database,
    meta: metaStore(database),
    athlete: athleteStore(database),
    goals: numbered(database, "goals", "g", storedGoal),
    gapAnswers: gapAnswerStore(database),
    health: numbered(database, "health", "h", storedIssue),
    wellness: wellnessStore(database),
    matches: matchStore(database),
    deliveries: deliveryStore(database),
    journal: journalStore(database),
    search: searchStore(database),
    plans: planStore(database),
    proposals: proposalStore(database),
    activities: activityStore(database, sourceRecords),
    sourceRecords,
    debriefs: debriefStore(database),
    sync: syncStore(database),
    imports: importStore(database),
    notebook: notebookStore(database),
    transaction: database.transaction,
    close: database.close,
  };
}
