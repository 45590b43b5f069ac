import { addDays, type Day, type DayRange, eachDay, earlier, later } from "../../../src/domain/calendar.ts";
import { answerTo, ifGone, type Line } from "./requests.ts";
import { BOOKING, type CalendarItem, MONTH } from "./shapes.ts";

/** How far to look for a workout that the athlete may have moved. */
const NEARBY_DAYS = 28;

/** One place of one workout on the calendar. A workout can have any number. */
export interface Booking {
  id: string;
  date: Day;
}

export function spanOf(first: Day, second: Day = first): DayRange {
  return { from: earlier(first, second), to: later(first, second) };
}

export function around({ from, to }: DayRange): DayRange {
  return { from: addDays(from, -NEARBY_DAYS), to: addDays(to, NEARBY_DAYS) };
}

/** The workouts and events of every month that these days touch. Each month is asked for once. */
export function calendarReader(line: Line): (days: DayRange) => Promise<CalendarItem[]> {
  const months = new Map<string, CalendarItem[]>();
  return async (days) => {
    for (const month of new Set(eachDay(days).map((day) => day.slice(0, 7)))) {
      if (months.has(month)) continue;
      // January is month 0.
      const path = `/calendar-service/year/${month.slice(0, 4)}/month/${Number(month.slice(5)) - 1}`;
      const { calendarItems } = await answerTo(line, { method: "GET", path }, MONTH);
      // A month's page may hold days of its neighbours.
      months.set(
        month,
        calendarItems.flatMap((item) => (item?.date.startsWith(month) ? item : [])),
      );
    }
    return [...months.values()].flat();
  };
}

export function bookingsIn(items: readonly CalendarItem[], workoutId: string): Booking[] {
  return items.flatMap(({ id, itemType, date, workoutId: its }) =>
    id && itemType === "workout" && its === workoutId ? { id, date } : [],
  );
}

function schedulePath(id: string): string {
  return `/workout-service/schedule/${id}`;
}

/** A listing can lag a write, and reading by id does not. */
export async function confirmed(line: Line, { id, date }: Booking): Promise<Booking | undefined> {
  const held = await answerTo(line, { method: "GET", path: schedulePath(id) }, BOOKING).catch(ifGone);
  return held && { id, date: held.calendarDate ?? date };
}

export async function confirmedBookings(line: Line, workoutId: string, days: DayRange): Promise<Booking[]> {
  const bookings: Booking[] = [];
  for (const listed of bookingsIn(await calendarReader(line)(days), workoutId)) {
    const booking = await confirmed(line, listed);
    if (booking) bookings.push(booking);
  }
  return bookings;
}

/** Every call adds one more. */
export async function book(line: Line, workoutId: string, date: Day): Promise<Booking> {
  const made = await answerTo(line, { method: "POST", path: schedulePath(workoutId), body: { date } }, BOOKING);
  return { id: made.workoutScheduleId, date };
}

export async function unbook({ api, ask }: Line, bookings: readonly Booking[]): Promise<void> {
  for (const { id } of bookings) await api.send({ method: "DELETE", path: schedulePath(id) }, ask).catch(ifGone);
}
