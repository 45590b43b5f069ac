import type { Weekday } from "../../../src/domain/measures/calendar.ts";
import type { PlanCell, TableText, UnreadCell } from "../../../src/domain/ports/plan-table.ts";
import { type DayColumns, dayColumnsOf, type Role, roleOf, weekNumberOf } from "./headers.ts";
import type { Cell, Rows } from "./sheets.ts";

export interface Row {
  cells: readonly Cell[];
  /** From a line such as "Week 3" above it. */
  underWeek?: number;
}

/** A header and the rows under it. A sheet may have one for each phase, or for each week. */
export interface Section {
  headers: string[];
  roles: (Role | undefined)[];
  days?: DayColumns;
  rows: Row[];
}

/** What one row says, before the weeks are counted and the dates read. */
export interface Entry {
  /** Equal for entries of one week. Absent for a dated day, whose date tells its week. */
  weekKey?: string;
  number?: number;
  date?: Cell;
  /** True when the date is the entry's own day, and not just one in its week. */
  isDay?: boolean;
  weekday?: Weekday;
  total?: TableText;
  cells: PlanCell[];
}

/** What a shape makes of a section. */
export interface Entries {
  entries: Entry[];
  /** The columns that it read. */
  used: number[];
  unread: UnreadCell[];
}

const WHEN: readonly (Role | undefined)[] = ["week", "date", "day"];
const WHAT: readonly (Role | undefined)[] = ["workout", "sport", "type", "long", "distance", "duration"];

export function filled(cells: readonly Cell[]): Cell[] {
  return cells.filter(({ text }) => text !== "");
}

export function columnsWith({ roles, days }: Section, ...wanted: Role[]): number[] {
  return roles.flatMap((role, column) => (role && wanted.includes(role) && !days?.offsets.has(column) ? column : []));
}

export function textsIn({ rows }: Section, column: number | undefined): string[] {
  return rows.map(({ cells }) => cells[column ?? -1]?.text ?? "").filter(Boolean);
}

export function mostAre(texts: readonly string[], test: (text: string) => boolean): boolean {
  return texts.filter(test).length * 2 > texts.length;
}

export function isSummary({ cells }: Row): boolean {
  const label = filled(cells)[0]?.text ?? "";
  return /^((grand|week(ly)?|week \d+) )?(totals?|sum|average|avg|mean)\b|^(合計|合计|总计|總計|합계)/i.test(label);
}

/** The sections of a sheet, and the lines that are in none: titles, phases and legends. */
export function sectionsOf(rows: Rows): { sections: Section[]; lines: string[] } {
  const [sections, lines]: [Section[], string[]] = [[], []];
  let underWeek: number | undefined;
  for (const cells of rows) {
    const headers = cells.map(({ text }) => text);
    const [first, second] = filled(cells);
    const roles = headers.map(roleOf);
    const days = second && dayColumnsOf(headers);
    if (days || (roles.some((role) => WHEN.includes(role)) && roles.some((role) => WHAT.includes(role)))) {
      underWeek = weekNumberOf(first?.text ?? "", true) ?? underWeek;
      sections.push({ headers, roles, days, rows: [] });
    } else if (second && sections.length > 0) sections.at(-1)?.rows.push({ cells, underWeek });
    else if (first) {
      underWeek = weekNumberOf(first.text, true) ?? underWeek;
      const section = sections.at(-1);
      // A week of rest has nothing but its number or date, and a second workout nothing but its text.
      if (section && cells.length > 1 && /\d/.test(first.text)) section.rows.push({ cells, underWeek });
      else lines.push(headers.join(" "));
    }
  }
  return { sections: sections.filter(({ rows }) => rows.length > 0), lines };
}
