import type { Activity } from "../../activity/activity.ts";
import { isPedalled } from "../../activity/recording/ride-measures.ts";
import type { ReadSession } from "../../activity/session-effort.ts";
import { isCommute } from "../../activity/sessions.ts";
import { traitsOf } from "../../activity/sport-traits.ts";
import { type Day, daysBetween } from "../../measures/calendar.ts";
import { isRunOn } from "../../measures/grade.ts";
import { highest, median, sum } from "../../measures/numbers.ts";
import { MINUTE_S } from "../../measures/units.ts";
import type { RuleBook, RuleNumbers } from "../../rules.ts";
import type { Step, Workout } from "../../workout/workout.ts";
import { unroll } from "../../workout/workout.ts";
import { CLUB_KIND, CLUB_TEMPLATE } from "../commitments.ts";
import type { MATCHING_RULES } from "./matching-rules.ts";

// How well one session fits one workout.

/** Costs are on the scale of a misfit in size: 0.25 is about a quarter more or less than planned. */
const COST = { aDayApart: 0.25, early: 0.05, jogForHard: 0.6, hardForEasy: 0.3, keyWorkout: -0.3 };
/** Averages that are closer than this cannot be told apart. */
const LEAST_SPEED_CONTRAST = 1.03;

export interface Yardstick {
  rules: RuleBook;
  rule: RuleNumbers<typeof MATCHING_RULES>["matching"];
  today: Day;
  /** The speed of the plan's easy workouts in this sport. Absent when its distances are only guesses. */
  easyMPerS: number | undefined;
}

export interface Fit {
  cost: number;
  /** A hard workout was planned, and the session shows no sign of it. */
  isJog: boolean;
}

export function easySpeedIn(workouts: readonly Workout[]): number | undefined {
  const easy = workouts.filter(({ kind, quality }) => !quality && (kind === "easy" || kind === "long"));
  return median(easy.flatMap(({ distanceM, durationS }) => (distanceM ? distanceM / durationS : [])));
}

function sharesOf(workout: Workout, activities: readonly Activity[]): { byTime: number; byDistance: number } {
  return {
    byTime: sum(activities, ({ durationS }) => durationS) / workout.durationS,
    byDistance: workout.distanceM ? sum(activities, ({ distanceM = 0 }) => distanceM) / workout.distanceM : 0,
  };
}

/** Whichever of distance and time comes closer to the plan, since a slow day or a bad sensor spoils only one. */
export function shareDone(workout: Workout, activities: readonly Activity[]): number {
  const { byTime, byDistance } = sharesOf(workout, activities);
  return byDistance && Math.abs(Math.log(byDistance)) < Math.abs(Math.log(byTime)) ? byDistance : byTime;
}

/** A recording of a race is seldom exact. */
const LEAST_OF_TIMED_SHARE = 0.97;

/** On a scale of 10. */
const ALL_OUT_EFFORT = 9;

/** A test by power is reported as its all-out step alone, with that step's watts. */
function isTestEffort({ kind, steps }: Workout, { sport, avgPowerW, durationS, origin, name = "" }: Activity): boolean {
  // A recording of that length may be a warm-up that was given up.
  if (origin !== "athlete" && !/test/i.test(name)) return false;
  const lastsAsLong = ({ target, durationS: stepS = 0 }: Step): boolean =>
    (target?.effort ?? 0) >= ALL_OUT_EFFORT && Math.min(stepS / durationS, durationS / stepS) >= LEAST_OF_TIMED_SHARE;
  return kind === "test" && isPedalled(sport) && Boolean(avgPowerW) && unroll(steps).some(lastsAsLong);
}

/** People record a test or a parkrun, and not the jog to its start. */
export function holdsTimedPart(workout: Workout, activities: readonly Activity[]): boolean {
  const { kind, steps } = workout;
  if (activities.some((one) => isTestEffort(workout, one))) return true;
  const timedM = kind === "test" || kind === CLUB_KIND ? highest(unroll(steps), ({ distanceM = 0 }) => distanceM) : 0;
  return timedM > 0 && activities.some(({ distanceM = 0 }) => distanceM >= LEAST_OF_TIMED_SHARE * timedM);
}

