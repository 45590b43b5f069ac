import { weekStartOf } from "../../domain/athlete/athlete.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { addDays, byDate, daysBetween, isWithin, startOfWeek, weekFrom } from "../../domain/measures/calendar.ts";
import { groupBy, highest, maxBy, sum } from "../../domain/measures/numbers.ts";
import { HOUR_S } from "../../domain/measures/units.ts";
import { buildUpTo, stepAllowance } from "../../domain/plan/by-time/allowances.ts";
import { nearRaceS } from "../../domain/plan/by-time/check-races.ts";
import type { DayLimits } from "../../domain/ports/schedule.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { BlockAims } from "./aims.ts";
import { longFloorS } from "./aims.ts";
import type { DatedOuting } from "./calendar-week.ts";
import type { Outing } from "./outings.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S, timeOn, WORTH_SHARE } from "./state.ts";
import type { WeekSize } from "./week-size.ts";

// Fits each outing's length to its day: the athlete's time, the races around it, and the workouts before it.

export type FittedOuting = DatedOuting & {
  limits: DayLimits;
  /** The most that it could take. */
  mostS: number;
  /** Its share of an ordinary day's size. */
  share: number;
};

/** Our own workouts keep this far under the limits near a race. */
const NEAR_RACE_SHARE = 0.8;
const OPENER_SHARE = 0.45;

function goalAhead(date: Day, { race }: BlockAims): number {
  return race && race.date > date ? daysBetween(date, race.date) : Infinity;
}

function shareOn(date: Day, limits: DayLimits, aims: BlockAims, { rules }: TimePlanner): number {
  const daysOut = goalAhead(date, aims);
  const { second_week_share, last_days_share } = rules["time-plan"];
  if (limits.raceWeekOf) return Math.min(limits.share, last_days_share);
  return daysOut < 13 ? Math.min(limits.share, second_week_share) : limits.share;
}

function mostOn(outing: DatedOuting, limits: DayLimits, aims: BlockAims, planner: TimePlanner): number {
  const { date, aim, role, leastS } = outing;
  const { sport, sizes } = aim;
  const { log, plan, rules } = planner;
  const daysOut = goalAhead(date, aims);
  const longestS = aims.race && daysOut < 28 ? log.longestS(buildUpTo(aims.race, plan), sport) : 0;
  const lateS = nearRaceS(daysOut, { ...aim, lastBigDays: aim.lastBigAimDays }, longestS, rules);
  const isLongNeeded = daysOut >= aim.lastBigDays && longestS < longFloorS(aim, date, planner);
  return Math.min(
    timeOn(date, sport, planner),
    stepAllowance(log, { date, sport }, sizes, rules)?.limitS ?? Infinity,
    isLongNeeded ? Infinity : Math.max(leastS, lateS * (lateS > sizes.firstS + NOTCH_S ? NEAR_RACE_SHARE : 1)),
    limits.isQuiet ? Math.max(leastS, OPENER_SHARE * sizes.lastDaysS) : Infinity,
    role === "long" && !limits.allowsLong ? sizes.usualS : Infinity,
    aims.race && date > aims.race.date ? 1.25 * sizes.usualS : Infinity,
  );
}

/** Takes time off, the least important outings first, and leaves one out rather than make it useless. */
export function within(mostS: number, outings: readonly FittedOuting[]): FittedOuting[] {
  const excessS = sum(outings, ({ durationS }) => durationS) - mostS;
  if (excessS <= 0 || outings.length === 0) return [...outings];
  const ordinary = outings.filter(({ role }) => role !== "long");
  const spareOf = (some: readonly FittedOuting[]): number => sum(some, (one) => one.durationS - one.leastS);
  const cut = spareOf(ordinary) >= excessS ? ordinary : outings;
  if (spareOf(cut) < excessS) {
    const last = maxBy(outings, ({ rank, leastS }) => rank + leastS / HOUR_S);
    return within(
      mostS,
      outings.filter((one) => one !== last),
    );
  }
  return outings.map((one) =>
    cut.includes(one)
      ? { ...one, durationS: one.durationS - (excessS * (one.durationS - one.leastS)) / spareOf(cut) }
      : one,
  );
}

/** The time that is left on a day for the outings that share it. */
export function dayLeftS(date: Day, day: readonly Outing[], fixed: readonly Workout[], planner: TimePlanner): number {
  const takenS = sum(fixed, (one) => (one.date === date ? one.durationS : 0));
  return Math.max(...day.map(({ aim }) => timeOn(date, aim.sport, planner))) - takenS;
}

/** Hands time that a short day could not hold to the same sport's other outings. */
function madeUp(
  outings: FittedOuting[],
  wanted: readonly FittedOuting[],
  fixed: readonly Workout[],
  planner: TimePlanner,
): void {
  for (const [aim, own] of groupBy(outings, (one) => one.aim)) {
    const timeOf = (some: readonly FittedOuting[]): number => sum(some, (one) => (one.aim === aim ? one.durationS : 0));
    const longestS = highest(wanted, (one) => (one.aim === aim ? one.durationS : 0));
    for (const one of own.filter(({ role, share }) => role !== "long" && role !== "brick" && share === 1)) {
      const day = outings.filter(({ date }) => date === one.date);
      const freeS = dayLeftS(one.date, day, fixed, planner) - sum(day, ({ durationS }) => durationS);
      const mostS = Math.min(one.mostS, aim.sizes.mostOrdinaryS, longestS, one.durationS + freeS);
      one.durationS = Math.max(one.durationS, Math.min(mostS, one.durationS + timeOf(wanted) - timeOf(own)));
    }
  }
}

