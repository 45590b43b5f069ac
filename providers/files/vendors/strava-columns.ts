import { sum } from "../../../src/domain/measures/numbers.ts";
import { parseDay } from "../csv/dates.ts";
import { findByShape, findTable, type Table } from "../csv/table.ts";
import { type Columns, cellsIn, columnsNamed } from "./rows.ts";

/** In every language and year, the export starts with these. */
const LEADING = ["Activity ID", "Activity Date", "Activity Name", "Activity Type"] as const;
const LEADING_BEFORE_2019 = ["id", "date", "name", "type"];
const FIRST_ELAPSED = 5;
const FIRST_DISTANCE = 6;

/** Places after the second Elapsed Time, which starts the figures in SI units. New columns have come only around them. */
const FIGURES = {
  "Moving Time": 1,
  "Elevation Gain": 5,
  "Elevation Loss": 6,
  "Average Cadence": 14,
  "Max Heart Rate": 15,
  "Average Heart Rate": 16,
  "Average Watts": 18,
  "Perceived Exertion": 28,
  "Weighted Average Power": 31,
  "Power Count": 32,
};
const METRES_AFTER_ELAPSED = 2;
/** The Distance for display is never this many times the one in metres. */
const SWAPPED_FROM = 10;
const COMPETITION = /^(competition|wettbewerb|wettkampf|compétition|competición|competizione|competição|wedstrijd)$/;
const RECORDING = /^activities\/\S+$/i;

type Figure = keyof typeof FIGURES;
/** `Distance` is the one for display. */
export type Field =
  | (typeof LEADING)[number]
  | Figure
  | "Elapsed Time"
  | "Distance"
  | "Distance in metres"
  | "Filename"
  | "Pool Length"
  | "Total Cycles"
  | "Competition"
  | "Activity Gear";

export function findStravaTable(text: string): { table: Table; columns: Columns<Field> } | undefined {
  const english = findTable(text, (names) => isEnglish(names) || isBefore2019(names));
  const table = english ?? findByShape(text, isStravaRow);
  if (!table) return undefined;
  const columns = english ? columnsByName(table) : columnsByPlace(table);
  const competition = table.header.findIndex((name) => COMPETITION.test(name));
  const filename = table.header.findIndex((_, column) => cellsIn(table, column).some((cell) => RECORDING.test(cell)));
  // In every language, the pair's name is in the column before the file's.
  const gear = english ? table.header.indexOf(isBefore2019(table.header) ? "gear" : "activity gear") : filename - 1;
  const isGear = gear >= 0 && (english !== undefined || gear > FIRST_DISTANCE);
  return {
    table,
    columns: { Competition: competition, Filename: filename, ...(isGear && { "Activity Gear": gear }), ...columns },
  };
}

function isEnglish(names: readonly string[]): boolean {
  const named = Object.keys(columnsNamed(names, [...LEADING, "Elapsed Time", "Filename"]));
  return named.length >= 4 && (named.includes("Activity ID") || named.includes("Filename"));
}

function isBefore2019(names: readonly string[]): boolean {
  return [...LEADING_BEFORE_2019, "elapsed time", "filename"].every((name) => names.includes(name));
}

/** An id, a date, and whole seconds. What sets it apart from a numbered log is the length of the id, or a file. */
function isStravaRow(cells: readonly string[]): boolean {
  const [id = "", date = ""] = cells;
  return (
    (/^(\d{7,}|\d[.,]\d+e\+\d+)$/i.test(id) || cells.some((cell) => RECORDING.test(cell))) &&
    (parseDay(date, "day-first") ?? parseDay(date, "month-first")) !== undefined &&
    /^\d+$/.test(cells[FIRST_ELAPSED] ?? "")
  );
}

function columnsByName(table: Table): Columns<Field> {
  const { header } = table;
  const isOld = isBefore2019(header);
  // Data tools number the second of two equal names.
  const names = header.map((name) =>
    isOld && LEADING_BEFORE_2019.includes(name) ? `activity ${name}` : name.replace(/(\.1| 1|2)$/, ""),
  );
  const figures = Object.keys(FIGURES) as Figure[];
  const columns = columnsNamed<Field>(names, [
    ...LEADING,
    ...figures,
    "Elapsed Time",
    "Distance",
    "Filename",
    "Pool Length",
    "Total Cycles",
  ]);
  if (isOld) return { ...columns, Distance: undefined, "Distance in metres": columns.Distance };
  const [first, last] = [names.indexOf("distance"), names.lastIndexOf("distance")];
  if (first === last) return columns;
  // The one in metres comes second, unless the columns have been rearranged.
  const wholePart = (column: number): number =>
    sum(cellsIn(table, column), (cell) => Number.parseInt(cell.normalize("NFKC"), 10) || 0);
  const isSwapped = wholePart(last) > 0 && wholePart(first) > SWAPPED_FROM * wholePart(last);
  return { ...columns, Distance: isSwapped ? last : first, "Distance in metres": isSwapped ? first : last };
}

function columnsByPlace(table: Table): Columns<Field> {
  const leading = Object.fromEntries(LEADING.map((field, column) => [field, column]));
  const columns = { ...leading, "Elapsed Time": FIRST_ELAPSED, Distance: FIRST_DISTANCE };
  const anchor = secondElapsed(table);
  if (anchor < 0) return columns;
  const figures = Object.fromEntries(Object.entries(FIGURES).map(([field, after]) => [field, anchor + after]));
  return { ...columns, ...figures, "Distance in metres": anchor + METRES_AFTER_ELAPSED };
}

/** By its name or, where the two are translated differently, by repeating the first one's values. */
function secondElapsed(table: Table): number {
  const named = table.header.indexOf(table.header[FIRST_ELAPSED] ?? "", FIRST_DISTANCE);
  if (named >= 0) return named;
  const first = cellsIn(table, FIRST_ELAPSED);
  const repeats = (column: number): number =>
    cellsIn(table, column).filter((cell, row) => Number.parseFloat(cell) === Number(first[row])).length;
  return table.header.findIndex((_, column) => column > FIRST_DISTANCE && repeats(column) > first.length / 2);
}
