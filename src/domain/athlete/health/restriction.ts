import type { Message } from "../../../text/message.ts";
import type { SportName } from "../../activity/activity.ts";
import { type Day, type DayRange, isWithin, type Weekday, weekdayOf } from "../../measures/calendar.ts";
import { maxBy } from "../../measures/numbers.ts";
import { DEFAULT_SPORT } from "../trained-sports.ts";

/** What an absence or a health issue means for training. Its limits are on running; `restrictionsFor` gives another sport's. */
export interface Restriction extends DayRange {
  rule: string;
  /** The reason, worded to follow "a run, but …". */
  why: Message;
  severity: "limit" | "stop";
  /** 0 for no running. */
  maxTimeS?: number;
  days?: Weekday[];
  easyOnly?: boolean;
  noGrowth?: boolean;
  runWalkOnly?: boolean;
  /** With `runWalkOnly`, the longest stretch without a walk, when it is not the usual one. */
  longestBoutS?: number;
  /** No run on the day after a run. */
  alternateDays?: boolean;
  noHills?: boolean;
  /** No work faster than threshold, and no test. Strides are allowed. */
  noIntervals?: boolean;
  /** The most running in any week that it touches, without races. Read it through `weekCapIn`. */
  mostWeekM?: number;
  /** Nothing at all, in any sport. */
  allSports?: boolean;
  /** In pregnancy and after it: no race is trained for, no lifting is planned, and other sports stay easy. */
  isMaternity?: boolean;
  /** After an illness the return is gradual, however short the break. */
  isIllness?: boolean;
  /** The athlete is well, so the way back is no longer than the break. */
  isTrip?: boolean;
  crossTraining?: SportName;
  /** Races stay in the plan, since the athlete may be travelling to one. */
  sparesRaces?: boolean;
  /** Its end is a guess. */
  isOpenEnded?: boolean;
  /** Where a fall or deep water is the danger: only a trainer or a pool. */
  indoorsOnly?: boolean;
  /** Each sport that it binds, and how. Absent means running alone, unless `allSports` is set. */
  bySport?: Partial<Record<SportName, SportLimits>>;
}

export type SportLimits = Pick<Restriction, "maxTimeS" | "days" | "easyOnly" | "noGrowth" | "noHills" | "indoorsOnly">;
/** Those that bind a sport, each with that sport's limits in place of running's. */
export function restrictionsFor(sport: SportName, restrictions: readonly Restriction[]): Restriction[] {
  return restrictions.flatMap((restriction) => {
    const { bySport, allSports } = restriction;
    if (allSports) return restriction;
    if (sport === DEFAULT_SPORT) return !bySport || bySport[sport] ? restriction : [];
    const { from, to, rule, why, severity, isMaternity, isIllness, isTrip, sparesRaces, isOpenEnded } = restriction;
    const cause = { from, to, rule, why, severity, isMaternity, isIllness, isTrip, sparesRaces, isOpenEnded };
    const limits = bySport?.[sport];
    return limits ? { ...cause, ...limits, bySport: { [sport]: limits } } : [];
  });
}

export function restrictionsOn(day: Day, restrictions: readonly Restriction[]): Restriction[] {
  return restrictions.filter((restriction) => isWithin(day, restriction));
}

/** The restriction with the lowest `mostWeekM` among those that touch a week. */
export function weekCapIn(
  week: DayRange,
  restrictions: readonly Restriction[],
): (Restriction & { mostWeekM: number }) | undefined {
  const caps = restrictions.flatMap(({ mostWeekM, ...rest }) =>
    mostWeekM !== undefined && rest.from <= week.to && rest.to >= week.from ? { ...rest, mostWeekM } : [],
  );
  return maxBy(caps, ({ mostWeekM }) => -mostWeekM);
}

/** The running time that one restriction leaves on a day. */
export function allowedS(day: Day, { days, maxTimeS = Infinity }: Restriction): number {
  return days && !days.includes(weekdayOf(day)) ? 0 : maxTimeS;
}
