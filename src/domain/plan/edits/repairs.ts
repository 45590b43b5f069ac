import { type Message, message } from "../../../text/message.ts";
import { type FitnessBySport, fitnessIn } from "../../athlete/fitness.ts";
import { type DayRange, isWithin } from "../../measures/calendar.ts";
import { assessFitness, fitnessHeldBy, offersFitness } from "../../sports.ts";
import type { Workout } from "../../workout/workout.ts";
import { unroll } from "../../workout/workout.ts";
import { type Finding, isBlocking, isSamePlace, type KnownFinding } from "../finding.ts";
import type { Plan } from "../plan.ts";
import { fingerprint, isPast, pastWorkouts, REPLANNING_RULES } from "../plan-history.ts";
import type { Edited, Judge } from "./change.ts";
import { differences } from "./difference.ts";
import { judgePlan, repaced, repairerFor, workoutsIn } from "./judge.ts";
import { withWorkouts } from "./places.ts";
import { repairAgainstAllRules } from "./sound-repairs.ts";

/** The plan's limit findings that the athlete has accepted. */
export function acceptedIn(plan: Plan, judge: Judge): Finding[] {
  const accepted = judge.situation.plan?.accepted ?? [];
  return judgePlan(plan, judge).filter(
    (finding) => finding.severity === "limit" && accepted.some((one) => isSamePlace(one, finding)),
  );
}

export function outside(days: DayRange, findings: readonly Finding[]): Finding[] {
  return findings.filter(({ date }) => !isWithin(date, days));
}

/** The races that a repair has cost, and whether it has left a limit. */
export function repairCautions(
  plan: Plan,
  repaired: Plan,
  tolerated: readonly KnownFinding[],
  judge: Judge,
): Message[] {
  const lostRaces = plan.workouts.filter(({ id, raceId }) => raceId && !repaired.workouts.some((one) => one.id === id));
  const isLeftBroken = repairerFor(judge, tolerated).findings(repaired).some(isBlocking);
  return [
    ...lostRaces.map(({ name, date }) => message("caution.race-dropped", { race: name, day: { day: date } })),
    ...(isLeftBroken ? [message("caution.no-small-repair")] : []),
  ];
}

/** Repairs everything but the `tolerated` findings, and reports what changed. */
export function repair(plan: Plan, tolerated: readonly KnownFinding[], judge: Judge): Required<Edited> {
  const repaired = repairAgainstAllRules(plan, plan, tolerated, judge);
  const count = differences(plan, repaired).length;
  const { large_repair_workouts } = judge.situation.rules.numbers(REPLANNING_RULES).replanning;
  const cautions = [
    ...repairCautions(plan, repaired, tolerated, judge),
    ...(count > large_repair_workouts ? [message("caution.large-repair", { count })] : []),
  ];
  return { plan: withWorkouts(repaired, repaired.workouts), cautions };
}

function reestimated(workout: Workout, plan: Pick<Plan, "fitness">, { sports, situation }: Judge): Workout {
  const fitness = fitnessIn(plan, workout.sport);
  return { ...workout, ...workoutsIn(workout.sport, sports).reestimate(workout, fitness, situation) };
}

/** In a sport with no fitness, loads follow its own record. */
export function withCurrentLoads(plan: Plan, judge: Judge): Plan {
  const workouts = plan.workouts.map((workout) =>
    offersFitness(workout.sport, judge.sports) || isPast(workout, judge.situation)
      ? workout
      : reestimated(workout, plan, judge),
  );
  return { ...plan, workouts };
}

/** Repairs every limit that the athlete has not accepted. */
export function repairAll(plan: Plan, judge: Judge): Edited {
  return repair(plan, acceptedIn(plan, judge), judge);
}

/** Future workouts follow this fitness, and past ones keep their own. */
export function pinned(plan: Plan, fitness: FitnessBySport, judge: Judge): Plan {
  const coming = plan.workouts.filter((workout) => !isPast(workout, judge.situation));
  const repinned = withWorkouts({ ...plan, fitness }, [
    ...pastWorkouts(plan, fitness, judge.situation),
    ...coming.map((workout) => reestimated(workout, { fitness }, judge)),
  ]);
  return repaced(repinned, judge);
}

/** The races whose target time has become their pace, or has ceased to be. */
function repacedRaces(before: Plan, after: Plan): Message[] {
  const isAtTarget = ({ steps }: Workout): boolean => unroll(steps).some(({ target }) => target?.pace);
  return after.workouts.flatMap((race) => {
    const was = race.raceId && before.workouts.find(({ id }) => id === race.id);
    if (!was || isAtTarget(was) === isAtTarget(race)) return [];
    return message(isAtTarget(race) ? "caution.target-in-reach" : "caution.target-out-of-reach", { race: race.name });
  });
}

export function updateFitness(plan: Plan, judge: Judge): Edited {
  const assessed = Object.entries(fitnessHeldBy(plan, assessFitness(judge.sports, judge.situation), judge.situation));
  const scored = assessed.filter(([, { score }]) => score !== undefined);
  const fitness = { ...plan.fitness, ...Object.fromEntries(scored) };
  if (scored.length === 0) return { plan, cautions: [message("caution.no-new-paces")] };
  if (fingerprint(fitness) === fingerprint(plan.fitness)) return { plan, cautions: [message("caution.same-fitness")] };
  const repaired = repair(pinned(plan, fitness, judge), judgePlan(plan, judge), judge);
  return { ...repaired, cautions: [...repacedRaces(plan, repaired.plan), ...repaired.cautions] };
}
