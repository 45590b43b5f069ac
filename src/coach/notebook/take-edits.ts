import { statSync } from "node:fs";
import { join } from "node:path";
import { type TouchedFile, touchedFiles } from "../../notebook/edits/scan.ts";
import { digest, keepCopy, read } from "../../notebook/files.ts";
import { normalised, sealOf } from "../../notebook/seal.ts";
import type { Coach } from "../coach.ts";
import type { AthleteReader } from "./intake.ts";

/** An editor empties a file before it writes it, so an empty one this new is left until later. */
const SAVING_MS = 2000;

type TakePage = typeof import("./take-page.ts").takePage;

/** True when the file held something new. */
function takeFile(
  coach: Coach,
  { fileName, stamp, isCopy }: TouchedFile,
  takePage: TakePage,
  readAthlete: AthleteReader,
): boolean {
  const memory = coach.store.notebook;
  const { folder } = coach.notebook;
  const path = join(folder, fileName);
  const found = read(path);
  if (found === "" && Date.now() - statSync(path).mtimeMs < SAVING_MS) return false;
  const known = memory.files().get(fileName);
  const seen = digest(found);
  if (known?.seen === seen) {
    memory.setFile(fileName, { ...known, stamp });
    return false;
  }
  memory.setFile(fileName, isCopy ? { stamp, seen, isTheirs: true } : { stamp, seen });

  const { seal, body, isIntact, holdsOwnWords } = sealOf(normalised(found));
  const baseSeal = seal ?? (isCopy ? undefined : memory.latestSeal(fileName));
  const render = baseSeal === undefined ? undefined : memory.render(baseSeal);
  if (isCopy && baseSeal === undefined) return false;
  if (body.trim() === "" || (isIntact && (render || !holdsOwnWords))) return !isCopy;
  if (isIntact && known && !isCopy) {
    // Written by a process that died before it committed. The writer adopts it if it is right, or else keeps a copy.
    memory.setFile(fileName, undefined);
    return true;
  }

  const faults =
    found.includes("\uFFFD") && !render?.text.includes("\uFFFD")
      ? ["it is not saved as UTF-8, so nothing in it was read"]
      : baseSeal === undefined || !render
        ? ["it began as a version of the page that is no longer known, so nothing in it was read"]
        : takePage(coach, { render, seal: baseSeal, edited: body, isWhole: seal !== undefined, readAthlete });
  const report = (text: string): void => memory.addEdit({ fileName, kind: "problem", text });
  const trouble =
    faults.length > 0 ? `Not everything was understood: ${faults.join("; ")}.` : "Its edits were taken in.";
  if (isCopy && (!known || faults.length > 0))
    report(`This looks like a sync tool's conflict copy, and is left where it is. ${trouble}`);
  else if (faults.length > 0) report(`${trouble} The athlete's version is kept as ${keepCopy(folder, fileName)}.`);
  return true;
}

/**
 * Takes in what the athlete did in the plans folder. Each file is read and settled under the store's write lock, so
 * with several processes one of them counts it. True when the pages should be written again.
 */
export async function takeEdits(coach: Coach, readAthlete: AthleteReader): Promise<boolean> {
  const { store, notebook } = coach;
  if (!notebook.isClaimed()) return false;
  const touched = touchedFiles(notebook.folder, store.notebook.files());
  if (touched.length === 0) return false;
  const { takePage } = await import("./take-page.ts");
  return touched
    .map((file) => {
      try {
        return store.transaction(() => notebook.isClaimed() && takeFile(coach, file, takePage, readAthlete));
      } catch (error) {
        // A file that is locked or has just gone stays as it is, and must not hold up the others.
        if (error instanceof Error && "syscall" in error) return false;
        throw error;
      }
    })
    .includes(true);
}
