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

/** RFC 5545, 3.1: 75 octets a line, one of which may be the space that continues it. */
const LINE_OCTETS = 74;

/** The library's own folding makes an encoder for each character, which is most of the time that a year's plan takes. */
function folded(line: string): string {
  const octets = Buffer.from(line);
  const parts: string[] = [];
  for (let from = 0, to = 0; from < octets.length; from = to) {
    to = from + LINE_OCTETS;
    const isInsideCharacter = (): boolean => ((octets[to] ?? 0) & 0xc0) === 0x80;
    while (isInsideCharacter()) to--;
    parts.push(octets.toString("utf8", from, to));
  }
  return parts.join("\r\n ");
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
  const calendar = ical({ name: "Stridebook", prodId: product });
  const frame = calendar.toString();
  const body = events.map((event) => calendar.createEvent(event).toString()).join("");
  return `${frame.replace(/END:VCALENDAR$/, (end) => body.split("\r\n").map(folded).join("\r\n") + end)}\r\n`;
}
