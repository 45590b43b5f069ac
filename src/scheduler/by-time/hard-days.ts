import { restrictionsOn } from "../../domain/athlete/health/restriction.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { addDays, daysBefore, daysBetween, eachDay, weekFrom } from "../../domain/measures/calendar.ts";
import { range } from "../../domain/measures/numbers.ts";
import { HOUR_S } from "../../domain/measures/units.ts";
import { isHardDay } from "../../domain/plan/by-time/allowances.ts";
import { HABIT_DAYS } from "../../domain/plan/by-time/history.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { Purpose, SportRoom } from "../../domain/ports/slots.ts";
import type { BlockAims } from "./aims.ts";
import type { FittedOuting } from "./day-size.ts";
import type { Portion } from "./split.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S } from "./state.ts";
import type { WeekSize } from "./week-size.ts";

// Decides which of a week's outings may be hard.

export interface WeekInHand {
  scheduled: ScheduledWeek;
  aims: BlockAims;
  size: WeekSize;
  portions: readonly Portion[];
}

/** In a week with less than this, one hard day for the legs is enough until the build. */
const SMALL_WEEK_S = 5 * HOUR_S;

function hardDaysWanted(
  { scheduled: { week }, size }: WeekInHand,
  { ambition, calendar, rules, plan }: TimePlanner,
): number {
  const usual = (week.phase === "base" ? 2 : 3) - Number(size.levelS < SMALL_WEEK_S);
  const wished = usual + Number(plan.wishes?.moreSpeed ?? false) - Number(ambition === "gentle" && usual > 1);
  return Math.min(wished, rules["hard-day-count"].limit - Number(calendar.isMaster || week.cutback));
}

/** False where the day, the athlete's health or too short a habit keeps the sport easy. */
export function isOpenToHard(
  { date, aim, limits }: Pick<FittedOuting, "date" | "aim" | "limits">,
  purpose: Purpose,
  room: SportRoom | undefined,
  planner: TimePlanner,
): boolean {
  const { sport, sizes } = aim;
  const { log, rules } = planner;
  const easyDays = 7 * rules["time-plan"].easy_weeks;
  // A first test needs no weeks of habit where it spares the legs.
  const isReady =
    log.timeS(daysBefore(date, easyDays + HABIT_DAYS, easyDays), sport) > 0 ||
    (purpose === "test" && !sizes.tiresLegs && log.usualS(date, sport) > 0);
  const isBarred = restrictionsOn(date, planner.restrictionsIn(sport)).some(({ easyOnly }) => easyOnly);
  return limits.allowsQuality && room?.allowsQuality === true && !isBarred && isReady && !aim.isKeptUp;
}

/** One week's hard days, as they are given out. */
export interface HardDays {
  has(day: Day): boolean;
  /** Counts the outing as hard if the week has room for it, and says whether it did. */
  take(outing: FittedOuting, purpose: Purpose): boolean;
}

export function hardDaysIn(week: WeekInHand, planner: TimePlanner): HardDays {
  const { start, cutback } = week.scheduled.week;
  const { log, sizes } = planner;
  const chosen: FittedOuting[] = [];
  // The two days before the week can begin a run of three.
  const days = new Set(eachDay(daysBefore(start, 2, -6)).filter((day) => isHardDay(day, log, sizes)));
  const mostDays = hardDaysWanted(week, planner);

  function isCrowded(outing: FittedOuting): boolean {
    const { date, aim, role } = outing;
    const own = chosen.filter((one) => one.aim === aim);
    const makesThree = [-2, -1, 0].some((from) =>
      range(3).every((at) => from + at === 0 || days.has(addDays(date, from + at))),
    );
    const isBesideOwn = [
      ...log.between(daysBefore(date, 1, -1), aim.sport).filter(({ quality }) => quality),
      ...own,
    ].some((one) => Math.abs(daysBetween(one.date, date)) === 1);
    const hasHadOne =
      log.between(weekFrom(start), aim.sport).some(({ quality, isRace }) => quality && !isRace) ||
      own.some((one) => one !== outing && one.role !== "long");
    // Beside other sports, each has one hard workout a week.
    return makesThree || isBesideOwn || (week.aims.brick !== undefined && hasHadOne && role !== "long");
  }

  function take(outing: FittedOuting, purpose: Purpose): boolean {
    const { date, aim, role, durationS } = outing;
    const isShort = role !== "brick" && durationS < aim.sizes.leastQualityS - NOTCH_S;
    const isComingBack = week.size.share < 1 && !cutback;
    const isFull = days.has(date) ? role !== "brick" : [...days].filter((day) => day >= start).length >= mostDays;
    const room = week.portions.find((one) => one.aim === aim)?.room;
    if (isShort || isComingBack || !isOpenToHard(outing, purpose, room, planner)) return false;
    if (aim.sizes.tiresLegs && (isFull || isCrowded(outing))) return false;
    if (aim.sizes.tiresLegs) days.add(date);
    chosen.push(outing);
    return true;
  }

  return { has: (day) => days.has(day), take };
}
