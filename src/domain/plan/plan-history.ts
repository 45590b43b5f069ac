import { SPORT_NAMES } from "../activity/activity.ts";
import { weekStartOf } from "../athlete/athlete.ts";
import { type FitnessBySport, fitnessIn } from "../athlete/fitness.ts";
import { isByTime } from "../athlete/trained-sports.ts";
import { addDays, type Day, startOfWeek, type WeekStart } from "../measures/calendar.ts";
import type { Situation } from "../situation.ts";
import type { Workout } from "../workout/workout.ts";
import { matchingOf } from "./matching/matching.ts";
import type { Plan, PlanWeek, VersionSummary } from "./plan.ts";

export const REPLANNING_RULES = {
  replanning: [
    "large_repair_workouts",
    "roll_ahead_days",
    "level_weeks",
    "as_planned_share",
    "kept_peak_share",
    "habit_weeks",
    "near_weeks",
    "near_share",
    "far_share",
    "easier_share",
    "easier_work_share",
    "warn_days",
  ],
} as const;

/** Equal for equal content, whatever the order of its fields. */
export function fingerprint(content: unknown): string {
  return JSON.stringify(content ?? null, (_, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

type Placed = Pick<Workout, "date" | "sport"> & { id?: string };

/** A ride to work leaves the day's planned ride still to do. */
function isStillToDo({ id, date, sport }: Placed, situation: Situation): boolean {
  if (!isByTime(sport)) return false;
  const day = (situation.plan?.workouts ?? []).filter((one) => one.date === date && one.sport === sport);
  const own = day.filter((one) => one.id === id);
  return (own.length > 0 ? own : day).some((one) =>
    ["planned", "skipped", "no_evidence"].includes(matchingOf(situation).outcomeOf(one).state),
  );
}

/** True when that sport is on record that day, or the athlete says that the day's workout in it was done. */
function wasDone(placed: Placed, situation: Situation): boolean {
  const [{ date, sport }, { activities, matches, plan }] = [placed, situation];
  const isOnRecord =
    activities.some((activity) => activity.date === date && activity.sport === sport) ||
    matches.some(
      (match) =>
        match.date === date &&
        match.said !== "skipped" &&
        plan?.workouts.some((workout) => workout.id === match.workoutId && workout.sport === sport),
    );
  return isOnRecord && !isStillToDo(placed, situation);
}

/** A workout whose day is over, or today's once its sport has been done, is history and never changes. */
export function isPast(workout: Placed, situation: Situation): boolean {
  return workout.date < situation.today || (workout.date === situation.today && wasDone(workout, situation));
}

/** The only allowed change to the past: a missed workout may move to a later day of the same week. */
export function mayCatchUp(workout: Workout, to: Day, situation: Situation): boolean {
  const weekStart = weekStartOf(situation.athlete);
  return !wasDone(workout, situation) && startOfWeek(workout.date, weekStart) === startOfWeek(to, weekStart);
}

/** The first past day on which `next` differs, ignoring pinned fitness. */
export function rewrittenDay(current: Plan, next: Plan, situation: Situation): Day | undefined {
  const pastOf = ({ workouts }: Plan): Map<string, Workout> =>
    new Map(
      workouts
        .filter((workout) => isPast(workout, situation))
        .map((workout) => [fingerprint({ ...workout, fitness: undefined }), workout]),
    );
  const [was, is] = [pastOf(current), pastOf(next)];
  const isCaughtUp = (old: Workout): boolean =>
    next.workouts.some(
      (moved) => moved.id === old.id && !isPast(moved, situation) && mayCatchUp(old, moved.date, situation),
    );
  const lost = [...was].filter(([key, workout]) => !is.has(key) && !isCaughtUp(workout));
  const gained = [...is].filter(([key]) => !was.has(key));
  return [...lost, ...gained].map(([, { date }]) => date).toSorted()[0];
}

/** The plan's past workouts. When the fitness is about to change, each keeps the one it was planned with. */
export function pastWorkouts(plan: Plan, nextFitness: FitnessBySport, situation: Situation): Workout[] {
  const changed = SPORT_NAMES.filter((sport) => fingerprint(plan.fitness[sport]) !== fingerprint(nextFitness[sport]));
  return plan.workouts
    .filter((workout) => isPast(workout, situation))
    .map((one) =>
      changed.includes(one.sport) && !one.fitness ? { ...one, fitness: fitnessIn(plan, one.sport) } : one,
    );
}

/** The weeks before this one. They are laid out afresh, since the athlete may have changed the day on which weeks start. */
export function pastWeeks(plan: Plan, today: Day, weekStart: WeekStart): PlanWeek[] {
  const thisWeek = startOfWeek(today, weekStart);
  return plan.weeks
    .map((week) => ({ ...week, start: startOfWeek(addDays(week.start, 3), weekStart) }))
    .filter(({ start }) => start < thisWeek);
}

/** A new workout on the day and in the sport of an old one takes over its id, so that ids last across versions. */
export function keepingIds(fresh: readonly Workout[], old: readonly Workout[]): Workout[] {
  const taken = new Set(fresh.map(({ id }) => id));
  const oldIds = new Set(old.map(({ id }) => id));
  return fresh.map((workout) => {
    const heir = oldIds.has(workout.id)
      ? undefined
      : old.find(({ id, date, sport }) => !taken.has(id) && date === workout.date && sport === workout.sport);
    if (heir) taken.add(heir.id);
    return heir ? { ...workout, id: heir.id } : workout;
  });
}

type ArchivedPlan = NonNullable<VersionSummary["archived"]> & Pick<VersionSummary, "version">;

/** The plans that have been ended, newest first. An edit straight after an archive is an undo, and that plan goes on. */
export function archivedPlans(versions: readonly VersionSummary[]): ArchivedPlan[] {
  return versions
    .flatMap(({ archived, version }, index) =>
      archived && !versions[index + 1]?.isEdit ? { ...archived, version } : [],
    )
    .toReversed();
}
