import { fitnessIn, isUntested } from "../../../src/domain/athlete/fitness.ts";
import { legsOf } from "../../../src/domain/athlete/goal.ts";
import { restrictionsFor, restrictionsOn } from "../../../src/domain/athlete/health/restriction.ts";
import { hasHeartRateMonitor } from "../../../src/domain/athlete/heart-rate.ts";
import { type Day, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { sum } from "../../../src/domain/measures/numbers.ts";
import { HOUR_S, MINUTE_S } from "../../../src/domain/measures/units.ts";
import { ambitionOf, type Phase, type Plan } from "../../../src/domain/plan/plan.ts";
import type { Season } from "../../../src/domain/ports/schedule.ts";
import type { GoalLeg, Slot, SlotFiller } from "../../../src/domain/ports/slots.ts";
import type { Prescription } from "../../../src/domain/workout/workout.ts";
import { indoors, LEAST_LONG_RIDE_S } from "./adapt.ts";
import { middleOf, raceBand, riderOf } from "./intensity.ts";
import type { LadderName } from "./ladders.ts";
import {
  cadenceRide,
  enduranceRide,
  LEAST_RIDE_MIN,
  openers,
  raceEffortRide,
  recoveryRide,
  sharpener,
  type TestName,
  testRide,
} from "./library.ts";
import { menuFor } from "./menus.ts";
import { climb } from "./progression.ts";
import { rideLog } from "./ride-log.ts";

const EASY_PHASES: readonly Phase[] = ["run-walk", "break", "return", "recovery"];
const LATELY_DAYS = 28;
/** An easy ride this short is a recovery spin, when it follows a hard or long one. */
const LONGEST_RECOVERY_MIN = 45;

function isBeforeRun({ race }: GoalLeg): boolean {
  return legsOf(race).at(-1)?.sport !== "cycling";
}

/** Cycling's side of a season: it chooses the ride for each slot. */
export function rideSlots(plan: Plan, season: Season): SlotFiller {
  const { situation } = season;
  const { athlete, today } = situation;
  const { avoid = [] } = athlete;
  const rider = riderOf(fitnessIn(plan, "cycling"), situation);
  const rule = rider.rules["ride-progression"];
  const ambition = ambitionOf(plan, athlete);
  const tastes = {
    athlete,
    ambition,
    focus: plan.focus,
    wantsSpeed: plan.wishes?.moreSpeed === true,
    hasFtp: rider.ftpW !== undefined,
  };
  const lately = situation.activities.filter(
    ({ sport, date }) => sport === "cycling" && daysBetween(date, today) < LATELY_DAYS,
  );
  const weeklyS = Math.max(
    (sum(lately, ({ durationS }) => durationS) * 7) / LATELY_DAYS,
    athlete.statedTraining?.cycling?.weeklyS ?? 0,
  );
  const isRegular = weeklyS >= rule.regular_hours * HOUR_S;

  const hasMonitor = hasHeartRateMonitor(situation);
  const log = rideLog(season, rider);
  const { ridden, isFresh, recent } = log;
  const lightDays = new Set<Day>();
  const offRoad = restrictionsFor("cycling", season.restrictions).filter(({ indoorsOnly }) => indoorsOnly);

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
      const ride = climb(name, slot, minutes, { log, rider, ambition, isRegular });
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

  /** By the same method as last time, since methods disagree. A ramp needs a trainer, and a tested FTP to be sized by. */
  function testName(): TestName | undefined {
    const hasMeter = rider.ftpW !== undefined || lately.some(({ avgPowerW }) => avgPowerW);
    // With nothing to measure it by, a test would show nothing.
    if (!hasMeter) return hasMonitor ? "heart-rate-test" : undefined;
    const last = ridden.findLast(({ template, isDone }) => isDone && /^(ftp|ramp)-test$/.test(template))?.template;
    const ridesIndoors = lately.filter(({ terrain }) => terrain === "indoor").length > lately.length / 2;
    return !isUntested(fitnessIn(plan, "cycling")) && (last ? last === "ramp-test" : ridesIndoors)
      ? "ramp-test"
      : "ftp-test";
  }

  function special(slot: Slot, minutes: number): Prescription | undefined {
    const { purpose, date, phase } = slot;
    if (purpose === "skills") return cadenceRide(minutes, recent("cadence", date).length, rider);
    if (purpose === "opener") return openers(minutes, avoid.includes("intervals") || avoid.includes("strides"), rider);
    if (purpose === "easy") {
      const lastTiring = log.lastTiring();
      const isTired = phase === "recovery" || (lastTiring !== undefined && daysBetween(lastTiring, date) === 1);
      return isTired && minutes <= LONGEST_RECOVERY_MIN ? recoveryRide(minutes, rider) : undefined;
    }
    if (EASY_PHASES.includes(phase)) return undefined;
    if (purpose === "sharpener") return avoid.includes("intervals") ? undefined : sharpener(minutes, rider);
    if (purpose === "race-effort") return raceEffort(slot, minutes);
    const name = purpose === "test" && !avoid.includes("tests") ? testName() : undefined;
    const test = name && testRide(name, minutes, rider);
    return test ?? (purpose === "test" || purpose === "quality" ? quality(slot, minutes) : undefined);
  }

  return {
    workoutFor(slot) {
      const minutes = Math.floor(slot.durationS / MINUTE_S);
      if (minutes < LEAST_RIDE_MIN) return undefined;
      if (slot.isLight) lightDays.add(slot.date);
      const isLong = (slot.purpose === "long" || slot.purpose === "race-effort") && slot.durationS >= LEAST_LONG_RIDE_S;
      const ride = special(slot, minutes) ?? enduranceRide(minutes, isLong ? "long" : "easy", rider);
      const named = slot.rehearsesFuel && ride.template === "long" ? { ...ride, template: "fuel-rehearsal" } : ride;
      // Where a fall is the danger, the workout itself must say "trainer": it reaches a calendar without the advice.
      return restrictionsOn(slot.date, offRoad).length > 0 ? indoors(named, rider) : named;
    },
    placed: (workout) => log.note(workout, true, lightDays.has(workout.date)),
    preview: () => ({
      assumptions: rider.ftpW
        ? []
        : [
            hasMonitor
              ? "No FTP is known, so rides go by heart rate and effort."
              : "No FTP or heart-rate monitor is known, so rides go by effort.",
          ],
      cautions: [],
      questions: rider.ftpW
        ? []
        : [
            hasMonitor
              ? "Do they ride with a power meter, and know their FTP? (update_athlete: ftp)"
              : "Do they ride with a power meter or a heart-rate monitor? (update_athlete: ftp, max_hr; or import a ride)",
          ],
    }),
  };
}
