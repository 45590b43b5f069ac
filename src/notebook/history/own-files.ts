import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { readMarker } from "../marker.ts";

/** What a person reads. The dashboard and the watch's binary files are made again on request. */
const KINDS = /\.(md|svg|ics)$/;
const USUAL_FOLDERS = [".", "activities", "weeks", "archive", "charts", "edits", "watch"];
const SIGNED = /^(generator: stridebook\r?$|PRODID:-\/\/Stridebook\/\/)/m;

function isSigned(path: string): boolean {
  try {
    return SIGNED.test(readFileSync(path, "utf8"));
  } catch {
    // Renamed or locked by a sync tool just now. The next record finds it.
    return false;
  }
}

function filesIn(folder: string, subfolder: string): string[] {
  if (subfolder !== "." && !lstatSync(join(folder, subfolder), { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(join(folder, subfolder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && KINDS.test(entry.name) && !entry.name.startsWith("."))
    .map((entry) => posix.join(subfolder, entry.name));
}

/**
 * Stridebook's files that the history does not hold yet, relative to the folder. That can be a whole vault, so a file
 * counts only when the marker lists it or it carries our signature, and no link is followed.
 */
export function newOwnFiles(folder: string, recorded: ReadonlySet<string>): string[] {
  const marker = readMarker(folder);
  const listed = new Set(
    Object.keys(typeof marker === "object" ? marker.written : {})
      .map((name) => name.replaceAll("\\", "/"))
      .filter((name) => !/(^|\/)\.|^\//.test(name)),
  );
  const subfolders = new Set([...USUAL_FOLDERS, ...[...listed].map((name) => posix.dirname(name))]);
  return [...subfolders]
    .flatMap((subfolder) => filesIn(folder, subfolder))
    .filter((name) => !recorded.has(name) && (listed.has(name) || isSigned(join(folder, name))));
}
