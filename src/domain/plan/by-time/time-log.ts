import type { SportName } from "../../activity/activity.ts";
import type { Day, DayRange } from "../../measures/calendar.ts";
import { addDays, daysBefore, weekFrom } from "../../measures/calendar.ts";
import { highest, range, sum } from "../../measures/numbers.ts";
import type { Workout } from "../../workout/workout.ts";

/** Some training in one sport on one day: done, planned, or presumed where nothing is on record. */
export interface Logged {
  date: Day;
  sport: SportName;
  durationS: number;
  distanceM?: number | undefined;
  quality: boolean;
  isRace: boolean;
  /** The workout that it is or was. */
  workout?: Workout | undefined;
  /** Set for a day's share of a weekly habit, which is no workout. It is the longest one that the habit holds. */
  habitLongestS?: number;
}

export function loggedAs(workout: Workout): Logged {
  const { date, sport, durationS, distanceM, quality, kind } = workout;
  return { date, sport, durationS, distanceM, quality, isRace: kind === "race", workout };
}

/** Real and planned training on one timeline. The scheduler adds to it as it goes, and the checker reads the same figures. */
export class TimeLog {
  readonly #byDay = new Map<Day, Logged[]>();
  readonly #weekS = new Map<string, number>();

  add(entry: Logged): void {
    this.#byDay.set(entry.date, [...(this.#byDay.get(entry.date) ?? []), entry]);
    if (this.#weekS.size === 0) return;
    for (let back = 0; back < 7; back++) this.#weekS.delete(addDays(entry.date, -back));
  }

  /** The workouts of a day, races included. */
  on(day: Day): Logged[] {
    return this.#byDay.get(day)?.filter(({ habitLongestS }) => habitLongestS === undefined) ?? [];
  }

  between(days: DayRange, sport?: SportName): Logged[] {
    const found: Logged[] = [];
    for (let day = days.from; day <= days.to; day = addDays(day, 1))
      for (const entry of this.#byDay.get(day) ?? []) if (!sport || entry.sport === sport) found.push(entry);
    return found;
  }

  /** Races are left out, so that they do not raise the baseline for growth. */
  timeS(days: DayRange, sport?: SportName): number {
    return sum(this.between(days, sport), ({ isRace, durationS }) => (isRace ? 0 : durationS));
  }

  weekS(start: Day): number {
    const timeS = this.#weekS.get(start) ?? this.timeS(weekFrom(start));
    this.#weekS.set(start, timeS);
    return timeS;
  }

  /** The highest of the `count` weeks before this one. */
  highestWeekS(start: Day, count: number): number {
    return highest(range(count), (back) => this.weekS(addDays(start, -7 * (back + 1))));
  }

  /** The mean of the four weeks before a day. */
  usualS(before: Day, sport?: SportName): number {
    return this.timeS(daysBefore(before, 28), sport) / 4;
  }

  longestS(days: DayRange, sport: SportName): number {
    return highest(this.between(days, sport), (entry) => entry.habitLongestS ?? entry.durationS);
  }
}
