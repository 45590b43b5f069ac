import type { Day } from "../domain/calendar.ts";
import { formatDay } from "../domain/format.ts";
import type { JournalEntry, JournalTag, Occasion } from "../domain/journal.ts";
import { known } from "../domain/merge-facts.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Situation } from "../domain/situation.ts";
import { toInstant } from "../domain/time-zone.ts";
import type { Coach } from "./coach.ts";
import { refreshNotebook } from "./refresh-notebook.ts";
import { situationOf } from "./situation.ts";

interface NewEntry {
  tag: JournalTag;
  text: string;
  why?: string | undefined;
  when?: Occasion[] | undefined;
  /** Today, when absent. */
  date?: Day | undefined;
}

/** For an act that journals as part of its own transaction. */
export function writeJournal(
  coach: Coach,
  situation: Situation,
  { tag, text, why, when, date }: NewEntry,
): JournalEntry {
  const writtenAt = toInstant(coach.now());
  return coach.store.journal.add({ date: date ?? situation.today, writtenAt, tag, text, ...known({ why, when }) });
}

/** The journal cannot be edited, so the same entry sent twice is written once. */
export async function addJournalEntry(
  coach: Coach,
  wanted: NewEntry,
): Promise<{ entry: JournalEntry; repeated: boolean; notebookWarning: string | undefined }> {
  const written = coach.store.transaction(() => {
    const situation = situationOf(coach);
    const date = wanted.date ?? situation.today;
    if (date > situation.today) {
      throw new Refusal(
        "invalid_argument",
        `date ${date} is in the future: today is ${formatDay(situation.today)}.`,
        "Leave date out, and name the future day in the text.",
      );
    }
    if (wanted.when && wanted.tag !== "lesson")
      throw new Refusal("invalid_argument", "when is only for a lesson.", 'Set tag to "lesson", or leave when out.');
    const same = coach.store.journal
      .tagged(wanted.tag)
      .find((entry) => entry.date === date && entry.text === wanted.text && entry.why === wanted.why);
    return { entry: same ?? writeJournal(coach, situation, wanted), repeated: same !== undefined };
  });
  return { ...written, notebookWarning: await refreshNotebook(coach) };
}
