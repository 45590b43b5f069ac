import type { Coach } from "../coach/coach.ts";
import { takeNotebookEdits } from "../tools/notebook-edits.ts";

interface Watching {
  coach(): Promise<Coach>;
  /** Told when an edit was taken in. */
  wrote(act: string): void;
  failed(error: unknown): void;
}

/** Returns what to call after each call that may write: it starts watching, and follows the folder if that has moved. */
export function notebookWatcher({ coach, wrote, failed }: Watching): () => void {
  let watched: { folder: string; stop(): Promise<void> } | undefined;
  async function take(): Promise<void> {
    if (await takeNotebookEdits(await coach())) wrote("Edited in the notebook");
  }
  async function follow(): Promise<void> {
    const { watchPages } = await import("../notebook/watch.ts");
    const { notebook } = await coach();
    const folder = notebook.isClaimed() ? notebook.folder : undefined;
    if (folder === watched?.folder) return;
    const former = watched;
    watched =
      folder === undefined ? undefined : { folder, stop: watchPages(folder, () => void take().catch(failed), failed) };
    await former?.stop();
  }
  // After the reply has gone, and not at all if the process is ending.
  return () => void setTimeout(() => follow().catch(failed), 50).unref();
}
