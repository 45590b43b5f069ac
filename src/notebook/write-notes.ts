import { mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { writeFileSync as writeAtomically } from "atomically";
import { z } from "zod";
import { read } from "./files.ts";
import { NOTE_NAME, NOTES_FOLDER, type Notes } from "./notebook.ts";
import type { PageWriter } from "./page-writer.ts";

/** Says how far the notes are up to date. It lies among them, so that a new or emptied folder is filled again. */
const PROGRESS_FILE = ".written.json";
const progressSchema = z.object({ edition: z.string(), revision: z.number() });

function revisionWritten(path: string, notes: Notes): number {
  try {
    const { edition, revision } = progressSchema.parse(JSON.parse(read(path)));
    // A store that was restored from a backup is behind its folder.
    return edition === notes.edition && revision <= notes.revision ? revision : 0;
  } catch {
    return 0;
  }
}

/** Writes the notes whose activity has changed, and those whose edits have just been taken in. */
export function writeNotes(notes: Notes, plansFolder: string, writer: PageWriter): void {
  const folder = join(plansFolder, NOTES_FOLDER);
  const written = revisionWritten(join(folder, PROGRESS_FILE), notes);
  const edited = [...writer.known].flatMap(([name, { source, isTheirs }]) =>
    source === undefined && !isTheirs ? (NOTE_NAME.exec(basename(name))?.[1] ?? []) : [],
  );
  if (written === notes.revision && edited.length === 0) return;

  mkdirSync(folder, { recursive: true });
  // A note's name has its date in it, which a correction can change.
  const namesById = new Map(readdirSync(folder).map((name) => [NOTE_NAME.exec(name)?.[1], `${NOTES_FOLDER}/${name}`]));
  for (const id of new Set([...notes.changedSince(written), ...edited])) {
    const [page, formerName] = [notes.pageOf(id), namesById.get(id)];
    if (formerName !== undefined && formerName !== page?.fileName) writer.retire(formerName, page !== undefined);
    if (page) writer.write(page);
  }
  if (written !== notes.revision)
    writeAtomically(join(folder, PROGRESS_FILE), JSON.stringify({ edition: notes.edition, revision: notes.revision }));
}
