import type { Absence } from "../absence.ts";
import { weekStartOf } from "../athlete.ts";
import { addDays, type Day, daysBetween, eachDay, isWithin, startOfWeek, weekdayOf, weekFrom } from "../calendar.ts";
import { addedFindings, isBlocking } from "../finding.ts";
import { formatDay } from "../format.ts";
import type { Plan } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import { HISTORY_DAYS } from "../situation.ts";
import type { Workout } from "../workout.ts";
import type { Edited, Judge } from "./change.ts";
import { judgePlan } from "./judge.ts";
import { invalid, refuseFarDay, withChanged } from "./places.ts";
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

/** The plan with this run on the nearest open day of its week where it breaks nothing. It may oust a lesser run. */
function rehoused(plan: Plan, run: Workout, isOpen: (day: Day) => boolean, judge: Judge): Plan {
  const { situation } = judge;
  const runsOn = (day: Day): Workout[] =>
    plan.workouts.filter(({ date, sport }) => date === day && sport === run.sport);
  const cost = (day: Day): number => runsOn(day).length * 7 + Math.abs(daysBetween(run.date, day));
  const days = eachDay(weekFrom(startOfWeek(run.date, weekStartOf(situation.athlete))))
    .filter((date) => isOpen(date) && !isPast({ ...run, date }, situation))
    .filter((date) => runsOn(date).every((other) => !other.raceId && importance(other) < importance(run)))
    .toSorted((a, b) => cost(a) - cost(b));
  const before = days.length > 0 ? judgePlan(plan, judge) : [];
  for (const date of days) {
    const ousted = runsOn(date).map((other) => ({ ...other, date: run.date }));
    const trial = withChanged(plan, { ...run, date }, ...ousted);
    // What the calendar objects to, a time cap or an ousted run, is left for the repair.
    const added = addedFindings(before, judgePlan(trial, judge)).filter(({ rule }) => rule !== "calendar");
    if (!added.some(isBlocking)) return trial;
  }
  return plan;
}

/** Runs on days that are gone move to the named days, the most important first. */
function ontoNamedDays(plan: Plan, absence: Absence, judge: Judge): Plan {
  const { days } = absence;
  if (!days) return plan;
  const isOpen = (day: Day): boolean => isWithin(day, absence) && days.includes(weekdayOf(day));
  return plan.workouts
    .filter(({ sport, date, raceId }) => sport === judge.sports[0]?.name && !raceId && isWithin(date, absence))
    .filter((run) => !isOpen(run.date) && !isPast(run, judge.situation))
    .toSorted((a, b) => importance(b) - importance(a))
    .reduce((soFar, run) => rehoused(soFar, run, isOpen, judge), plan);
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
