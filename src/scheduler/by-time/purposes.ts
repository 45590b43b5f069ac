import { fitnessIn } from "../../domain/athlete/fitness.ts";
import { restrictionsOn } from "../../domain/athlete/health/restriction.ts";
import type { DayRange } from "../../domain/measures/calendar.ts";
import { addDays, daysBefore, daysBetween, eachDay, weekFrom } from "../../domain/measures/calendar.ts";
import { maxBy, range } from "../../domain/measures/numbers.ts";
import { HOUR_S } from "../../domain/measures/units.ts";
import { isHardDay } from "../../domain/plan/by-time/allowances.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { Purpose } from "../../domain/ports/slots.ts";
import type { BlockAims } from "./aims.ts";
import type { FittedOuting } from "./fit.ts";
import type { Portion } from "./split.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S, WORTH_SHARE } from "./state.ts";
import type { WeekSize } from "./week-size.ts";
import type { WeekToWrite } from "./write-week.ts";

// Says what each outing of a week is for.

interface Week {
  scheduled: ScheduledWeek;
  aims: BlockAims;
  size: WeekSize;
  portions: readonly Portion[];
}

/** In a week with less than this, one hard day for the legs is enough until the build. */
const SMALL_WEEK_S = 5 * HOUR_S;

function hardDaysWanted({ scheduled: { week }, size }: Week, { ambition, calendar, rules, plan }: TimePlanner): number {
  const isSmall = size.levelS < SMALL_WEEK_S;
  const usual = week.phase === "base" ? (isSmall ? 1 : 2) : isSmall ? 2 : 3;
  const wished = usual + Number(plan.wishes?.moreSpeed ?? false) - Number(ambition === "gentle" && usual > 1);
  return Math.min(wished, rules["hard-day-count"].limit - Number(calendar.isMaster || week.cutback));
}

function isTestDue({ date, aim: { sport } }: FittedOuting, { scheduled, aims }: Week, planner: TimePlanner): boolean {
  const { log, plan, rules, situation } = planner;
  const { test_days, no_test_days } = rules["time-plan"];
  const { score, evidence } = fitnessIn(plan, sport);
  const lately = daysBefore(date, test_days, 0);
  const knownOn = evidence?.date ?? situation.athlete.statedFitness?.[sport]?.statedOn ?? "";
  const isTested = (days: DayRange): boolean =>
    log.between(days, sport).some(({ workout }) => workout?.kind === "test");
  if (situation.athlete.avoid?.includes("tests") || knownOn >= lately.from || isTested(lately)) return false;
  if (aims.race && daysBetween(date, aims.race.date) <= no_test_days) return false;
  return scheduled.week.cutback || (score === undefined && !isTested({ from: plan.startDate, to: date }));
}

function isVenueDue({ date, aim, durationS }: FittedOuting, { race }: BlockAims, { log }: TimePlanner): boolean {
  if (!race || !aim.venueOutings) return false;
  const daysOut = daysBetween(date, race.date);
  const done = log
    .between(daysBefore(race.date, 56), aim.sport)
    .filter(({ workout }) => workout?.setting === "open-water");
  if (daysOut > 28 && durationS < WORTH_SHARE * aim.sizes.leastQualityS) return false;
  // Every other week, so that the last falls about ten days out.
  return daysOut > 3 && daysOut < 56 && 14 * (aim.venueOutings - done.length) >= daysOut;
}

