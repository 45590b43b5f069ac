import { fitnessIn } from "../../../src/domain/athlete/fitness.ts";
import { legsOf } from "../../../src/domain/athlete/goal.ts";
import { type Day, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { highest, maxBy, sum } from "../../../src/domain/measures/numbers.ts";
import { HOUR_S, MINUTE_S } from "../../../src/domain/measures/units.ts";
import { matchingOf } from "../../../src/domain/plan/matching/matching.ts";
import { ambitionOf, type Phase, type Plan } from "../../../src/domain/plan/plan.ts";
import type { Season } from "../../../src/domain/ports/schedule.ts";
import type { GoalLeg, Slot, SlotFiller } from "../../../src/domain/ports/slots.ts";
import type { Prescription, Workout } from "../../../src/domain/workout/workout.ts";
import { middleOf, raceBand, riderOf } from "./intensity.ts";
import { isLadder, LADDERS, type Ladder, type LadderName, rungAt } from "./ladders.ts";
import {
  cadenceRide,
  enduranceRide,
  hardRide,
  LEAST_RIDE_MIN,
  openers,
  raceEffortRide,
  recoveryRide,
  type TestName,
  testRide,
} from "./library.ts";
import { menuFor } from "./menus.ts";
import { hardTimeOf } from "./profile.ts";

/** A library ride that was planned. One still to come is taken as done. */
interface Ridden {
  date: Day;
  template: string;
  rung: number;
  isDone: boolean;
  isLight: boolean;
}

const EASY_PHASES: readonly Phase[] = ["run-walk", "break", "return", "recovery"];
const LATELY_DAYS = 28;
/** An easy ride this short is a recovery spin, when it follows a hard or long one. */
const LONGEST_RECOVERY_MIN = 45;

function isBeforeRun({ race }: GoalLeg): boolean {
  return legsOf(race).at(-1)?.sport !== "cycling";
}

/** Cycling's side of a season: it climbs each ladder from where the athlete's done workouts left it. */
export function rideSlots(plan: Plan, { situation, request, start }: Season): SlotFiller {
  const { athlete, today } = situation;
  const { avoid = [] } = athlete;
  const rider = riderOf(fitnessIn(plan, "cycling"), situation);
  const rule = rider.rules["ride-progression"];
  const ambition = ambitionOf(plan, athlete);
  const tastes = { athlete, ambition, focus: plan.focus, wantsSpeed: plan.wishes?.moreSpeed === true };
  const lately = situation.activities.filter(
    ({ sport, date }) => sport === "cycling" && daysBetween(date, today) < LATELY_DAYS,
  );
  const weeklyS = Math.max(
    (sum(lately, ({ durationS }) => durationS) * 7) / LATELY_DAYS,
    athlete.statedTraining?.cycling?.weeklyS ?? 0,
  );
  const isRegular = weeklyS >= rule.regular_hours * HOUR_S;

  const ridden: Ridden[] = [];
  const lightDays = new Set<Day>();
  let lastTiring: Day | undefined;
  function note(workout: Workout, isDone: boolean, isLight: boolean): void {
    const { date, template, steps } = workout;
    if (workout.quality || workout.kind === "long") lastTiring = date;
    if (!template) return;
    const rung = isLadder(template) ? rungAt(template, hardTimeOf(steps, rider)) : 0;
    ridden.push({ date, template, rung, isDone, isLight });
  }
  const before = request.resumes ?? situation.plan;
  for (const workout of before?.workouts ?? []) {
    const { sport, date } = workout;
    // A new plan replaces what the old one still had to come.
    if (sport !== "cycling" || date >= start || (!request.resumes && date > today)) continue;
    const { state } = matchingOf(situation).outcomeOf(workout);
    const week = before?.weeks.findLast((one) => one.start <= date);
    const isLight = week !== undefined && (week.cutback || week.phase === "taper" || week.phase === "race");
    note(
      workout,
      date >= today ? state !== "skipped" && state !== "partial" : state === "done" || state === "reported",
      isLight,
    );
  }

  const isFresh = (one: Ridden, date: Day): boolean => daysBetween(one.date, date) <= rule.kept_days;
  const recent = (template: string, date: Day): Ridden[] =>
    ridden.filter((one) => one.template === template && !one.isLight && isFresh(one, date));

  /** One rung above the best that was done, once a week. A workout that was missed or cut short comes again. */
  function rungFor(name: LadderName, date: Day): number {
    const all = recent(name, date);
    const done = all.filter(({ isDone }) => isDone);
    const { first } = LADDERS[name];
    const last = all.at(-1);
    if (done.length === 0) {
      const isInTraining = ridden.some((one) => isLadder(one.template) && isFresh(one, date) && one.isDone);
      const earlier = isInTraining ? ridden.filter((one) => one.template === name && one.isDone) : [];
      const from = isRegular && ambition !== "gentle" ? first : first - 1;
      return last?.rung ?? Math.max(from, highest(earlier, ({ rung }) => rung) - 1);
    }
    const best = highest(done, ({ rung }) => rung);
    if (last && !last.isDone) return Math.min(last.rung, best + 1);
    const atBest = done.filter(({ rung }) => rung === best);
    const hasSettled = daysBetween(atBest[0]?.date ?? date, date) >= rule.step_days;
    return hasSettled && atBest.length >= (ambition === "gentle" ? 2 : 1) ? best + 1 : best;
  }

  function climb(name: LadderName, { date, isLight, phase }: Slot, minutes: number): Prescription | undefined {
    const ladder: Ladder = LADDERS[name];
    const done = recent(name, date).filter(({ isDone }) => isDone);
    const wanted = rungFor(name, date);
    const [count = 0, each = 0] = ladder.rungs[Math.min(wanted, maxBy(done, ({ rung }) => rung)?.rung ?? wanted)] ?? [];
    const top = ladder.rungs.length - (ambition === "gentle" ? 2 : 1);
    const from = isLight
      ? rungAt(name, count * each * MINUTE_S * rule.light_share ** (phase === "race" ? 2 : 1))
      : Math.min(wanted, top);
    for (let rung = from; rung >= 0; rung--) {
      // Power rises only when the time cannot, and after this much has been done at the lower power.
      const mayRise = !isLight && rung < wanted && rider.ftpW !== undefined && ambition !== "gentle";
      const isRaised = mayRise && done.some((one) => one.rung >= rung && daysBetween(one.date, date) >= rule.step_days);
      const ride = hardRide(name, rung, isRaised, minutes, rider);
      if (ride) return ride;
    }
    return undefined;
  }

  /** The menu's ride that has waited longest. A light week takes no turn from a full one. */
  function quality(slot: Slot, minutes: number): Prescription | undefined {
    const waitedDays = (name: LadderName): number => {
      const last = ridden.findLast(
        (one) => one.template === name && (!one.isLight || (slot.isLight && daysBetween(one.date, slot.date) < 7)),
      );
      // A light week is no time to meet a new workout.
      if (last && isFresh(last, slot.date)) return daysBetween(last.date, slot.date);
      return slot.isLight ? rule.step_days : rule.kept_days + 1;
    };
    const menu = menuFor(slot, tastes, rider.rules).sort((a, b) => waitedDays(b) - waitedDays(a));
    for (const name of menu) {
      const ride = climb(name, slot, minutes);
      if (ride) return ride;
    }
    return undefined;
  }

  function raceEffort({ goal, date, isLight }: Slot, minutes: number): Prescription | undefined {
    if (!goal) return undefined;
    const { first_share, step_share, most_share, most_hard_min, light_share } = rider.rules["ride-race-effort"];
    const band = raceBand(goal.durationS, isBeforeRun(goal), rider);
    const done = recent("race-effort", date).filter(
      (one) => one.isDone && daysBetween(one.date, date) >= rule.step_days,
    );
    const grown = Math.min(most_share, first_share + step_share * done.length * (ambition === "gentle" ? 0.5 : 1));
    const isHard = middleOf(band) >= (rider.floors[2] ?? 0);
    const mostMin = Math.min(goal.durationS / MINUTE_S, isHard ? (most_hard_min * grown) / most_share : Infinity);
    const workMin = Math.min(minutes * grown, mostMin) * (isLight ? light_share : 1);
    const isUnbroken = avoid.includes("intervals");
    return raceEffortRide(minutes, { band, workMin: isUnbroken ? workMin / 2 : workMin, isUnbroken }, rider);
  }

  /** By the same method as last time, since methods disagree. A ramp needs a trainer, and an FTP to start from. */
  function testName(): TestName {
    const hasMeter = rider.ftpW !== undefined || lately.some(({ avgPowerW }) => avgPowerW);
    if (!hasMeter) return "heart-rate-test";
    const last = ridden.findLast(({ template, isDone }) => isDone && /^(ftp|ramp)-test$/.test(template))?.template;
    const ridesIndoors = lately.filter(({ terrain }) => terrain === "indoor").length > lately.length / 2;
    return rider.ftpW && (last ? last === "ramp-test" : ridesIndoors) ? "ramp-test" : "ftp-test";
  }

  function special(slot: Slot, minutes: number): Prescription | undefined {
    const { purpose, date, phase } = slot;
    if (purpose === "skills") return cadenceRide(minutes, recent("cadence", date).length, rider);
    if (purpose === "opener") return openers(minutes, avoid.includes("intervals") || avoid.includes("strides"), rider);
    if (purpose === "easy") {
      const isTired = phase === "recovery" || (lastTiring !== undefined && daysBetween(lastTiring, date) === 1);
      return isTired && minutes <= LONGEST_RECOVERY_MIN ? recoveryRide(minutes, rider) : undefined;
    }
    if (EASY_PHASES.includes(phase)) return undefined;
    if (purpose === "race-effort") return raceEffort(slot, minutes);
    const test = purpose === "test" && !avoid.includes("tests") ? testRide(testName(), minutes, rider) : undefined;
    return test ?? (purpose === "test" || purpose === "quality" ? quality(slot, minutes) : undefined);
  }

  return {
    workoutFor(slot) {
      const minutes = Math.floor(slot.durationS / MINUTE_S);
      if (minutes < LEAST_RIDE_MIN) return undefined;
      if (slot.isLight) lightDays.add(slot.date);
      const isLong = slot.purpose === "long" || slot.purpose === "race-effort";
      const ride = special(slot, minutes) ?? enduranceRide(minutes, isLong ? "long" : "easy", rider);
      return slot.rehearsesFuel && ride.template === "long" ? { ...ride, template: "fuel-rehearsal" } : ride;
    },
    placed: (workout) => note(workout, true, lightDays.has(workout.date)),
    preview: () => ({
      assumptions: rider.ftpW ? [] : ["No FTP is known, so rides go by heart rate and effort."],
      cautions: [],
      questions: rider.ftpW ? [] : ["Do they ride with a power meter, and know their FTP? (update_athlete: ftp)"],
    }),
  };
}
