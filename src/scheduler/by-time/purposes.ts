import { fitnessIn, isUntested } from "../../domain/athlete/fitness.ts";
import type { DayRange } from "../../domain/measures/calendar.ts";
import { daysBefore, daysBetween } from "../../domain/measures/calendar.ts";
import { maxBy } from "../../domain/measures/numbers.ts";
import type { Phase } from "../../domain/plan/plan.ts";
import type { Purpose } from "../../domain/ports/slots.ts";
import type { BlockAims } from "./aims.ts";
import type { FittedOuting } from "./day-size.ts";
import { hardDaysIn, type WeekInHand } from "./hard-days.ts";
import type { TimePlanner } from "./state.ts";
import { WORTH_SHARE } from "./state.ts";

// Says what each outing of a week is for.

function isTestDue(
  { date, aim: { sport } }: FittedOuting,
  { scheduled, aims }: WeekInHand,
  planner: TimePlanner,
): boolean {
  const { log, plan, rules, situation } = planner;
  const { test_days, no_test_days } = rules["time-plan"];
  const fitness = fitnessIn(plan, sport);
  const lately = daysBefore(date, test_days, 0);
  const knownOn = isUntested(fitness) ? "" : ((fitness.basis ?? fitness.power ?? fitness.evidence)?.date ?? "");
  const isTested = (days: DayRange): boolean =>
    log.between(days, sport).some(({ workout }) => workout?.kind === "test");
  if (situation.athlete.avoid?.includes("tests") || knownOn >= lately.from || isTested(lately)) return false;
  if (aims.race && daysBetween(date, aims.race.date) <= no_test_days) return false;
  return scheduled.week.cutback || (isUntested(fitness) && !isTested({ from: plan.startDate, to: date }));
}

/** Days before the race: practice at its venue lies between the first two, and from the third on any outing will do. */
const VENUE_DAYS_OUT = { first: 56, last: 3, urgent: 28 };
/** Every other week, so that the last falls about ten days out. */
const VENUE_EVERY_DAYS = 14;

function isVenueDue({ date, aim, durationS }: FittedOuting, { race }: BlockAims, { log }: TimePlanner): boolean {
  if (!race || !aim.venueOutings) return false;
  const { first, last, urgent } = VENUE_DAYS_OUT;
  const daysOut = daysBetween(date, race.date);
  const done = log
    .between(daysBefore(race.date, first), aim.sport)
    .filter(({ workout }) => workout?.setting === "open-water");
  if (daysOut > urgent && durationS < WORTH_SHARE * aim.sizes.leastQualityS) return false;
  return daysOut > last && daysOut < first && VENUE_EVERY_DAYS * (aim.venueOutings - done.length) >= daysOut;
}

/** Each sport's longest outing but the long one, where practice at the venue is due. */
function atVenue(outings: readonly FittedOuting[], aims: BlockAims, planner: TimePlanner): FittedOuting[] {
  return aims.sports.flatMap((aim) => {
    const longest = maxBy(
      outings.filter((one) => one.aim === aim && one.role !== "long" && !one.limits.isQuiet),
      ({ durationS }) => durationS,
    );
    return longest && isVenueDue(longest, aims, planner) ? longest : [];
  });
}

/** Every other full week after the base rehearses the race. */
function isRehearsal({ scheduled: { week }, aims }: WeekInHand): boolean {
  return aims.race !== undefined && week.isLoading && week.phase !== "base" && week.loadingLeft % 2 === 1;
}

/** The largest sport's long workout in a rehearsal week. A sport that spares the legs has the peak's other weeks. */
function isLongAtRaceEffort({ role, limits, aim }: FittedOuting, week: WeekInHand): boolean {
  const { phase, isLoading } = week.scheduled.week;
  if (role !== "long" || !limits.allowsLong) return false;
  if (aim === maxBy(week.aims.sports, ({ share }) => share)) return isRehearsal(week);
  return !aim.sizes.tiresLegs && isLoading && phase === "peak" && !isRehearsal(week);
}

/** Weeks are counted from a fixed Monday, so that a rebuild gives each sport the same turns. */
const FIRST_MONDAY = "2000-01-03";

/** By rank, and within a rank the sports take turns to go first. */
function inTurn(outings: readonly FittedOuting[], { scheduled, aims }: WeekInHand): FittedOuting[] {
  const weeks = Math.floor(daysBetween(FIRST_MONDAY, scheduled.week.start) / 7);
  const turnOf = ({ aim }: FittedOuting): number => (aims.sports.indexOf(aim) + weeks) % 2;
  return outings.toSorted((a, b) => a.rank - b.rank || turnOf(a) - turnOf(b));
}

/** The purpose of an outing that is neither hard nor at the venue. */
function easyPurposeOf({ role, limits, rank, aim }: FittedOuting, phase: Phase): Purpose {
  if (role === "brick") return "brick";
  if (limits.isQuiet) return "opener";
  if (role === "long" && limits.allowsLong) return "long";
  if (phase === "recovery" || phase === "break" || phase === "return") return "easy";
  return role === "quality" || (!aim.sizes.tiresLegs && rank === 2) ? "skills" : "easy";
}

/** Gives each outing its purpose. Hard days go first to the tests, and take turns among the sports when they are few. */
export function purposesOf(
  outings: readonly FittedOuting[],
  week: WeekInHand,
  planner: TimePlanner,
): Map<FittedOuting, Purpose> {
  const { aims } = week;
  const { phase, cutback } = week.scheduled.week;
  const purposes = new Map<FittedOuting, Purpose>();
  const hardDays = hardDaysIn(week, planner);
  const tryHard = (outing: FittedOuting, purpose: Purpose): boolean => {
    const isTaken = hardDays.take(outing, purpose);
    if (isTaken) purposes.set(outing, purpose);
    return isTaken;
  };

  const quality = outings.filter(({ role }) => role === "quality");
  for (const one of quality) if (one.rank === 1 && isTestDue(one, week, planner)) tryHard(one, "test");
  for (const one of atVenue(outings, aims, planner)) if (!purposes.has(one)) purposes.set(one, "venue");
  for (const one of outings) if (isLongAtRaceEffort(one, week)) tryHard(one, "race-effort");

  // In the peak, every other brick is run as the race will be, in place of that sport's hard workout.
  const raced = phase === "peak" && isRehearsal(week) ? outings.find(({ role }) => role === "brick") : undefined;
  const ofRacedSport = quality.filter(({ aim }) => aim === raced?.aim);
  const isRaced =
    raced !== undefined &&
    !ofRacedSport.some((one) => purposes.has(one)) &&
    (!aims.brick?.followsLong || hardDays.has(raced.date));
  for (const one of inTurn(quality, week)) {
    const isReplaced = isRaced && ofRacedSport.includes(one);
    if (!purposes.has(one) && !isReplaced && (one.rank === 1 || !cutback)) tryHard(one, "quality");
  }
  if (isRaced && !tryHard(raced, "race-effort")) for (const one of ofRacedSport) tryHard(one, "quality");

  for (const one of outings) if (!purposes.has(one)) purposes.set(one, easyPurposeOf(one, phase));
  return purposes;
}
