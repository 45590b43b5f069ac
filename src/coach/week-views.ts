import { addDays, daysBetween, isWithin, weekFrom } from "../domain/calendar.ts";
import { isSetByTime } from "../domain/fitness.ts";
import { type Matching, matchingOf } from "../domain/matching.ts";
import { highest, sum } from "../domain/numbers.ts";
import type { Plan, PlanWeek } from "../domain/plan.ts";
import type { Horizon, WeekView, WorkoutView } from "../domain/plan-view.ts";
import type { Situation } from "../domain/situation.ts";
import type { Workout, WorkoutCard } from "../domain/workout.ts";
import type { Coach } from "./coach.ts";
import { workoutsOf } from "./sports.ts";

export function cardOf(coach: Coach, situation: Situation, plan: Plan, workout: Workout): WorkoutCard {
  return workoutsOf(coach, workout.sport).card(workout, workout.fitness ?? plan.fitness, situation);
}

function matchingIn(plan: Plan, situation: Situation): Matching {
  return matchingOf({ ...situation, plan });
}

export function workoutView(
  coach: Coach,
  situation: Situation,
  plan: Plan,
  workout: Workout,
  matching: Matching = matchingIn(plan, situation),
): WorkoutView {
  return { ...cardOf(coach, situation, plan, workout), workout, outcome: matching.outcomeOf(workout) };
}

const OUTLOOK_WEEKS = 3;

function horizonOf({ start }: PlanWeek, { today }: Situation): Horizon {
  const weeksAhead = Math.ceil(daysBetween(today, start) / 7);
  if (weeksAhead < 0) return "past";
  if (weeksAhead === 0) return "firm";
  return weeksAhead <= OUTLOOK_WEEKS ? "outlook" : "outline";
}

export function weekView(
  coach: Coach,
  situation: Situation,
  plan: Plan,
  week: PlanWeek,
  matching: Matching = matchingIn(plan, situation),
): WeekView {
  const primary = coach.sports[0]?.name;
  const days = weekFrom(week.start);
  const workouts = plan.workouts.filter(({ date }) => isWithin(date, days));
  const runs = workouts.filter(({ sport }) => sport === primary);
  const done = situation.activities.filter(({ sport, date }) => sport === primary && isWithin(date, days));
  const reported = runs.filter((run) => matching.outcomeOf(run).state === "reported");
  return {
    ...week,
    number: plan.weeks.indexOf(week) + 1,
    end: addDays(week.start, 6),
    horizon: horizonOf(week, situation),
    workouts: workouts.map((workout) => workoutView(coach, situation, plan, workout, matching)),
    distanceM: sum(runs, ({ distanceM = 0 }) => distanceM),
    durationS: sum(runs, ({ durationS }) => durationS),
    longestM: highest(runs, ({ distanceM = 0, kind }) => (kind === "race" ? 0 : distanceM)),
    doneM: sum([...done, ...reported], ({ distanceM = 0 }) => distanceM),
    doneS: sum([...done, ...reported], ({ durationS }) => durationS),
    reportedM: sum(reported, ({ distanceM = 0 }) => distanceM),
    reportedS: sum(reported, ({ durationS }) => durationS),
    byTime: isSetByTime(plan.fitness),
  };
}

export function weekViews(coach: Coach, situation: Situation, plan: Plan): WeekView[] {
  const matching = matchingIn(plan, situation);
  return plan.weeks.map((week) => weekView(coach, situation, plan, week, matching));
}
