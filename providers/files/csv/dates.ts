import { isDay } from "../../../src/domain/calendar.ts";
import { HOUR_S } from "../../../src/domain/units.ts";

export type DateOrder = "day-first" | "month-first";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const DATE_AND_TIME = /^(.+?)(?:T|,?\s+)(\d\d?):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?\s*(?:([ap])\.?m\.?)?$/i;
/** Dates with dots always start with the day. With slashes or hyphens it depends on the country. */
const EITHER_ORDER = /^(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)\b/;
/** A spreadsheet's own count of days since 1899-12-30, with the time of day as a fraction. */
const SERIAL_DATE = /^[3-6]\d{4}[.,]\d+$/;

/** Which of day and month comes first, or undefined when it matters and the column does not show it. */
export function dateOrderOf(cells: readonly string[]): DateOrder | undefined {
  const pairs = cells.flatMap((cell) => {
    const match = EITHER_ORDER.exec(cell);
    return match ? [{ first: Number(match[1]), second: Number(match[2]) }] : [];
  });
  if (pairs.every(({ first, second }) => first === second)) return "day-first";
  const dayFirst = pairs.some(({ first, second }) => first > 12 && second <= 12);
  const monthFirst = pairs.some(({ first, second }) => second > 12 && first <= 12);
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? "day-first" : "month-first";
}

/** A date and time of day as `YYYY-MM-DDTHH:MM:SS`, or undefined when it is not a real one. */
export function parseWallClock(cell: string, order: DateOrder): string | undefined {
  if (SERIAL_DATE.test(cell)) return wallClockOfSerial(Number(cell.replace(",", ".")));
  const [, date = "", hours, minutes, seconds = "00", half] = DATE_AND_TIME.exec(cell) ?? [];
  const day = dayParts(date, order)?.map(twoDigits).join("-");
  if (day === undefined || !isDay(day) || Number(hours) > (half ? 12 : 23)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  return `${day}T${twoDigits(hour)}:${minutes}:${seconds}`;
}

function wallClockOfSerial(days: number): string {
  return new Date(Date.UTC(1899, 11, 30) + Math.round(days * 24 * HOUR_S) * 1000).toISOString().slice(0, 19);
}

function dayParts(date: string, order: DateOrder): [year: number, month: number, day: number] | undefined {
  const [a = "", b = "", c = "", ...rest] = date.split(/[\s,./-]+/).filter(Boolean);
  if (rest.length > 0) return undefined;
  if (/^\d{4}$/.test(a)) return [Number(a), monthNumber(b), Number(c)];
  if (!/^(\d\d){1,2}$/.test(c)) return undefined;
  const year = Number(c) + (c.length === 2 ? 2000 : 0);
  const monthFirst = /^[a-z]/i.test(a) || (order === "month-first" && EITHER_ORDER.test(date));
  return monthFirst ? [year, monthNumber(a), Number(b)] : [year, monthNumber(b), Number(a)];
}

function monthNumber(text: string): number {
  return Number(text) || MONTHS.indexOf(text.slice(0, 3).toLowerCase()) + 1;
}

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}
