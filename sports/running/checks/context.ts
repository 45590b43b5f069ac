import { weekStartOf } from "../../../src/domain/athlete/athlete.ts";
import { fitnessIn } from "../../../src/domain/athlete/fitness.ts";
import { goalRaces, type Race, racesIn, racesOnlyIn, upcomingRaces } from "../../../src/domain/athlete/goal.ts";
import { restrictionsOf } from "../../../src/domain/athlete/health/restrictions-of.ts";
import {
  addDays,
  type Day,
  type DayRange,
  eachWeekStart,
  later,
  startOfWeek,
  weekFrom,
} from "../../../src/domain/measures/calendar.ts";
import { highest } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Plan } from "../../../src/domain/plan/plan.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Format } from "../../../src/text/format.ts";
import { presumedRuns } from "../history/before-start.ts";
import type { RecentRunning } from "../history/recent-running.ts";
import { findReturns, type Return, returnInWeek } from "../history/returns.ts";
import { isPlanned, type PlannedRun, plannedRun, type Run } from "../history/run.ts";
import { RunningLog } from "../history/running-log.ts";
import type { Surroundings } from "../quality-ban.ts";
import { type WorkoutSettings, workoutSettingsFor } from "../workouts/settings.ts";

export interface CheckedWeek extends DayRange {
  runs: Run[];
  /** Its training runs that are still to do. */
  toDo: PlannedRun[];
  volumeM: number;
  hasRace: boolean;
  /** A trip makes it small, so a run's share of it is no measure. */
  hasTrip: boolean;
  back?: Return;
}

/** A goal race, with the stretch of the plan that leads to it. */
export interface BuildUp {
  race: Race;
  from: Day;
  peakWeekM: number;
}

/** A plan laid out against real history, for the rules to read. */
export interface CheckContext extends Surroundings {
  plan: Plan;
  situation: Situation;
  format: Format;
  settings: WorkoutSettings;
  /** From this week on. */
  weeks: CheckedWeek[];
  /** Every training run that is still to do. */
  toDo: PlannedRun[];
  buildUps: BuildUp[];
  /** The plan's races, and those of the athlete's that lie beyond its end. */
  seasonRaces: Race[];
  /** The last day on which the beginners' rule holds. */
  beginnerUntil?: Day;
}

/** Today's workout stops being a plan once a run has been recorded today, and so does one that was done early. */
function runsToCome(plan: Plan, recent: RecentRunning, settings: WorkoutSettings, today: Day): PlannedRun[] {
  const running = plan.workouts.filter(
    ({ id, sport, date }) => sport === "running" && date >= today && !recent.doneEarly.has(id),
  );
  const doneToday = recent.runs.filter(({ date }) => date === today).length;
  return running
    .filter(({ date }, index) => date > today || index >= doneToday)
    .map((workout) => plannedRun(workout, settings.pacing));
}

export function checkContextOf(plan: Plan, recent: RecentRunning, situation: Situation): CheckContext {
  const { today, format } = situation;
  const weekStart = weekStartOf(situation.athlete);
  const settings = workoutSettingsFor(fitnessIn(plan, "running"), situation);
  const toCome = runsToCome(plan, recent, settings, today);
  const log = new RunningLog(recent, today);
  for (const run of [...toCome, ...presumedRuns(plan, recent, settings.pacing, situation)]) log.add(run);
  const restrictions = restrictionsOf(plan.absences, situation);
  const returns = findReturns(log, restrictions, toCome[0]?.date ?? today, situation, true);

  const weeks = eachWeekStart({ from: today, to: later(today, plan.endDate) }, weekStart).map((start): CheckedWeek => {
    const runs = log.between(weekFrom(start));
    return {
      ...weekFrom(start),
      runs,
      toDo: runs.filter(isPlanned).filter(({ race }) => !race),
      volumeM: log.weekM(start),
      hasRace: runs.some(({ race }) => race),
      hasTrip: restrictions.some(({ isTrip, from, to }) => isTrip && from <= addDays(start, 6) && to >= start),
      back: returnInWeek(start, returns),
    };
  });

  const races = racesIn("running", plan.races);
  const goals = racesOnlyIn("running", goalRaces(plan.races));
  const buildUps = goals.flatMap((race, index): BuildUp[] => {
    const previous = goals[index - 1];
    const from = previous ? addDays(previous.date, 1) : addDays(startOfWeek(plan.startDate, weekStart), -28);
    // A race soon after another has no peak of its own, so it counts the previous race's peak.
    const peakFrom = previous ? addDays(previous.date, -56) : from;
    const peakWeekM = highest(eachWeekStart({ from: peakFrom, to: race.date }, weekStart), (start) => log.weekM(start));
    return race.date >= today ? [{ race, from, peakWeekM }] : [];
  });

  // One long run put into the middle of the ladder does not end it.
  const lastRung = toCome.findLast(({ workout }) => workout.template === "run-walk")?.date ?? today;
  const graduation = toCome.find(
    (run) => !run.race && run.date >= lastRung && run.unbrokenS >= settings.rules.beginner.unbroken_min * MINUTE_S,
  );
  return {
    plan,
    situation,
    format,
    settings,
    rules: settings.rules,
    log,
    races,
    returns,
    restrictions,
    weeks,
    toDo: toCome.filter(({ race }) => !race),
    buildUps,
    seasonRaces: [...races, ...racesIn("running", upcomingRaces(situation.goals, addDays(plan.endDate, 1)))].filter(
      (race) => !plan.racesLeftOut?.some(({ id }) => id === race.id),
    ),
    beginnerUntil: recent.beginner ? (graduation?.date ?? plan.endDate) : undefined,
  };
}

export function isBeginnerOn(day: Day, { beginnerUntil }: CheckContext): boolean {
  return beginnerUntil !== undefined && day <= beginnerUntil;
}
