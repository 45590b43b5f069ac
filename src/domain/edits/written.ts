import type { Fitness } from "../fitness.ts";
import { Refusal } from "../refusal.ts";
import type { Session, Workout } from "../workout.ts";
import type { Editor, Judge, WrittenWorkout } from "./change.ts";
import { workoutsIn } from "./judge.ts";
import { refuseClosedDay } from "./places.ts";

/** The refusal as a value, for when several attempts are weighed together. */
export function attempt<Value>(read: () => Value): Value | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** When no sport is named and none can read it, the primary sport says why. */
export function readSession(
  { text, sport }: Pick<WrittenWorkout, "text" | "sport">,
  fitness: Fitness,
  { sports, situation }: Judge,
): Session {
  const refusals: Refusal[] = [];
  for (const name of sport ? [sport] : sports.map((plugIn) => plugIn.name)) {
    const session = attempt(() => workoutsIn(name, sports).parse(text, fitness, situation));
    if (!(session instanceof Refusal)) return session;
    refusals.push(session);
  }
  throw refusals[0];
}

export function priorityOf({ quality, kind }: Session): Workout["priority"] {
  return quality || kind === "long" ? "key" : "normal";
}

export function readWorkout(written: WrittenWorkout, fitness: Fitness, editor: Editor): Workout {
  const { date, name } = written;
  const session = readSession(written, fitness, editor);
  refuseClosedDay({ date, sport: session.sport }, editor.situation);
  return { ...session, id: editor.nextId(), date, name, priority: priorityOf(session) };
}
