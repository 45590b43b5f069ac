import { z } from "zod";
import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import type { NotebookMemory } from "../../domain/athlete/notebook-records.ts";
import type { Database } from "../database.ts";
import { storedMessage } from "../message-format.ts";
import { numbered, parseJson } from "../rows.ts";

/** An edit to a version older than these is kept aside whole. */
const RENDERS_KEPT = 30;

const text = z.string();
const texts = z.array(text);
const knownFile = z.object({ stamp: text, seen: text, source: text.optional(), isTheirs: z.boolean().optional() });
const ownWords = z.object({ properties: z.record(text, z.unknown()), notes: texts });
const storedEdit = z.object({
  fileName: text,
  kind: z.enum(["note", "completion", "profile", "plan", "problem"]),
  text,
  said: storedMessage.optional(),
  entryId: text.optional(),
  change: z
    .discriminatedUnion("op", [
      z.object({ op: z.literal("move"), id: text, date: text }),
      z.object({ op: z.literal("replace"), id: text, text }),
      z.object({ op: z.literal("add"), date: text, text, sport: z.enum(SPORT_NAMES).optional() }),
      z.object({ op: z.literal("skip"), id: text }),
    ])
    .optional(),
  proposalIds: texts.optional(),
});

export function notebookStore(database: Database) {
  const { rows, column, run } = database;
  const edits = numbered(database, "notebook_edits", "e", storedEdit);
  const memory: NotebookMemory = {
    files: () =>
      new Map(
        rows<{ name: string; json: string }>("SELECT name, json FROM notebook_files").map(({ name, json }) => [
          name,
          parseJson(knownFile, json),
        ]),
      ),
    setFile(name, file) {
      if (file) run("INSERT OR REPLACE INTO notebook_files (name, json) VALUES (?, ?)", name, JSON.stringify(file));
      else run("DELETE FROM notebook_files WHERE name = ?", name);
    },
    render(seal) {
      const [row] = rows<{ name: string; text: string; taken: string }>(
        "SELECT name, text, taken FROM notebook_renders WHERE seal = ?",
        seal,
      );
      return row && { fileName: row.name, text: row.text, taken: parseJson(texts, row.taken) };
    },
    latestSeal: (name) =>
      column<string>("SELECT seal FROM notebook_renders WHERE name = ? ORDER BY id DESC LIMIT 1", name)[0],
    addRender(seal, name, text) {
      run("INSERT OR REPLACE INTO notebook_renders (seal, name, text) VALUES (?, ?, ?)", seal, name, text);
      run(
        "DELETE FROM notebook_renders WHERE id IN (SELECT id FROM notebook_renders WHERE name = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        name,
        RENDERS_KEPT,
      );
    },
    setTaken(seal, taken) {
      run("UPDATE notebook_renders SET taken = ? WHERE seal = ?", JSON.stringify(taken), seal);
    },
    ownWords(name) {
      const [json] = column<string>("SELECT json FROM notebook_words WHERE page = ?", pageOf(name));
      return json === undefined ? undefined : parseJson(ownWords, json);
    },
    setOwnWords(name, own) {
      if (own.notes.length + Object.keys(own.properties).length === 0)
        run("DELETE FROM notebook_words WHERE page = ?", pageOf(name));
      else run("INSERT OR REPLACE INTO notebook_words (page, json) VALUES (?, ?)", pageOf(name), JSON.stringify(own));
    },
  };
  return {
    ...memory,
    /** Every version of every page that is still known. */
    renders: () => rows<{ seal: string; name: string; text: string }>("SELECT seal, name, text FROM notebook_renders"),
    removeRender(seal: string): void {
      run("DELETE FROM notebook_renders WHERE seal = ?", seal);
    },
    edits: edits.all,
    addEdit: edits.add,
    updateEdit: edits.replace,
    removeEdit: edits.remove,
  };
}

/** An activity's note keeps the athlete's own text when a corrected date renames its file. */
function pageOf(fileName: string): string {
  return fileName.replace(/\d{4}-\d\d-\d\d-(?=a\d+\.md$)/, "");
}
