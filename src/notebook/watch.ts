import { relative, sep } from "node:path";
import { watch } from "chokidar";

/** Obsidian saves every two seconds of typing, and a page should not be rewritten under the cursor. */
const QUIET_MS = 3000;

const PAGE_FOLDERS = ["weeks", "activities", "races", "archive"];

/** Calls back once the pages have been quiet for a moment, and returns how to stop. It never keeps the process alive. */
export function watchPages(
  folder: string,
  onQuiet: () => void,
  onError: (error: unknown) => void,
): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  function touched(): void {
    clearTimeout(timer);
    timer = setTimeout(onQuiet, QUIET_MS).unref();
  }
  // The folder may be a whole vault, of which only the top and our own subfolders matter.
  const watcher = watch(folder, {
    persistent: false,
    ignoreInitial: true,
    depth: 1,
    followSymlinks: true,
    ignored(path, stats) {
      const name = relative(folder, path);
      if (name === "" || !stats) return name.split(sep).some((part) => part.startsWith("."));
      return stats.isDirectory() ? !PAGE_FOLDERS.includes(name) : !name.includes(".md");
    },
  });
  // `ready` covers a save that came while the watcher was starting.
  watcher.on("all", touched).on("ready", touched).on("error", onError);
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
