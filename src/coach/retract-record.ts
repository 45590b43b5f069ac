import { isDay } from "../domain/calendar.ts";
import { formatDay } from "../domain/format.ts";
import type { Goal } from "../domain/goal.ts";
import { type HealthIssue, urgencyOf } from "../domain/health.ts";
import type { JournalEntry } from "../domain/journal.ts";
import type { Match } from "../domain/match.ts";
import { known } from "../domain/merge-facts.ts";
import type { NotebookEdit } from "../domain/notebook-records.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Situation } from "../domain/situation.ts";
import { toInstant } from "../domain/time-zone.ts";
import type { Wellness } from "../domain/wellness.ts";
import type { Coach } from "./coach.ts";
import { type ImportRetraction, retractImport } from "./import/retract-import.ts";
import { writeJournal } from "./journal.ts";
import { dismissEdit } from "./notebook/waiting-edits.ts";
import { refreshNotebook } from "./refresh-notebook.ts";
import { type ActivityRetraction, restoreActivity, retractActivity } from "./retract-activity.ts";
import { retractWellness } from "./retract-wellness.ts";
import { situationOf } from "./situation.ts";

interface RetractRequest {
  id: string;
  /** One thing within an activity or a day's wellness. */
  part?: string | undefined;
  restore?: boolean | undefined;
  why?: string | undefined;
}

export type Retraction =
  | ActivityRetraction
  | { kind: "wellness"; records: Wellness[] }
  | { kind: "match"; match: Match }
  | { kind: "edit"; edit: NotebookEdit }
  | { kind: "goal"; goal: Goal }
  | { kind: "health"; issue: HealthIssue; entry: JournalEntry }
  | { kind: "journal"; withdrawn: JournalEntry; entry: JournalEntry };

const LATEST_NAMED = 8;

function withId<Item extends { id: string }>(
  id: string,
  noun: string,
  held: Item[],
  label: (item: Item) => string,
): Item {
  const found = held.find((item) => item.id === id);
  if (found) return found;
  const latest = held.slice(-LATEST_NAMED).map((item) => `${item.id} (${label(item)})`);
  throw new Refusal(
    "not_found",
    `There is no ${noun} ${id}.`,
    latest.length > 0 ? `The latest are ${latest.join(", ")}.` : "None is on record.",
  );
}

function retractMatch({ store: { matches } }: Coach, id: string): Retraction {
  const match = withId(id, "match", matches.all(), ({ date }) => formatDay(date));
  matches.remove(id);
  return { kind: "match", match };
}

function retractGoal({ store: { goals } }: Coach, id: string): Retraction {
  const goal = withId(id, "goal", goals.all(), ({ name }) => name);
  goals.remove(id);
  return { kind: "goal", goal };
}

/** Its report is in the journal for good, so its withdrawal goes there too, with any red flag by name. */
function retractHealth(coach: Coach, situation: Situation, { id, why }: RetractRequest): Retraction {
  const issue = withId(id, "health issue", coach.store.health.all(), ({ kind, area }) => area ?? kind);
  coach.store.health.remove(id);
  const flagged = urgencyOf(issue) ? ` with a red flag (${issue.flags.join(", ").replaceAll("_", " ")})` : "";
  const text = `Withdrawn as entered by mistake: ${issue.kind}${issue.area ? ` (${issue.area})` : ""}${flagged}: ${issue.note}`;
  return { kind: "health", issue, entry: writeJournal(coach, situation, { tag: "health", text, why }) };
}

function retractEntry(coach: Coach, { today }: Situation, { id, why }: RetractRequest): Retraction {
  const { journal } = coach.store;
  const all = journal.all();
  const withdrawn = withId(id, "journal entry", all, ({ tag, date }) => `${tag}, ${formatDay(date)}`);
  if (withdrawn.retracts) {
    throw new Refusal(
      "invalid_argument",
      `${id} only says that ${withdrawn.retracts} is withdrawn.`,
      `To bring ${withdrawn.retracts} back, write it again with add_journal_entry.`,
    );
  }
  const text = `Withdrawn: ${withdrawn.text}`;
  const written = { date: today, writtenAt: toInstant(coach.now()), text, retracts: id, ...known({ why }) };
  const entry = all.find(({ retracts }) => retracts === id) ?? journal.add({ ...written, tag: "note" });
  return { kind: "journal", withdrawn, entry };
}

function refuseStray({ id, part, restore }: RetractRequest, kind: string): void {
  if (restore && (kind !== "a" || part !== undefined)) {
    throw new Refusal(
      "invalid_argument",
      "restore is only for a whole activity.",
      "Anything else is recorded again with the tool that recorded it.",
    );
  }
  if (part !== undefined && kind !== "a" && kind !== "day") {
    throw new Refusal(
      "invalid_argument",
      `${id} has no parts.`,
      "part is for an activity, or a day's wellness. Leave it out.",
    );
  }
}

function retract(coach: Coach, situation: Situation, request: RetractRequest): Retraction | ImportRetraction {
  const { id, part, restore } = request;
  const kind = isDay(id) ? "day" : /^([amhgjie])\d+$/.exec(id)?.[1];
  if (kind === undefined) {
    throw new Refusal(
      "invalid_argument",
      `id ${JSON.stringify(id)} names no record that can be retracted.`,
      "Give an activity (a12), match (m3), health issue (h1), goal (g1), journal entry (j7), import (i2) or notebook edit (e4), or a date (YYYY-MM-DD) for wellness. A workout is changed with propose_change.",
    );
  }
  refuseStray(request, kind);
  if (kind === "day") return { kind: "wellness", records: retractWellness(coach, id, part) };
  if (kind === "i") return retractImport(coach, situation, id);
  if (kind === "e") return { kind: "edit", edit: dismissEdit(coach, id) };
  if (kind === "m") return retractMatch(coach, id);
  if (kind === "g") return retractGoal(coach, id);
  if (kind === "h") return retractHealth(coach, situation, request);
  if (kind === "j") return retractEntry(coach, situation, request);
  return restore ? restoreActivity(coach, situation, id) : retractActivity(coach, situation, id, part);
}

/** Takes back one record of any kind. A reason goes into the journal. */
export async function retractRecord(
  coach: Coach,
  request: RetractRequest,
): Promise<{ retraction: Retraction | ImportRetraction; situation: Situation; notebookWarning: string | undefined }> {
  const retracted = coach.store.transaction(() => {
    const before = situationOf(coach);
    const retraction = retract(coach, before, request);
    const { id, part, restore, why } = request;
    if (why && !("entry" in retraction) && !("already" in retraction && retraction.already)) {
      const text = `${restore ? "Restored" : "Retracted"} ${isDay(id) ? "the wellness of " : ""}${id}${part ? ` (${part})` : ""}.`;
      writeJournal(coach, before, { tag: "note", text, why });
    }
    return { retraction, situation: situationOf(coach) };
  });
  return { ...retracted, notebookWarning: await refreshNotebook(coach) };
}
