import { fitnessIn } from "../athlete/fitness.ts";
import { addDays, byDate, type Day } from "../measures/calendar.ts";
import type { WorkoutCapability } from "../ports/sport.ts";
import type { Situation } from "../situation.ts";
import type { Prescription, Workout } from "../workout/workout.ts";
import { type Finding, isBlocking, type Remedy } from "./finding.ts";
import type { Plan } from "./plan.ts";
import { fingerprint, isPast } from "./plan-history.ts";

/** Replaces a workout's content, keeping its id and date. */
export function withPrescription(workout: Workout, prescription: Prescription): Workout {
  const { id, date, name, note, setsPercent, published, raceId, brick, priority } = workout;
  const demoted = workout.quality && !prescription.quality && prescription.kind !== "long";
  return {
    ...prescription,
    id,
    date,
    name,
    note,
    setsPercent,
    published,
    raceId,
    ...(brick && { brick }),
    priority: demoted ? "normal" : priority,
  };
}

/** Keeps the workout's name when it is only shortened, and drops it when the sport or kind changes. */
export function repairedTo(workout: Workout, prescription: Prescription): Workout {
  const isReplaced = (["sport", "kind", "quality"] as const).some((field) => prescription[field] !== workout[field]);
  return withPrescription(
    isReplaced && workout.raceId === undefined ? { ...workout, name: undefined } : workout,
    prescription,
  );
}

export interface Repairer {
  situation: Situation;
  workoutsOf(workout: Workout): Pick<WorkoutCapability, "ease" | "shorten"> | undefined;
  findings(plan: Plan): Finding[];
  /** Has a stand-in written by its own sport. Without this, it stays marked for later. */
  writeOut?(prescription: Prescription, date: Day, plan: Plan): Prescription;
}

/** Undefined when nothing of the workout is left. */
export function remedied(workout: Workout, remedy: Remedy, plan: Plan, repairer: Repairer): Workout | undefined {
  if (remedy.op === "skip") return undefined;
  if (remedy.op === "move") return { ...workout, date: remedy.date };
  if (remedy.op === "replace")
    return repairedTo(workout, repairer.writeOut?.(remedy.prescription, workout.date, plan) ?? remedy.prescription);

  const sport = repairer.workoutsOf(workout);
  const fitness = fitnessIn(plan, workout.sport);
  const eased = (): Prescription | undefined => sport?.ease(workout, fitness, repairer.situation);
  const shortened = (prescription: Prescription | undefined): Prescription | undefined =>
    prescription && remedy.op === "shorten"
      ? sport?.shorten(prescription, remedy, fitness, repairer.situation)
      : prescription;
  const prescription = (remedy.op === "shorten" ? shortened(workout) : undefined) ?? shortened(eased());
  return prescription && repairedTo(workout, prescription);
}

/** Undefined when the remedies change nothing. Past workouts are never changed. */
export function applyRemedies(plan: Plan, remedies: readonly Remedy[], repairer: Repairer): Plan | undefined {
  let hasChanged = false;
  const workouts = plan.workouts.flatMap((workout) => {
    const remedy = remedies.find(({ id }) => id === workout.id);
    if (!remedy || isPast(workout, repairer.situation)) return workout;
    const after = remedied(workout, remedy, plan, repairer);
    if (after && isPast(after, repairer.situation)) return workout;
    hasChanged ||= fingerprint(after) !== fingerprint(workout);
    return after ?? [];
  });
  return hasChanged ? { ...plan, workouts: workouts.toSorted(byDate) } : undefined;
}

/**
 * The earliest goes first, because later weeks are judged against it. A week's total waits for its own workouts, whose
 * repairs may leave nothing more to cut.
 */
function inRepairOrder(findings: readonly Finding[]): Finding[] {
  const turnOf = ({ date, subject }: Finding): string => (subject === date ? `${addDays(date, 6)} week` : date);
  return findings.toSorted((a, b) => turnOf(a).localeCompare(turnOf(b)));
}

function repairEarliest(plan: Plan, repairer: Repairer): Plan | undefined {
  for (const { remedies = [] } of inRepairOrder(repairer.findings(plan).filter(isBlocking))) {
    const repaired = applyRemedies(plan, remedies, repairer);
    if (repaired) return repaired;
  }
  return undefined;
}

/** Every remedy reduces training, so repairs terminate. The bound only guards against moves that undo each other. */
const MOST_ROUNDS = 400;

/** Applies remedies until nothing that has one blocks the plan. */
export function applyRepairs(plan: Plan, repairer: Repairer): Plan {
  let repaired = plan;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = repairEarliest(repaired, repairer);
    if (!next) break;
    repaired = next;
  }
  return repaired;
}
