import type { SportName } from "../../domain/activity/sport-names.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { addDays, later, weekFrom } from "../../domain/measures/calendar.ts";
import { maxBy, sum } from "../../domain/measures/numbers.ts";
import { CLUB_TEMPLATE } from "../../domain/plan/commitments.ts";
import { blockStartOf } from "../../domain/plan/plan.ts";
import { datedIn } from "../../domain/review/record.ts";
import type { BlockAims } from "./aims.ts";
import type { FittedOuting } from "./day-size.ts";
import { within } from "./fit.ts";
import type { TimePlanner } from "./state.ts";

// Keeps each sport's share of a block within its range. A week can be cut, but no sport is given more than its own limits allow.

/** Rounding and repairs move the shares a little, so they are kept this far inside the range. */
export const BLOCK_SHARE_ROOM = 0.012;
/** One week gives up no more than this leaves, and later weeks give the rest. */
export const LEAST_KEPT_SHARE = 0.55;
const CUT_SHARE = 0.04;
const MOST_CUTS = 40;

/** A sport's time in the block so far, to the end of this week. */
export function soFarS(
  sport: SportName,
  start: Day,
  { log, plan, calendar, situation: { today } }: TimePlanner,
): number {
  // What an injury or a trip took from one sport is not taken from the others afterwards.
  const freedOn = calendar.restrictions.flatMap(({ to }) => (to < start ? addDays(to, 1) : []));
  const from = freedOn.reduce(later, blockStartOf({ ...plan, races: [...calendar.races] }, start));
  const days = { from, to: addDays(start, 6) };
  // The past counts as it was planned, so that a missed swim takes nothing from the rides and runs.
  const planned = [
    ...datedIn(plan.workouts, days).filter((one) => one.date < today && one.sport === sport && !one.raceId),
    ...log.between(days, sport).filter((one) => one.date >= today && !one.isRace && one.habitLongestS === undefined),
  ];
  return sum(planned, ({ durationS }) => durationS);
}

/** The outings that are still to be written, cut where their sport would crowd out another over the block so far. */
export function balanced(
  outings: readonly FittedOuting[],
  start: Day,
  aims: BlockAims,
  planner: TimePlanner,
): FittedOuting[] {
  const sports = aims.sports.map((aim) => {
    const own = outings.filter((one) => one.aim === aim);
    const weekS = sum(own, ({ durationS }) => durationS);
    // A sport that has a commitment this week can do without our workouts.
    const isCommitted = planner.log
      .between(weekFrom(start), aim.sport)
      .some(({ workout }) => workout?.template === CLUB_TEMPLATE);
    const shortestS = own.map((one) => one.leastS);
    // A sport that spares the legs can lose whole workouts, which is the only way to cut lessons.
    const neededS = aim.sizes.tiresLegs ? sum(shortestS, (timeS) => timeS) : (shortestS[0] ?? 0);
    const leastS = isCommitted && !aim.sizes.tiresLegs ? 0 : Math.max(LEAST_KEPT_SHARE * weekS, neededS);
    return { aim, own, weekS, leastS, doneS: soFarS(aim.sport, start, planner) };
  });
  for (let cut = 0; cut < MOST_CUTS; cut++) {
    const wholeS = sum(sports, ({ doneS, weekS }) => doneS + weekS);
    const shareOf = ({ doneS, weekS }: (typeof sports)[number]): number => (doneS + weekS) / wholeS;
    const isStarved = sports.some((one) => shareOf(one) < one.aim.shares.low + BLOCK_SHARE_ROOM && !one.aim.isKeptUp);
    const over = sports.filter(
      (one) =>
        one.weekS > one.leastS &&
        shareOf(one) > (isStarved ? one.aim.shares.low + 4 * BLOCK_SHARE_ROOM : one.aim.shares.high - BLOCK_SHARE_ROOM),
    );
    const largest = maxBy(over, (one) => shareOf(one) / one.aim.shares.high);
    if (!largest) break;
    largest.weekS = Math.max(largest.leastS, largest.weekS * (1 - CUT_SHARE));
  }
  return sports.flatMap(({ own, weekS }) => within(weekS + 1, own));
}
