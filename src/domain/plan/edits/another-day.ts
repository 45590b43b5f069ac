import { weekStartOf } from "../../athlete/athlete.ts";
import { openIssues } from "../../athlete/health/health-guidance.ts";
import { addDays, type Day, daysBetween, eachDay, startOfWeek } from "../../measures/calendar.ts";
import type { Workout } from "../../workout/workout.ts";
import { addedFindings, isBlocking } from "../finding.ts";
import type { Plan } from "../plan.ts";
import { isPast, mayCatchUp } from "../plan-history.ts";
import { legsWith } from "./bricks.ts";
import type { Judge } from "./change.ts";
import { judgePlan } from "./judge.ts";
import type { Offer } from "./offers.ts";
import { withWorkouts } from "./places.ts";

/** The week's hard and long workouts. Lifting and a beginner's outings are simply taken up where they were left. */
export function isWorthAnotherDay({ priority, quality, kind, lifts }: Workout): boolean {
  return priority === "key" && (quality || kind === "long") && kind !== "race" && !lifts;
}

/**
 * The changes that put a dropped workout on a later day of its own week, from `earliest` on, where it breaks no rule
 * and lies beside no other key workout. An easy one on that day gives way. Empty when it is better let go.
 */
export function anotherDayFor(workout: Workout, earliest: Day, plan: Plan, judge: Judge): Offer[] {
  const { situation } = judge;
  if (openIssues(situation).length > 0) return [];
  const legs = legsWith(workout, plan);
  const others = plan.workouts.filter((other) => !legs.includes(other));
  const inSport = others.filter(({ sport }) => sport === workout.sport);
  const on = (day: Day): Workout[] => inSport.filter(({ date }) => date === day);
  const isOpen = (date: Day): boolean =>
    date !== workout.date &&
    !isPast({ ...workout, date }, situation) &&
    (!isPast(workout, situation) || mayCatchUp(workout, date, situation)) &&
    // A named workout is an appointment, such as a club run.
    on(date).every(({ name }) => name === undefined) &&
    !inSport.some((other) => other.priority === "key" && Math.abs(daysBetween(other.date, date)) <= 1);

  const lastDay = addDays(startOfWeek(workout.date, weekStartOf(situation.athlete)), 6);
  const open = eachDay({ from: earliest, to: lastDay }).filter(isOpen);
  const standing = open.length > 0 ? judgePlan(plan, judge) : [];
  const date = open.find((day) => {
    const moved = withWorkouts(plan, [
      ...others.filter((other) => !on(day).includes(other)),
      ...legs.map((leg) => ({ ...leg, date: day })),
    ]);
    const findings = judgePlan(moved, judge);
    return (
      !findings.some((one) => isBlocking(one) && one.subject === workout.id) &&
      !addedFindings(standing, findings).some((one) => isBlocking(one) || one.rule === "day-after")
    );
  });
  if (date === undefined) return [];
  return [...on(date).map(({ id }): Offer => ({ op: "skip", id })), { op: "move", id: workout.id, date }];
}
