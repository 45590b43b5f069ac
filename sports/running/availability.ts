import { type Day, weekdayOf } from "../../src/domain/calendar.ts";
import type { Situation } from "../../src/domain/situation.ts";

/** The time that the athlete has for running on a day: 0 when they have none, and Infinity when there is no cap. */
export function availableS(day: Day, { athlete }: Situation): number {
  if (!athlete.availability) return Infinity;
  const entry = athlete.availability.find((available) => available.day === weekdayOf(day));
  return entry ? (entry.maxTimeS ?? Infinity) : 0;
}
