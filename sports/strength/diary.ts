import type { SportName } from "../../src/domain/activity/sport-names.ts";
import type { Race } from "../../src/domain/athlete/goal.ts";
import { isArmSite } from "../../src/domain/athlete/health/body-sites.ts";
import type { HealthIssue } from "../../src/domain/athlete/health/health.ts";
import { type Restriction, restrictionsOn } from "../../src/domain/athlete/health/restriction.ts";
import { restrictionsOf } from "../../src/domain/athlete/health/restrictions-of.ts";
import { runsOnly } from "../../src/domain/athlete/trained-sports.ts";
import { addDays, type Day, daysBetween, isWithin, weekdayOf } from "../../src/domain/measures/calendar.ts";
import { range } from "../../src/domain/measures/numbers.ts";
import type { Plan } from "../../src/domain/plan/plan.ts";
import { isPast } from "../../src/domain/plan/plan-history.ts";
import type { Situation } from "../../src/domain/situation.ts";
import { EQUIPMENT, type Equipment, HEAVY_LEGS, type LiftingDay } from "../../src/domain/workout/lift.ts";
import type { Workout } from "../../src/domain/workout/workout.ts";
import { type Message, message } from "../../src/text/message.ts";
import { exerciseNamed, isHeavyOnLegs } from "./exercises.ts";
import { type LiftLog, liftLog, recentEfforts } from "./history.ts";
import { rulesOf } from "./rules.ts";

/** A strength session, done or still to do. */
export interface Visit {
  date: Day;
  isHeavy: boolean;
  workout?: Workout;
}

/** What the planner and the checker both need to know about a plan's days. */
export interface Diary {
  plan: Plan;
  situation: Situation;
  log: LiftLog;
  /** What their recent lifts needed. It stands in until they say what they have. */
  usedEquipment: Equipment[];
  restrictions: Restriction[];
  /** True when they train a sport besides running. */
  isMixed: boolean;
  /** Quality runs, long runs and races, and the same rides for someone who trains on a bike. */
  keyRuns: ReadonlyMap<Day, Workout>;
  visits: Visit[];
}

export function tiresLegs(sport: SportName, isMixed: boolean): boolean {
  return sport === "running" || (isMixed && sport === "cycling");
}

export function diaryOf(plan: Plan, situation: Situation): Diary {
  const planned = plan.workouts.filter(({ sport }) => sport === "strength");
  const done = situation.activities
    .filter(({ sport }) => sport === "strength")
    .map(({ date, sets = [] }) => ({
      date,
      // A watch often cannot name the exercise, and then the plan is the best guide.
      isHeavy: sets.some(({ exercise }) => exercise !== "unknown")
        ? sets.some(({ exercise, weightKg }) => isHeavyOnLegs(exercise, weightKg))
        : planned.some((workout) => workout.date === date && workout.kind === HEAVY_LEGS),
    }));
  const toDo = planned.filter((workout) => !isPast(workout, situation));
  const isMixed = !runsOnly(situation, plan);
  const keys = plan.workouts.filter(
    ({ sport, quality, kind }) => tiresLegs(sport, isMixed) && (quality || kind === "long" || kind === "race"),
  );
  // A day is known by its last entry, which in a brick should be the long ride.
  const keyRuns = isMixed ? keys.toSorted((a, b) => a.durationS - b.durationS) : keys;
  const log = liftLog(situation);
  const practised = [...log.keys()].filter((name) => recentEfforts(name, log, situation).length > 0);
  return {
    plan,
    situation,
    log,
    usedEquipment: EQUIPMENT.filter((item) => practised.some((name) => exerciseNamed(name).needs === item)),
    restrictions: restrictionsOf(plan.absences, situation),
    isMixed,
    keyRuns: new Map(keyRuns.map((run) => [run.date, run])),
    visits: [
      ...done,
      ...toDo.map((workout) => ({ date: workout.date, isHeavy: workout.kind === HEAVY_LEGS, workout })),
    ],
  };
}

export function liftingDayOn(day: Day, { athlete }: Situation): LiftingDay | undefined {
  return athlete.strength?.days?.find((entry) => entry.day === weekdayOf(day));
}

/** `ifUnknown` is used when the athlete has not said what equipment they have. */
export function equipmentOn(day: Day, situation: Situation, ifUnknown: readonly Equipment[] = EQUIPMENT): Equipment[] {
  const { equipment = situation.athlete.equipment ?? ifUnknown, without = [] } = liftingDayOn(day, situation) ?? {};
  return equipment.filter((item) => !without.includes(item));
}

export function keyRunWithin(days: number, day: Day, { keyRuns }: Diary): Workout | undefined {
  return range(days).flatMap((ahead) => keyRuns.get(addDays(day, ahead + 1)) ?? [])[0];
}

/** The goal race that is too close for heavy legs: an A race, or the last race of a season that has none. */
export function goalRaceNear(
  day: Day,
  { plan, situation }: Diary,
  withinDays: number = rulesOf(situation)["strength-taper"].no_heavy_days,
): Race | undefined {
  const aRaces = plan.races.filter(({ priority }) => priority === "A");
  return (aRaces.length > 0 ? aRaces : plan.races.slice(-1)).find(
    ({ date }) => date >= day && daysBetween(day, date) <= withinDays,
  );
}

export function heavyVisitNear(day: Day, visits: readonly Visit[], situation: Situation): Visit | undefined {
  const { heavy_apart_days } = rulesOf(situation)["strength-spacing"];
  return visits.find(({ date, isHeavy }) => isHeavy && Math.abs(daysBetween(date, day)) < heavy_apart_days);
}

export function barOn(day: Day, { restrictions }: Diary): Restriction | undefined {
  const bars = restrictionsOn(day, restrictions).filter(({ allSports, isMaternity }) => allSports || isMaternity);
  return bars.find(({ severity }) => severity === "stop") ?? bars[0];
}

/** Pain whose place is unknown, or is the back or hip, counts as leg pain. */
export function isInArm({ area = "" }: HealthIssue): boolean {
  return isArmSite(area);
}

export function painsOn(day: Day, situation: Situation): HealthIssue[] {
  const lastDay = addDays(situation.today, rulesOf(situation)["strength-pain"].days - 1);
  return situation.health.filter(
    ({ kind, level, resolvedOn }) => kind === "pain" && level !== 0 && (resolvedOn ? day < resolvedOn : day <= lastDay),
  );
}

/** Why the legs take no load on a day. Completes "leg work, but …". */
export function whyNoLegs(day: Day, { plan, situation, restrictions }: Diary): Message | undefined {
  const pain = situation.health.length > 0 && painsOn(day, situation).find((issue) => !isInArm(issue));
  if (pain) return message("why.pain", { id: pain.id });
  const hurt = plan.absences?.find((absence) => absence.kind === "hurt" && isWithin(day, absence));
  if (hurt) return message("why.absent", { kind: hurt.kind, from: hurt.from, to: hurt.to });
  return restrictionsOn(day, restrictions).find(({ rule }) => rule === "clinician-advice" || rule === "head-cold")?.why;
}
