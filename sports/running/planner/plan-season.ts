import { ageOn, weekStartOf } from "../../../src/domain/athlete.ts";
import {
  addDays,
  byDate,
  type Day,
  eachDay,
  eachWeekStart,
  later,
  startOfWeek,
  weekFrom,
} from "../../../src/domain/calendar.ts";
import { upcomingRaces } from "../../../src/domain/goal.ts";
import { mend } from "../../../src/domain/mend.ts";
import type { PlanDraft, PlanWeek } from "../../../src/domain/plan.ts";
import { isPast } from "../../../src/domain/plan-history.ts";
import { restrictionsOf } from "../../../src/domain/restriction.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { PlanRequest } from "../../../src/domain/sport.ts";
import { sharedWords } from "../../../src/domain/words/index.ts";
import type { Session, Workout } from "../../../src/domain/workout.ts";
import { availableS } from "../availability.ts";
import { checkPlan } from "../checks/check-plan.ts";
import { recentRunning } from "../history/recent-running.ts";
import { findReturns, type Return } from "../history/returns.ts";
import { plannedRun } from "../history/run.ts";
import { RunningLog } from "../history/running-log.ts";
import { describeGaps, describeVolume, openQuestions } from "../history/summary.ts";
import { goalRaces } from "../race-calendar.ts";
import { buildUpOf } from "../racing/build-up.ts";
import { recentResults } from "../racing/recent-races.ts";
import { runningWorkouts } from "../workouts/capability.ts";
import { kitFor } from "../workouts/kit.ts";
import { chooseRaces, lastDayOf } from "./blocks.ts";
import { planWeeks } from "./build-up.ts";
import { directionsOf } from "./directions.ts";
import { focusFor } from "./focus.ts";
import { climbLadder } from "./ladder.ts";
import type { Planner } from "./planner.ts";
import { raceOutlook, raceSession } from "./race-day.ts";
import { routineOf } from "./routine.ts";
import { unmetWishes } from "./unmet-wishes.ts";

export function planSeason(draft: PlanDraft, situation: Situation, request: PlanRequest): PlanDraft {
  const { today, athlete } = situation;
  const { fitness } = draft.plan;
  const weekStart = weekStartOf(athlete);
  const kit = kitFor(fitness, situation);
  const { rules } = kit;
  const recent = recentRunning(situation);
  const grounds = { results: recentResults(fitness, situation), buildUp: buildUpOf(situation, recent) };
  const log = new RunningLog(recent, today);
  const { races, cautions } = chooseRaces(situation, rules);
  const restrictions = restrictionsOf(draft.plan.absences, situation);
  const start = later(draft.plan.startDate, log.on(today).length > 0 ? addDays(today, 1) : today);
  const kept = draft.plan.workouts.filter((workout) => workout.sport === "running" && !isPast(workout, situation));
  for (const workout of kept) log.add(plannedRun(workout, kit.pacing));
  const end = addDays(startOfWeek(lastDayOf(races, start, rules), weekStart), 6);

  const workouts: Workout[] = [];
  const place = (date: Day, session: Session, priority: Workout["priority"], more: Partial<Workout> = {}): void => {
    const workout = { ...session, ...more, id: request.nextId(), date, priority };
    workouts.push(workout);
    if (session.sport === "running") log.add(plannedRun(workout, kit.pacing));
  };
  for (const race of races.filter(({ date }) => date >= start)) {
    place(race.date, raceSession(race, grounds, kit, situation), "key", { name: race.name, raceId: race.id });
  }

  const firstRunDay = eachDay(weekFrom(start)).find((day) => availableS(day, athlete, restrictions) > 0) ?? start;
  const returnsSoFar = (): Return[] => findReturns(log, restrictions, firstRunDay, situation);
  const planner: Planner = {
    situation,
    kit,
    rules,
    log,
    races,
    restrictions,
    returns: returnsSoFar(),
    findReturns: returnsSoFar,
    start,
    end,
    isMaster: (ageOn(athlete, today) ?? 0) >= rules["quality-spacing"].masters_from_age,
    focus: focusFor(request.focus, recent.usualWeeklyM, situation),
    place,
  };
  const routine = routineOf(planner);
  const weekStarts = eachWeekStart({ from: draft.plan.startDate, to: end }, weekStart);
  const ladder = recent.beginner ? climbLadder(weekStarts, routine, planner) : [];
  const weeks = [
    ...ladder.map((ladderStart): PlanWeek => ({ start: ladderStart, phase: "run-walk", cutback: false })),
    ...planWeeks(weekStarts.slice(ladder.length), fitness, routine, planner),
  ];

  const laidDown = {
    ...draft.plan,
    name:
      goalRaces(races)
        .map(({ name }) => name)
        .join(" and ") || sharedWords({}).cycleFrom(start),
    endDate: end,
    focus: races.length === 0 ? planner.focus : undefined,
    races,
    racesLeftOut: upcomingRaces(situation.goals, today).filter((race) => !races.includes(race)),
    weeks: [...draft.plan.weeks, ...weeks],
    workouts: [...draft.plan.workouts, ...workouts].toSorted(byDate),
  };
  // Rounding and rules that meet can still leave a week over a line. The checker has the last word.
  const plan = mend(laidDown, {
    situation,
    workoutsOf: () => runningWorkouts,
    findings: (candidate) => checkPlan(candidate, situation, recent),
  });
  const outlook = raceOutlook(races, grounds, situation);
  return {
    plan: { ...plan, directions: directionsOf(weeks, plan.workouts, planner) },
    assumptions: [
      ...draft.assumptions,
      `Starts from: ${describeVolume(recent, situation)}`,
      ...describeGaps(recent, situation),
      ...outlook.assumptions,
    ],
    cautions: [...draft.cautions, ...cautions, ...unmetWishes(laidDown, plan, planner), ...outlook.cautions],
    questions: [...draft.questions, ...openQuestions(recent, situation)],
  };
}
