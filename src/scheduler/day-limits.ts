import { goalRaces, type Race } from "../domain/athlete/goal.ts";
import { restrictionsOn } from "../domain/athlete/health/restriction.ts";
import { type Day, daysBetween } from "../domain/measures/calendar.ts";
import { RACE_WEEK_DAYS } from "../domain/plan/season-rules.ts";
import type { DayLimits } from "../domain/ports/schedule.ts";
import type { Recovering } from "./season.ts";
import { type Calendar, recoveryOn } from "./season.ts";

// Tapers and recovery go by days, not weeks, so a race can fall on any weekday.

const ORDINARY: DayLimits = { share: 1, allowsLong: true, allowsQuality: true, isQuiet: false };
const REST: DayLimits = { ...ORDINARY, share: 0 };
/** Before a race that is not the goal, the last hard workout is more than this many days out. After any race, a long one waits as long. */
const FRESH_DAYS = 3;

function afterRace(day: Day, planners: readonly Recovering[], { races, demandsOf }: Calendar): DayLimits {
  const recovery = recoveryOn(day, planners);
  const last = races.at(-1);
  if (!recovery) {
    if (last && day > last.date)
      return { ...ORDINARY, allowsQuality: false, share: demandsOf(last).recoveryShare(Infinity) };
    return {
      ...ORDINARY,
      allowsQuality: !goalRaces(races).some(({ date }) => date < day && daysBetween(date, day) < 7),
    };
  }
  const { demands } = recovery;
  const daysAfter = daysBetween(recovery.date, day);
  if (daysAfter <= demands.restDaysAfter) return REST;
  return {
    ...ORDINARY,
    share: demands.recoveryShare(daysAfter),
    allowsLong: daysAfter >= demands.daysBeforeLongWorkout,
    allowsQuality: false,
  };
}

function beforeRace(day: Day, race: Race, { races, demandsOf }: Calendar): DayLimits {
  const { isLong, quietDays, easeOff, taperShare } = demandsOf(race);
  const daysOut = daysBetween(day, race.date);
  const isQuiet = daysOut <= quietDays;
  if (goalRaces(races).includes(race)) {
    if (daysOut > RACE_WEEK_DAYS) return { ...ORDINARY, share: taperShare(daysOut) };
    return { ...ORDINARY, allowsLong: false, allowsQuality: !isQuiet, isQuiet, raceWeekOf: race };
  }
  const easesOff = race.priority !== "C" || isLong;
  if (daysOut > (easesOff ? easeOff.days : quietDays)) return ORDINARY;
  return { share: easeOff.share, allowsLong: false, allowsQuality: daysOut > FRESH_DAYS && !isQuiet, isQuiet };
}

export function limitsOn(day: Day, planners: readonly Recovering[], calendar: Calendar): DayLimits {
  if (calendar.races.some(({ date }) => date === day)) return REST;
  const isJustAfterRace = calendar.races.some(({ date }) => date < day && daysBetween(date, day) < FRESH_DAYS);
  const all = [
    afterRace(day, planners, calendar),
    ...calendar.races.filter(({ date }) => date > day).map((race) => beforeRace(day, race, calendar)),
  ];
  return {
    share: Math.min(...all.map(({ share }) => share)),
    allowsLong: all.every(({ allowsLong }) => allowsLong) && !isJustAfterRace,
    allowsQuality:
      all.every(({ allowsQuality }) => allowsQuality) &&
      !restrictionsOn(day, calendar.restrictions).some(({ easyOnly, allSports }) => easyOnly && allSports),
    isQuiet: all.some(({ isQuiet }) => isQuiet),
    raceWeekOf: all.find(({ raceWeekOf }) => raceWeekOf)?.raceWeekOf,
  };
}
