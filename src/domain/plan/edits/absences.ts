import { formatDay } from "../../../text/format.ts";
import { type Message, message } from "../../../text/message.ts";
import { weekStartOf } from "../../athlete/athlete.ts";
import { fitnessIn } from "../../athlete/fitness.ts";
import { stoppedBy } from "../../athlete/health/restrictions-of.ts";
import { isByTime, runsOnly, sportList } from "../../athlete/trained-sports.ts";
import {
  addDays,
  type Day,
  daysBetween,
  eachDay,
  isWithin,
  startOfWeek,
  weekdayOf,
  weekFrom,
} from "../../measures/calendar.ts";
import { invalid } from "../../refusal.ts";
import { HISTORY_DAYS } from "../../situation.ts";
import { DEFAULT_SPORT } from "../../sports.ts";
import type { Workout } from "../../workout/workout.ts";
import { CLUB_TEMPLATE } from "../commitments.ts";
import { addedFindings, type Finding, isBlocking } from "../finding.ts";
import type { Absence, Plan } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import { withPrescription } from "../repairer.ts";
import type { Edited, Judge } from "./change.ts";
import { judgePlan, workoutsIn } from "./judge.ts";
import { findWorkout, refuseFarDay, withChanged, withWorkouts } from "./places.ts";
import { acceptedIn, outside, repair } from "./repairs.ts";
import { closingTheBreak, longRunsAround, onTreadmills } from "./trips.ts";

function refuseImpossible({ from, to, crossTraining, sports: barred }: Absence, { situation, sports }: Judge): void {
  if (to < from) throw invalid(`to ${to} is before from ${from}.`, "Give the first day as from and the last as to.");
  refuseFarDay(to, situation);
  if (crossTraining && barred?.includes(crossTraining))
    throw invalid(`${crossTraining} is both ruled out and in the runs' place.`, "Give it in sport or in sports.");
  if (from < addDays(situation.today, -HISTORY_DAYS))
    throw invalid(`from ${from} is too long ago to matter: today is ${formatDay(situation.today)}.`, "Check the year.");
  if (
    crossTraining === DEFAULT_SPORT ||
    sports.some(({ name, planning }) => name === crossTraining && planning?.role === "support")
  )
    throw invalid(
      `${crossTraining} cannot take the runs' place.`,
      "Give a sport such as cycling or swimming, or none.",
    );
}

function importance({ priority, kind }: Workout): number {
  return ["optional", "normal", "key"].indexOf(priority) + Number(kind === "long");
}

/** A free day is preferred to an occupied one that is up to this many days nearer. */
const OUSTING_COSTS_DAYS = 2;

function isOpen(day: Day, absence: Absence): boolean {
  return isWithin(day, absence) && absence.days?.includes(weekdayOf(day)) === true;
}

function isPossible({ sport }: Workout, { sports = [DEFAULT_SPORT] }: Absence): boolean {
  return sports.includes(sport);
}

function hasLostItsDay({ date, raceId }: Workout, absence: Absence): boolean {
  return !raceId && isWithin(date, absence) && !isOpen(date, absence);
}

/** Moves the run to the nearest available day of its week where it breaks no rule. It may displace a lower-priority run. */
function rehoused(plan: Plan, run: Workout, absence: Absence, judge: Judge): Plan {
  const { situation } = judge;
  // Ignore runs that are themselves about to be moved or dropped.
  const staying = plan.workouts.filter((other) => other.sport !== run.sport || !hasLostItsDay(other, absence));
  const runsOn = (day: Day): Workout[] => staying.filter(({ date, sport }) => date === day && sport === run.sport);
  const cost = (day: Day): number => runsOn(day).length * OUSTING_COSTS_DAYS + Math.abs(daysBetween(run.date, day));
  const isBesideKeyRun = (day: Day): boolean =>
    [-1, 1].flatMap((step) => runsOn(addDays(day, step))).some(({ priority }) => priority === "key");
  const breaksNothing = (date: Day): boolean => {
    const others = staying.filter((other) => !runsOn(date).includes(other));
    const findings = (on: Day): Finding[] => judgePlan(withWorkouts(plan, [...others, { ...run, date: on }]), judge);
    // Exceeding a day's time cap is allowed here, since the repair shortens the run afterwards.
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

/** Moves runs from unavailable days to the days that the absence lists, the most important first. */
function ontoNamedDays(plan: Plan, absence: Absence, judge: Judge): Plan {
  return plan.workouts
    .filter((run) => isPossible(run, absence) && isWithin(run.date, absence) && !isPast(run, judge.situation))
    .toSorted((a, b) => importance(b) - importance(a))
    .reduce((soFar, { id }) => {
      // An earlier move may have displaced it.
      const run = findWorkout(soFar, id);
      return hasLostItsDay(run, absence) ? rehoused(soFar, run, absence, judge) : soFar;
    }, plan);
}

/** A club night or parkrun does not travel. An easy run takes a fixed run's place, and a session in a sport that is not possible there is dropped. */
function awayFromCommitments(plan: Plan, trip: Absence, { sports, situation }: Judge): Plan {
  const workouts = plan.workouts.flatMap((workout) => {
    const { template, date, sport } = workout;
    if (template !== CLUB_TEMPLATE || !isWithin(date, trip) || isPast(workout, situation)) return workout;
    const easy =
      isPossible(workout, trip) && workoutsIn(sport, sports).ease(workout, fitnessIn(plan, sport), situation);
    return easy ? { ...withPrescription(workout, easy), name: undefined } : [];
  });
  return { ...plan, workouts };
}

/** Saves what can be saved by moving it, before the repair cuts the rest. */
function rearranged(plan: Plan, absence: Absence, judge: Judge): Required<Edited> {
  const housed = ontoNamedDays(
    absence.kind === "away" ? awayFromCommitments(plan, absence, judge) : plan,
    absence,
    judge,
  );
  if (absence.kind !== "away") return { plan: housed, cautions: [] };
  const { plan: moved, cautions } = longRunsAround(housed, absence, judge);
  return { plan: onTreadmills(closingTheBreak(moved, absence, judge), judge), cautions };
}

/** For someone with several sports, what an absence that names none was taken to mean. */
function assumedSports(absence: Absence, { situation }: Judge): Message[] {
  if (absence.sports || absence.kind === "ill" || runsOnly(situation)) return [];
  const stopped = stoppedBy(absence, situation);
  return stopped.some(isByTime) ? [message("caution.sports-assumed", { sports: sportList(stopped) })] : [];
}

/** An absence with the same kind and start date replaces the old one, as a correction. */
export function addAbsence(plan: Plan, absence: Absence, judge: Judge): Edited {
  refuseImpossible(absence, judge);
  const { today, health } = judge.situation;
  const others = (plan.absences ?? []).filter(({ kind, from }) => kind !== absence.kind || from !== absence.from);
  const absent = rearranged({ ...plan, absences: [...others, absence] }, absence, judge);

  // If the absence has begun or is already a health issue, existing findings are due to it and get repaired too.
  const isUnderWay = absence.from < today || (absence.kind !== "away" && health.length > 0);
  const tolerated = isUnderWay ? acceptedIn(plan, judge) : judgePlan(plan, judge);
  const repaired = repair(absent.plan, outside(absence, tolerated), judge);
  const races = repaired.plan.workouts.filter(({ raceId, date }) => raceId && date >= today && isWithin(date, absence));
  const keptRaces = races.map(({ name }) => message("caution.race-kept", { race: name }));
  return {
    ...repaired,
    cautions: [...absent.cautions, ...repaired.cautions, ...keptRaces, ...assumedSports(absence, judge)],
  };
}
