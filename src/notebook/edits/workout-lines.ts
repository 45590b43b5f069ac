import { diffWords } from "diff";
import type { Day } from "../../domain/measures/calendar.ts";

// Reads back what `pages/workout-items.ts` writes.

const BOX = /^[-*+] +\[(.?)\] */;
const MARK = /(?<!\s)\s*<!-- (w\d+) (\d{4}-\d\d-\d\d) -->/;
const NOTATION = /`([^`]*)`/;

export interface WorkoutLine {
  id: string;
  /** The day that it was planned for when the page was written. */
  date: Day;
  box: string;
  /** Its bold start, by which it is known when the comment has been deleted. */
  heading: string | undefined;
  dayText: string;
  notation: string | undefined;
  /** Everything else in the item. */
  rest: string;
}

export type WorkoutEdit = { id: string; date: Day } & (
  | { kind: "box"; box: string }
  | { kind: "day"; text: string }
  | { kind: "notation"; text: string }
  | { kind: "copied"; dayText: string; text: string }
  | { kind: "deleted" }
  | { kind: "remark"; text: string }
);

function lineFrom(item: string, { id, date }: Pick<WorkoutLine, "id" | "date">): WorkoutLine {
  const text = item.replace(BOX, "").replace(MARK, "");
  const [dayText = ""] = text.split(/·|\n/, 1);
  return {
    id,
    date,
    box: BOX.exec(item)?.[1]?.trim().toLowerCase() ?? "",
    heading: /^\*\*.+?\*\*/.exec(text)?.[0],
    dayText: dayText.replaceAll("*", "").trim(),
    notation: NOTATION.exec(text)?.[1]?.trim(),
    rest: text.slice(dayText.length).replace(NOTATION, ""),
  };
}

/** Parts a page's workouts from its other lines. */
export function splitWorkouts(
  body: string,
  rendered: readonly WorkoutLine[] = [],
): { workouts: WorkoutLine[]; lines: string[] } {
  const workouts: WorkoutLine[] = [];
  const lines: string[] = [];
  for (const item of body.split(/\n(?![ \t]+\S)/)) {
    const [, id, date] = MARK.exec(item) ?? [];
    const identity =
      id && date ? { id, date } : rendered.find(({ heading }) => heading && BOX.test(item) && item.includes(heading));
    if (identity) workouts.push(lineFrom(item, identity));
    else lines.push(...item.split("\n"));
  }
  return { workouts, lines };
}

/** Comparing takes time by the square of the words that differ. */
const MOST_WORDS_COMPARED = 400;

function wordChanges(was: string, now: string): { added?: boolean; removed?: boolean; value: string }[] {
  const isKept = now.startsWith(was);
  return (
    diffWords(was, now, { maxEditLength: MOST_WORDS_COMPARED }) ?? [
      { removed: !isKept, value: was },
      { added: true, value: isKept ? now.slice(was.length) : now },
    ]
  );
}

/** `isAltered` says that something else was changed, which cannot be taken as a change of plan. */
export function workoutEdits(
  before: readonly WorkoutLine[],
  after: readonly WorkoutLine[],
): { edits: WorkoutEdit[]; isAltered: boolean } {
  const edits: WorkoutEdit[] = [];
  let isAltered = false;
  for (const now of after) {
    const { id, date } = now;
    const was = before.find((line) => line.id === id);
    const twins = after.filter((line) => line.id === id);
    if (now !== (twins.find(({ dayText }) => dayText === was?.dayText) ?? twins[0])) {
      edits.push({ id, date, kind: "copied", dayText: now.dayText, text: now.notation ?? "" });
    } else {
      if (now.box !== (was?.box ?? "")) edits.push({ id, date, kind: "box", box: now.box });
      if (now.dayText !== was?.dayText) edits.push({ id, date, kind: "day", text: now.dayText });
      if (now.notation && now.notation !== was?.notation)
        edits.push({ id, date, kind: "notation", text: now.notation });
    }
    // A line pasted from another page has nothing here to be compared with.
    if (!was) continue;
    const words = wordChanges(was.rest, now.rest);
    const isReworded = words.some(({ removed }) => removed) || (was.notation !== undefined && !now.notation);
    const added = words.flatMap(({ added, value }) => (added ? value.trim() : [])).join(" ");
    isAltered ||= isReworded;
    if (added)
      edits.push({
        id,
        date,
        kind: "remark",
        text: isReworded ? now.rest.replace(/[\s*·]+/g, " ").trim() : added.replace(/^[-*+·] +/, ""),
      });
  }
  for (const { id, date } of before)
    if (!after.some((line) => line.id === id)) edits.push({ id, date, kind: "deleted" });
  return { edits, isAltered };
}