/** Whether the session shows the workout's hard running. Undefined where a summary cannot tell, as with hills. */
function showsHardWork(workout: Workout, session: ReadSession, { rule, easyMPerS }: Yardstick): boolean | undefined {
  if (session.isRaised) return true;
  if (session.feltEasy) return false;
  const { mPerS, usual, activities } = session;
  // A meter that shows nothing unusual is no sign of hard work, though intervals can hide in an average.
  if (usual.powerW && activities.some(({ normalizedPowerW }) => normalizedPowerW)) return undefined;
  const plannedMPerS = (workout.distanceM ?? 0) / workout.durationS;
  const isAsPlanned = Object.values(sharesOf(workout, activities)).every(
    (share) => Math.abs(share - 1) <= rule.as_planned_share,
  );
  // Heat and trails slow a hard run, and a wrist only guesses at a treadmill's speed.
  const hidesSpeed = activities.some(
    ({ heat, terrain, origin }) => heat || terrain === "trail" || (terrain === "indoor" && origin === "device"),
  );
  const isInMountains = Boolean(workout.ascentM) || activities.some((one) => isRunOn("mountain", one));
  if (!mPerS || !easyMPerS || hidesSpeed || isInMountains || plannedMPerS < easyMPerS * LEAST_SPEED_CONTRAST)
    return isAsPlanned || undefined;
  const isFasterThanUsual = mPerS >= (usual.mPerS ?? 0) * LEAST_SPEED_CONTRAST;
  return mPerS >= (easyMPerS + plannedMPerS) / 2 && (isAsPlanned || isFasterThanUsual);
}

/** To match on another day, a session must be the same kind of workout and cover all of it. */
function couldBeMoved(workout: Workout, session: ReadSession, share: number, yardstick: Yardstick): boolean {
  const { rule, today } = yardstick;
  const isClose = Math.abs(share - 1) <= rule.close_share;
  if (share < rule.complete_share) return false;
  if (workout.kind === "race") return session.race && isClose;
  if (workout.kind === "long") return session.isLong || isClose;
  if (share > rule.most_multiple) return false;
  if (workout.quality) return showsHardWork(workout, session, yardstick) === true;
  return workout.date < today || (isClose && !session.isHard);
}

/** Undefined when the session cannot be that workout. */
export function fitOf(workout: Workout, session: ReadSession, yardstick: Yardstick): Fit | undefined {
  const { rule, today } = yardstick;
  const { kind, quality, lifts, date } = workout;
  const daysLate = daysBetween(date, session.date);
  // A gym visit's length says little about the sets that were lifted.
  const isWhole = lifts || (daysLate === 0 && session.activities.some((one) => isTestEffort(workout, one)));
  const share = isWhole ? 1 : shareDone(workout, session.activities);
  if (session.race && kind !== "race" && !quality) return undefined;
  if (isCommute(session, yardstick.rules) && workout.template !== CLUB_TEMPLATE) return undefined;
  if (daysLate !== 0 && !couldBeMoved(workout, session, share, yardstick)) return undefined;
  // A short run may yet be followed by the workout itself, so it counts only once the day is over.
  const leastShare = date < today && kind !== "race" ? rule.least_share / 2 : rule.least_share;
  const mayBeErrand =
    traitsOf(session.sport, yardstick.rules).isTransport &&
    session.durationS <= rule.errand_min * MINUTE_S &&
    date >= today &&
    kind !== "race" &&
    !session.isRaised;
  if (share < (mayBeErrand ? rule.complete_share : leastShare) && !(session.race && kind === "race")) return undefined;

  // Long runs are matched by length and races by date, so an easy pace does not count against them.
  const isJog = quality && kind !== "long" && kind !== "race" && showsHardWork(workout, session, yardstick) === false;
  const isKey = kind === "race" || (kind === "long" ? session.isLong : quality && session.isRaised);
  const costs = [
    Math.abs(Math.log(share)),
    Math.abs(daysLate) * COST.aDayApart,
    daysLate < 0 && COST.early,
    isJog && COST.jogForHard,
    session.isHard && !quality && kind !== "race" && COST.hardForEasy,
    isKey && COST.keyWorkout,
  ];
  return { cost: sum(costs, Number), isJog };
}
