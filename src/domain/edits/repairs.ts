import { type DayRange, isWithin } from "../calendar.ts";
import { type Finding, isBlocking, isSamePlace, type KnownFinding } from "../finding.ts";
import type { Fitness } from "../fitness.ts";
import { formatCount, formatDay } from "../format.ts";
import { mend } from "../mend.ts";
import type { Plan } from "../plan.ts";
import { isPast, pastWorkouts, REPLANNING_RULES } from "../plan-history.ts";
import type { Workout } from "../workout.ts";
import type { Edited, Judge } from "./change.ts";
import { differences } from "./difference.ts";
import { judgePlan, menderFor, workoutsIn } from "./judge.ts";
import { withWorkouts } from "./places.ts";

/** The limits in a plan that the athlete has knowingly gone past. */
export function acceptedIn(plan: Plan, judge: Judge): Finding[] {
  const accepted = judge.situation.plan?.accepted ?? [];
  return judgePlan(plan, judge).filter(
    (finding) => finding.severity === "limit" && accepted.some((one) => isSamePlace(one, finding)),
  );
}

export function outside(days: DayRange, findings: readonly Finding[]): Finding[] {
  return findings.filter(({ date }) => !isWithin(date, days));
}

/** Mends everything but the `tolerated` findings, and says what that cost. */
export function repair(plan: Plan, tolerated: readonly KnownFinding[], judge: Judge): Required<Edited> {
  const mender = menderFor(judge, tolerated);
  const mended = mend(plan, mender);
  const touched = differences(plan, mended);
  const { large_repair_workouts } = judge.situation.rules.numbers(REPLANNING_RULES).replanning;
  const lostRaces = touched.flatMap(({ before, after }) => (before?.raceId && !after ? before : []));
  const cautions = [
    ...lostRaces.map(
      ({ name, date }) =>
        `${name} on ${formatDay(date)} is dropped, because racing then is not safe. To choose another race, use set_goal and then propose_plan.`,
    ),
    touched.length > large_repair_workouts &&
      `This repair touches ${formatCount(touched.length, "workout")}, and only takes away. Offer propose_plan after it, which may build back better.`,
    mender.findings(mended).some(isBlocking) && "Some limits have no small repair. Offer propose_plan.",
  ];
  return { plan: withWorkouts(mended, mended.workouts), cautions: cautions.filter((caution) => caution !== false) };
}

function reestimated(workout: Workout, fitness: Fitness, { sports, situation }: Judge): Workout {
  return { ...workout, ...workoutsIn(workout.sport, sports).reestimate(workout, fitness, situation) };
}

/** Fits the rest of the plan to what was really done. The other sports' loads follow their own record. */
export function refit(plan: Plan, judge: Judge): Edited {
  const workouts = plan.workouts.map((workout) =>
    workout.sport === judge.sports[0]?.name || isPast(workout, judge.situation)
      ? workout
      : reestimated(workout, plan.fitness, judge),
  );
  return repair({ ...plan, workouts }, acceptedIn(plan, judge), judge);
}

/** Future workouts follow this fitness, and past ones keep their own. */
export function pinned(plan: Plan, fitness: Fitness, judge: Judge): Plan {
  const coming = plan.workouts.filter((workout) => !isPast(workout, judge.situation));
  return withWorkouts({ ...plan, fitness }, [
    ...pastWorkouts(plan, fitness, judge.situation),
    ...coming.map((workout) => reestimated(workout, fitness, judge)),
  ]);
}

export function updateFitness(plan: Plan, judge: Judge): Edited {
  const fitness = judge.sports[0]?.fitness?.assess(judge.situation);
  if (fitness?.score === undefined)
    return { plan, cautions: ["No recent race or test sets new paces. Record one with log_activity and race: true."] };
  if (fitness.score === plan.fitness.score) return { plan, cautions: ["The plan already uses the current fitness."] };
  return repair(pinned(plan, fitness, judge), judgePlan(plan, judge), judge);
}
