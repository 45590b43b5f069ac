import { weekStartOf } from "../../domain/athlete/athlete.ts";
import { addDays, byDate, daysBetween, isWithin, startOfWeek, weekFrom } from "../../domain/measures/calendar.ts";
import type { BlockAims } from "./aims.ts";
import type { DatedOuting } from "./calendar-week.ts";
import type { TimePlanner } from "./state.ts";
import { MOST_A_DAY, timeOn } from "./state.ts";

/** The second day before the race is for rest and travel, and the last for a few brisk minutes, where the calendar allows. */
export function withOpeners(dated: readonly DatedOuting[], { race }: BlockAims, planner: TimePlanner): DatedOuting[] {
  if (!race) return [...dated];
  const [eve, restDay] = [addDays(race.date, -1), addDays(race.date, -2)];
  if (!dated.some(({ date }) => Math.abs(daysBetween(date, eve)) <= 1)) return [...dated];
  const week = weekFrom(startOfWeek(dated[0]?.date ?? eve, weekStartOf(planner.situation.athlete)));
  if (!isWithin(eve, week)) return [...dated];
  const onEve = dated.filter(({ date }) => date === eve);
  const moved: DatedOuting[] = [];
  for (const one of dated.filter(({ date }) => date === restDay || date === race.date)) {
    const isFree =
      onEve.filter(({ role }) => role !== "brick").length < MOST_A_DAY && onEve.every(({ aim }) => aim !== one.aim);
    if (!isFree || one.needsDayBetween || timeOn(eve, one.aim.sport, planner) === 0) continue;
    onEve.push({ ...one, date: eve });
    moved.push(one);
  }
  const isResting = (one: DatedOuting): boolean => one.date === restDay && onEve.length > 0;
  const others = dated.filter((one) => one.date !== eve && !moved.includes(one) && !isResting(one));
  return [...others, ...onEve].toSorted(byDate);
}
