import { fitnessIn } from "../../athlete/fitness.ts";
import { isByTime, runsOnly } from "../../athlete/trained-sports.ts";
import { addDays, type Day, daysBetween, eachDay } from "../../measures/calendar.ts";
import type { Workout } from "../../workout/workout.ts";
import { addedFindings, type Finding, isBlocking, type KnownFinding, type Remedy } from "../finding.ts";
import type { Plan } from "../plan.ts";
import { fingerprint, isPast, mayCatchUp } from "../plan-history.ts";
import { remedied } from "../repairer.ts";
import { legsWith } from "./bricks.ts";
import type { Change, Judge } from "./change.ts";
import { type Difference, differences } from "./difference.ts";
import { alreadyKnown, judgePlan, repairerFor, workoutsIn } from "./judge.ts";
import { withChanged } from "./places.ts";
import { repairAgainstAllRules, stillTolerated } from "./sound-repairs.ts";

// Repairs that a preview suggests. They are never applied automatically.

export type Offer = Extract<Change, { op: "move" | "skip" | "shorten" | "replace" }>;

function offerOf(remedy: Remedy, plan: Plan, judge: Judge): Offer[] {
  const { id } = remedy;
  const workout = plan.workouts.find((other) => other.id === id);
  if (!workout || isPast(workout, judge.situation)) return [];
  const after = remedied(workout, remedy, plan, repairerFor(judge));
  if (!after) return [{ op: "skip", id }];
  if (remedy.op === "move") return [remedy];
  if (remedy.op === "shorten")
    return [{ op: "shorten", id, to: { distanceM: remedy.distanceM, durationS: remedy.durationS } }];
  return [rewriting(workout, after, plan, judge)];
}

function rewriting(before: Workout, after: Workout, plan: Plan, { sports, situation }: Judge): Offer {
  const { text } = workoutsIn(after.sport, sports).card(after, fitnessIn(plan, after.sport), situation);
  return { op: "replace", id: after.id, text, sport: after.sport === before.sport ? undefined : after.sport };
}

/** The finding's own remedies, as changes. */
export function offersFor({ remedies = [] }: Finding, plan: Plan, judge: Judge): Offer[] {
  return remedies.flatMap((remedy) => offerOf(remedy, plan, judge));
}

/** Remedies that may overlap, as one change for each workout. A day's advice never moves work to another day. */
export function offersForDay(remedies: readonly Remedy[], plan: Plan, judge: Judge): Change[] {
  const repairer = repairerFor(judge);
  const changed = plan.workouts.flatMap((workout) => {
    const own = isPast(workout, judge.situation) ? [] : remedies.filter(({ id }) => id === workout.id);
    const after = own.reduce<Workout | undefined>(
      (soFar, remedy) => (soFar && remedy.op !== "move" ? remedied(soFar, remedy, plan, repairer) : undefined),
      workout,
    );
    return after ?? [];
  });
  const eased = { ...plan, workouts: changed };
  if (differences(plan, eased).length === 0) return [];
  const repaired = repairAgainstAllRules(plan, eased, alreadyKnown(judge), judge);
  return differences(plan, repaired).flatMap(({ before, after }): Change[] => {
    if (!before || !remedies.some(({ id }) => id === before.id)) return [];
    if (after?.date !== before.date) return [{ op: "skip", id: before.id }];
    const isPlainRun = !isByTime(after.sport) && runsOnly(judge.situation);
    return [
      isPlainRun ? rewriting(before, after, plan, judge) : { op: "prescribe", id: after.id, prescription: after },
    ];
  });
}

/** One list of changes that fixes all new limits, for when the separate offers would overwrite each other. */
export function wholeRepair(plan: Plan, known: readonly KnownFinding[], judge: Judge): Offer[] {
  return differences(plan, repairAgainstAllRules(plan, plan, known, judge)).flatMap(({ before, after }): Offer[] => {
    if (!before) return [];
    if (!after) return [{ op: "skip", id: before.id }];
    const moves: Offer[] = before.date === after.date ? [] : [{ op: "move", id: after.id, date: after.date }];
    return fingerprint({ ...before, date: after.date }) === fingerprint(after)
      ? moves
      : [...moves, rewriting(before, after, plan, judge)];
  });
}

const NEARBY_DAYS = 3;

/** A day near the one asked for, free of its sport, on which a moved or added workout breaks no limit. */
export function betterDay(
  { before, after }: Difference,
  plan: Plan,
  known: readonly KnownFinding[],
  judge: Judge,
): Offer | undefined {
  if (!after || after.raceId || before?.date === after.date) return undefined;
  const { situation } = judge;
  const isFree = (date: Day): boolean =>
    date !== before?.date &&
    !isPast({ ...after, date }, situation) &&
    (!before || !isPast(before, situation) || mayCatchUp(before, date, situation)) &&
    !plan.workouts.some((other) => other.date === date && other.sport === after.sport);
  const works = (date: Day): boolean => {
    const added = addedFindings(
      stillTolerated(known, [after.id], judge),
      judgePlan(withChanged(plan, ...legsWith(after, plan).map((leg) => ({ ...leg, date }))), judge),
    );
    return !added.some(isBlocking);
  };
  const date = eachDay({ from: addDays(after.date, -NEARBY_DAYS), to: addDays(after.date, NEARBY_DAYS) })
    .toSorted((a, b) => Math.abs(daysBetween(after.date, a)) - Math.abs(daysBetween(after.date, b)))
    .find((day) => isFree(day) && works(day));
  return date === undefined ? undefined : { op: "move", id: after.id, date };
}
