import { addDays, type Day, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { highest } from "../../../src/domain/measures/numbers.ts";
import { matchingOf } from "../../../src/domain/plan/matching/matching.ts";
import { isPast } from "../../../src/domain/plan/plan-history.ts";
import type { Workout } from "../../../src/domain/workout/workout.ts";
import { LADDERS, type Ladder } from "./library.ts";
import type { Room } from "./sets.ts";
import type { Swimmer } from "./swimmer.ts";
import { stepsIn } from "./timing.ts";

/** A step up waits this long after the swim that earned it, so that there is about one a week. */
const DAYS_A_STEP = 5;

/** `css-3` is the fourth rung of the ladder `css`. */
export function templateParts(template = ""): { name: string; rung?: number } {
  const [, name = template, rung] = /^(.+)-(\d+)$/.exec(template) ?? [];
  return { name, rung: rung === undefined ? undefined : Number(rung) };
}

/** Rule swim-repetitions. */
export function roomFor(swimmer: Swimmer, durationS: number, turn = 0, pieceM = swimmer.unbrokenM): Room {
  const { rules, standing } = swimmer;
  const shortM = rules["swim-lessons"].unknown_repetition_m;
  if (standing !== "able") return { swimmer, durationS, turn, pieceM: shortM, repeatedM: shortM };
  return { swimmer, durationS, turn, pieceM, repeatedM: pieceM * rules["swim-repetitions"].repeated_share };
}

/** Where a swimmer has got to. A past workout counts once it was completed, and a coming one is taken on trust. */
export class Progress {
  readonly #swimmer: Swimmer;
  readonly #pieces: { date: Day; distanceM: number }[] = [];
  readonly #rungs = new Map<string, { date: Day; rung: number; isDone: boolean }>();
  readonly #turns = new Map<string, number>();
  #lastHardOn: Day | undefined;

  constructor(swimmer: Swimmer) {
    this.#swimmer = swimmer;
  }

  /** In date order. */
  add(workout: Workout): void {
    const { situation } = this.#swimmer;
    const { date, steps } = workout;
    const state = isPast(workout, situation) ? matchingOf(situation).outcomeOf(workout).state : "done";
    const isDone = state === "done" || state === "reported";
    const { name, rung } = templateParts(workout.template);
    if (rung !== undefined) this.#rungs.set(name, { date, rung, isDone });
    if (!isDone) return;
    if (workout.quality) this.#lastHardOn = date;
    this.#turns.set(name, this.turnOf(name) + 1);
    this.#pieces.push({ date, distanceM: highest(stepsIn(steps), ({ distanceM = 0 }) => distanceM) });
  }

  turnOf(...names: string[]): number {
    return names.reduce((count, name) => count + (this.#turns.get(name) ?? 0), 0);
  }

  /** The longest single swim that they are ready for: a step beyond the longest so far, or in a light week no further. */
  pieceM(date: Day, isLight: boolean): number {
    const { unbrokenM, rules, pool } = this.#swimmer;
    const { growth_m, growth_share } = rules["swim-repetitions"];
    const by = addDays(date, -DAYS_A_STEP);
    const doneM = highest(this.#pieces, (piece) => (piece.date <= by ? piece.distanceM : 0));
    const stepM = isLight ? 0 : Math.max(growth_m, growth_share * doneM, 2 * pool.lengthM);
    return Math.max(unbrokenM, doneM + stepM);
  }

  rungOn(ladder: Ladder, date: Day, isLight: boolean): number {
    const last = this.#rungs.get(ladder);
    const { unbrokenM, hundredM, hasCss, rules } = this.#swimmer;
    if (!last) return unbrokenM < 4 * hundredM ? 0 : hasCss && unbrokenM >= 10 * hundredM ? 2 : 1;
    const days = daysBetween(last.date, date);
    if (daysBetween(this.#lastHardOn ?? last.date, date) > rules["swim-sets"].stale_days)
      return Math.max(0, last.rung - 1);
    if (!last.isDone || isLight || days < DAYS_A_STEP) return last.rung;
    // At the top, the last three rungs take turns.
    return last.rung + 1 < LADDERS[ladder].length ? last.rung + 1 : last.rung - 2;
  }
}
