import type { SportName } from "../../activity/activity.ts";
import { expecting } from "../../athlete/health/first-run.ts";
import { openMaternity } from "../../athlete/health/maternity.ts";
import { byDate } from "../../measures/calendar.ts";
import type { Sport, WorkoutCapability } from "../../ports/sport.ts";
import { checkAcrossSports } from "../across-sports/check.ts";
import { checkRestrictions } from "../across-sports/restrictions.ts";
import { checkByTime } from "../by-time/check.ts";
import { eventOf } from "../events.ts";
import { addedFindings, type Finding, isShortfall, type KnownFinding, knownFindings } from "../finding.ts";
import type { Plan } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import type { Repairer } from "../repairer.ts";
import type { Judge } from "./change.ts";
import { writtenOut } from "./stand-ins.ts";
import { timedWorkouts } from "./timed-workouts.ts";

export function workoutsIn(sport: SportName, sports: readonly Sport[]): WorkoutCapability {
  return sports.find(({ name }) => name === sport)?.workouts ?? timedWorkouts(sport);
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
    ...checkRestrictions(plan, judge),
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
    writeOut: (prescription, date, plan) => writtenOut(prescription, date, plan, judge),
    findings: (plan) => addedFindings(tolerated, judgePlan(plan, judge)),
  };
}

/** The plan with its races, and the work that rests on them, as each sport would pace them now. */
export function repaced(plan: Plan, { sports, situation }: Judge): Plan {
  const paced = sports.reduce(
    (soFar, { planning }) => (planning?.role === "endurance" && planning.repace?.(soFar, situation)) || soFar,
    plan,
  );
  // An event that is raced leg by leg paces its own. In a plan that the athlete brought, the targets are its author's.
  const legs = plan.races.flatMap((race) => {
    const event = eventOf(race, sports);
    const entries = (event.needs && event.entries?.(race, plan.fitness, situation)) || [];
    return plan.workouts.flatMap((workout) => {
      if (workout.raceId !== race.id || entries.length === 0) return [];
      const entry = entries.find(({ sport, distanceM }) => sport === workout.sport && distanceM === workout.distanceM);
      const isKept = plan.isWritten || isPast(workout, situation) || workout.steps.length > 1;
      return isKept ? workout : { ...workout, ...entry };
    });
  });
  return { ...paced, workouts: paced.workouts.map((workout) => legs.find(({ id }) => id === workout.id) ?? workout) };
}
