import { z } from "zod";
import { addJournalEntry } from "../../coach/daily/journal.ts";
import { JOURNAL_TAGS, OCCASIONS } from "../../domain/athlete/journal.ts";
import { formatDay } from "../../text/format.ts";
import { day, words } from "../arguments/fields.ts";
import { defineTool } from "../tool.ts";

export const addJournalEntryTool = defineTool({
  name: "add_journal_entry",
  title: "Add to the journal",
  description: "Keep a note (default), decision or lesson (their own rule) for later chats. It cannot be edited.",
  effect: "record",
  idempotent: true,
  input: z.strictObject({
    text: words(2000),
    tag: z.enum(JOURNAL_TAGS).optional(),
    why: words(1000).optional(),
    when: z.array(z.enum(OCCASIONS)).optional().describe("When a lesson returns; default always"),
    date: day.optional(),
  }),
  run({ tag = "note", ...rest }, { coach }) {
    const { entry, repeated } = addJournalEntry(coach, { tag, ...rest });
    return {
      summary: repeated ? "This was in the journal already." : "Written in the journal.",
      id: entry.id,
      date: formatDay(entry.date),
      tag: entry.tag,
    };
  },
});
