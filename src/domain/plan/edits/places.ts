import { formatDay } from "../../../text/format.ts";
import { message } from "../../../text/message.ts";
import { addDays, byDate, type Day, daysBetween, isDay, later } from "../../measures/calendar.ts";
import { range } from "../../measures/numbers.ts";
import { invalid, Refusal } from "../../refusal.ts";
import type { Situation } from "../../situation.ts";
import { sportNamedIn } from "../../workout/notation/sport-words.ts";
import type { Workout } from "../../workout/workout.ts";
import type { Plan, PlanWeek } from "../plan.ts";
import { isPast } from "../plan-history.ts";

// Finding a workout in a plan, and putting one there.

/** By id, or by a date that has one workout, or one in a sport: "2027-05-04 swim". */
export function findWorkout({ workouts }: Plan, idOrDate: string): Workout {
  const [, day = idOrDate, word = ""] = /^(\d{4}-\d\d-\d\d) +(.+)$/.exec(idOrDate) ?? [];
  const named = /^run(ning)?$/i.test(word) ? "running" : sportNamedIn(word)?.sport;
  const [workout, ...others] = workouts.filter(
    ({ id, date, sport }) => id === idOrDate || (date === day && (word === "" || sport === named)),
  );
  if (!workout) {
    const cause = isDay(idOrDate)
      ? `There is no workout on ${formatDay(idOrDate)}.`
      : message("edit.no-workout", { id: JSON.stringify(idOrDate) });
    throw new Refusal("not_found", cause, "get_plan shows each week's ids and dates.");
  }
  if (others.length === 0) return workout;
  const choice = [workout, ...others].map(({ id, sport, kind }) => `${id} (${sport}, ${kind})`).join(", ");
  throw new Refusal("needs_answer", `${formatDay(workout.date)} has several workouts.`, `Give one id: ${choice}.`);
}

/** For an edit of a whole outing: a date that holds just one brick names its first leg. */
export function outingNamed({ workouts }: Plan, idOrDate: string): string {
  const [first, ...others] = workouts.filter(({ date }) => date === idOrDate);
  return first?.brick !== undefined && others.every(({ brick }) => brick === first.brick) ? first.id : idOrDate;
}

/** A workout that can still be changed. */
export function findComing(plan: Plan, idOrDate: string, situation: Situation): Workout {
  const workout = findWorkout(plan, idOrDate);
  if (!isPast(workout, situation)) return workout;
  throw invalid(
    message("edit.over", { id: workout.id, day: { day: workout.date } }),
    "A missed workout needs no edit. Record what was done with log_activity, or a remark with add_journal_entry.",
  );
}

export function refuseRace({ id, name, raceId }: Workout): void {
  if (raceId === undefined) return;
  throw invalid(
    message("edit.is-race", { id, name }),
    "Change its date, distance or target with set_goal, then call propose_plan.",
  );
}

/** Further ahead than this, a date is more likely a typo in the year. */
const FURTHEST_DAYS = 371;

export function refuseFarDay(date: Day, { today, plan }: Situation): void {
  if (date <= later(addDays(today, FURTHEST_DAYS), plan?.endDate ?? today)) return;
  throw invalid(message("edit.far-off", { date, today: { day: today } }), "Check the year.");
}

/** Refuses a day on which nothing more can be planned in this sport. */
export function refuseClosedDay(workout: Pick<Workout, "date" | "sport">, situation: Situation): void {
  refuseFarDay(workout.date, situation);
  if (!isPast(workout, situation)) return;
  const [{ date, sport }, { today }] = [workout, situation];
  throw invalid(
    message("edit.closed-day", { day: { day: date }, isOver: date < today, sport: { sport }, today: { day: today } }),
    "Plan only days still to come. Record what was done with log_activity.",
  );
}

/** The plan with these workouts, and with as many more weeks as it takes to hold them. */
export function withWorkouts(plan: Plan, unsorted: readonly Workout[]): Plan {
  // On a shared day, lifting comes last.
  const workouts = unsorted.toSorted(
    (a, b) => byDate(a, b) || Number(a.sport === "strength") - Number(b.sport === "strength"),
  );
  const endDate = later(plan.endDate, workouts.at(-1)?.date ?? plan.endDate);
  const lastStart = plan.weeks.at(-1)?.start ?? endDate;
  const more = range(Math.floor(daysBetween(lastStart, endDate) / 7)).map(
    (week): PlanWeek => ({ start: addDays(lastStart, 7 * (week + 1)), phase: "base", cutback: false }),
  );
  return { ...plan, endDate, weeks: [...plan.weeks, ...more], workouts };
}

/** Replaces workouts by id. */
export function withChanged(plan: Plan, ...changed: Workout[]): Plan {
  return withWorkouts(
    plan,
    plan.workouts.map((workout) => changed.find(({ id }) => id === workout.id) ?? workout),
  );
}
