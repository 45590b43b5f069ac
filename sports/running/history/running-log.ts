import { addDays, type Day, type DayRange, eachDay, earlier, weekFrom } from "../../../src/domain/measures/calendar.ts";
import { countWhile, highest, range, sum } from "../../../src/domain/measures/numbers.ts";
import type { RecentRunning } from "./recent-running.ts";
import type { Run } from "./run.ts";

/** Real and planned running on one timeline. The planner adds to it as it goes, and the checker reads the same figures. */
export class RunningLog {
  readonly recent: RecentRunning;
  readonly #today: Day;
  readonly #runs: Run[];
  readonly #unrecordedM = new Map<string, number>();

  readonly #weekM = new Map<Day, number>();

  constructor(recent: RecentRunning, today: Day) {
    this.recent = recent;
    this.#today = today;
    this.#runs = [...recent.runs];
  }

  add(run: Run): void {
    this.#runs.splice(
      countWhile(this.#runs, ({ date }) => date <= run.date),
      0,
      run,
    );
    const earliest = addDays(run.date, -6);
    for (const start of this.#weekM.keys()) if (start >= earliest) this.#weekM.delete(start);
  }

  between({ from, to }: DayRange): Run[] {
    return this.#runs.slice(
      countWhile(this.#runs, ({ date }) => date < from),
      countWhile(this.#runs, ({ date }) => date <= to),
    );
  }

  on(day: Day): Run[] {
    return this.between({ from: day, to: day });
  }

  #filledM(past: DayRange): number {
    const days = eachDay(past);
    const shortfallM = (this.recent.weeklyM / 7) * days.length - sum(this.between(past), (run) => run.distanceM);
    return Math.max(0, Math.min(sum(days, this.recent.mostUnrecordedM), shortfallM));
  }

  /** Unknown is not zero: days with no record are filled up to the athlete's usual rate, and never beyond it. */
  unrecordedM(days: DayRange): number {
    if (days.from >= this.#today) return 0;
    const past = { from: days.from, to: earlier(days.to, addDays(this.#today, -1)) };
    const key = past.from + past.to;
    const cached = this.#unrecordedM.get(key);
    if (cached !== undefined) return cached;

    const { plannedFrom = past.from, mostUnrecordedM } = this.recent;
    // The days before a plan keep what was presumed when it was made, or its own first week would come to break a limit.
    const apartM =
      plannedFrom > past.from && plannedFrom <= past.to
        ? this.#filledM({ ...past, to: addDays(plannedFrom, -1) }) +
          sum(eachDay({ ...past, from: plannedFrom }), mostUnrecordedM)
        : Infinity;
    const filledM = Math.min(this.#filledM(past), apartM);
    this.#unrecordedM.set(key, filledM);
    return filledM;
  }

  /** Upcoming races are left out, so that they do not raise the baseline for growth. */
  volumeM(days: DayRange): number {
    const counted = this.between(days).filter((run) => !run.race || run.date < this.#today);
    return sum(counted, (run) => run.distanceM) + this.unrecordedM(days);
  }

  weekM(start: Day): number {
    const volumeM = this.#weekM.get(start) ?? this.volumeM(weekFrom(start));
    this.#weekM.set(start, volumeM);
    return volumeM;
  }

  /** The highest of the `count` weeks before this one. */
  highestWeekM(start: Day, count: number): number {
    return highest(range(count), (back) => this.weekM(addDays(start, -7 * (back + 1))));
  }

  longestM(days: DayRange, isCounted: (run: Run) => boolean = () => true): number {
    const unrecorded = this.recent.unrecordedLongest;
    // It was run at some time in the month before the athlete told us, so it is placed a week back.
    const counts = unrecorded && addDays(unrecorded.date, -7) >= days.from && days.to >= addDays(unrecorded.date, -7);
    return Math.max(
      highest(this.between(days), (run) => (isCounted(run) ? run.distanceM : 0)),
      counts ? unrecorded.distanceM : 0,
    );
  }
}
