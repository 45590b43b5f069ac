import { daysBetween } from "../../measures/calendar.ts";
import { comparableM } from "../../measures/grade.ts";
import { maxBy, median } from "../../measures/numbers.ts";
import { KM_M } from "../../measures/units.ts";
import type { Activity, Performance } from "../activity.ts";
import type { DoubtNumbers } from "./rules.ts";

export const TEN_K_M = 10_000;

/** An activity, with the figures that it is compared by. Zero is unknown. */
export interface Entry {
  activity: Activity;
  distanceM: number;
  speedMPerS: number;
  /** Stands in for their usual speed while they have no timed activity in the sport. */
  presumedMPerS: number;
  /** The 10K speed that is equivalent to the whole activity. */
  wholeLevel: number;
  /** The same for its best part, which is `stretch` when that is not the whole. */
  level: number;
  stretch?: Performance | undefined;
}

export function entryOf(activity: Activity, presumedMPerS: number, numbers: DoubtNumbers): Entry {
  const { least_km, fatigue_exponent } = numbers["doubt-fast"];
  const levelOf = ({ distanceM = 0, durationS }: Pick<Activity, "distanceM" | "durationS">): number =>
    distanceM >= least_km * KM_M && durationS > 0
      ? (distanceM / durationS) * (distanceM / TEN_K_M) ** (fatigue_exponent - 1)
      : 0;
  const { distanceM = 0, bests = [] } = activity;
  // A pace marked as wrong, or helped by a motor, is neither questioned nor used for comparison.
  const durationS = activity.paceIgnored || activity.assisted ? 0 : (activity.swim?.swimS ?? activity.durationS);
  const wholeLevel = levelOf({ distanceM: comparableM(activity), durationS });
  const best = maxBy(bests, levelOf);
  const stretch = best && levelOf(best) > wholeLevel ? best : undefined;
  const speedMPerS = durationS > 0 ? distanceM / durationS : 0;
  return {
    activity,
    distanceM,
    speedMPerS,
    presumedMPerS,
    wholeLevel,
    level: stretch ? levelOf(stretch) : wholeLevel,
    stretch,
  };
}

export function daysApart(a: Entry, b: Entry): number {
  return Math.abs(daysBetween(a.activity.date, b.activity.date));
}

/** The athlete's other results in this sport, which one activity is compared with. */
export interface Shown {
  /** The latest with a distance, and the latest with a level. */
  measured: readonly Entry[];
  timed: readonly Entry[];
  best: Entry | undefined;
  longest: Entry | undefined;
  /** The best recent race before it. */
  race: Entry | undefined;
}

/** The median of the figures that are known. */
export function usualOf(entries: readonly Entry[], figure: (entry: Entry) => number | undefined): number | undefined {
  return median(entries.map((entry) => figure(entry) ?? 0).filter((value) => value > 0));
}

/** A sliding-window maximum. It keeps only entries that no later one exceeds, so a pass is linear. */
class Peak {
  readonly #entries: Entry[] = [];
  readonly #figure: "level" | "wholeLevel" | "distanceM";

  constructor(figure: "level" | "wholeLevel" | "distanceM") {
    this.#figure = figure;
  }

  add(entry: Entry): void {
    if (entry[this.#figure] === 0) return;
    while ((this.#entries.at(-1)?.[this.#figure] ?? Infinity) <= entry[this.#figure]) this.#entries.pop();
    this.#entries.push(entry);
  }

  within(days: number, of: Entry): Entry | undefined {
    while (this.#entries[0] && daysApart(this.#entries[0], of) > days) this.#entries.shift();
    return this.#entries[0];
  }
}

function topOf(latest: readonly Entry[], peak: Entry | undefined, figure: (entry: Entry) => number): Entry | undefined {
  let top = latest[0];
  for (const one of latest) if (top && figure(one) > figure(top)) top = one;
  return top && (!peak || figure(top) >= figure(peak)) ? top : peak;
}

/** The trusted activities of one sport, added oldest first. */
export class Peers {
  readonly #numbers: DoubtNumbers;
  readonly #measured: Entry[] = [];
  readonly #timed: Entry[] = [];
  readonly #best = new Peak("level");
  readonly #longest = new Peak("distanceM");
  readonly #race = new Peak("wholeLevel");

  constructor(numbers: DoubtNumbers) {
    this.#numbers = numbers;
  }

  add(entry: Entry): void {
    if (entry.distanceM > 0) this.#measured.push(entry);
    if (entry.wholeLevel > 0) this.#timed.push(entry);
    this.#best.add(entry);
    this.#longest.add(entry);
    if (entry.activity.race && !entry.activity.leg?.isRace) this.#race.add(entry);
  }

  /** `following` is called only when there are too few earlier activities. */
  shownAround(entry: Entry, following: () => Entry[]): Shown {
    const { usual_of, least_peers, memory_days } = this.#numbers.doubt;
    const { race_days } = this.#numbers["doubt-fast"];
    const isShort =
      (entry.distanceM > 0 && this.#measured.length < least_peers) ||
      (entry.level > 0 && this.#timed.length < least_peers);
    const after = isShort ? following().filter((one) => daysApart(one, entry) <= race_days) : [];
    const filled = (held: readonly Entry[], figure: "distanceM" | "wholeLevel"): Entry[] =>
      held.length >= least_peers ? held.slice(-usual_of) : [...held, ...after.filter((one) => one[figure] > 0)];
    const [measured, timed] = [filled(this.#measured, "distanceM"), filled(this.#timed, "wholeLevel")];
    return {
      measured,
      timed,
      best: topOf(timed, this.#best.within(memory_days, entry), (one) => one.level),
      longest: topOf(measured, this.#longest.within(memory_days, entry), (one) => one.distanceM),
      race: this.#race.within(race_days, entry),
    };
  }
}
