import { weekStartOf } from "../../../src/domain/athlete.ts";
import {
  addDays,
  type Day,
  type DayRange,
  eachWeekStart,
  later,
  startOfWeek,
  weekFrom,
} from "../../../src/domain/calendar.ts";
import type { Format } from "../../../src/domain/format.ts";
import type { Race } from "../../../src/domain/goal.ts";
import { highest } from "../../../src/domain/numbers.ts";
import type { Plan } from "../../../src/domain/plan.ts";
import { restrictionsOf } from "../../../src/domain/restriction.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { MINUTE_S } from "../../../src/domain/units.ts";
import type { RecentRunning } from "../history/recent-running.ts";
import { findReturns, type Return, returnInWeek } from "../history/returns.ts";
import { isPlanned, type PlannedRun, plannedRun, type Run } from "../history/run.ts";
import { RunningLog } from "../history/running-log.ts";
import type { Surroundings } from "../quality-ban.ts";
import { goalRaces } from "../race-calendar.ts";
import { type Kit, kitFor } from "../workouts/kit.ts";

export interface ReviewWeek extends DayRange {
  runs: Run[];
  /** Its training runs that are still to do. */
  toDo: PlannedRun[];
  volumeM: number;
  hasRace: boolean;
  back?: Return;
}

/** A goal race, with the stretch of the plan that leads to it. */
export interface BuildUp {
  race: Race;
  from: Day;
  peakWeekM: number;
}

/** A plan laid out against real history, for the rules to read. */
export interface Review extends Surroundings {
  plan: Plan;
  situation: Situation;
  format: Format;
  kit: Kit;
  /** From this week on. */
  weeks: ReviewWeek[];
  /** Every training run that is still to do. */
  toDo: PlannedRun[];
  buildUps: BuildUp[];
  /** The last day on which the beginners' rule holds. */
  beginnerUntil?: Day;
}

/** Today's workout stops being a plan once a run has been recorded today. */
function runsToCome(plan: Plan, recent: RecentRunning, kit: Kit, today: Day): PlannedRun[] {
  const running = plan.workouts.filter(({ sport, date }) => sport === "running" && date >= today);
  const doneToday = recent.runs.filter(({ date }) => date === today).length;
  return running
    .filter(({ date }, index) => date > today || index >= doneToday)
    .map((workout) => plannedRun(workout, kit.pacing));
}

export function reviewOf(plan: Plan, recent: RecentRunning, situation: Situation): Review {
  const { today, format } = situation;
  const weekStart = weekStartOf(situation.athlete);
  const kit = kitFor(plan.fitness, situation);
  const toCome = runsToCome(plan, recent, kit, today);
  const log = new RunningLog(recent, today);
  for (const run of toCome) log.add(run);
  const restrictions = restrictionsOf(plan.absences, situation);
  const returns = findReturns(log, restrictions, toCome[0]?.date ?? today, situation);

  const weeks = eachWeekStart({ from: today, to: later(today, plan.endDate) }, weekStart).map((start): ReviewWeek => {
    const runs = log.between(weekFrom(start));
    return {
      ...weekFrom(start),
      runs,
      toDo: runs.filter(isPlanned).filter(({ race }) => !race),
      volumeM: log.weekM(start),
      hasRace: runs.some(({ race }) => race),
      back: returnInWeek(start, returns),
    };
  });

  const goals = goalRaces(plan.races);
  const buildUps = goals.flatMap((race, index): BuildUp[] => {
    const previous = goals[index - 1];
    const from = previous ? addDays(previous.date, 1) : addDays(startOfWeek(plan.startDate, weekStart), -28);
    // A short turnaround has no peak of its own, and lives on the one before.
    const peakFrom = previous ? addDays(previous.date, -56) : from;
    const peakWeekM = highest(eachWeekStart({ from: peakFrom, to: race.date }, weekStart), (start) => log.weekM(start));
    return race.date >= today ? [{ race, from, peakWeekM }] : [];
  });

  const graduation = toCome.find((run) => !run.race && run.unbrokenS >= kit.rules.beginner.unbroken_min * MINUTE_S);
  return {
    plan,
    situation,
    format,
    kit,
    rules: kit.rules,
    log,
    races: plan.races,
    returns,
    restrictions,
    weeks,
    toDo: toCome.filter(({ race }) => !race),
    buildUps,
    beginnerUntil: recent.beginner ? (graduation?.date ?? plan.endDate) : undefined,
  };
}

export function isBeginnerOn(day: Day, { beginnerUntil }: Review): boolean {
  return beginnerUntil !== undefined && day <= beginnerUntil;
}
