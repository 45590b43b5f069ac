import type { Activity } from "../../src/domain/activity/activity.ts";
import { weekStartOf } from "../../src/domain/athlete/athlete.ts";
import { legsOf } from "../../src/domain/athlete/goal.ts";
import {
  addDays,
  type Day,
  daysBetween,
  isWithin,
  startOfWeek,
  weekdayOf,
  weekFrom,
} from "../../src/domain/measures/calendar.ts";
import { sum } from "../../src/domain/measures/numbers.ts";
import { KM_M } from "../../src/domain/measures/units.ts";
import { isPast } from "../../src/domain/plan/plan-history.ts";
import { datedIn } from "../../src/domain/review/record.ts";
import type { Situation } from "../../src/domain/situation.ts";
import type { Lift } from "../../src/domain/workout/lift.ts";
import type { Prescription } from "../../src/domain/workout/workout.ts";
import {
  barOn,
  type Diary,
  equipmentOn,
  goalRaceNear,
  heavyVisitNear,
  keyRunWithin,
  liftingDayOn,
  tiresLegs,
  whyNoLegs,
} from "./diary.ts";
import { exerciseNamed } from "./exercises.ts";
import { rulesOf } from "./rules.ts";

/** With no lifting days of their own, lifting shares the training days and their time. In a week of several sports it always shares a day's cap. */
function standingS(day: Day, { situation, plan, isMixed }: Diary): number {
  const { strength, availability } = situation.athlete;
  const shared = availability?.find((entry) => entry.day === weekdayOf(day));
  const leftS = shared?.maxTimeS
    ? shared.maxTimeS -
      sum(plan.workouts, ({ date, sport, durationS }) => (date === day && sport !== "strength" ? durationS : 0))
    : Infinity;
  if (strength?.days) {
    const own = liftingDayOn(day, situation);
    return own ? Math.min(own.maxTimeS ?? Infinity, isMixed ? leftS : Infinity) : 0;
  }
  return !availability || (shared && (shared.sports?.includes("strength") ?? true)) ? leftS : 0;
}

/** What the week can still spare on a day: nothing on its last free one, unless they named that for lifting. */
function weekLeftS(day: Day, { situation, plan, visits }: Diary): number {
  const { athlete, activities } = situation;
  const week = weekFrom(startOfWeek(day, weekStartOf(athlete)));
  const coming = datedIn(
    [
      ...datedIn(plan.workouts, week).filter(({ sport }) => sport !== "strength"),
      ...visits.flatMap(({ workout }) => workout ?? []),
    ],
    week,
  ).filter((workout) => !isPast(workout, situation));
  const done = datedIn(activities, week);
  const busy = new Set([...coming, ...done].map(({ date }) => date));
  const named = athlete.availability?.find((entry) => entry.day === weekdayOf(day))?.sports;
  const isNamed = liftingDayOn(day, situation) !== undefined || named?.every((sport) => sport === "strength");
  if (!busy.has(day) && busy.size === 6 && !isNamed) return 0;
  const usedS =
    sum(coming, ({ kind, durationS }) => (kind === "race" ? 0 : durationS)) +
    sum(done, ({ race, durationS }) => (race ? 0 : durationS));
  return (athlete.weeklyTimeS ?? Infinity) - usedS;
}

/** The time for a new session on a day: 0 when it has one, or the athlete is away, ill or racing. */
export function timeOn(day: Day, diary: Diary): number {
  const { plan, situation, visits } = diary;
  const { no_lifting_days } = rulesOf(situation)["strength-taper"];
  const isOff =
    visits.some(({ date }) => date === day) ||
    barOn(day, diary) ||
    plan.absences?.some((absence) => absence.kind === "away" && isWithin(day, absence)) ||
    plan.races.some(({ date }) => Math.abs(daysBetween(day, date)) <= no_lifting_days);
  return isOff ? 0 : Math.min(standingS(day, diary), diary.isMixed ? weekLeftS(day, diary) : Infinity);
}

/** Each leg of a race counts by its own sport, and a swim costs the legs nothing. */
export function isRecovering(day: Day, { plan, situation, isMixed }: Diary): boolean {
  const { race_km_per_day, ride_km_per_day } = rulesOf(situation)["strength-taper"];
  const restDays = ({ sport, distanceM = 0 }: Pick<Activity, "sport" | "distanceM">): number =>
    tiresLegs(sport, isMixed) ? distanceM / KM_M / (sport === "running" ? race_km_per_day : ride_km_per_day) : 0;
  const raced = situation.activities.filter(({ race, sport }) => race && tiresLegs(sport, isMixed));
  return [
    ...plan.races.map((race) => ({ date: race.date, days: sum(legsOf(race), restDays) })),
    ...raced.map((activity) => ({ date: activity.date, days: restDays(activity) })),
  ].some(({ date, days }) => date <= day && daysBetween(date, day) <= days);
}

export function mayLiftLegs(day: Day, diary: Diary): boolean {
  const { situation, visits } = diary;
  return !(
    keyRunWithin(rulesOf(situation)["legs-before-key-run"].clear_days, day, diary) ||
    goalRaceNear(day, diary) ||
    whyNoLegs(day, diary) ||
    isRecovering(day, diary) ||
    heavyVisitNear(day, visits, situation)
  );
}

/** Higher is better: a barbell, then a hard day, so that easy days stay easy. The long run's day is the last resort. */
export function legDayScore(day: Day, diary: Diary): number {
  const { situation, keyRuns, log } = diary;
  const run = keyRuns.get(day);
  const soonDays = log.size === 0 ? rulesOf(situation)["legs-before-key-run"].new_lifter_days : 0;
  return (
    (equipmentOn(day, situation, diary.usedEquipment).includes("barbell") ? 6 : 0) +
    (run ? (run.kind === "long" ? -8 : 4) : 0) -
    (keyRunWithin(soonDays, day, diary) ? 3 : 0) -
    (keyRuns.get(addDays(day, -1))?.kind === "long" ? 1 : 0)
  );
}

/** For a light session: away from the key runs, their eves and the other sessions. */
export function otherDayScore(day: Day, { keyRuns, visits }: Diary): number {
  const run = keyRuns.get(day);
  const neighbours = [addDays(day, -1), addDays(day, 1)];
  const onEve = keyRuns.has(addDays(day, 1)) ? 2.5 : 0;
  const besideAnother = 3 * visits.filter(({ date }) => neighbours.includes(date)).length;
  return (run ? (run.kind === "long" ? -4 : -2) : 0) - onEve - besideAnother;
}

/** The lifts whose equipment the athlete has said is not there. */
export function missingFor({ lifts = [] }: Pick<Prescription, "lifts">, day: Day, situation: Situation): Lift[] {
  const equipment = equipmentOn(day, situation);
  return lifts.filter(({ exercise }) => {
    const { needs } = exerciseNamed(exercise);
    return needs !== undefined && !equipment.includes(needs);
  });
}
