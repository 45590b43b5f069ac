import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync as writeAtomically } from "atomically";
import { z } from "zod";
import { digest, moveAside, read, SIGNATURE } from "./files.ts";
import { NOTES_FOLDER, type Notes } from "./notebook.ts";
import { STRINGS } from "./strings.ts";

/** Says how far the notes are up to date. It lies among them, so that a new or emptied folder is filled again. */
const PROGRESS_FILE = ".written.json";
const progressSchema = z.object({ edition: z.string(), revision: z.number() });

const NOTE_NAME = /^\d{4}-\d\d-\d\d-(a\d+)\.md$/;
const SEAL = /\n<!-- [\da-f]{16} -->\n$/;

/** A note carries its own digest, unseen, so an edit is noticed without a list of thousands to read at every refresh. */
function sealOf(text: string): string {
  return `\n<!-- ${digest(text).slice(0, 16)} -->\n`;
}

function isUntouched(found: string): boolean {
  const text = found.replace(SEAL, "");
  return found === text + sealOf(text);
}

function revisionWritten(path: string, notes: Notes): number {
  try {
    const { edition, revision } = progressSchema.parse(JSON.parse(read(path)));
    // A store that was restored from a backup is behind its folder.
    return edition === notes.edition && revision <= notes.revision ? revision : 0;
  } catch {
    return 0;
  }
}

/** Brings the notes up to date, and returns what the athlete should hear about their files. */
export function writeNotes(notes: Notes, plansFolder: string): string[] {
  const folder = join(plansFolder, NOTES_FOLDER);
  const written = revisionWritten(join(folder, PROGRESS_FILE), notes);
  if (written === notes.revision) return [];

  mkdirSync(folder, { recursive: true });
  // A note's name has its date in it, which a correction can change.
  const namesById = new Map(readdirSync(folder).map((name) => [NOTE_NAME.exec(name)?.[1], name]));
  const notices: string[] = [];

  /** False when the file is to stay as it is. */
  function clear(name: string, wanted: string | undefined): boolean {
    const path = join(folder, name);
    if (!existsSync(path)) return true;
    const found = read(path);
    // With nothing new to say, the athlete's version can stay where it is.
    if (wanted !== undefined && found.includes(sealOf(wanted))) return false;
    if (isUntouched(found)) rmSync(path);
    else if (SIGNATURE.test(found))
      notices.push(STRINGS.notices.keptAside(name, moveAside(plansFolder, join(NOTES_FOLDER, name))));
    else if (wanted !== undefined) notices.push(STRINGS.notices.notOurs(path));
    return !existsSync(path);
  }

  for (const { activityId, page } of notes.changedSince(written)) {
    const formerName = namesById.get(activityId);
    if (formerName !== undefined && formerName !== page?.fileName) clear(formerName, undefined);
    if (!page || !clear(page.fileName, page.text)) continue;
    // The store can always write it again, and waiting for the disk thousands of times would hold up the reply.
    writeAtomically(join(folder, page.fileName), page.text + sealOf(page.text), { fsync: false });
  }
  writeAtomically(join(folder, PROGRESS_FILE), JSON.stringify({ edition: notes.edition, revision: notes.revision }));
  return notices;
}
