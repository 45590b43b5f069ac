import { z } from "zod";
import { type Found, type Note, SEARCH_TAGS, searchJournal } from "../../coach/daily/search-journal.ts";
import { excerpt } from "../../domain/athlete/text-search.ts";
import { formatCount, formatDay } from "../../text/format.ts";
import { day, whole, words } from "../arguments/fields.ts";
import { defineTool } from "../tool.ts";

const PAGE = 10;
/** Shared out between the entries shown, so that a full page fits a result and a lone entry is whole. */
const TEXT_CHARS = 3000;
const WHY_CHARS = 1200;

function noteRow(note: Note, terms: readonly string[], count: number): Record<string, unknown> {
  const { id, date, tag, text, why, when, retracts, withdrawnBy } = note;
  return {
    id,
    date: formatDay(date),
    tag,
    withdrawn: withdrawnBy && `No longer applies: ${withdrawnBy.id} withdrew it on ${withdrawnBy.date}.`,
    text: excerpt(text, terms, Math.floor(TEXT_CHARS / count)),
    why: why && excerpt(why, terms, Math.floor(WHY_CHARS / count)),
    when,
    withdraws: retracts,
  };
}

function summaryOf({ count: total, terms, isLoose, searched }: Found): string {
  const entries = (count: number): string => formatCount(count, "entry", "entries");
  if (searched === 0) return "No entries are on record, or none with the tag and dates given.";
  if (total === 0) return `No match in ${entries(searched)}. Try a shorter stem, or the athlete's own language.`;
  const count = `${entries(total)}${terms.length > 0 ? ` of ${searched}` : ""}`;
  return isLoose ? `None has every word. Those with the most: ${count}, newest first.` : `${count}, newest first.`;
}

export const searchJournalTool = defineTool({
  name: "search_journal",
  title: "Search the journal",
  description: "Find journal entries and debrief notes by words or id.",
  effect: "look",
  input: z.strictObject({
    query: words(200).optional(),
    tag: z.enum(SEARCH_TAGS).optional(),
    from: day.optional(),
    to: day.optional(),
    skip: whole(0, 99_999).optional(),
  }),
  run({ skip = 0, ...search }, { coach }) {
    const found = searchJournal(coach, search, { skip, count: PAGE });
    const { notes: page, count, terms } = found;
    const rows = page.map((note) => noteRow(note, terms, page.length));
    const next = skip + page.length;
    const cuts = [
      skip > 0 && `The newest ${Math.min(skip, count)} are skipped.`,
      next < count && `${count - next} older: call again with skip ${next}.`,
      rows.some(({ text, why }, at) => text !== page[at]?.text || why !== page[at]?.why) &&
        "Long entries are shortened: give an id as the query to read one.",
    ];
    return { summary: summaryOf(found), count, cut: cuts.filter(Boolean).join(" "), entries: rows };
  },
});
