import { fitnessIn } from "../../athlete/fitness.ts";
import { addDays, type Day, daysBetween, isWithin, weekFrom } from "../../measures/calendar.ts";
import { sum } from "../../measures/numbers.ts";
import { unroll, type Workout } from "../../workout/workout.ts";
import { CLUB_TEMPLATE } from "../commitments.ts";
import { matchingOf } from "../matching/matching.ts";
import type { Plan, PlanWeek } from "../plan.ts";
import { TRIP_RULES } from "../plan.ts";
import { fingerprint, isPast, REPLANNING_RULES } from "../plan-history.ts";
import { withPrescription } from "../repairer.ts";
import type { Judge } from "./change.ts";
import { workoutsIn } from "./judge.ts";
import { withWorkouts } from "./places.ts";

// Takes from a rebuilt plan only what differs enough to be worth a change.

/** How a week is merged: left alone, changed where it differs much, or changed wherever it differs. */
export type Grip = "keep" | "loose" | "exact";

function comingIn({ start }: PlanWeek, { workouts }: Plan, { situation }: Judge): Workout[] {
  return workouts.filter((workout) => isWithin(workout.date, weekFrom(start)) && !isPast(workout, situation));
}

/** True for a week that the athlete has arranged, by hand or round a trip. */
function isArranged(week: PlanWeek, { absences = [] }: Plan, { situation: { today, rules } }: Judge): boolean {
  // A trip may have moved its long run this far outside its own days.
  const { reach_days } = rules.numbers(TRIP_RULES).trip;
  const edges = absences
    .filter(({ kind, to }) => kind === "away" && addDays(to, reach_days) >= today)
    .flatMap(({ from, to }) => [addDays(from, -reach_days), from, to, addDays(to, reach_days)]);
  return (
    week.isEdited === true || week.easedTo !== undefined || edges.some((day) => isWithin(day, weekFrom(week.start)))
  );
}

/** A new long-run day waits for next week, or the week under way would have two long runs or none. */
function upsetsLongRun(week: PlanWeek, plan: Plan, rebuilt: Plan, today: Day): boolean {
  const longIn = ({ workouts }: Plan): number =>
    workouts.filter(({ kind, date }) => kind === "long" && isWithin(date, weekFrom(week.start))).length;
  return week.start < today && longIn(plan) > 0 && longIn(rebuilt) !== longIn(plan);
}

/** The planner's workouts have a template, except for the cross-training that stands in for a run. */
function isWritten({ template, sport }: Workout, { absences = [] }: Plan, { situation }: Judge): boolean {
  return (
    template === undefined && ![situation.athlete, ...absences].some(({ crossTraining }) => crossTraining === sport)
  );
}

function isNear(a: number, b: number, share: number): boolean {
  return Math.abs(a - b) <= share * Math.max(a, b);
}

/** What no tolerance covers: whether it is hard, a race, a test or a commitment, and any pace that is given outright. */
function natureOf({ quality, raceId, kind, template, steps, brick, setting }: Workout): string {
  const paces = new Set(unroll(steps).flatMap(({ target }) => target?.pace?.fastSPerKm ?? []));
  return fingerprint([quality, raceId, kind === "test", template === CLUB_TEMPLATE, [...paces], brick, setting]);
}

function isAlike(old: Workout, fresh: Workout, share: number, plan: Plan, { sports, situation }: Judge): boolean {
  if (natureOf(old) !== natureOf(fresh) || old.kind !== fresh.kind) return false;
  const hardS = (workout: Workout): number =>
    workoutsIn(old.sport, sports).hardS?.(workout, fitnessIn(plan, old.sport), situation) ?? 0;
  // A race's time is a forecast, which is shown afresh each day. Lifting keeps its own progression.
  if (old.raceId !== undefined || old.lifts) return true;
  return isNear(old.durationS, fresh.durationS, share) && (!old.quality || isNear(hardS(old), hardS(fresh), share));
}

/** The old workout's id and words, with the new one's day and content. */
function inherited(old: Workout, fresh: Workout): Workout {
  const name = fresh.name ?? (old.kind === fresh.kind && old.template === fresh.template ? old.name : undefined);
  const ownNote = old.setsPercent === undefined && old.note !== undefined;
  const words = ownNote || old.published?.name ? { ...old, name } : { ...fresh, name };
  return {
    ...withPrescription(words, fresh),
    id: old.id,
    date: fresh.date,
    priority: fresh.priority,
    raceId: fresh.raceId,
    brick: fresh.brick,
  };
}

