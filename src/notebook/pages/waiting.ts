import type { NotebookEdit } from "../../domain/notebook-records.ts";
import type { Plan } from "../../domain/plan.ts";
import { callout, code, lines, type Part } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import type { Voice } from "../words/words.ts";

/** An edited line goes back to what the plan says until the change is confirmed, so the page says that it was heard. */
export function withWaitingEdits(
  page: Page,
  edits: readonly NotebookEdit[],
  plan: Plan | undefined,
  { words, dates }: Voice,
): Page {
  const line = ({ change, fileName }: NotebookEdit): Part => {
    if (!change || fileName !== page.fileName) return undefined;
    if (change.op === "add") return `${dates.withWeekday(change.date)} + ${code(change.text)}`;
    const workout = plan?.workouts.find(({ id }) => id === change.id);
    const wanted =
      change.op === "move" ? dates.withWeekday(change.date) : change.op === "skip" ? words.removed : code(change.text);
    return workout && `${dates.withWeekday(workout.date)} → ${wanted}`;
  };
  const notice = callout("important", words.waiting, [lines(edits.map(line))]);
  return notice ? { ...page, text: page.text.replace(/^# .*\n/m, (title) => `${title}\n${notice}\n`) } : page;
}
