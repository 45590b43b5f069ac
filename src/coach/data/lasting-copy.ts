import { everUpTo } from "../../domain/review/record.ts";
import { inScratch, snapshotInto } from "../../store/snapshot.ts";
import { compact } from "../../store/snapshot-tables.ts";
import { openStore } from "../../store/store.ts";
import type { Coach } from "../coach.ts";
import { removeRecords } from "../record-activity.ts";
import { situationOf } from "../situation.ts";

/** The labels of the providers whose terms limit how long their records may be held. */
export function limitedSources({ providers }: Coach): string[] {
  return providers.filter(({ activities }) => activities?.keptDays !== undefined).map(({ label }) => label);
}

/** Their sync state goes too, so that after a restore the next sync fetches again what may still be held. */
function purgeLimited(copy: Coach): void {
  const { sourceRecords, sync, transaction, database } = copy.store;
  const sources = limitedSources(copy);
  const records = sourceRecords.all().filter(({ source }) => sources.includes(source));
  transaction(() => {
    if (records.length > 0) removeRecords(copy, situationOf(copy), records);
    for (const source of sources) {
      sync.replaceWithheld(source, everUpTo("9999-12-31"), []);
      sync.forget(source);
    }
  });
  if (records.length > 0) compact(database);
}

/** Opens the store in a scratch folder, and takes out of it what may not be kept. It is closed after `use`. */
export async function asLastingCopy<Result>(
  coach: Coach,
  folder: string,
  use: (copy: Coach) => Result | Promise<Result>,
): Promise<Result> {
  const copy = { ...coach, store: await openStore(folder) };
  try {
    purgeLimited(copy);
    return await use(copy);
  } finally {
    copy.store.close();
  }
}

/** A coach on a copy of the store as it is now, fit to be kept for good. Reading it holds up no writer. */
export function withLastingCopy<Result>(coach: Coach, use: (copy: Coach) => Promise<Result>): Promise<Result> {
  return inScratch(coach.home, (folder) => {
    snapshotInto(coach.store.database, folder);
    return asLastingCopy(coach, folder, use);
  });
}
