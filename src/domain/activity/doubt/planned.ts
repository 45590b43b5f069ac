import { legsOf, type Race } from "../../athlete/goal.ts";
import { type Day, daysBetween } from "../../measures/calendar.ts";
import type { Activity } from "../activity.ts";
import type { DoubtNumbers } from "./rules.ts";

/** A workout or a race's leg that the athlete meant to do. */
export interface Intended extends Pick<Activity, "date" | "sport"> {
  distanceM?: number | undefined;
  durationS?: number | undefined;
  ascentM?: number | undefined;
}

/** Gives at least what was intended near a day. It is called only for an activity that would be doubted. */
export type IntendedAround = (day: Day) => readonly Intended[];

export function intendedIn(races: readonly Race[]): Intended[] {
  return races.flatMap((race) => {
    const legs = legsOf(race);
    const whole = legs.length === 1 && { durationS: race.targetTimeS, ascentM: race.ascentM };
    return legs.map((leg) => ({ date: race.date, ...leg, ...whole }));
  });
}

/** Undefined when either figure is unknown. */
export function isOfSize(
  done: number | undefined,
  meant: number | undefined,
  numbers: DoubtNumbers,
): boolean | undefined {
  const { least_share, most_times } = numbers["doubt-planned"];
  return done && meant ? done >= meant * least_share && done <= meant * most_times : undefined;
}

/** What was intended in its sport on or about its day. On another day it needs a time, which a lost decimal point would not fit. */
export function intendedFor(activity: Activity, around: IntendedAround, numbers: DoubtNumbers): Intended[] {
  const reachDays = activity.durationS > 0 ? numbers["doubt-planned"].within_days : 0;
  return around(activity.date).filter(
    ({ date, sport }) => sport === activity.sport && Math.abs(daysBetween(date, activity.date)) <= reachDays,
  );
}
