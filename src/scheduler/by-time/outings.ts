import { daysBetween } from "../../domain/measures/calendar.ts";
import { clamp, range, sum } from "../../domain/measures/numbers.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { isTrainingPhase } from "../../domain/plan/plan.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { SportRoom } from "../../domain/ports/slots.ts";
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
  /** Its place among the sport's outings. */
  rank: number;
  /** The higher, the sooner it goes from a week that is too full. A raced sport's only workout goes last. */
  spareness: number;
  durationS: number;
  /** It is left out rather than made shorter than this. */
  leastS: number;
  needsDayBetween: boolean;
  longShare: SportRoom["longShare"];
}

const LEAST_BRICK_S = 10 * MINUTE_S;
/** The second leg of a brick takes this share of its sport's week. */
const BRICK_SHARE = 0.17;
/** A brick that ends the long ride comes a day from the long run. Once that run is this long, the brick's stays short. */
const BESIDE_LONG = { fromS: 120 * MINUTE_S, mostS: 30 * MINUTE_S };
/** A hard workout has its warm-up to hold, so it is the longer. */
const QUALITY_WEIGHT = 1.2;
/** A commitment stands for the long workout from this share of its length. */
const LONG_ENOUGH_SHARE = 0.8;
/** The weakest leg gains most from being done often, so its workouts are cut to this share of the usual length. */
const WEAKEST_LENGTH_SHARE = 0.8;
/** In workouts: how far time must pass a whole number to need one more, and how near it must come to afford one. */
const SLACK = { needed: 0.15, worthwhile: 0.1, affordable: 0.2 };
/** A plan's first days are for finding the routine, and have no brick where there is time. */
const SETTLING_DAYS = 14;

export function allowsBrick({ week: { phase } }: ScheduledWeek): boolean {
  return isTrainingPhase(phase) || phase === "taper" || phase === "race";
}

/** Bricks come every full week as the race nears, and every other week of the build before that. */
export function hasBrick({ race, brick }: BlockAims, scheduled: ScheduledWeek, { rules, plan }: TimePlanner): boolean {
  const { week } = scheduled;
  if (!race || !brick || !allowsBrick(scheduled)) return false;
  const weeksOut = Math.floor(daysBetween(week.start, race.date) / 7);
  if (daysBetween(plan.startDate, week.start) < SETTLING_DAYS && weeksOut > brick.floor + 2) return false;
  if (weeksOut <= rules.bricks.last_weeks) return !week.cutback || weeksOut < brick.floor;
  return week.phase !== "base" && week.isLoading && week.loadingLeft % 2 === 0;
}

function affordableIn(timeS: number, leastS: number): number {
  return Math.floor(timeS / leastS + SLACK.affordable);
}

function countOf({ aim, room, timeS, longS }: Portion, isWeakest: boolean, hasBrickLeg: boolean): number {
  const { sizes, leastPerWeek } = aim;
  const eachS = Math.min(longS, sizes.usualS) * (isWeakest ? WEAKEST_LENGTH_SHARE : 1);
  const byLength = 1 + Math.ceil((timeS - longS) / eachS - SLACK.needed);
  // No workout is added that is not worth changing for.
  const worthwhile = 1 + Math.floor((timeS - longS) / sizes.leastQualityS + SLACK.worthwhile);
  const affordable = Math.max(1, affordableIn(timeS, room.leastWorkoutS ?? sizes.leastS));
  const count = Math.min(Math.max(leastPerWeek, Math.min(byLength, worthwhile)), room.mostWorkouts, affordable);
  // A brick's leg comes beside the long and the hard workout where the time allows.
  const hasSpare = !room.leastWorkoutS && timeS - longS >= sizes.leastS + LEAST_BRICK_S;
  return hasBrickLeg && hasSpare ? Math.max(count, Math.min(3, room.mostWorkouts)) : count;
}

type Ranked = Pick<Outing, "role" | "rank">;

/** The long workout, a hard one, the brick's leg, and easy ones. A sport that is trained alone has a second hard one. */
function rolesOf(count: number, aim: SportAim, aims: BlockAims, hasBrickLeg: boolean): Ranked[] {
  const isAlone = aims.sports.filter(({ isKeptUp }) => !isKeptUp).length === 1;
  const roleAt = (rank: number): OutingRole => {
    if (aim.isKeptUp) return "easy";
    if (hasBrickLeg && rank === Math.min(2, count - 1)) return "brick";
    if (rank === 0) return "long";
    return rank === 1 || (isAlone && rank === 3) ? "quality" : "easy";
  };
  return range(count).map((rank) => ({ role: roleAt(rank), rank }));
}

