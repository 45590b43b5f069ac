import { daysBetween } from "../../domain/measures/calendar.ts";
import { clamp, range, sum } from "../../domain/measures/numbers.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { isTrainingPhase } from "../../domain/plan/plan.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { SportRoom } from "../../domain/ports/slots.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { BlockAims, SportAim } from "./aims.ts";
import type { Portion } from "./split.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S } from "./state.ts";

// Cuts each sport's time into the workouts of an ordinary week, before they have days.

export type OutingRole = "long" | "quality" | "easy" | "brick";

export interface Outing {
  /** The same from week to week, so that it keeps its day. */
  key: string;
  aim: SportAim;
  role: OutingRole;
  /** Its place among the sport's outings. The last ones are the first to go. */
  rank: number;
  durationS: number;
  /** It is left out rather than made shorter than this. */
  leastS: number;
  needsDayBetween: boolean;
  longShare: SportRoom["longShare"];
}

const LEAST_BRICK_S = 10 * MINUTE_S;
/** The second leg of a brick takes this share of its sport's week. */
const BRICK_SHARE = 0.17;
/** A hard workout has its warm-up to hold, so it is the longer. */
const QUALITY_WEIGHT = 1.2;

/** Bricks come every full week as the race nears, and every other week of the build before that. */
export function hasBrick({ race, brick }: BlockAims, { week }: ScheduledWeek, { rules, plan }: TimePlanner): boolean {
  if (!race || !brick || !(isTrainingPhase(week.phase) || week.phase === "taper" || week.phase === "race"))
    return false;
  const weeksOut = Math.floor(daysBetween(week.start, race.date) / 7);
  // The first two weeks are for finding the routine, where there is time.
  if (daysBetween(plan.startDate, week.start) < 14 && weeksOut > brick.floor + 2) return false;
  if (weeksOut <= rules.bricks.last_weeks) return !week.cutback || weeksOut < brick.floor;
  return week.phase !== "base" && week.isLoading && week.loadingLeft % 2 === 0;
}

function countOf({ aim, room, timeS, longS }: Portion, isWeakest: boolean): number {
  const { sizes, leastPerWeek } = aim;
  // The weakest leg gains most from being done often, but no workout is added that is not worth changing for.
  const byLength = 1 + Math.ceil((timeS - longS) / (Math.min(longS, sizes.usualS) * (isWeakest ? 0.8 : 1)) - 0.15);
  const worthwhile = 1 + Math.floor((timeS - longS) / sizes.leastQualityS + 0.1);
  const affordable = Math.max(1, Math.floor(timeS / (room.leastWorkoutS ?? sizes.leastS) + 0.2));
  return Math.min(Math.max(leastPerWeek, Math.min(byLength, worthwhile)), room.mostWorkouts, affordable);
}

/** `taken` are the sport's commitments, each of which stands for one of its outings. */
export function outingsOfPortion(
  portion: Portion,
  taken: readonly Workout[],
  aims: BlockAims,
  withBrick: boolean,
): Outing[] {
  const { aim, room } = portion;
  const { sport, sizes } = aim;
  const isBrick = withBrick && aims.brick?.second === sport;
  const usualCount = countOf(portion, aims.weakest === sport);
  const hasSpare = !room.leastWorkoutS && portion.timeS - portion.longS >= sizes.leastS + LEAST_BRICK_S;
  const count = isBrick && hasSpare ? Math.max(usualCount, Math.min(3, room.mostWorkouts)) : usualCount;
  const isAlone = aims.sports.filter(({ isKeptUp }) => !isKeptUp).length === 1;
  const roles = range(count).map((rank): OutingRole => {
    if (aim.isKeptUp) return "easy";
    if (isBrick && rank === Math.min(2, count - 1)) return "brick";
    return rank === 0 ? "long" : rank === 1 || (isAlone && rank === 3) ? "quality" : "easy";
  });
  const left = roles.map((role, rank) => ({ role, rank }));
  for (const { quality, durationS } of taken) {
    const isLong = durationS >= 0.8 * portion.longS && durationS > sizes.usualS;
    const order: OutingRole[] = isLong ? ["long", "easy"] : quality ? ["quality", "easy"] : ["easy", "quality"];
    const at = order.map((role) => left.findLastIndex((one) => one.role === role)).find((index) => index >= 0);
    if (at !== undefined) left.splice(at, 1);
  }
  const timeS = portion.timeS - sum(taken, ({ durationS }) => durationS);
  // Commitments that take the sport's whole time leave none for more.
  if (taken.length > 0) left.splice(Math.max(0, Math.floor(timeS / sizes.leastS + 0.2)));
  const has = (role: OutingRole): boolean => left.some((one) => one.role === role);
  const longShareS = (room.longShare?.(count) ?? 1) * portion.timeS;
  const longS = has("long")
    ? Math.min(timeS, count === 1 ? room.mostWorkoutS : Math.min(portion.longS, longShareS))
    : 0;
  const isShortBrick = has("brick") && count > 2 && !room.leastWorkoutS;
  const brickS = isShortBrick
    ? clamp(
        Math.min(BRICK_SHARE * portion.timeS, timeS - longS - sizes.leastQualityS),
        LEAST_BRICK_S,
        aims.brick?.mostS ?? 0,
      )
    : 0;
  const weightOf = ({ role }: (typeof left)[number]): number =>
    role === "long" || (role === "brick" && isShortBrick)
      ? 0
      : role === "quality" && !room.leastWorkoutS
        ? QUALITY_WEIGHT
        : 1;
  const unitS = (timeS - longS - brickS) / (sum(left, weightOf) || 1);
  const mostS = Math.min(
    room.mostWorkoutS,
    sizes.mostOrdinaryS,
    Math.max(portion.longS, sizes.firstS, (room.leastWorkoutS ?? 0) + NOTCH_S),
  );
  return left.map((one) => {
    const ordinaryS = Math.min(
      mostS,
      unitS * weightOf(one),
      one.role === "brick" && !room.leastWorkoutS ? (aims.brick?.mostS ?? 0) * 1.5 : Infinity,
    );
    return {
      ...one,
      key: `${sport} ${one.role} ${one.rank}`,
      aim,
      durationS: one.role === "long" ? longS : weightOf(one) === 0 ? brickS : ordinaryS,
      leastS: room.leastWorkoutS ?? (one.role === "brick" ? LEAST_BRICK_S : sizes.leastS),
      needsDayBetween: room.needsDayBetween ?? false,
      longShare: room.longShare,
    };
  });
}
