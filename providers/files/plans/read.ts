import type { Day } from "../../../src/domain/measures/calendar.ts";
import { highest, range, sum } from "../../../src/domain/measures/numbers.ts";
import type { PlanTable } from "../../../src/domain/ports/plan-table.ts";
import type { InputFile } from "../../../src/domain/ports/provider.ts";
import { Refusal } from "../../../src/domain/refusal.ts";
import { cleanName } from "../../../src/text/clean-name.ts";
import { dayRows } from "./day-rows.ts";
import { countsDown, unitIn, weekNumberOf } from "./headers.ts";
import { columnsWith, type Entries, type Section, sectionsOf, textsIn } from "./sections.ts";
import { MOST_BYTES, type Rows, readingsOf, tooLarge, transposed } from "./sheets.ts";
import { dateColumnOf, weekColumnOf, weekRows } from "./week-rows.ts";
import { weeksOf } from "./weeks.ts";

const MOST_CELLS = 1500;
/** Of different workouts, each of which is parsed. A wordy year has about half of this. */
const MOST_WORKOUT_CHARACTERS = 60_000;

interface Sheet {
  name?: string;
  parts: (Entries & { section: Section })[];
  lines: string[];
}

function hasRowADay(section: Section): boolean {
  if (section.days) return false;
  if (columnsWith(section, "day").length > 0) return true;
  const weeks = textsIn(section, weekColumnOf(section));
  if (new Set(weeks).size < weeks.length) return true;
  const isByWeek =
    columnsWith(section, "long").length > 0 || (weeks.length > 0 && weeks.length * 2 > section.rows.length);
  return !isByWeek && !/week|w\/c|semaine/i.test(section.headers[dateColumnOf(section) ?? -1] ?? "");
}

function partsOf(sections: readonly Section[], name = ""): Sheet["parts"] {
  return sections
    .map((section, at) => ({
      ...(hasRowADay(section) ? dayRows(section) : weekRows(section, `${name}/${at}`)),
      section,
    }))
    .filter(({ entries }) => entries.some(({ cells }) => cells.length > 0));
}

/** Days down the side and weeks along the top are a grid on its side. */
function sheetOf(rows: Rows, name?: string): Sheet {
  const { sections, lines } = sectionsOf(rows);
  if (!sections.some(({ days }) => days)) {
    const isByWeek = (section: Section): boolean =>
      section.days !== undefined && (weekColumnOf(section) ?? dateColumnOf(section)) !== undefined;
    const turned = sectionsOf(transposed(rows)).sections.filter(isByWeek);
    const hasWeekHeaders = ({ headers }: Section): boolean => headers.some((text) => weekNumberOf(text) !== undefined);
    if (turned.length > 0 && sections.every(hasWeekHeaders)) return { name, parts: partsOf(turned, name), lines };
  }
  return { name, parts: partsOf(sections, name), lines };
}

function cellCount(sheets: readonly Sheet[]): number {
  return sum(
    sheets.flatMap(({ parts }) => parts.flatMap(({ entries }) => entries)),
    ({ cells }) => cells.length,
  );
}

/** A later sheet is part of the plan when its weeks or dates are new. Otherwise it is another version of it. */
function continuing(sheets: readonly Sheet[]): Sheet[] {
  const seen = new Set<string | number | undefined>();
  return sheets.filter(({ parts }) => {
    const keys = parts.flatMap(({ entries }) => entries.map(({ date, number }) => date?.text ?? number));
    const isSameShape = Boolean(parts[0]?.section.days) === Boolean(sheets[0]?.parts[0]?.section.days);
    if (!isSameShape || keys.some((key) => seen.has(key))) return false;
    for (const key of keys) seen.add(key);
    return true;
  });
}

function listed(what: string, names: readonly (string | undefined)[]): string[] {
  return names.length > 0 ? [`${what}: ${cleanName([...new Set(names)].join(", "), 200)}.`] : [];
}

