import { byDate } from "../../domain/measures/calendar.ts";
import { highest } from "../../domain/measures/numbers.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import type { Coach } from "../coach.ts";

const LAST_ID_KEY = "last_workout_id";

function lastId(coach: Coach): number {
  return Number(coach.store.meta.get(LAST_ID_KEY) ?? 0);
}

/** Ids for an edit. The same call gets the same ones, so a repair can be added to it by the id in its preview. */
export function nextIds(coach: Coach): () => string {
  let last = lastId(coach);
  return () => `w${++last}`;
}

/** Stand-in ids for a draft. `numbered` replaces those that survive, so that no numbers are wasted. */
export function draftIds(): () => string {
  let count = 0;
  return () => `new${++count}`;
}

/** Gives each new workout, in date order, an id that no applied plan has used. */
export function numbered(coach: Coach, plan: Plan): Plan {
  const nextId = nextIds(coach);
  const workouts = plan.workouts
    .toSorted(byDate)
    .map((workout) => (workout.id.startsWith("new") ? { ...workout, id: nextId() } : workout));
  // A brick is named after its first leg, and the next draft would use the same stand-in.
  const linked = workouts.map((workout) => {
    const first = workout.brick?.startsWith("new") && workouts.find(({ brick }) => brick === workout.brick);
    return first ? { ...workout, brick: first.id } : workout;
  });
  return { ...plan, workouts: linked };
}

export function retireIds(coach: Coach, plan: Plan): void {
  const used = highest(plan.workouts, ({ id }) => Number(id.slice(1)));
  coach.store.meta.set(LAST_ID_KEY, String(Math.max(used, lastId(coach))));
}
