import { maxBy, sum } from "../../../src/domain/measures/numbers.ts";
import type { PlanCell, TableText } from "../../../src/domain/ports/plan-table.ts";
import { isDate } from "./dates.ts";
import { unitIn, weekNumberOf } from "./headers.ts";
import {
  columnsWith,
  type Entries,
  type Entry,
  filled,
  isSummary,
  mostAre,
  type Row,
  type Section,
  textsIn,
} from "./sections.ts";

// A row a week: a grid with a column for each day, or a column for each key workout.

const UNNUMBERED_WEEK = /week|race|taper|recovery|semaine|course|レース|比赛|比賽|대회/i;
const SECOND_LINE = /^(distance|km|mi|miles|workout|session|type|details?|description|plan(ned)?|[ap]m)\b/i;
/** A header that says nothing of the workouts under it. */
const PLAIN_HEADER = /key|quality|workout|session|séance|descri|detail|^(q|run) ?\d*$|\/| or /i;

export function weekColumnOf(section: Section): number | undefined {
  const isNumbered = (column: number, isNamed = false): boolean =>
    mostAre(textsIn(section, column), (text) => weekNumberOf(text, isNamed) !== undefined);
  const hasNumbers = (column: number): boolean =>
    textsIn(section, column).some((text) => weekNumberOf(text) !== undefined);
  const beside = section.roles.flatMap((_, column) => (section.days?.offsets.has(column) ? [] : column));
  // On a grid's side, the corner's word belongs to the weekdays.
  const unnamed = beside.filter(
    (column) => !section.roles[column] || (section.days && section.roles[column] === "day"),
  );
  const counts = (column: number): boolean => {
    const numbers = textsIn(section, column).flatMap((text) => weekNumberOf(text) ?? []);
    return numbers.every((number, at) => Math.abs(number - (numbers[at - 1] ?? number)) <= 1);
  };
  return (
    columnsWith(section, "week").find(hasNumbers) ??
    beside.find((column) => isNumbered(column, true)) ??
    unnamed.find((column) => isNumbered(column) && counts(column))
  );
}

export function dateColumnOf(section: Section): number | undefined {
  const others = section.roles.flatMap((role, column) =>
    (role && role !== "week" && role !== "day") || section.days?.offsets.has(column) ? [] : column,
  );
  const named = columnsWith(section, "date").find((column) =>
    mostAre(textsIn(section, column), (text) => isDate(text) || /^\d\d?[.-]\d\d?\.?$/.test(text)),
  );
  return named ?? others.find((column) => mostAre(textsIn(section, column), isDate));
}

/** Of a total in miles and one in kilometres, the one that the days add up to. */
function totalColumnOf(section: Section, columns: readonly number[], week: number | undefined): number | undefined {
  const added = (column: number): number => sum(textsIn(section, column), (text) => Number.parseFloat(text) || 0);
  const inMinutes = columnsWith(section, "duration").filter(
    (column) => unitIn(section.headers[column] ?? "") === "min",
  );
  const totals = [...columnsWith(section, "total", "distance"), ...inMinutes].filter(
    (column) =>
      column !== week && !/\b(hours|hrs|h|elevation|climb|vert)\b|time(?!.*min)/i.test(section.headers[column] ?? ""),
  );
  return section.days ? maxBy(totals, (column) => -Math.abs(added(column) - sum(columns, added))) : totals[0];
}

/** "Easy" in one cell and "5" in its neighbour are one workout. Two whole ones are a double day. */
function join(cells: PlanCell[], added: PlanCell): void {
  const held = added.offset === undefined ? undefined : cells.findLast(({ offset }) => offset === added.offset);
  const isNumber = ({ text }: PlanCell): boolean => /^[\d.,]+ ?(km|k|mi|miles)?$/i.test(text);
  if (!held || held.length !== undefined) cells.push(added);
  else if (isNumber(added) !== isNumber(held)) {
    const [length, words] = isNumber(added) ? [added, held] : [held, added];
    const unit = /\p{L}/u.test(length.text) ? "" : (length.unit ?? "");
    Object.assign(held, { ...words, length: `${length.text}${unit}` });
  } else if (/\d/.test(held.text) && /\d/.test(added.text)) cells.push(added);
  else if (/\d/.test(added.text)) Object.assign(held, { ...added, label: held.text });
  else held.note = held.note ? `${held.note}; ${added.text}` : added.text;
}

export function weekRows(section: Section, key: string): Entries {
  const { headers, days, rows } = section;
  const columns = days ? [...days.offsets.keys()] : columnsWith(section, "long", "workout", "sport");
  const [week, date] = [weekColumnOf(section), dateColumnOf(section)];
  const total = totalColumnOf(section, columns, week);
  const read: Entries = { entries: [], used: [...columns, week ?? -1, date ?? -1, total ?? -1], unread: [] };
  const textAt = ({ cells }: Row, column = -1): TableText | undefined =>
    cells[column]?.text ? { ...cells[column], unit: unitIn(headers[column] ?? "") } : undefined;
  const labelOf = (column: number): string | undefined => {
    const header = (headers[column] ?? "")
      .replace(/\(.*|\b(km|mi|miles|distance)\b/gi, "")
      .replaceAll("_", " ")
      .trim();
    return section.roles[column] === "long" ? "Long run" : PLAIN_HEADER.test(header) ? undefined : header;
  };

  for (const [at, row] of rows.entries()) {
    if (isSummary(row)) continue;
    const own = columns.flatMap((column): PlanCell[] => {
      const cell = textAt(row, column);
      return cell ? [{ ...cell, ...(days ? { offset: days.offsets.get(column) } : { label: labelOf(column) }) }] : [];
    });
    const isDateRow = days && own.length > 2 && own.every(({ text }) => isDate(text));
    const label = textAt(row, week)?.text ?? "";
    const dated = textAt(row, date) ?? (isDateRow ? own[0] : undefined);
    const number = weekNumberOf(label) ?? (week === undefined && date === undefined ? row.underWeek : undefined);
    const last = read.entries.at(-1);
    const isUnlabelled = week === undefined && date === undefined && number === undefined && !last?.date;
    const awaitsNumber = last?.date && last.cells.length === 0 && last.number === undefined && !dated;
    const isNew =
      number === undefined
        ? (dated && /\d/.test(dated.text)) ||
          UNNUMBERED_WEEK.test(label || (dated?.text ?? "")) ||
          (isUnlabelled && own.length > 1)
        : number !== last?.number && !awaitsNumber;
    const goesOn =
      last && (number !== undefined || [label, dated?.text].every((text) => !text || SECOND_LINE.test(text)));
    const isRecord = filled(row.cells).some(({ text }) => /^(actual|done|completed|notes?)$/i.test(text));
    if (isRecord && !isNew) continue;
    if (!isNew && !goesOn) {
      const [first] = filled(row.cells);
      // A lone cell with no figure is a heading, such as a phase.
      if (first && (own.length > 1 || own.some(({ text }) => /\d/.test(text))))
        read.unread.push({ ...first, why: "It is no week's number or date, so its row is left out." });
      continue;
    }
    const entry: Entry = isNew || !last ? { weekKey: `${key}/${at}`, date: dated, cells: [] } : last;
    if (entry !== last) read.entries.push(entry);
    entry.number ??= number;
    entry.total ??= textAt(row, total);
    if (!isDateRow) for (const cell of own) join(entry.cells, cell);
  }
  return read;
}
