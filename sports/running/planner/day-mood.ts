import { type Day, daysBetween } from "../../../src/domain/calendar.ts";
import type { Race } from "../../../src/domain/goal.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { isHalfOrLonger, isMarathonLength } from "../allowances.ts";
import { returnOn } from "../history/returns.ts";
import { qualityBanOn } from "../quality-ban.ts";
import { DAYS_BEFORE_A_LONG_RUN, goalRaces, recoveryOn, restDaysAfter, taperDays } from "../race-calendar.ts";
import type { TemplateId } from "../workouts/library.ts";
import type { Planner } from "./planner.ts";

/** How the races around a day change what an ordinary week would put on it. Tapers go by days, so a race can fall on any weekday. */
export interface DayMood {
  /** The share of its ordinary size; 0 for rest. */
  share: number;
  allowsLong: boolean;
  allowsQuality: boolean;
  mostM: number;
  template?: TemplateId;
  /** Set in the last six days before a goal race. */
  raceWeekOf?: Race;
}

const ORDINARY: DayMood = { share: 1, allowsLong: true, allowsQuality: true, mostM: Infinity };
const REST: DayMood = { ...ORDINARY, share: 0 };
const LONGEST_AFTER_A_MARATHON_M = 14 * KM_M;
const SHORT_RACE_LAST_LONG_SHARE = 0.85;

function afterRace(day: Day, { log, rules, races }: Planner): DayMood {
  const recovery = recoveryOn(day, log, rules);
  const rule = rules["race-recovery"];
  const isAfterSeason = day > (races.at(-1)?.date ?? day);
  const allowsQuality =
    !isAfterSeason && !goalRaces(races).some(({ date }) => date < day && daysBetween(date, day) < 7);
  if (!recovery) return { ...ORDINARY, allowsQuality, share: isAfterSeason ? rule.volume_share : 1 };
  const { daysAfter, race } = recovery;
  if (daysAfter <= restDaysAfter(race.distanceM, rules)) return REST;
  const isFirstMarathonWeek = isMarathonLength(race.distanceM) && daysAfter <= 7;
  return {
    ...ORDINARY,
    share: isFirstMarathonWeek ? rule.marathon_volume_share : rule.volume_share,
    mostM: isMarathonLength(race.distanceM) ? LONGEST_AFTER_A_MARATHON_M : Infinity,
    allowsLong: daysAfter >= DAYS_BEFORE_A_LONG_RUN && !isFirstMarathonWeek,
    template: daysAfter <= 4 || isFirstMarathonWeek ? "recovery" : undefined,
  };
}

function taperShare(daysOut: number, raceM: number, { rules }: Planner): number {
  const rule = rules["taper-volume"];
  if (daysOut > taperDays(raceM)) return daysOut <= 8 ? SHORT_RACE_LAST_LONG_SHARE : 1;
  if (daysOut >= 14) return rule.marathon_third_week_share;
  return isMarathonLength(raceM) ? rule.marathon_second_week_share : rule.half_second_week_share;
}

function beforeRace(day: Day, race: Race, planner: Planner): DayMood {
  const { rules, races } = planner;
  const daysOut = daysBetween(day, race.date);
  const quiet = daysOut <= rules["last-days"].quiet_days && {
    mostM: rules["last-days"].quiet_aim_km * KM_M,
    template: "shakeout" as const,
  };
  if (goalRaces(races).includes(race)) {
    if (daysOut > 6) return { ...ORDINARY, share: taperShare(daysOut, race.distanceM, planner) };
    return { ...ORDINARY, allowsLong: false, mostM: rules["last-days"].limit_km * KM_M, raceWeekOf: race, ...quiet };
  }
  const rule = rules["tune-up-race"];
  const easesOff = race.priority !== "C" || isHalfOrLonger(race.distanceM);
  if (daysOut > (easesOff ? rule.ease_off_days : rules["last-days"].quiet_days)) return ORDINARY;
  return { ...ORDINARY, share: rule.ease_off_share, allowsLong: false, allowsQuality: daysOut > 3, ...quiet };
}

export function moodOn(day: Day, planner: Planner): DayMood {
  if (planner.races.some(({ date }) => date === day)) return REST;
  const moods = [
    afterRace(day, planner),
    ...planner.races.filter(({ date }) => date > day).map((race) => beforeRace(day, race, planner)),
  ];
  return {
    share: Math.min(...moods.map(({ share }) => share)),
    allowsLong: moods.every(({ allowsLong }) => allowsLong),
    allowsQuality: moods.every(({ allowsQuality }) => allowsQuality) && !qualityBanOn(day, planner),
    mostM: Math.min(...moods.map(({ mostM }) => mostM)),
    template:
      moods.find(({ template }) => template)?.template ?? (returnOn(day, planner.returns) ? "return" : undefined),
    raceWeekOf: moods.find(({ raceWeekOf }) => raceWeekOf)?.raceWeekOf,
  };
}
