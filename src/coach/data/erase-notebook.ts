import { existsSync } from "node:fs";
import { join, parse } from "node:path";
import { everUpTo } from "../../domain/review/record.ts";
import { conflictIn } from "../../domain/workout/watch/delivery.ts";
import { nameBeforeCopying } from "../../notebook/copies.ts";
import { filesOfNotebook, type NotebookFiles, WATCH_FOLDER } from "../../notebook/erase.ts";
import { ownerOf } from "../../notebook/marker.ts";
import type { Coach } from "../coach.ts";
import { allTargets } from "../delivery/targets.ts";
import { FOLDER_KEY, HOME_ID_KEY } from "../notebook/notebook-keys.ts";
import { askOf } from "../sync/asking.ts";

/** A target that needs no account keeps its entries as files in the notebook, and an entry's id is its file's name. */
async function watchFilesOf(coach: Coach): Promise<Map<string, boolean>> {
  const files = new Map<string, boolean>();
  const ask = askOf(coach, new AbortController().signal);
  for (const { name, calendar } of allTargets(coach).filter(({ needsAccount }) => !needsAccount)) {
    const deliveries = coach.store.deliveries.all().filter(({ target }) => target === name);
    const wanted = deliveries.map(({ key, entryIds }) => ({ key, ids: entryIds }));
    if (wanted.length === 0) continue;
    for (const entry of await calendar.find(wanted, everUpTo("9999-12-31"), await calendar.settings(ask), ask)) {
      const delivery = deliveries.find(({ key }) => key === entry.key);
      // A companion is named like its entry. Under any other name, it is the athlete's own copy.
      const stems = delivery?.entryIds.map((id) => parse(id).name) ?? [];
      for (const id of entry.companionIds ?? [])
        if (delivery && stems.includes(parse(nameBeforeCopying(id) ?? id).name))
          files.set(id, !conflictIn(delivery, [entry]));
      if (delivery?.entryIds.includes(entry.id)) files.set(entry.id, conflictIn(delivery, [entry]) === undefined);
      else if (delivery?.entryIds.includes(nameBeforeCopying(entry.id) ?? "")) files.set(entry.id, true);
    }
  }
  return files;
}

/** The plans folders that this home has written, and those whose marker leaves that uncertain. */
export async function notebooksOf(coach: Coach): Promise<{ own: Map<string, NotebookFiles>; unsure: string[] }> {
  const { home, store, notebook } = coach;
  const remembered = store.meta.get(FOLDER_KEY);
  const own = new Map<string, NotebookFiles>();
  const unsure: string[] = [];
  for (const folder of new Set([notebook.folder, remembered ?? notebook.folder, join(home, "plans")])) {
    if (ownerOf(folder, { id: store.meta.get(HOME_ID_KEY), path: home }) !== "this home") {
      if (folder === remembered && existsSync(folder)) unsure.push(folder);
      continue;
    }
    const watch = join(folder, WATCH_FOLDER);
    const isAsked = folder === notebook.folder && existsSync(watch);
    const watchFiles = isAsked ? await watchFilesOf(coach).catch(() => undefined) : undefined;
    if (!watchFiles && existsSync(watch)) unsure.push(watch);
    own.set(folder, filesOfNotebook(folder, watchFiles ?? new Map()));
  }
  return { own, unsure };
}
