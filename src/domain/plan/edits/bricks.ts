// A brick's legs are separate workouts. Edits keep them together, or say that they part them.
import { type Message, message } from "../../../text/message.ts";
import type { Workout } from "../../workout/workout.ts";
import type { Plan } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import type { Edited, Judge } from "./change.ts";

/** The workout's brick in order, or the workout alone. */
export function legsWith(workout: Workout, { workouts }: Pick<Plan, "workouts">): Workout[] {
  const { brick, date } = workout;
  return brick === undefined ? [workout] : workouts.filter((leg) => leg.brick === brick && leg.date === date);
}

/** A leg that has lost its partner, or now shares its sport, is an ordinary workout. */
export function withWholeBricks(before: Plan, plan: Plan, judge: Judge): Required<Edited> {
  const cautions: Message[] = [];
  const workouts = plan.workouts.map((workout) => {
    const { brick, ...alone } = workout;
    const isWhole = brick === undefined || legsWith(workout, plan).some(({ sport }) => sport !== workout.sport);
    if (isWhole || isPast(workout, judge.situation) || workout.raceId) return workout;
    const was = before.workouts.find(({ id }) => id === workout.id);
    if (was && legsWith(was, before).length > 1) cautions.push(message("caution.brick-parted", { id: workout.id }));
    // A later leg's card would still speak of the one before it.
    const wasLater = was !== undefined && legsWith(was, before)[0] !== was;
    return wasLater && !alone.quality && alone.template === was.template ? { ...alone, template: undefined } : alone;
  });
  return { plan: { ...plan, workouts }, cautions };
}
