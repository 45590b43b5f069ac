import { type Message, message } from "../../../text/message.ts";
import { weekStartOf } from "../../athlete/athlete.ts";
import { availableS } from "../../athlete/availability.ts";
import { fitnessIn } from "../../athlete/fitness.ts";
import { restrictionsOf } from "../../athlete/health/restrictions-of.ts";
import { isByTime } from "../../athlete/trained-sports.ts";
import {
  addDays,
  type Day,
  type DayRange,
  daysBetween,
  isWithin,
  startOfWeek,
  weekFrom,
} from "../../measures/calendar.ts";
import { range } from "../../measures/numbers.ts";
import { offersFitness } from "../../sports.ts";
import type { Workout } from "../../workout/workout.ts";
import { CLUB_TEMPLATE } from "../commitments.ts";
import { addedFindings, isBlocking } from "../finding.ts";
import { type Absence, allowsRunning, isOnTreadmill, type Plan, TRIP_RULES } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import { remedied, withPrescription } from "../repairer.ts";
import type { Edited, Judge } from "./change.ts";
import { judgePlan, repairerFor, workoutsIn } from "./judge.ts";
import { withChanged, withWorkouts } from "./places.ts";

// What a trip does before anything is cut: runs move to the days around it, or onto a treadmill.

function timeOn(day: Day, { sport }: Workout, plan: Plan, { situation }: Judge): number {
  return availableS(day, situation.athlete, restrictionsOf(plan.absences, situation), sport);
}

function runsDuring(days: DayRange, plan: Plan, { sports, situation }: Judge): Workout[] {
  return plan.workouts.filter(
    (run) => offersFitness(run.sport, sports) && isWithin(run.date, days) && !run.raceId && !isPast(run, situation),
  );
}

function eased(run: Workout, plan: Plan, judge: Judge): Workout {
  return (run.quality && remedied(run, { op: "ease", id: run.id }, plan, repairerFor(judge))) || run;
}

/** Whether a move adds a limit, leaving aside the runs that the trip will cut anyway. */
function isSafe(before: Plan, after: Plan, trip: Absence, judge: Judge): boolean {
  const findings = (plan: Plan): ReturnType<typeof judgePlan> => {
    const cut = runsDuring(trip, plan, judge).filter((run) => run.durationS > timeOn(run.date, run, plan, judge));
    const kept = plan.workouts.filter((workout) => !cut.includes(workout));
    return judgePlan(withWorkouts(plan, kept), judge);
  };
  return !addedFindings(findings(before), findings(after)).some(isBlocking);
}

/** The plan with the long run on that day. A run that was there takes its place on the trip, and hard runs beside it are eased. */
function withLongRunOn(date: Day, long: Workout, plan: Plan, judge: Judge): { plan: Plan; cost: number } | undefined {
  const rule = judge.situation.rules.numbers(TRIP_RULES).trip;
  const others = plan.workouts.filter(({ id, sport }) => id !== long.id && sport === long.sport);
  const near = (days: number): Workout[] => others.filter((run) => Math.abs(daysBetween(run.date, date)) <= days);
  const isTooNear = near(rule.long_runs_apart_days - 1).some(
    (run) =>
      run.kind === "race" ||
      (run.kind === "long" && timeOn(run.date, run, plan, judge) >= rule.kept_share * run.durationS),
  );
  const mostS = timeOn(date, long, plan, judge);
  const hasOtherLong = plan.workouts.some(
    (one) =>
      one.date === date &&
      one.kind === "long" &&
      one.sport !== long.sport &&
      one.template !== CLUB_TEMPLATE &&
      !one.pool &&
      !long.pool,
  );
  if (
    isTooNear ||
    hasOtherLong ||
    isPast({ ...long, date }, judge.situation) ||
    mostS < rule.kept_share * long.durationS
  )
    return undefined;
  const fitted =
    mostS >= long.durationS
      ? long
      : remedied(long, { op: "shorten", id: long.id, durationS: mostS }, plan, repairerFor(judge));
  const ousted = near(0);
  const week = plan.weeks.find(({ start }) => isWithin(date, weekFrom(start)));
  // Another week has its own work, and gives up neither a hard run nor its cutback.
  const spoilsWeek =
    week && !isWithin(long.date, weekFrom(week.start)) && (week.cutback || near(1).some(({ quality }) => quality));
  if (!fitted || spoilsWeek || near(1).some(({ kind }) => kind === "test")) return undefined;
  const beside = near(1).filter((run) => run.quality && run.date !== date && !isPast(run, judge.situation));
  return {
    plan: withChanged(
      plan,
      { ...fitted, date },
      ...ousted.map((run) => ({ ...run, date: long.date })),
      ...beside.map((run) => eased(run, plan, judge)),
    ),
    cost: ousted.length + ousted.filter(({ quality }) => quality).length + 2 * beside.length,
  };
}

