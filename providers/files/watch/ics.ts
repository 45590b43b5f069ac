import ical, { ICalEventTransparency } from "ical-generator";
import { addDays, byDate } from "../../../src/domain/calendar.ts";
import { onOneLine } from "../../../src/domain/device-words.ts";
import type { WatchWorkout } from "../../../src/domain/watch-workout.ts";
import { inWords } from "./workout-file.ts";

const PRODUCT = "//Stridebook//Workouts//EN";

export function isOurCalendar(bytes: Buffer): boolean {
  return bytes.includes(`\nPRODID:-${PRODUCT}`);
}

/** The same workouts always give the same bytes, so that a synced folder sees a change only when there is one. */
export function calendarOf(workouts: readonly WatchWorkout[]): string {
  const events = workouts
    .toSorted((a, b) => byDate(a, b) || (a.key < b.key ? -1 : 1))
    .map((workout) => ({
      id: workout.key,
      allDay: true,
      start: new Date(workout.date),
      end: new Date(addDays(workout.date, 1)),
      stamp: new Date(workout.date),
      summary: onOneLine(workout.name),
      description: inWords(workout),
      // A workout does not make the whole day busy.
      transparency: ICalEventTransparency.TRANSPARENT,
    }));
  return `${ical({ name: "Stridebook", prodId: PRODUCT, events }).toString()}\r\n`;
}
