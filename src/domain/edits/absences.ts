import type { Absence } from "../absence.ts";
import { weekStartOf } from "../athlete.ts";
import { addDays, type Day, daysBetween, eachDay, isWithin, startOfWeek, weekdayOf, weekFrom } from "../calendar.ts";
import { addedFindings, type Finding, isBlocking } from "../finding.ts";
import { formatDay } from "../format.ts";
import type { Plan } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import { HISTORY_DAYS } from "../situation.ts";
import type { Workout } from "../workout.ts";
import type { Edited, Judge } from "./change.ts";
import { judgePlan } from "./judge.ts";
import { findWorkout, invalid, refuseFarDay, withChanged, withWorkouts } from "./places.ts";
import { acceptedIn, outside, repair } from "./repairs.ts";

function refuseImpossible({ from, to, crossTraining }: Absence, { situation, sports }: Judge): void {
  if (to < from) throw invalid(`to ${to} is before from ${from}.`, "Give the first day as from and the last as to.");
  refuseFarDay(to, situation);
  if (from < addDays(situation.today, -HISTORY_DAYS))
    throw invalid(`from ${from} is too long ago to matter: today is ${formatDay(situation.today)}.`, "Check the year.");
  if (sports.some(({ name }) => name === crossTraining))
    throw invalid(
      `${crossTraining} cannot take the runs' place.`,
      "Give a sport such as cycling or swimming, or none.",
    );
}

function importance({ priority, kind }: Workout): number {
  return ["optional", "normal", "key"].indexOf(priority) + Number(kind === "long");
}

/** A free day is preferred to a taken one that is up to this much nearer. */
const OUSTING_COSTS_DAYS = 2;

function isOpen(day: Day, absence: Absence): boolean {
  return isWithin(day, absence) && absence.days?.includes(weekdayOf(day)) === true;
}

function hasLostItsDay({ date, raceId }: Workout, absence: Absence): boolean {
  return !raceId && isWithin(date, absence) && !isOpen(date, absence);
}

/** The plan with this run on the nearest open day of its week where it breaks nothing. It may oust a lesser run. */
function rehoused(plan: Plan, run: Workout, absence: Absence, judge: Judge): Plan {
  const { situation } = judge;
  // Runs that are themselves about to move or go are in nobody's way.
  const staying = plan.workouts.filter((other) => other.sport !== run.sport || !hasLostItsDay(other, absence));
  const runsOn = (day: Day): Workout[] => staying.filter(({ date, sport }) => date === day && sport === run.sport);
  const cost = (day: Day): number => runsOn(day).length * OUSTING_COSTS_DAYS + Math.abs(daysBetween(run.date, day));
  const isBesideKeyRun = (day: Day): boolean =>
    [-1, 1].flatMap((step) => runsOn(addDays(day, step))).some(({ priority }) => priority === "key");
  const breaksNothing = (date: Day): boolean => {
    const others = staying.filter((other) => !runsOn(date).includes(other));
    const findings = (on: Day): Finding[] => judgePlan(withWorkouts(plan, [...others, { ...run, date: on }]), judge);
    // A time cap is left for the repair.
    return !addedFindings(findings(run.date), findings(date)).some((one) => isBlocking(one) && one.rule !== "calendar");
  };
  const date = eachDay(weekFrom(startOfWeek(run.date, weekStartOf(situation.athlete))))
    .filter((day) => isOpen(day, absence) && !isPast({ ...run, date: day }, situation))
    .filter((day) => runsOn(day).every((other) => !other.raceId && importance(other) < importance(run)))
    .filter((day) => run.priority !== "key" || !isBesideKeyRun(day))
    .toSorted((a, b) => cost(a) - cost(b))
    .find(breaksNothing);
  if (date === undefined) return plan;
  return withChanged(plan, { ...run, date }, ...runsOn(date).map((ousted) => ({ ...ousted, date: run.date })));
}

/** Runs on days that are gone move to the named days, the most important first. */
function ontoNamedDays(plan: Plan, absence: Absence, judge: Judge): Plan {
  return plan.workouts
    .filter(
      (run) => run.sport === judge.sports[0]?.name && isWithin(run.date, absence) && !isPast(run, judge.situation),
    )
    .toSorted((a, b) => importance(b) - importance(a))
    .reduce((soFar, { id }) => {
      // It may have been ousted since.
      const run = findWorkout(soFar, id);
      return hasLostItsDay(run, absence) ? rehoused(soFar, run, absence, judge) : soFar;
    }, plan);
}

/** One of the same kind from the same day is a correction, and takes its place. */
export function addAbsence(plan: Plan, absence: Absence, judge: Judge): Edited {
  refuseImpossible(absence, judge);
  const { today, health } = judge.situation;
  const others = (plan.absences ?? []).filter(({ kind, from }) => kind !== absence.kind || from !== absence.from);
  const absent = ontoNamedDays({ ...plan, absences: [...others, absence] }, absence, judge);

  // What the plan breaks already is this absence's own doing when it has begun, or is on record as a health issue.
  const isUnderWay = absence.from < today || (absence.kind !== "away" && health.length > 0);
  const tolerated = isUnderWay ? acceptedIn(plan, judge) : judgePlan(plan, judge);
  const repaired = repair(absent, outside(absence, tolerated), judge);
  const races = repaired.plan.workouts.filter(({ raceId, date }) => raceId && date >= today && isWithin(date, absence));
  const keptRaces = races.map(({ name }) => `${name} falls in these days and is kept. If it is off, use set_goal.`);
  return { ...repaired, cautions: [...repaired.cautions, ...keptRaces] };
}
