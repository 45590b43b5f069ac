import { addDays, byDate } from "./calendar.ts";
import { type Finding, isBlocking, type Remedy } from "./finding.ts";
import type { Plan } from "./plan.ts";
import { fingerprint, isPast } from "./plan-history.ts";
import type { Situation } from "./situation.ts";
import type { WorkoutCapability } from "./sport.ts";
import type { Session, Workout } from "./workout.ts";

/** The same place in the plan, with other content. */
export function withSession(workout: Workout, session: Session): Workout {
  const { id, date, name, note, raceId, priority } = workout;
  const demoted = workout.quality && !session.quality && session.kind !== "long";
  return { ...session, id, date, name, note, raceId, priority: demoted ? "normal" : priority };
}

/** A name belongs to what was planned. It survives a cut, but not a change to another sport or kind of workout. */
function repairedTo(workout: Workout, session: Session): Workout {
  const isReplaced = (["sport", "kind", "quality"] as const).some((field) => session[field] !== workout[field]);
  return withSession(isReplaced && workout.raceId === undefined ? { ...workout, name: undefined } : workout, session);
}

export interface Mender {
  situation: Situation;
  workoutsOf(workout: Workout): Pick<WorkoutCapability, "ease" | "shorten"> | undefined;
  findings(plan: Plan): Finding[];
}

/** Undefined when nothing of the workout is left. */
export function remedied(workout: Workout, remedy: Remedy, plan: Plan, mender: Mender): Workout | undefined {
  if (remedy.op === "skip") return undefined;
  if (remedy.op === "move") return { ...workout, date: remedy.date };
  if (remedy.op === "replace") return repairedTo(workout, remedy.session);

  const sport = mender.workoutsOf(workout);
  const eased = (): Session | undefined => sport?.ease(workout, plan.fitness, mender.situation);
  const shortened = (session: Session | undefined): Session | undefined =>
    session && remedy.op === "shorten" ? sport?.shorten(session, remedy, plan.fitness, mender.situation) : session;
  const session = (remedy.op === "shorten" ? shortened(workout) : undefined) ?? shortened(eased());
  return session && repairedTo(workout, session);
}

/** Undefined when the remedies change nothing. They never reach the past. */
function applyRemedies(plan: Plan, remedies: readonly Remedy[], mender: Mender): Plan | undefined {
  let hasChanged = false;
  const workouts = plan.workouts.flatMap((workout) => {
    const remedy = remedies.find(({ id }) => id === workout.id);
    if (!remedy || isPast(workout, mender.situation)) return workout;
    const after = remedied(workout, remedy, plan, mender);
    if (after && isPast(after, mender.situation)) return workout;
    hasChanged ||= fingerprint(after) !== fingerprint(workout);
    return after ?? [];
  });
  return hasChanged ? { ...plan, workouts: workouts.toSorted(byDate) } : undefined;
}

/**
 * The earliest goes first, because later weeks are judged against it. A week's total waits for its own workouts, whose
 * repairs may leave nothing more to cut.
 */
function inMendingOrder(findings: readonly Finding[]): Finding[] {
  const turnOf = ({ date, subject }: Finding): string => (subject === date ? `${addDays(date, 6)} week` : date);
  return findings.toSorted((a, b) => turnOf(a).localeCompare(turnOf(b)));
}

function mendEarliest(plan: Plan, mender: Mender): Plan | undefined {
  for (const { remedies = [] } of inMendingOrder(mender.findings(plan).filter(isBlocking))) {
    const mended = applyRemedies(plan, remedies, mender);
    if (mended) return mended;
  }
  return undefined;
}

/** Every remedy takes something away, so mending ends; the bound only guards against moves that undo each other. */
const MOST_ROUNDS = 400;

/** Applies remedies until nothing that has one blocks the plan. */
export function mend(plan: Plan, mender: Mender): Plan {
  let mended = plan;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = mendEarliest(mended, mender);
    if (!next) break;
    mended = next;
  }
  return mended;
}
