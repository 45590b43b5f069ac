import { Refusal } from "../../domain/refusal.ts";
import { rowsOf } from "../../store/snapshot-tables.ts";
import type { Store } from "../../store/store.ts";
import { takeLease } from "../lease.ts";

export function metaKeysOf({ database }: Store): string[] {
  return [...rowsOf(database, "meta")].map(({ key }) => String(key));
}

/** Work that is under way would go on writing what it had read into the store that has taken the old one's place. */
export function requireAtRest(store: Store): void {
  for (const key of metaKeysOf(store)) {
    if (!key.startsWith("lease.")) continue;
    const release = takeLease({ store }, key.slice("lease.".length), 0);
    if (!release)
      throw new Refusal(
        "store_unavailable",
        "A sync, an import or a delivery is under way, so nothing was changed.",
        "Try again when it has finished.",
      );
    release();
  }
}