/** Gives each outing its purpose. Hard days go first to the tests, and take turns among the sports when they are few. */
export function purposesOf(
  outings: readonly FittedOuting[],
  week: Week,
  planner: TimePlanner,
): Pick<WeekToWrite, "purposes" | "mayBeHard"> {
  const { scheduled, aims, portions } = week;
  const { start, phase, isLoading, loadingLeft } = scheduled.week;
  const { log, sizes, rules } = planner;
  const purposes = new Map<FittedOuting, Purpose>();
  const chosen = new Set<FittedOuting>();
  const hardDays = new Set(eachDay(daysBefore(start, 2, -6)).filter((day) => isHardDay(day, log, sizes)));
  const mostHardDays = hardDaysWanted(week, planner);

  function mayBeHard(outing: FittedOuting, purpose?: Purpose): boolean {
    const { date, aim, limits } = outing;
    const { sport, sizes: own } = aim;
    const easyDays = 7 * rules["time-plan"].easy_weeks;
    // A first test needs no weeks of habit where it spares the legs.
    const isReady =
      log.timeS(daysBefore(date, easyDays + 28, easyDays), sport) > 0 ||
      (purpose === "test" && !own.tiresLegs && log.usualS(date, sport) > 0);
    const isBarred = restrictionsOn(date, planner.restrictionsIn(sport)).some(({ easyOnly }) => easyOnly);
    const hasRoom = portions.find((one) => one.aim === aim)?.room.allowsQuality;
    if (!limits.allowsQuality || !hasRoom || isBarred || !isReady || aim.isKeptUp) return false;
    const isHard = (days: number): boolean => hardDays.has(addDays(date, days));
    const makesThree = [-2, -1, 0].some((from) => range(3).every((at) => from + at === 0 || isHard(from + at)));
    const isBesideOwn = [
      ...log.between(daysBefore(date, 1, -1), sport).filter(({ quality }) => quality),
      ...[...chosen].filter((one) => one.aim === aim),
    ].some((one) => Math.abs(daysBetween(one.date, date)) === 1);
    const hardSoFar = new Set([
      ...log.between(weekFrom(start), sport).flatMap((one) => (one.quality && !one.isRace ? one.date : [])),
      ...[...chosen].flatMap((one) => (one.aim === aim && one !== outing && one.role !== "long" ? one.date : [])),
    ]);
    // Beside other sports, each has one hard workout a week.
    const hasHadIts = aims.brick !== undefined && hardSoFar.size > 0 && outing.role !== "long";
    return !own.tiresLegs || !(makesThree || isBesideOwn || hasHadIts);
  }

  function takesHard(outing: FittedOuting, purpose: Purpose): boolean {
    const { date, aim, role, durationS } = outing;
    const isShort = role !== "brick" && durationS < aim.sizes.leastQualityS - NOTCH_S;
    const isBack = week.size.share < 1 && !scheduled.week.cutback;
    const isFull = hardDays.has(date)
      ? role !== "brick"
      : [...hardDays].filter((day) => day >= start).length >= mostHardDays;
    if (isShort || isBack || (aim.sizes.tiresLegs && isFull) || !mayBeHard(outing, purpose)) return false;
    if (aim.sizes.tiresLegs) hardDays.add(date);
    chosen.add(outing);
    purposes.set(outing, purpose);
    return true;
  }

  const turn = Math.floor(daysBetween("2000-01-03", start) / 7);
  const quality = outings.filter(({ role }) => role === "quality");
  const lead = maxBy(aims.sports, ({ share }) => share);
  const venues = aims.sports.flatMap((aim) => {
    const longest = maxBy(
      outings.filter((one) => one.aim === aim && one.role !== "long" && !one.limits.isQuiet),
      ({ durationS }) => durationS,
    );
    return longest && isVenueDue(longest, aims, planner) ? longest : [];
  });
  for (const one of quality) if (one.rank === 1 && isTestDue(one, week, planner)) takesHard(one, "test");
  for (const one of venues) if (!purposes.has(one)) purposes.set(one, "venue");
  const isRehearsal = aims.race !== undefined && isLoading && phase !== "base" && loadingLeft % 2 === 1;
  const isSpecific = (one: FittedOuting): boolean =>
    one.role === "long" &&
    one.limits.allowsLong &&
    (one.aim === lead ? isRehearsal : !one.aim.sizes.tiresLegs && isLoading && phase === "peak" && !isRehearsal);
  for (const one of outings.filter(isSpecific)) takesHard(one, "race-effort");
  // In the peak, every other brick is run as the race will be, in place of that sport's hard workout.
  const brick = outings.find(({ role }) => role === "brick");
  const isRaced =
    brick && isRehearsal && phase === "peak" && !quality.some((one) => one.aim === brick.aim && purposes.has(one));
  const raced = isRaced && (aims.brick?.followsLong ? hardDays.has(brick.date) : true) ? brick : undefined;
  const turnOf = ({ aim, rank }: FittedOuting): number => rank * 10 + ((aims.sports.indexOf(aim) + turn) % 2);
  for (const one of quality.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    if (!purposes.has(one) && one.aim !== raced?.aim && (one.rank === 1 || !scheduled.week.cutback))
      takesHard(one, "quality");
  }
  if (raced && !takesHard(raced, "race-effort"))
    for (const one of quality) if (one.aim === raced.aim) takesHard(one, "quality");
  for (const one of outings.filter((outing) => !purposes.has(outing))) {
    const { role, limits, rank, aim } = one;
    const easy = role === "quality" || (!aim.sizes.tiresLegs && rank === 2) ? "skills" : "easy";
    const isWell = phase !== "recovery" && phase !== "break" && phase !== "return";
    const ordinary =
      role === "long" && limits.allowsLong ? "long" : role === "brick" ? "brick" : isWell ? easy : "easy";
    purposes.set(one, limits.isQuiet && role !== "brick" ? "opener" : ordinary);
  }
  return { purposes, mayBeHard };
}