/** The second day before the race is for rest and travel, and the last for a few brisk minutes, where the calendar allows. */
function withOpeners(dated: readonly DatedOuting[], { race }: BlockAims, planner: TimePlanner): DatedOuting[] {
  const [eve = "", restDay = ""] = race ? [addDays(race.date, -1), addDays(race.date, -2)] : [];
  if (!race || !dated.some(({ date }) => Math.abs(daysBetween(date, eve)) <= 1)) return [...dated];
  const { from, to } = weekFrom(startOfWeek(dated[0]?.date ?? eve, weekStartOf(planner.situation.athlete)));
  if (!isWithin(eve, { from, to })) return [...dated];
  const onEve = dated.filter(({ date }) => date === eve);
  const moved = dated
    .filter(({ date }) => date === restDay || date === race.date)
    .flatMap((one) => {
      const isFree =
        onEve.filter(({ role }) => role !== "brick").length < 2 && onEve.every(({ aim }) => aim !== one.aim);
      if (!isFree || one.needsDayBetween || timeOn(eve, one.aim.sport, planner) === 0) return [];
      onEve.push({ ...one, date: eve });
      return one;
    });
  const isResting = (one: DatedOuting): boolean => one.date === restDay && onEve.length > 0;
  const others = dated.filter((one) => one.date !== eve && !moved.includes(one) && !isResting(one));
  return [...others, ...onEve].toSorted(byDate);
}

/** `leftOut` found no day, and their time goes to the others. */
export function fitted(
  dated: readonly DatedOuting[],
  leftOut: readonly Outing[],
  fixed: readonly Workout[],
  { share: weekShare, mostS }: Pick<WeekSize, "share" | "mostS">,
  aims: BlockAims,
  planner: TimePlanner,
): FittedOuting[] {
  const { calendar, log } = planner;
  const open = withOpeners(dated, aims, planner).filter(
    ({ date, aim }) =>
      date >= calendar.start && date <= calendar.end && !log.on(date).some((one) => one.sport === aim.sport),
  );
  const wanted = open.flatMap((outing): FittedOuting[] => {
    const { date, role, aim } = outing;
    const limits = planner.limitsOn(date);
    const share = Math.min(weekShare, shareOn(date, limits, aims, planner));
    const isTooShort = !outing.longShare && share * outing.durationS < WORTH_SHARE * aim.sizes.leastQualityS;
    const isSpare = role === "easy" && outing.rank >= aim.leastPerWeek && share < 1 && (share < 0.6 || isTooShort);
    if (share === 0 || isSpare) return [];
    // A light week cuts the long workouts most, and leaves the short ones worth doing.
    const worthS =
      role === "brick"
        ? 0
        : Math.min(
            outing.durationS,
            aim.sizes.leastQualityS * (role === "quality" && limits.allowsQuality ? 1 : WORTH_SHARE),
          );
    const durationS = Math.max(outing.leastS, outing.durationS * share, worthS);
    return [{ ...outing, limits, share, durationS, mostS: mostOn(outing, limits, aims, planner) }];
  });
  const capped = wanted
    .filter((one) => one.mostS >= one.leastS)
    .map((one) => ({ ...one, durationS: Math.min(one.durationS, one.mostS) }));
  const onDays = [...groupBy(capped, ({ date }) => date)].flatMap(([date, day]) =>
    within(dayLeftS(date, day, fixed, planner), day),
  );
  const [any] = wanted;
  const unplaced =
    any && weekShare === 1 && open.length === dated.length ? leftOut.map((one) => ({ ...any, ...one })) : [];
  madeUp(onDays, [...wanted, ...unplaced], fixed, planner);
  const kept = within(mostS, onDays);
  const hasFirstLeg = (date: Day): boolean =>
    [...kept.map((one) => ({ ...one, sport: one.aim.sport })), ...fixed].some(
      (one) => one.date === date && one.sport === aims.brick?.first,
    );
  const whole = kept.flatMap((one): FittedOuting[] => {
    if (one.role !== "brick" || hasFirstLeg(one.date)) return [one];
    return one.durationS >= one.aim.sizes.leastS ? [{ ...one, role: "easy" }] : [];
  });
  return inProportion(whole, aims, planner);
}

/** The other workouts come out a little short, which raises the longest one's share. */
const SHARE_ROOM = 0.015;

/** No workout takes more of its week, or of its sport's, than is allowed, once some have been left out. */
function inProportion(
  outings: readonly FittedOuting[],
  aims: BlockAims,
  { log, plan, situation }: TimePlanner,
): FittedOuting[] {
  const week = weekFrom(startOfWeek(outings[0]?.date ?? plan.startDate, weekStartOf(situation.athlete)));
  const placed = log.between(week);
  if (week.from < plan.startDate || placed.some(({ isRace }) => isRace)) return [...outings];
  const mostBeside = (others: readonly { durationS: number }[], share: number): number =>
    share >= 1 ? Infinity : (sum(others, ({ durationS }) => durationS) * share) / (1 - share);
  return outings.map((one) => {
    const others = outings.filter((other) => other !== one);
    const own = [
      ...others.filter(({ aim }) => aim === one.aim),
      ...placed.filter(({ sport }) => sport === one.aim.sport),
    ];
    const ofWeekS = Math.max(one.aim.sizes.firstS, mostBeside([...others, ...placed], aims.workoutShare - SHARE_ROOM));
    const mostS = Math.min(one.mostS, ofWeekS, mostBeside(own, one.longShare?.(own.length + 1) ?? 1));
    return {
      ...one,
      mostS: Math.max(one.leastS, mostS),
      durationS: Math.max(one.leastS, Math.min(one.durationS, mostS)),
    };
  });
}
