import { WEEKDAYS, type Weekday } from "../../../src/domain/measures/calendar.ts";
import { maxBy } from "../../../src/domain/measures/numbers.ts";
import type { PlanCell } from "../../../src/domain/ports/plan-table.ts";
import { unitIn, weekdaysIn, weekNumberOf } from "./headers.ts";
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
import { dateColumnOf, weekColumnOf } from "./week-rows.ts";

// A row a day: dated, or by week and day.

const LONGEST_LABEL = 40;
const DAY_NUMBER = /^(?:day|jour|d)? ?(\d{1,3})$/i;

/** A figure with its column's unit. "1:30" under a duration is hours, since no run lasts 90 seconds. */
function lengthOf(text: string, header: string, isTime: boolean): string | undefined {
  if (text === "" || /^[0:.,]+$/.test(text)) return undefined;
  if (isTime && /^[0-5]:\d\d$/.test(text)) return `${text}:00`;
  if (!/^\d[\d.,]*( ?[-–] ?[\d.,]+)?$/.test(text)) return text;
  if (isTime)
    return `${text}${/\b(hours?|hrs?|h)\b/i.test(header) ? "h" : /\b(s|secs?|seconds)\b/i.test(header) ? "s" : "min"}`;
  return `${text}${unitIn(header) ?? (/\(m\)|[ _]m$|met(er|re)s/i.test(header) ? " metres" : "")}`;
}

function workoutOf({ cells }: Row, section: Section): PlanCell | undefined {
  const at = (columns: readonly number[]) => filled(columns.flatMap((column) => cells[column] ?? []));
  const words = at([...columnsWith(section, "type"), ...columnsWith(section, "workout", "long")]).filter(
    ({ text }, _, all) => all.length === 1 || !/^(run(ning)?|\d)$/i.test(text),
  );
  const lengths = [...columnsWith(section, "distance"), ...columnsWith(section, "duration")].flatMap((column) => {
    const [cell, isTime] = [cells[column], section.roles[column] === "duration"];
    const text = lengthOf(cell?.text ?? "", section.headers[column] ?? "", isTime);
    return cell && text ? { ...cell, text } : [];
  });
  const label = words.find(({ text }) => !/\d/.test(text) && text.length <= LONGEST_LABEL);
  const detail = maxBy(
    words.filter(({ text }) => /\d/.test(text)),
    ({ text }) => text.length,
  );
  const main = detail ?? label ?? lengths[0] ?? words[0];
  if (!main) return undefined;
  const notes = [...words, ...lengths.slice(1), ...at(columnsWith(section, "pace", "note"))].filter(
    (one) => one !== main && one !== label,
  );
  return {
    ...main,
    label: main === label ? undefined : label?.text,
    length: main === lengths[0] ? undefined : lengths[0]?.text,
    note: notes.map(({ text }) => text).join("; ") || undefined,
  };
}

const OFF_THE_BIKE = /\bbrick\b|off[ -](the[ -])?bike|\botb\b/i;

/** The cells under "Swim" and "Bike", and the day's other workout. A run that says so follows the ride as a brick. */
function withOtherSports(run: PlanCell | undefined, { cells }: Row, section: Section): PlanCell[] {
  const others = columnsWith(section, "sport").flatMap((column): PlanCell[] => {
    const [cell, header = ""] = [cells[column], section.headers[column]];
    const isTime =
      /\b(time|duration|mins?|minutes|hours?|hrs?|h)\b/i.test(header) || /^[0-5]:\d\d$/.test(cell?.text ?? "");
    const text = lengthOf(cell?.text ?? "", header, isTime);
    const label = /^(?:long )?\p{L}+/iu.exec(header)?.[0];
    return cell && text ? [{ ...cell, text, label }] : [];
  });
  const ride = others.at(-1);
  if (!run || !ride || !OFF_THE_BIKE.test(run.text)) return run ? [...others, run] : others;
  const text = `Brick: ${ride.label}: ${ride.text} + Run: ${run.text.replace(/\(?\bbrick\b\)?/i, "")}`;
  return others.with(-1, { ...ride, text, label: undefined, note: run.note });
}

/** "Ma" and "Do" are different days in different languages. The day after the one before is the likeliest. */
function weekdayAfter(text: string, before: Weekday | undefined): Weekday | undefined {
  const from = before ? WEEKDAYS.indexOf(before) + 1 : 0;
  return maxBy(weekdaysIn(text, true), (day) => -((WEEKDAYS.indexOf(day) - from + 7) % 7));
}

export function dayRows(section: Section): Entries {
  const [week, date] = [weekColumnOf(section), dateColumnOf(section)];
  const day = columnsWith(section, "day", "date").find(
    (column) =>
      column !== date &&
      mostAre(textsIn(section, column), (text) => weekdaysIn(text, true).length > 0 || DAY_NUMBER.test(text)),
  );
  const [total] = columnsWith(section, "total");
  const content = columnsWith(section, "type", "workout", "sport", "long", "distance", "duration", "pace", "note");
  const read: Entries = { entries: [], used: [...content, week ?? -1, date ?? -1, day ?? -1, total ?? -1], unread: [] };
  // Beside a weekday, a date that repeats is the week's.
  const isWeekDate = day !== undefined && /week|w\/c|semaine/i.test(section.headers[date ?? -1] ?? "");
  let offset: number | undefined;

  for (const row of section.rows) {
    const [weekCell, dateCell, dayCell, totalCell] = [week, date, day, total].map((column) =>
      row.cells[column ?? -1]?.text ? row.cells[column ?? -1] : undefined,
    );
    const last = read.entries.at(-1);
    const cell = workoutOf(row, section);
    if (isSummary(row) || isSummary({ cells: [dayCell, cell].flatMap((one) => one ?? []) })) continue;
    if (weekNumberOf(dateCell?.text ?? dayCell?.text ?? "", true) !== undefined && !cell) continue;
    const dayNumber = Number(DAY_NUMBER.exec(dayCell?.text ?? "")?.[1]);
    const weekday = dayCell ? weekdayAfter(dayCell.text, last?.weekday) : dateCell ? undefined : last?.weekday;
    if (dayCell && !weekday && !(dayNumber > 0) && (date === undefined || isWeekDate)) {
      if (cell || /\d/.test(dayCell.text))
        read.unread.push({ ...dayCell, why: "It is no day of the week, so its row is left out." });
      continue;
    }
    if (dayCell) offset = dayNumber > 0 ? (dayNumber - 1) % 7 : undefined;
    const counted =
      week === undefined && row.underWeek === undefined && dayNumber > 0 ? Math.ceil(dayNumber / 7) : undefined;
    const stated = weekCell ? weekNumberOf(weekCell.text) : week === undefined ? (row.underWeek ?? counted) : undefined;
    const entry: Entry = {
      weekKey: weekCell?.text ?? stated?.toString() ?? (isWeekDate ? dateCell?.text : undefined) ?? last?.weekKey,
      number: stated ?? (weekCell ? undefined : last?.number),
      date: dateCell ?? last?.date,
      isDay: !isWeekDate,
      weekday,
      total: totalCell && { ...totalCell, unit: unitIn(section.headers[total ?? -1] ?? "") },
      cells: withOtherSports(cell, row, section).map((one) => ({ ...one, offset })),
    };
    read.entries.push(entry);
  }
  return read;
}
