import type { Provider } from "../../domain/provider.ts";
import { everUpTo } from "../../domain/review/record.ts";
import type { Coach } from "../coach.ts";
import { refreshNotebook } from "../refresh-notebook.ts";
import { situationOf } from "../situation.ts";
import { purge } from "./expire.ts";

/**
 * For a disconnect. Forgets where the sync stood and the calendar notes. Activities and wellness stay, unless the
 * service's terms limit how long they may be held: `removed` counts those.
 */
export async function forgetProvider(coach: Coach, { label, activities }: Provider): Promise<{ removed: number }> {
  const { store } = coach;
  const isLimited = activities?.keptDays !== undefined;
  const removed = store.transaction(() => {
    const count = isLimited ? purge(coach, situationOf(coach), label, everUpTo("9999-12-31")) : 0;
    store.sync.forget(label);
    return count;
  });
  if (isLimited) await refreshNotebook(coach);
  return { removed };
}
