import { everUpTo } from "../../domain/review/record.ts";
import { inScratch, snapshotInto } from "../../store/snapshot.ts";
import { compact } from "../../store/snapshot-tables.ts";
import { openStore } from "../../store/store.ts";
import type { Coach } from "../coach.ts";
import { activityHistory } from "../records/activity-history.ts";
import { situationOf } from "../situation.ts";
import { removeLimitedRecords, tracesIn } from "../sync/traces.ts";

/** The labels of the providers whose terms limit how long their records may be held. */
export function limitedSources({ providers }: Coach): string[] {
  return providers.filter(({ activities }) => activities?.keptDays !== undefined).map(({ label }) => label);
}

/** Their sync state goes too, so that the first sync after a restore fetches the allowed records again. */
function purgeLimited(copy: Coach): void {
  const { sourceRecords, sync, transaction, database } = copy.store;
  const sources = limitedSources(copy);
  const records = sourceRecords.all().filter(({ source }) => sources.includes(source));
  transaction(() => {
    if (records.length > 0) removeLimitedRecords(copy, situationOf(copy), records);
    if (tracesIn(copy)) database.run("DELETE FROM notebook_renders");
    for (const source of sources) {
      sync.replaceWithheld(source, everUpTo("9999-12-31"), []);
      sync.forget(source);
    }
  });
  if (tracesIn(copy)) compact(database);
}

/** Opens the store in a scratch folder and removes records with a retention limit. It is closed after `use`. */
export async function asLastingCopy<Result>(
  coach: Coach,
  folder: string,
  use: (copy: Coach) => Result | Promise<Result>,
): Promise<Result> {
  const store = await openStore(folder);
  const copy = { ...coach, store, history: activityHistory(store, coach.packagedRules, coach.sports) };
  try {
    purgeLimited(copy);
    return await use(copy);
  } finally {
    copy.store.close();
  }
}

/** A coach on a snapshot of the store without retention-limited records. Reading it blocks no writer. */
export function withLastingCopy<Result>(coach: Coach, use: (copy: Coach) => Promise<Result>): Promise<Result> {
  return inScratch(coach.home, (folder) => {
    snapshotInto(coach.store.database, folder);
    return asLastingCopy(coach, folder, use);
  });
}
