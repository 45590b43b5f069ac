import { findTable, type Table } from "../../csv/table.ts";
import { headingOf, type Role } from "./columns.ts";

const FIGURES: readonly Role[] = ["distance", "duration", "time", "tempo", "elapsed", "weight", "restingHr", "sleep"];
const MOST_COLUMNS = 500;

function isHeader(names: readonly string[]): boolean {
  // A row of data starts a cell with a figure. Telling so early spares every row the search through the names.
  if (names.length > MOST_COLUMNS || names.some((name) => /^\d[\d.,:/-]{4}/.test(name))) return false;
  const roles = names.map((name) => headingOf(name)?.role);
  return (roles.includes("date") || roles.includes("weekday")) && FIGURES.some((role) => roles.includes(role));
}

/** The table under the first row that names a date and a figure. */
export function findLog(text: string): Table | undefined {
  return findTable(text, isHeader) ?? findAligned(text);
}

/** Text pasted from a page or a terminal has spaces between its columns, and nothing at all for an empty cell. */
function findAligned(text: string): Table | undefined {
  const firstLines = text.slice(0, 10_000).split("\n");
  for (const cell of [/\S+(?: \S+)*/g, /\S+(?: \([^()]*\))?/g]) {
    const cellsOf = (line: string): RegExpExecArray[] => [...line.matchAll(cell)];
    const at = firstLines.findIndex((line) => isHeader(cellsOf(line).map(([name]) => name)));
    // With single spaces, a sentence that has "date" and "time" in it would pass.
    const header = cellsOf(firstLines[at] ?? "");
    const unknown = header.filter(([name]) => !headingOf(name));
    if (at < 0 || (unknown.length > 0 && !firstLines[at]?.trim().includes("  "))) continue;
    const labels = header.map(([name]) => name);
    const rows = text.split("\n").map((line, index) => ({ number: index + 1, cells: placed(cellsOf(line), header) }));
    return { header: labels, labels, rows: rows.slice(at + 1).filter(({ cells }) => cells.length > 0) };
  }
  return undefined;
}

/** A short row's cells go under the names that they stand beneath. If they stand elsewhere, the row is too wide to be read. */
function placed(found: readonly RegExpExecArray[], header: readonly RegExpExecArray[]): string[] {
  const texts = found.map(([text]) => text);
  if (found.length >= header.length || found.length <= 1) return texts;
  const endOf = (match: RegExpExecArray): number => match.index + match[0].length;
  const cells = header.map((name) => found.find((cell) => cell.index === name.index || endOf(cell) === endOf(name)));
  const isLinedUp = found.every((cell) => cells.filter((placed) => placed === cell).length === 1);
  return isLinedUp ? cells.map((cell) => cell?.[0] ?? "") : [...header.map(() => ""), ...texts];
}
