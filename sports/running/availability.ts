import type { Athlete } from "../../src/domain/athlete.ts";
import { type Day, weekdayOf } from "../../src/domain/calendar.ts";
import { allowedS, type Restriction, restrictionsOn } from "../../src/domain/restriction.ts";

/** The time that an ordinary week has for running on a day: 0 when there is none, and Infinity when there is no cap. */
export function standingS(day: Day, { availability }: Athlete): number {
  if (!availability) return Infinity;
  const entry = availability.find((available) => available.day === weekdayOf(day));
  return entry ? (entry.maxTimeS ?? Infinity) : 0;
}

/** The same, where an absence that names its own days takes the place of the ordinary week. */
export function calendarS(day: Day, athlete: Athlete, restrictions: readonly Restriction[]): number {
  const exception = restrictionsOn(day, restrictions).findLast(({ days }) => days !== undefined);
  return exception ? allowedS(day, exception) : standingS(day, athlete);
}

/** What is left once every absence and health issue has had its say. */
export function availableS(day: Day, athlete: Athlete, restrictions: readonly Restriction[]): number {
  const limitsS = restrictionsOn(day, restrictions).map((restriction) => allowedS(day, restriction));
  return Math.min(calendarS(day, athlete, restrictions), ...limitsS);
}
