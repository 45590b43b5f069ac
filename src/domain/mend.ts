import { byDate } from "./calendar.ts";
import { type Finding, isBlocking, type Remedy } from "./finding.ts";
import type { Plan } from "./plan.ts";
import type { Situation } from "./situation.ts";
import type { WorkoutCapability } from "./sport.ts";
import type { Session, Workout } from "./workout.ts";

/** The same place in the plan, with other content. */
function withSession(workout: Workout, session: Session): Workout {
  const { id, date, name, note, raceId, priority } = workout;
  const demoted = workout.quality && !session.quality && session.kind !== "long";
  return { ...session, id, date, name, note, raceId, priority: demoted ? "normal" : priority };
}

interface Mender {
  situation: Situation;
  workoutsOf(workout: Workout): WorkoutCapability | undefined;
  findings(plan: Plan): Finding[];
}

/** Undefined when nothing of the workout is left. */
function remedied(workout: Workout, remedy: Remedy, plan: Plan, mender: Mender): Workout | undefined {
  if (remedy.op === "skip") return undefined;
  if (remedy.op === "move") return { ...workout, date: remedy.date };
  if (remedy.op === "replace") return withSession(workout, remedy.session);

  const sport = mender.workoutsOf(workout);
  const eased = (): Session | undefined => sport?.ease(workout, plan.fitness, mender.situation);
  const shortened = (session: Session | undefined): Session | undefined =>
    session && remedy.op === "shorten" ? sport?.shorten(session, remedy, plan.fitness, mender.situation) : session;
  const session = (remedy.op === "shorten" ? shortened(workout) : undefined) ?? shortened(eased());
  return session && withSession(workout, session);
}

function applyRemedies(plan: Plan, remedies: readonly Remedy[], mender: Mender): Plan {
  const workouts = plan.workouts.flatMap((workout) => {
    const remedy = remedies.find(({ id }) => id === workout.id);
    return (remedy ? remedied(workout, remedy, plan, mender) : workout) ?? [];
  });
  return { ...plan, workouts: workouts.toSorted(byDate) };
}

/** Every remedy takes something away, so mending ends; the bound only guards against moves that undo each other. */
const MOST_ROUNDS = 400;

/** Applies remedies until nothing blocks the plan. The earliest goes first, because later weeks are judged against it. */
export function mend(plan: Plan, mender: Mender): Plan {
  let mended = plan;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const mendable = mender.findings(mended).filter((finding) => isBlocking(finding) && finding.remedies?.length);
    const remedies = mendable.toSorted(byDate)[0]?.remedies;
    if (!remedies) break;
    mended = applyRemedies(mended, remedies, mender);
  }
  return mended;
}
