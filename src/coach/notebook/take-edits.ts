import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { clamp, highest } from "../../domain/measures/numbers.ts";
import { type TouchedFile, touchedFiles } from "../../notebook/edits/scan.ts";
import { digest, keepCopy, read, stampOf } from "../../notebook/files.ts";
import { FILES } from "../../notebook/links.ts";
import { normalised, sealOf } from "../../notebook/seal.ts";
import { joined, type Message, message } from "../../text/message.ts";
import { asMessage } from "../../text/phrases.ts";
import type { Coach } from "../coach.ts";
import { type ArgumentReaders, queueEdit } from "./intake.ts";

/** An editor empties a file before it writes it, so an empty one is given this long to fill. */
const SAVING_MS = 2000;
/** What one edit may add to a page. */
const MOST_ADDED = { characters: 100_000, lines: 2000 };

type TakePage = typeof import("./take-page.ts").takePage;

function savingLeftMs(path: string): number {
  const file = statSync(path, { throwIfNoEntry: false });
  return file?.size === 0 ? clamp(file.mtimeMs + SAVING_MS - Date.now(), 0, SAVING_MS) : 0;
}

function hasGrownTooMuch(render: string, edited: string): boolean {
  const lines = (text: string): number => text.split("\n").length;
  return edited.length - render.length > MOST_ADDED.characters || lines(edited) - lines(render) > MOST_ADDED.lines;
}

/** True when the file held something new. */
function takeFile(
  coach: Coach,
  { fileName, stamp, isCopy }: TouchedFile,
  takePage: TakePage,
  readers: ArgumentReaders,
): boolean {
  const memory = coach.store.notebook;
  const { folder } = coach.notebook;
  const path = join(folder, fileName);
  const found = read(path);
  if (found === "" && stampOf(path) !== stamp) return false;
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
      ? [message("edit.not-utf8")]
      : baseSeal === undefined || !render
        ? [message("edit.unknown-version")]
        : hasGrownTooMuch(render.text, body)
          ? [message("edit.too-long", MOST_ADDED)]
          : takePage(coach, { render, seal: baseSeal, edited: body, isWhole: seal !== undefined, isCopy, readers });
  const report = (...sentences: Message[]): void =>
    queueEdit(coach, { fileName, kind: "problem", said: asMessage(sentences) });
  // A refused line of the athlete sheet comes with its cause and fix, which would be cut short in one long report.
  const apart = fileName === FILES.athlete ? faults.slice(0, -1) : [];
  for (const fault of apart) report(message("edit.not-understood", { faults: fault }));
  const trouble =
    faults.length > 0
      ? message("edit.not-understood", { faults: joined("semicolon", faults.slice(apart.length)) })
      : message("edit.taken-in");
  if (isCopy && (!known || faults.length > 0)) report(message("edit.conflict-copy"), trouble);
  else if (faults.length > 0) report(trouble, message("edit.kept-as", { path: keepCopy(folder, fileName) }));
  return true;
}

/**
 * Imports the athlete's edits from the plans folder. Each file is handled under the store's write lock, so that only
 * one process imports it. True when the pages should be rendered again.
 */
export async function takeEdits(coach: Coach, readers: ArgumentReaders): Promise<boolean> {
  const { store, notebook } = coach;
  if (!notebook.isClaimed()) return false;
  const touched = touchedFiles(notebook.folder, store.notebook.files());
  if (touched.length === 0) return false;
  const waitMs = highest(touched, ({ fileName }) => savingLeftMs(join(notebook.folder, fileName)));
  if (waitMs > 0) await sleep(waitMs);
  const { takePage } = await import("./take-page.ts");
  return touched
    .map((file) => {
      try {
        return store.transaction(() => notebook.isClaimed() && takeFile(coach, file, takePage, readers));
      } catch (error) {
        // A file that is locked or has just gone stays as it is, and must not hold up the others.
        if (error instanceof Error && "syscall" in error) return false;
        throw error;
      }
    })
    .includes(true);
}
