import type { Debrief } from "../../domain/activity/debrief/debrief.ts";
import { JOURNAL_TAGS, type JournalEntry } from "../../domain/athlete/journal.ts";
import { fold, placeOf, termsOf } from "../../domain/athlete/text-search.ts";
import { cycleEntries } from "../../domain/athlete/wellness/cycle.ts";
import { type Day, isWithin } from "../../domain/measures/calendar.ts";
import { highest } from "../../domain/measures/numbers.ts";
import { Refusal } from "../../domain/refusal.ts";
import { keyOf, type NoteRow, type NoteScope } from "../../store/records/search.ts";
import { formatFor } from "../../text/format.ts";
import { type Reader, readerIn, say } from "../../text/say.ts";
import type { Coach } from "../coach.ts";
import { cycleText } from "./cycle.ts";

export const SEARCH_TAGS = [...JOURNAL_TAGS, "debrief", "cycle"] as const;

interface Search {
  query?: string | undefined;
  tag?: (typeof SEARCH_TAGS)[number] | undefined;
  from?: Day | undefined;
  to?: Day | undefined;
}

/** A journal entry, a debrief under its activity's id, or a day of the cycle under its date. */
export interface Note extends Pick<JournalEntry, "id" | "date" | "text" | "why" | "when" | "retracts"> {
  tag: (typeof SEARCH_TAGS)[number];
  withdrawnBy?: Pick<JournalEntry, "id" | "date">;
}

export interface Found {
  /** The page that was asked for, newest first. */
  notes: Note[];
  /** Of all the pages. */
  count: number;
  terms: string[];
  /** True when no note has every term, and these have the most of them. */
  isLoose: boolean;
  /** How many notes have that tag and those dates. */
  searched: number;
}

/** The answers and the feedback. A question's wording is left out, since it names causes that were never confirmed. */
function wordsOf({ answers, feedback = {} }: Debrief, reader: Reader): string {
  const { type, wentWell, toImprove, nextTwoDays, insight } = feedback;
  const said = answers.flatMap(({ choice, words }) => [choice && say(choice, reader), words]);
  return [type, ...said, wentWell, toImprove, nextTwoDays, insight].filter(Boolean).join(" | ");
}

/** Undefined for a debrief with no words. */
function noteAt({ store }: Pick<Coach, "store">, { id, place }: NoteRow): Note | undefined {
  if (id.startsWith("j")) return store.journal.get(id);
  const debrief = store.debriefs.get(id);
  // No choice holds a quantity, so the units do not matter.
  const text = debrief && wordsOf(debrief, { format: formatFor("metric") });
  return text ? { id, date: place.slice(0, place.indexOf(" ")), tag: "debrief", text } : undefined;
}

function foldedOf({ text, why = "" }: Note): string {
  return fold(`${text}\n${why}`);
}

/** Brings the search index up to date, unless more than `most` notes are waiting. Until then, a search reads what is new one note at a time. */
export function indexNotes(coach: Pick<Coach, "store">, most?: number): void {
  coach.store.search.index((row) => {
    const note = noteAt(coach, row);
    return note && foldedOf(note);
  }, most);
}

function holdsAll(folded: string, terms: readonly string[]): boolean {
  return terms.every((term) => placeOf(term, folded) >= 0);
}

/** The notes of one tag and span of days. */
interface Shelf {
  count: number;
  named(id: string): NoteRow | undefined;
  /** At least this many of the newest. */
  newest(count: number): NoteRow[];
  /** The keys of the notes with all of the terms. */
  holding(terms: readonly string[]): number[];
  /** At least this many of the newest of those. */
  newestAmong(keys: readonly number[], count: number): NoteRow[];
  read(row: NoteRow): Note | undefined;
}

