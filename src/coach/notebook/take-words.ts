import type { Rewrite } from "../../notebook/edits/read-edits.ts";
import { writeJournal } from "../journal.ts";
import type { Intake } from "./intake.ts";

/**
 * Into the journal, and on to the next check-in. Editors save in mid-sentence, so a note that carries on one which
 * the coach has not yet heard completes it. Returns the note that it completed.
 */
export function takeNote({ coach, situation, fileName }: Intake, typed: string): string | undefined {
  const { notebook, journal } = coach.store;
  const text = typed.trim().replace(/^[-*+] +(?=[^\n]*$)/, "");
  if (!/[^\s*+>#[\]-]/.test(text)) return undefined;
  const begun = notebook
    .edits()
    .findLast((edit) => edit.kind === "note" && edit.fileName === fileName && text.startsWith(edit.text));
  if (begun?.entryId) {
    journal.complete(begun.entryId, text);
    notebook.updateEdit({ ...begun, text });
  } else {
    notebook.addEdit({
      fileName,
      kind: "note",
      text,
      entryId: writeJournal(coach, situation, { tag: "note", text }).id,
    });
  }
  return begun?.text;
}

/** Takes typed lines as notes, and returns the page's own notes as they now stand. */
export function takeWords(intake: Intake, rewrites: readonly Rewrite[], held: readonly string[]): string[] {
  let notes = held.map((note) => note.split("\n"));
  for (const { removed, added } of rewrites) {
    const theirs = removed.filter((line) => notes.some((note) => note.includes(line)));
    const ours = removed.filter((line) => !theirs.includes(line));
    if (ours.some((line) => !added.some((typed) => typed.startsWith(line))) && intake.isNew(["removed", ours]))
      intake.fault("text that Stridebook writes was changed or deleted, and is written again");
    // What was typed at the end of one of our lines is theirs, and the line is not.
    const typed = added
      .map((line) => line.slice(ours.find((start) => line.startsWith(start))?.length ?? 0))
      .filter((line) => intake.isNew(["line", line]));
    const completed = typed.length > 0 ? takeNote(intake, typed.join("\n")) : undefined;
    const replaced = [...theirs, ...(completed?.split("\n") ?? [])];
    const isReplaced = (line: string): boolean =>
      replaced.includes(line) || replaced.includes(line.trim().replace(/^[-*+] +/, ""));
    const home = notes.find((note) => note.some(isReplaced));
    const at = home?.findIndex(isReplaced);
    notes = notes.map((note) =>
      note.flatMap((line, index) => (note === home && index === at ? typed : isReplaced(line) ? [] : line)),
    );
    if (!home) notes.push(typed);
  }
  return notes.filter((note) => note.length > 0).map((note) => note.join("\n"));
}
