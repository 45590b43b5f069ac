import type { SportName } from "../activity/activity.ts";
import { type Day, weekdayOf } from "../measures/calendar.ts";
import { MINUTE_S } from "../measures/units.ts";
import type { Situation } from "../situation.ts";
import type { Athlete } from "./athlete.ts";
import { allowedS, type Restriction, restrictionsFor, restrictionsOn } from "./health/restriction.ts";
import { restrictionsOf } from "./health/restrictions-of.ts";
import { DEFAULT_SPORT } from "./trained-sports.ts";

/** A sport's time on that day in a normal week: 0 when there is none, and Infinity when there is no cap. */
export function standingS(day: Day, { availability }: Athlete, sport: SportName = DEFAULT_SPORT): number {
  if (!availability) return Infinity;
  const entry = availability.find((available) => available.day === weekdayOf(day));
  return entry && (entry.sports?.includes(sport) ?? true) ? (entry.maxTimeS ?? Infinity) : 0;
}

/** As `standingS`, but an absence that lists its own days overrides the normal week. */
export function calendarS(
  day: Day,
  athlete: Athlete,
  restrictions: readonly Restriction[],
  sport: SportName = DEFAULT_SPORT,
): number {
  const exception = restrictionsFor(sport, restrictionsOn(day, restrictions)).findLast(
    ({ days }) => days !== undefined,
  );
  return exception ? allowedS(day, exception) : standingS(day, athlete, sport);
}

/** A sport's time after all absences and health restrictions. */
export function availableS(
  day: Day,
  athlete: Athlete,
  restrictions: readonly Restriction[],
  sport: SportName = DEFAULT_SPORT,
): number {
  const limitsS = restrictionsFor(sport, restrictionsOn(day, restrictions)).map((one) => allowedS(day, one));
  return Math.min(calendarS(day, athlete, restrictions, sport), ...limitsS);
}

/** The running time available today. */
function availableTodayS(situation: Situation): number {
  return availableS(situation.today, situation.athlete, restrictionsOf(situation.plan?.absences, situation));
}

/** The minutes to quote in advice: the rule's, or today's cap if that is lower and not zero. */
export function minutesToday(mostMin: number, situation: Situation): number {
  return Math.min(mostMin, Math.floor(availableTodayS(situation) / MINUTE_S) || mostMin);
}