/** By their headers. One with none, as when a stray separator pushes a row along, is known by its first cell. */
function unusedColumns({ section: { headers, rows }, used }: Sheet["parts"][number]): string[] {
  return range(highest(rows, ({ cells }) => cells.length)).flatMap((column) => {
    const first = used.includes(column) ? undefined : rows.find(({ cells }) => cells[column]?.text)?.cells[column];
    return first ? headers[column] || `one with no header (${first.place})` : [];
  });
}

function tableOf(all: readonly Sheet[], today: Day): PlanTable {
  const sheets = continuing(all);
  const parts = sheets.flatMap((sheet) => sheet.parts);
  const entries = parts.flatMap((part) => part.entries);
  const numbers = [...new Set(entries.flatMap(({ number }) => number ?? []))];
  const headers = parts.flatMap(({ section }) =>
    columnsWith(section, "week").map((column) => section.headers[column] ?? ""),
  );
  const [first = 0, second] = numbers;
  const isCountdown = second === undefined ? headers.some(countsDown) : second < first;
  const weeks = weeksOf(entries, today, parts[0]?.section.days?.firstDay, isCountdown);
  const ofHeaders = parts.flatMap(({ section, used }) =>
    used.flatMap((column) => unitIn(section.headers[column] ?? "") ?? []),
  );
  const ofTitles = sheets.flatMap(({ name = "", lines }) => [name, ...lines]).flatMap((line) => unitIn(line) ?? []);
  const ofCorner = parts.flatMap(({ section }) => section.headers.flatMap((header) => unitIn(header) ?? []));
  const units = [entries.find(({ total }) => total)?.total?.unit, ...ofHeaders, ...ofCorner];
  const titled = new Set(ofTitles).size === 1 ? ofTitles[0] : undefined;
  return {
    ...weeks,
    countsDown: isCountdown,
    unit:
      parts[0]?.section.days && units[0]
        ? units[0]
        : (units.find((unit) => unit && unit !== "min") ?? titled ?? units.find(Boolean)),
    unread: [...parts.flatMap(({ unread }) => unread), ...weeks.unread],
    notices: [
      ...weeks.notices,
      ...listed("Columns not used", parts.flatMap(unusedColumns)),
      ...listed(
        "Sheets left out, as other versions of the same weeks",
        all.filter((sheet) => !sheets.includes(sheet)).map(({ name }) => name),
      ),
    ],
  };
}

/** A plan in CSV, XLSX or Markdown. `today` gives a year to dates that have none. */
export async function readPlanTable(file: InputFile, today: Day): Promise<PlanTable> {
  const bytes = (file.onDisk?.sizeBytes ?? 0) > MOST_BYTES ? undefined : await file.read();
  if (!bytes || bytes.length > MOST_BYTES) throw tooLarge(`more than ${MOST_BYTES / 1e6} MB`);
  let best: Sheet[] = [];
  for await (const reading of readingsOf(bytes)) {
    const sheets = reading.map(({ name, rows }) => sheetOf(rows(), name)).filter(({ parts }) => parts.length > 0);
    if (cellCount(sheets) > cellCount(best)) best = sheets;
  }
  if (cellCount(continuing(best)) > MOST_CELLS) throw tooLarge(`more than ${MOST_CELLS} filled days`);
  const table = best.length > 0 ? tableOf(best, today) : undefined;
  const texts = new Set(table?.weeks.flatMap(({ cells }) => cells.map(({ text }) => text)));
  if (sum([...texts], ({ length }) => length) > MOST_WORKOUT_CHARACTERS)
    throw tooLarge(`its workouts have more than ${MOST_WORKOUT_CHARACTERS} characters`);
  if (table && table.weeks.length > 0) return table;
  throw new Refusal(
    "unreadable_file",
    "No plan was found in it.",
    "Give CSV, XLSX or a Markdown table whose header names the weekdays; or Date (or Week and Day) and Workout; or Week, Long run and Total. For a PDF or a picture, read it yourself and write such a table, or give workouts.",
  );
}
