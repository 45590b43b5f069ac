import ical, { ICalEventTransparency } from "ical-generator";
import { addDays, byDate, type Day } from "./calendar.ts";
import { onOneLine, printable } from "./device-words.ts";

export interface DayEvent {
  /** The same for as long as the event exists, wherever it moves. */
  id: string;
  date: Day;
  title: string;
  description: string;
}

/** Tells a calendar application that an event it already holds has changed. */
export interface Revision {
  sequence: number;
  stamp: Date;
}

/** The same events always give the same bytes, so that a synced folder sees a change only when there is one. */
export function allDayCalendar(product: string, days: readonly DayEvent[], revision?: Revision): string {
  const events = days
    .toSorted((a, b) => byDate(a, b) || (a.id < b.id ? -1 : 1))
    .map(({ id, date, title, description }) => ({
      id,
      allDay: true,
      start: new Date(date),
      end: new Date(addDays(date, 1)),
      stamp: new Date(date),
      ...revision,
      summary: onOneLine(title),
      description: printable(description),
      // A workout does not make the whole day busy.
      transparency: ICalEventTransparency.TRANSPARENT,
    }));
  return `${ical({ name: "Stridebook", prodId: product, events }).toString()}\r\n`;
}
