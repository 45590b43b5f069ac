import type { SportName } from "../../activity/activity.ts";
import type { Day, DayRange } from "../../measures/calendar.ts";
import { addDays, daysBefore, weekFrom } from "../../measures/calendar.ts";
import { countWhile, highest, range, sum } from "../../measures/numbers.ts";
import type { Workout } from "../../workout/workout.ts";

/** Some training in one sport on one day: done, planned, or presumed where nothing is on record. */
export interface Logged {
  date: Day;
  sport: SportName;
  durationS: number;
  distanceM?: number | undefined;
  quality: boolean;
  isRace: boolean;
  /** True when its figures are the plan's. */
  isPlanned?: boolean;
  /** The workout that it is or was. */
  workout?: Workout | undefined;
  /** Set for a day's share of a weekly habit, which is no workout. It is the longest one that the habit holds. */
  habitLongestS?: number;
}

export function loggedAs(workout: Workout): Logged {
  const { date, sport, durationS, distanceM, quality, kind } = workout;
  return { date, sport, durationS, distanceM, quality, isRace: kind === "race", isPlanned: true, workout };
}

/** Real and planned training on one timeline. The scheduler adds to it as it goes, and the checker reads the same figures. */
export class TimeLog {
  /** In date order. */
  readonly #all: Logged[] = [];
  readonly #weekS = new Map<Day, number>();

  add(entry: Logged): void {
    this.#all.splice(
      countWhile(this.#all, ({ date }) => date <= entry.date),
      0,
      entry,
    );
    if (this.#weekS.size === 0) return;
    const earliest = addDays(entry.date, -6);
    for (const start of this.#weekS.keys()) if (start >= earliest) this.#weekS.delete(start);
  }

  /** The workouts of a day, races included. */
  on(day: Day): Logged[] {
    return this.between({ from: day, to: day }).filter(({ habitLongestS }) => habitLongestS === undefined);
  }

  between({ from, to }: DayRange, sport?: SportName): Logged[] {
    const found = this.#all.slice(
      countWhile(this.#all, ({ date }) => date < from),
      countWhile(this.#all, ({ date }) => date <= to),
    );
    return sport ? found.filter((entry) => entry.sport === sport) : found;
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