function indexedShelf(coach: Coach, scope: NoteScope): Shelf {
  const { search, journal } = coach.store;
  const [waiting, blank] = [new Map<number, string>(), new Set<string>()];
  for (const row of search.waiting(scope)) {
    const note = noteAt(coach, row);
    waiting.set(keyOf(row.id), note ? foldedOf(note) : "");
    if (!note) blank.add(row.id);
  }
  return {
    count: search.count(scope) - blank.size,
    named: (id) => (blank.has(id) ? undefined : search.get(scope, id)),
    newest: (count) => search.newest(scope, count + blank.size).filter(({ id }) => !blank.has(id)),
    // The index may have a waiting note too, from another version or another process.
    holding: (terms) =>
      search
        .holding(scope, terms)
        .filter((key) => !waiting.has(key))
        .concat([...waiting].flatMap(([key, folded]) => (holdsAll(folded, terms) ? key : []))),
    newestAmong: search.newestAmong,
    read(row) {
      const [note, withdrawal] = [noteAt(coach, row), search.withdrawalOf(row.id)];
      return note && { ...note, withdrawnBy: withdrawal === undefined ? undefined : journal.get(withdrawal) };
    },
  };
}

/** The cycle is private, so it is in no index, and is searched only when it is asked for. */
function cycleShelf({ store }: Coach, { days }: NoteScope): Shelf {
  const notes = cycleEntries(store.wellness.all())
    .filter(({ date }) => !days || isWithin(date, days))
    .map((entry): Note => ({ id: entry.date, date: entry.date, tag: "cycle", text: cycleText(entry, readerIn("en")) }));
  const rows = notes.map((note) => ({ id: note.id, place: note.date, folded: foldedOf(note) }));
  return {
    count: notes.length,
    named: (id) => rows.find((row) => row.id === id),
    newest: () => rows,
    holding: (terms) => rows.flatMap(({ folded }, key) => (holdsAll(folded, terms) ? key : [])),
    newestAmong: (keys) => keys.flatMap((key) => rows[key] ?? []),
    read: ({ id }) => notes.find((note) => note.id === id),
  };
}

/** The notes with every term, or else those with the most of them. */
function bestOn(shelf: Shelf, terms: readonly string[]): { keys: number[]; isLoose: boolean } {
  const whole = shelf.holding(terms);
  if (whole.length > 0 || terms.length === 1) return { keys: whole, isLoose: whole.length === 0 };
  const hits = new Map<number, number>();
  for (const term of terms) for (const key of shelf.holding([term])) hits.set(key, (hits.get(key) ?? 0) + 1);
  const most = highest([...hits.values()], (count) => count);
  return { keys: [...hits.keys()].filter((key) => hits.get(key) === most), isLoose: true };
}

export function searchJournal(
  coach: Coach,
  { query, tag, from, to }: Search,
  page: { skip: number; count: number },
): Found {
  const days = { from: from ?? "0000-01-01", to: to ?? "9999-12-31" };
  if (days.from > days.to)
    throw new Refusal("invalid_argument", `from (${from}) is after to (${to}).`, "Give the earlier date as from.");
  const terms = termsOf(query ?? "");
  if (query !== undefined && terms.length === 0)
    throw new Refusal(
      "invalid_argument",
      "query has no word in it.",
      "Give a word, or leave query out to list entries.",
    );
  const shelf = (tag === "cycle" ? cycleShelf : indexedShelf)(coach, { tag, days: from || to ? days : undefined });
  const end = page.skip + page.count;
  const found = (rows: NoteRow[]): Found => ({
    notes: rows
      .toSorted((a, b) => (a.place < b.place ? 1 : -1))
      .slice(page.skip, end)
      .flatMap((row) => shelf.read(row) ?? []),
    count: rows.length,
    terms: [],
    isLoose: false,
    searched: shelf.count,
  });
  const [first, second] = terms;
  if (first === undefined) return { ...found(shelf.newest(end)), count: shelf.count };
  const named = second === undefined && shelf.named(first);
  if (named) return found([named]);
  const { keys, isLoose } = bestOn(shelf, terms);
  return { ...found(shelf.newestAmong(keys, end)), count: keys.length, terms, isLoose };
}
