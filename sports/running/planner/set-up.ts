import { availableS } from "../../../src/domain/athlete/availability.ts";
import { fitnessIn } from "../../../src/domain/athlete/fitness.ts";
import type { Race } from "../../../src/domain/athlete/goal.ts";
import { eachDay, weekFrom } from "../../../src/domain/measures/calendar.ts";
import type { Plan } from "../../../src/domain/plan/plan.ts";
import { ambitionOf, isOnTreadmill } from "../../../src/domain/plan/plan.ts";
import { isPast } from "../../../src/domain/plan/plan-history.ts";
import type { Season } from "../../../src/domain/ports/schedule.ts";
import type { Workout } from "../../../src/domain/workout/workout.ts";
import { presumedRuns } from "../history/before-start.ts";
import { findReturns, type Return } from "../history/returns.ts";
import { plannedRun } from "../history/run.ts";
import type { RunningLog } from "../history/running-log.ts";
import type { Grounds } from "../racing/grounds.ts";
import { groundsOf } from "../racing/grounds.ts";
import { isByEffort } from "../trail/races.ts";
import { clubRunsOf } from "../workouts/club-run.ts";
import { workoutSettingsFor } from "../workouts/settings.ts";
import { forTreadmill } from "../workouts/treadmill.ts";
import { focusFor } from "./focus.ts";
import type { Planner } from "./planner.ts";
import { raceGoalOf } from "./race-goal.ts";

interface Planning {
  planner: Planner;
  /** The planner with the returns as they are known by now. */
  plannerNow(): Planner;
  /** What has been placed since it was last emptied. */
  placed: Workout[];
  grounds: Grounds;
}

/** Sets a season up for running, with the plan's kept runs in the log. */
export function plannerFor(plan: Plan, log: RunningLog, season: Season, races: readonly Race[]): Planning {
  const { situation, request, start, end, restrictions, isMaster, isSenior } = season;
  const fitness = fitnessIn(plan, "running");
  const settings = workoutSettingsFor(fitness, situation);
  const { rules } = settings;
  const grounds = groundsOf(situation, {}, log.recent);
  const kept = plan.workouts.filter((workout) => workout.sport === "running" && !isPast(workout, situation));
  for (const workout of kept) log.add(plannedRun(workout, settings.pacing));
  for (const run of presumedRuns(plan, log.recent, settings.pacing, situation)) log.add(run);

  const placed: Workout[] = [];
  const place: Planner["place"] = (date, prescription, priority, more) => {
    const isIndoors = prescription.sport === "running" && isOnTreadmill({ date, ...more }, plan);
    const workout = {
      ...(isIndoors ? forTreadmill(prescription, settings) : prescription),
      ...more,
      id: request.nextId(),
      date,
      priority,
    };
    placed.push(workout);
    if (prescription.sport === "running") log.add(plannedRun(workout, settings.pacing));
  };
  const ambition = ambitionOf(plan, situation.athlete);
  const aims = races
    .filter((race) => !isByEffort(race) && (race.legs?.length ?? 1) === 1)
    .map((race) => raceGoalOf(race, ambition, grounds, settings, situation));

  const firstRunDay = eachDay(weekFrom(start)).find((day) => availableS(day, situation.athlete, restrictions) > 0);
  const returnsSoFar = (): Return[] => findReturns(log, restrictions, firstRunDay ?? start, situation);
  const focus = focusFor(request.focus, log.recent.usualWeeklyM, situation);
  const returns = returnsSoFar();
  const planner: Planner = {
    situation,
    fitness,
    settings,
    rules,
    log,
    races,
    restrictions,
    returns,
    start,
    end,
    isMaster,
    focus,
    ambition,
    isSenior,
    aims,
    clubRuns: clubRunsOf(settings, situation),
    injuredUntil: [
      ...situation.health.flatMap(({ kind, since, resolvedOn }) => (kind === "pain" ? (resolvedOn ?? since) : [])),
      ...(plan.absences ?? []).flatMap(({ kind, to }) => (kind === "hurt" ? to : [])),
    ],
    wantsSpeed: plan.wishes?.moreSpeed ?? false,
    resumes: request.resumes,
    place,
  };
  // The way back from a break ahead depends on the weeks before it, which are known only once they are filled.
  const plannerNow = (): Planner => (restrictions.length === 0 ? planner : { ...planner, returns: returnsSoFar() });
  return { planner, plannerNow, placed, grounds };
}