/** The outings that are left once each commitment has taken the place of the one most like it. */
function besideCommitments(roles: readonly Ranked[], portion: Portion): Ranked[] {
  const { taken } = portion;
  const { sizes } = portion.aim;
  const left = [...roles];
  if (taken.length === 0) return left;
  for (const { quality, durationS } of taken) {
    const isLong = durationS >= LONG_ENOUGH_SHARE * portion.longS && durationS > sizes.usualS;
    const order: OutingRole[] = isLong ? ["long", "easy"] : quality ? ["quality", "easy"] : ["easy", "quality"];
    const at = order.map((role) => left.findLastIndex((one) => one.role === role)).find((index) => index >= 0);
    if (at !== undefined) left.splice(at, 1);
  }
  // Commitments that take the sport's whole time leave none for more.
  const timeS = portion.timeS - sum(taken, ({ durationS }) => durationS);
  return left.slice(0, Math.max(0, affordableIn(timeS, sizes.leastS)));
}

export function outingsOfPortion(portion: Portion, aims: BlockAims, withBrick: boolean): Outing[] {
  const { aim, room, taken } = portion;
  const { sport, sizes } = aim;
  const hasBrickLeg = withBrick && aims.brick?.second === sport;
  const count = countOf(portion, aims.weakest === sport, hasBrickLeg);
  const left = besideCommitments(rolesOf(count, aim, aims, hasBrickLeg), portion);
  const has = (role: OutingRole): boolean => left.some((one) => one.role === role);
  const timeS = portion.timeS - sum(taken, ({ durationS }) => durationS);
  const isSetLength = Boolean(room.leastWorkoutS);
  const isBesideLong = aims.brick?.followsLong && portion.longS >= BESIDE_LONG.fromS;
  const mostBrickS = Math.min(aims.brick?.mostS ?? 0, isBesideLong ? BESIDE_LONG.mostS : Infinity);

  // The long workout and a short brick leg have lengths of their own, and the others share the rest.
  const longShareS = (room.longShare?.(count) ?? 1) * portion.timeS;
  const mostLongS = count === 1 ? room.mostWorkoutS : Math.min(portion.longS, longShareS);
  const longS = has("long") ? Math.min(timeS, mostLongS) : 0;
  const isShortBrick = has("brick") && count > 2 && !isSetLength;
  const wantedBrickS = Math.min(BRICK_SHARE * portion.timeS, timeS - longS - sizes.leastQualityS);
  const brickS = isShortBrick ? clamp(wantedBrickS, LEAST_BRICK_S, mostBrickS) : 0;
  const weights: Record<OutingRole, number> = {
    long: 0,
    brick: isShortBrick ? 0 : 1,
    quality: isSetLength ? 1 : QUALITY_WEIGHT,
    easy: 1,
  };
  const unitS = (timeS - longS - brickS) / (sum(left, ({ role }) => weights[role]) || 1);
  const mostS = Math.min(
    room.mostWorkoutS,
    sizes.mostOrdinaryS,
    Math.max(portion.longS, sizes.firstS, (room.leastWorkoutS ?? 0) + NOTCH_S),
  );
  const lengthsS: Record<OutingRole, number> = {
    long: longS,
    // A second leg that stands for one of the sport's two outings may be as long as an ordinary one.
    brick: isShortBrick ? brickS : Math.min(mostS, unitS, isSetLength ? Infinity : Math.max(mostBrickS, sizes.usualS)),
    quality: Math.min(mostS, unitS * weights.quality),
    easy: Math.min(mostS, unitS),
  };
  return left.map(({ role, rank }) => ({
    role,
    rank,
    spareness: rank + taken.length + Number(aim.isKeptUp ?? false),
    key: `${sport} ${role} ${rank}`,
    aim,
    durationS: lengthsS[role],
    leastS: room.leastWorkoutS ?? (role === "brick" ? LEAST_BRICK_S : sizes.leastS),
    needsDayBetween: room.needsDayBetween ?? false,
    longShare: room.longShare,
  }));
}