/** A long run that the trip leaves no room for goes just before or after it, or failing that becomes an easy run. */
export function longRunsAround(plan: Plan, trip: Absence, judge: Judge): Required<Edited> {
  const rule = judge.situation.rules.numbers(TRIP_RULES).trip;
  const edges = range(rule.reach_days).flatMap((days) => [addDays(trip.from, -1 - days), addDays(trip.to, 1 + days)]);
  const cautions: Message[] = [];
  let current = plan;
  for (const long of runsDuring(trip, plan, judge).filter(({ kind }) => kind === "long")) {
    if (timeOn(long.date, long, plan, judge) >= rule.kept_share * long.durationS) continue;
    const before = current;
    const moved = edges
      .filter((date) => Math.abs(daysBetween(long.date, date)) <= rule.furthest_days)
      .flatMap((date) => withLongRunOn(date, long, before, judge) ?? [])
      .toSorted((a, b) => a.cost - b.cost)
      .find((option) => isSafe(before, option.plan, trip, judge));
    current = moved?.plan ?? withChanged(before, eased(long, before, judge));
    const asPlanned = judge.situation.plan?.workouts.find(({ id }) => id === long.id);
    const values = { day: { day: asPlanned?.date ?? long.date } };
    if (moved) continue;
    cautions.push(
      isByTime(long.sport)
        ? message("caution.long-workout-stays", { ...values, sport: { sport: long.sport } })
        : message("caution.long-run-stays", values),
    );
  }
  return { plan: current, cautions };
}

/** A rest day beside a trip with no running would lengthen the break, and so the way back. An easy run of the same week fills it. */
export function closingTheBreak(plan: Plan, trip: Absence, judge: Judge): Plan {
  const { least_break_days } = judge.situation.rules.numbers(TRIP_RULES).trip;
  if (allowsRunning(trip)) return plan;
  return [addDays(trip.to, 1), addDays(trip.from, -1)].reduce((soFar, date) => {
    const week = weekFrom(startOfWeek(date, weekStartOf(judge.situation.athlete)));
    const easy = runsDuring(week, soFar, judge).filter(
      ({ quality, kind, sport, brick }) => !quality && kind !== "long" && !isByTime(sport) && !brick,
    );
    const run =
      easy.find((one) => isWithin(one.date, trip)) ??
      (date > trip.to ? easy.find((one) => one.date > date) : undefined);
    if (!run || isPast({ ...run, date }, judge.situation) || timeOn(date, run, soFar, judge) === 0) return soFar;
    const days = soFar.workouts.filter(({ sport }) => sport === run.sport).map((other) => other.date);
    const [last, next] = [days.findLast((day) => day < trip.from), days.find((day) => day > trip.to)];
    const daysOff = daysBetween(last ?? addDays(trip.from, -1), next ?? addDays(trip.to, 1)) - 1;
    if (!next || days.includes(date) || daysOff < least_break_days) return soFar;
    const moved = withChanged(soFar, { ...run, date });
    // After the trip the repair sizes it for the way back.
    return date > trip.to || isSafe(soFar, moved, trip, judge) ? moved : soFar;
  }, plan);
}

/** The plan with every coming workout on a treadmill-only day in its treadmill form. */
export function onTreadmills(plan: Plan, { sports, situation }: Judge): Plan {
  const workouts = plan.workouts.map((workout) => {
    if (!isOnTreadmill(workout, plan) || isByTime(workout.sport) || isPast(workout, situation)) return workout;
    const adapted = workoutsIn(workout.sport, sports).forTreadmill?.(
      workout,
      fitnessIn(plan, workout.sport),
      situation,
    );
    return adapted ? withPrescription(workout, adapted) : workout;
  });
  return { ...plan, workouts };
}
