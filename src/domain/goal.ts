import { byDate, type Day } from "./calendar.ts";

export type Priority = "A" | "B" | "C";

export interface Race {
  id: string;
  name: string;
  date: Day;
  distanceM: number;
  priority: Priority;
  targetTimeS?: number;
}

/** A long-term aim, which has no date. */
export interface Aim {
  id: string;
  name: string;
  date?: undefined;
  distanceM?: number;
  targetTimeS?: number;
}

export type Goal = Race | Aim;

export function upcomingRaces(goals: readonly Goal[], today: Day): Race[] {
  return goals.filter((goal): goal is Race => goal.date !== undefined && goal.date >= today).toSorted(byDate);
}

/** Equal for two lists that hold the same upcoming races, in everything that shapes a plan. */
export function racesKey(goals: readonly Goal[], today: Day): string {
  const races = upcomingRaces(goals, today);
  return JSON.stringify(
    races.map(({ id, date, distanceM, priority, targetTimeS }) => [id, date, distanceM, priority, targetTimeS]),
  );
}