/** Each new workout takes over an old one: of its day and kind, else of its day, else of its kind, else any left. */
function heirsOf(fresh: readonly Workout[], old: readonly Workout[]): Map<Workout, Workout> {
  const heirs = new Map<Workout, Workout>();
  const left = new Set(old);
  const claims: ((a: Workout, b: Workout) => boolean)[] = [
    (a, b) => a.date === b.date && a.kind === b.kind,
    (a, b) => a.kind === "long" && b.kind === "long",
    (a, b) => a.date === b.date,
    (a, b) => a.kind === b.kind,
    () => true,
  ];
  for (const claim of claims) {
    for (const workout of fresh.filter((one) => !heirs.has(one))) {
      const heir = [...left].find(
        (one) => one.sport === workout.sport && one.raceId === workout.raceId && claim(one, workout),
      );
      if (heir && left.delete(heir)) heirs.set(workout, heir);
    }
  }
  return heirs;
}

/** Alike in size, and in the days and lengths of the key workouts. Far ahead, that is all that a week promises. */
function hasSameShape(
  old: readonly Workout[],
  fresh: readonly Workout[],
  weekShare: number,
  workoutShare: number,
): boolean {
  const keysOf = (week: readonly Workout[]): Workout[] => week.filter(({ priority }) => priority === "key");
  const totalS = (week: readonly Workout[]): number => sum(week, ({ durationS }) => durationS);
  const hasTwin = (one: Workout): boolean =>
    keysOf(old).some(
      (twin) =>
        twin.date === one.date &&
        natureOf(twin) === natureOf(one) &&
        isNear(twin.durationS, one.durationS, workoutShare),
    );
  return (
    isNear(totalS(old), totalS(fresh), weekShare) &&
    keysOf(old).length === keysOf(fresh).length &&
    keysOf(fresh).every(hasTwin)
  );
}

function mergedWeek(week: PlanWeek, grip: Grip, plan: Plan, rebuilt: Plan, judge: Judge): Workout[] {
  const { today, rules } = judge.situation;
  const rule = rules.numbers(REPLANNING_RULES).replanning;
  const all = comingIn(week, plan, judge);
  const matching = matchingOf(judge.situation);
  // What the athlete wrote, what they have done early or called off, and a day that the advice eased stay as they are.
  const isOwn = (workout: Workout): boolean =>
    workout.date === plan.advisedOn ||
    isWritten(workout, plan, judge) ||
    matching.outcomeOf(workout).state !== "planned";
  const own = all.filter(isOwn);
  const fresh = comingIn(week, rebuilt, judge).filter(
    ({ date, sport }) => date !== plan.advisedOn && !own.some((one) => one.date === date && one.sport === sport),
  );
  const heirs = heirsOf(
    fresh,
    all.filter((workout) => !isOwn(workout)),
  );
  const isAfterLastRace = plan.races.length > 0 && plan.races.every(({ date }) => date < week.start);
  const isFar = daysBetween(today, week.start) >= 7 * rule.near_weeks || isAfterLastRace;
  const weekShare = isAfterLastRace ? rule.far_share : rule.near_share;
  if (isFar && grip === "loose" && hasSameShape(all, [...own, ...fresh], weekShare, rule.far_share)) return all;
  const share = grip === "exact" ? 0 : isFar ? rule.far_share : rule.near_share;
  return [
    ...own,
    ...fresh.map((workout) => {
      const old = heirs.get(workout);
      if (!old) return workout;
      if (!isAlike(old, workout, share, plan, judge)) return inherited(old, workout);
      return old.date === workout.date ? old : { ...old, date: workout.date };
    }),
  ];
}

/** The plan with the rebuilt one's coming weeks. Ids and the athlete's words stay with their workouts. */
export function merged(plan: Plan, rebuilt: Plan, gripOn: (week: PlanWeek) => Grip, judge: Judge): Plan {
  const { situation } = judge;
  const weeks = plan.weeks.map((week) => {
    const fresh = rebuilt.weeks.find(({ start }) => start === week.start);
    const isOpen = addDays(week.start, 6) >= situation.today && !isArranged(week, plan, judge);
    const grip = fresh && isOpen && !upsetsLongRun(week, plan, rebuilt, situation.today) ? gripOn(week) : "keep";
    return grip === "keep" || !fresh
      ? { week, workouts: comingIn(week, plan, judge) }
      : { week: fresh, workouts: mergedWeek(week, grip, plan, rebuilt, judge) };
  });
  const past = plan.workouts.filter((workout) => isPast(workout, situation));
  return withWorkouts({ ...plan, weeks: weeks.map(({ week }) => week) }, [
    ...past,
    ...weeks.flatMap(({ workouts }) => workouts),
  ]);
}
