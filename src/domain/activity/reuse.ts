import type { Activity } from "./activity.ts";

interface Worked {
  activities: readonly Activity[];
  result: unknown;
}

/**
 * Spares a pass over the whole record the parts that have not changed since the last pass. An unchanged activity is the
 * same object. Whatever else a result rests on must stay the same for as long as this is kept.
 */
export class Reuse {
  #last = new Map<string, Worked>();
  #current = new Map<string, Worked>();

  /** Forgets what the last pass did not ask for. */
  nextPass(): this {
    [this.#last, this.#current] = [this.#current, new Map()];
    return this;
  }

  /** `part` names the work, and so the type of its result. */
  of<Result>(
    part: string,
    activities: readonly Activity[],
    workOut: (activities: readonly Activity[]) => Result,
  ): Result {
    const held = this.#last.get(part);
    const isSame =
      held?.activities.length === activities.length && held.activities.every((one, at) => one === activities[at]);
    const worked = isSame ? held : { activities, result: workOut(activities) };
    this.#current.set(part, worked);
    return worked.result as Result;
  }
}
