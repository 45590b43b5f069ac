import { message } from "../../../text/message.ts";
import type { SportName } from "../../activity/activity.ts";
import { expecting } from "../../athlete/health/first-run.ts";
import { openMaternity } from "../../athlete/health/maternity.ts";
import type { Restriction } from "../../athlete/health/restriction.ts";
import { restrictionsOf, restrictionsOn } from "../../athlete/health/restriction.ts";
import { byDate } from "../../measures/calendar.ts";
import { maxBy } from "../../measures/numbers.ts";
import type { Sport, WorkoutCapability } from "../../ports/sport.ts";
import type { Workout } from "../../workout/workout.ts";
import { checkAcrossSports } from "../across-sports/check.ts";
import { checkByTime } from "../by-time/check.ts";
import {
  addedFindings,
  type Finding,
  isShortfall,
  type KnownFinding,
  knownFindings,
  onWorkout,
  severityRank,
} from "../finding.ts";
import type { Plan } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import type { Repairer } from "../repairer.ts";
import type { Judge } from "./change.ts";
import { timedWorkouts } from "./timed-workouts.ts";

export function workoutsIn(sport: SportName, sports: readonly Sport[]): WorkoutCapability {
  return sports.find(({ name }) => name === sport)?.workouts ?? timedWorkouts(sport);
}

/** What a restriction makes of a workout in a sport with no checker: none at all, or only a short and easy one. */
function against(restriction: Restriction, workout: Workout): Pick<Finding, "repair" | "remedies"> | undefined {
  const { id, quality, durationS } = workout;
  const { allSports, maxTimeS = Infinity } = restriction;
  if (allSports) return { repair: message("repair.dropForGood"), remedies: [{ op: "skip", id }] };
  if (quality) return { repair: message("repair.ease"), remedies: [{ op: "ease", id }] };
  if (durationS <= maxTimeS) return undefined;
  const repair = message("repair.shortenTo", { most: { durationS: maxTimeS } });
  return { repair, remedies: [{ op: "shorten", id, durationS: maxTimeS }] };
}

/** A sport with no checker of its own still gives way to illness, and stops for whatever stops all training. */
function checkOtherSports(plan: Plan, { sports, situation }: Judge): Finding[] {
  const unchecked = plan.workouts.filter(
    (workout) => !sports.some(({ name, check }) => check && name === workout.sport) && !isPast(workout, situation),
  );
  if (unchecked.length === 0) return [];
  const binding = restrictionsOf(plan.absences, situation).filter(
    ({ allSports, rule, isMaternity, easyOnly }) => allSports || rule === "head-cold" || (isMaternity && easyOnly),
  );
  return unchecked.flatMap((workout): Finding[] => {
    const { id, date, sport } = workout;
    const strictest = maxBy(restrictionsOn(date, binding), (one) => severityRank(one) + (one.allSports ? 0.5 : 0));
    const answer = strictest && against(strictest, workout);
    if (!answer) return [];
    const { rule, severity, why } = strictest;
    const said = onWorkout(workout, message("finding.sportBarred", { sport: { sport }, why }));
    return [{ rule, severity, date, subject: id, excess: 1, message: said, ...answer }];
  });
}

/** Every sport's findings on a plan, from today on. An archived plan has none. */
export function judgePlan(plan: Plan, given: Judge): Finding[] {
  if (plan.archived) return [];
  const judge = { ...given, situation: expecting(plan.workouts, given.situation) };
  const bySport = judge.sports.flatMap((sport) => sport.check?.(plan, judge.situation) ?? []);
  // In pregnancy and after it no race is trained for, so nothing may urge more running for one.
  const heeded = openMaternity(judge.situation.health) ? bySport.filter((one) => !isShortfall(one)) : bySport;
  return [
    ...heeded,
    ...checkOtherSports(plan, judge),
    ...checkAcrossSports(plan, judge),
    ...checkByTime(plan, judge),
  ].toSorted(byDate);
}

/** The current plan's existing findings, which do not block a change. */
export function alreadyKnown(judge: Judge): KnownFinding[] {
  const { plan } = judge.situation;
  return plan ? knownFindings(judgePlan(plan, judge), plan.accepted) : [];
}

/** Repairs every finding that is new or worse than the `tolerated` ones. */
export function repairerFor(judge: Judge, tolerated: readonly KnownFinding[] = []): Repairer {
  return {
    situation: judge.situation,
    workoutsOf: ({ sport }) => workoutsIn(sport, judge.sports),
    findings: (plan) => addedFindings(tolerated, judgePlan(plan, judge)),
  };
}

/** The plan with its races, and the work that rests on them, as each sport would pace them now. */
export function repaced(plan: Plan, { sports, situation }: Judge): Plan {
  return sports.reduce(
    (soFar, { planning }) => (planning?.role === "endurance" && planning.repace?.(soFar, situation)) || soFar,
    plan,
  );
}
