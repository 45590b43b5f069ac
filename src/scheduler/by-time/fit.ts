import { weekStartOf } from "../../domain/athlete/athlete.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { startOfWeek, weekFrom } from "../../domain/measures/calendar.ts";
import { groupBy, highest, maxBy, sum } from "../../domain/measures/numbers.ts";
import { HOUR_S } from "../../domain/measures/units.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { BlockAims } from "./aims.ts";
import type { DatedOuting } from "./calendar-week.ts";
import { type FittedOuting, sizedForDay } from "./day-size.ts";
import { withOpeners } from "./openers.ts";
import type { Outing } from "./outings.ts";
import type { TimePlanner } from "./state.ts";
import { timeOn } from "./state.ts";
import type { WeekSize } from "./week-size.ts";

// Fits a week's outings to the time that they share: the day's and the week's.

/** Takes time off, the least important outings first, and leaves one out rather than make it useless. */
export function within(mostS: number, outings: readonly FittedOuting[]): FittedOuting[] {
  const excessS = sum(outings, ({ durationS }) => durationS) - mostS;
  if (excessS <= 0 || outings.length === 0) return [...outings];
  const ordinary = outings.filter(({ role }) => role !== "long");
  const spareOf = (some: readonly FittedOuting[]): number => sum(some, (one) => one.durationS - one.leastS);
  const cut = spareOf(ordinary) >= excessS ? ordinary : outings;
  if (spareOf(cut) < excessS) {
    const last = maxBy(outings, ({ spareness, leastS }) => spareness + leastS / HOUR_S);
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
function handOn(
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
  const wanted = open.flatMap((outing) => sizedForDay(outing, weekShare, aims, planner) ?? []);
  const capped = wanted
    .filter((one) => one.mostS >= one.leastS)
    .map((one) => ({ ...one, durationS: Math.min(one.durationS, one.mostS) }));
  const onDays = [...groupBy(capped, ({ date }) => date)].flatMap(([date, day]) =>
    within(dayLeftS(date, day, fixed, planner), day),
  );
  const [any] = wanted;
  const unplaced =
    any && weekShare === 1 && open.length === dated.length ? leftOut.map((one) => ({ ...any, ...one })) : [];
  handOn(onDays, [...wanted, ...unplaced], fixed, planner);
  return inProportion(withoutLoneLegs(within(mostS, onDays), fixed, aims), aims, planner);
}

/** A brick's second leg that has lost its first, or comes after the race, becomes an easy outing, if it is long enough for one. */
function withoutLoneLegs(
  outings: readonly FittedOuting[],
  fixed: readonly Workout[],
  { brick, race }: BlockAims,
): FittedOuting[] {
  const all = [...outings.map(({ date, aim }) => ({ date, sport: aim.sport })), ...fixed];
  return outings.flatMap((one): FittedOuting[] => {
    const isPaired = all.some(({ date, sport }) => date === one.date && sport === brick?.first);
    if (one.role !== "brick" || (isPaired && !(race && one.date > race.date))) return [one];
    return one.durationS >= one.aim.sizes.leastS ? [{ ...one, role: "easy" }] : [];
  });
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
