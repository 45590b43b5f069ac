import type { SportName } from "../activity/activity.ts";
import { byDate, type Day } from "../measures/calendar.ts";
import { sum } from "../measures/numbers.ts";

export type Priority = "A" | "B" | "C";

/** One sport's part of a race. */
export interface Leg {
  sport: SportName;
  distanceM: number;
}

/** The event of a goal that names none. */
export const ROAD_RACE = "road";
export const TRAIL_RACE = "trail";

export interface Race {
  id: string;
  name: string;
  date: Day;
  distanceM: number;
  priority: Priority;
  targetTimeS?: number;
  /** Both are absent for a road race, which is one leg on foot. */
  event?: string;
  legs?: Leg[];
  /** The event's word for this distance, such as `sprint`. */
  size?: string;
  /** The course's total climb. */
  ascentM?: number;
}

/** A long-term aim, which has no date. */
export interface Aim {
  id: string;
  name: string;
  date?: undefined;
  event?: string;
  legs?: Leg[];
  size?: string;
  ascentM?: number;
  distanceM?: number;
  targetTimeS?: number;
}

export type Goal = Race | Aim;

export function upcomingRaces(goals: readonly Goal[], today: Day): Race[] {
  return goals.filter((goal): goal is Race => goal.date !== undefined && goal.date >= today).toSorted(byDate);
}

export function legsOf({ legs, distanceM }: Pick<Race, "legs" | "distanceM">): Leg[] {
  return legs ?? [{ sport: "running", distanceM }];
}

/** The races that have a leg in this sport, each with that leg's distance. */
export function racesIn(sport: SportName, races: readonly Race[]): Race[] {
  return races.flatMap((race) => {
    const distanceM = sum(legsOf(race), (leg) => (leg.sport === sport ? leg.distanceM : 0));
    if (distanceM === 0) return [];
    // A target for the whole race is no target for one leg.
    return distanceM === race.distanceM ? race : { ...race, distanceM, targetTimeS: undefined };
  });
}

/** A race that gets a full taper: every A race, or the last race of a season that has none. */
export function goalRaces(races: readonly Race[]): Race[] {
  const aRaces = races.filter(({ priority }) => priority === "A");
  return aRaces.length > 0 ? aRaces : races.slice(-1);
}

/** The race that training on this day leads to. */
export function targetRaceOn(day: Day, races: readonly Race[]): Race | undefined {
  return goalRaces(races).find(({ date }) => date >= day) ?? races.findLast(({ date }) => date >= day);
}

/** The races that are in this sport alone. */
export function racesOnlyIn(sport: SportName, races: readonly Race[]): Race[] {
  return races.filter((race) => legsOf(race).every((leg) => leg.sport === sport));
}

/** Equal for two lists that hold the same upcoming races, in everything that shapes a plan. */
export function racesKey(goals: readonly Goal[], today: Day): string {
  const races = upcomingRaces(goals, today);
  return JSON.stringify(
    races.map(({ id, date, distanceM, priority, targetTimeS, legs = [], event, ascentM }) => [
      id,
      date,
      distanceM,
      priority,
      targetTimeS,
      ...legs,
      ...(event || ascentM ? [event, ascentM] : []),
    ]),
  );
}

/** Allows for a marathon written as 42km. */
export function isSameRace(aM: number, bM: number): boolean {
  return Math.abs(aM / bM - 1) < 0.01;
}
