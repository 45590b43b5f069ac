import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync as writeAtomically } from "atomically";
import { digest, moveAside, read, SIGNATURE } from "./files.ts";
import { belongsTo, type Home, MARKER_FILE, type Marker, readMarker } from "./marker.ts";
import type { Notes, Page } from "./notebook.ts";
import { STRINGS } from "./strings.ts";
import { writeNotes } from "./write-notes.ts";

interface Destination {
  folder: string;
  home: Required<Home>;
  templateFolder: string;
}

/** Brings the folder up to date, and returns what the athlete should hear about their files. */
export function writePages(pages: readonly (Page | Notes)[], { folder, home, templateFolder }: Destination): string[] {
  const before = claim(folder, home);
  const written = { ...before.written };
  const placeholders = new Map(readdirSync(templateFolder).map((name) => [name, read(join(templateFolder, name))]));
  const notices: string[] = [];

  const write = ({ fileName, text }: Page): void => {
    const path = join(folder, fileName);
    const last = written[fileName];
    const found = existsSync(path) ? read(path) : undefined;
    if (found !== undefined && found !== text && digest(found) !== last && found !== placeholders.get(fileName)) {
      if (!SIGNATURE.test(found) && last === undefined) {
        notices.push(STRINGS.notices.notOurs(path));
        return;
      }
      // With nothing new to say, the athlete's version can stay where it is.
      if (digest(text) === last) return;
      notices.push(STRINGS.notices.keptAside(fileName, moveAside(folder, fileName)));
    }
    if (found !== text) writeAtomically(path, text);
    written[fileName] = digest(text);
  };

  try {
    for (const item of pages) {
      if ("fileName" in item) write(item);
      else notices.push(...writeNotes(item, folder));
    }
    for (const [fileName, text] of placeholders) {
      if (!(fileName in written) && !existsSync(join(folder, fileName))) write({ fileName, text });
    }
  } finally {
    const after = serialise({ home, written });
    if (after !== serialise(before)) writeAtomically(join(folder, MARKER_FILE), after);
  }
  return notices;
}

function claim(folder: string, home: Required<Home>): Marker {
  const path = join(folder, MARKER_FILE);
  const marker = readMarker(folder);
  if (marker === "unreadable") throw new Error(STRINGS.notices.unreadableMarker(path));
  if (marker !== "none") {
    if (!belongsTo(marker, home)) throw new Error(STRINGS.notices.anotherHome(marker.home.path, path));
    return marker;
  }
  const fresh = { home, written: {} };
  mkdirSync(folder, { recursive: true });
  // Exclusive, so that of two homes arriving together only one gets the folder.
  writeFileSync(path, serialise(fresh), { flag: "wx" });
  return fresh;
}

function serialise(marker: Marker): string {
  return `${JSON.stringify(marker, null, 2)}\n`;
}
