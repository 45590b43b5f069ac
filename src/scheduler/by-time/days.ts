import type { SportName } from "../../domain/activity/activity.ts";
import { range, sum } from "../../domain/measures/numbers.ts";
import { HOUR_S } from "../../domain/measures/units.ts";
import type { TimedGoal } from "../../domain/plan/by-time/needs.ts";
import { daysApart } from "../layout.ts";
import type { OutingRole } from "./outings.ts";
import { MOST_A_DAY } from "./state.ts";

// Gives each outing of a week its weekday. Days are numbered from Monday, which is 0.

/** What the athlete's week offers. */
export interface WeekShape {
  /** Each sport's time on each day, and the day's time for all of them. */
  capsS: Partial<Record<SportName, number[]>>;
  daysS: number[];
  fixed: Placed[];
  /** The day of each outing in a peak week, which lighter weeks keep to. */
  usual?: Record<string, number>;
  /** The day that the athlete chose for their long workout, and its sport. */
  longDay?: { sport: SportName; day: number } | undefined;
  /** The weekdays on which they have done each sport lately. */
  habit: Partial<Record<SportName, number[]>>;
  brick?: TimedGoal["brick"];
}

export interface Placed {
  key: string;
  sport: SportName;
  role: OutingRole;
  day: number;
  wantedS: number;
  leastS: number;
  tiresLegs: boolean;
  needsDayBetween?: boolean;
}

export type Unplaced = Omit<Placed, "day"> & { leftOutCost: number };

export const SATURDAY = 5;

/** What it costs to have these two in one week, this far apart. The weights only rank. */
function pairCost(a: Placed, b: Placed): number {
  const apart = daysApart(a.day, b.day);
  if (apart > 2) return 0;
  const isKey = (one: Placed): boolean => one.tiresLegs && (one.role === "long" || one.role === "quality");
  const hasBrick = a.role === "brick" || b.role === "brick";
  if (a.sport === b.sport) {
    if (apart === 0 || (apart === 1 && (a.needsDayBetween || b.needsDayBetween))) return Infinity;
    if (apart === 2) return isKey(a) && isKey(b) ? 0.6 : 0.2;
    return isKey(a) && isKey(b) ? 14 : hasBrick ? 1 : 3;
  }
  if (apart === 0) {
    if (isKey(a) && isKey(b)) return a.role === b.role ? 40 : 20;
    if (hasBrick && a.tiresLegs && b.tiresLegs) return 0;
    return (a.tiresLegs && b.tiresLegs ? 4 : 1.5) + (a.role === "long" ? 2 : 0) + (b.role === "long" ? 2 : 0);
  }
  if (apart === 2 || !isKey(a) || !isKey(b)) return 0;
  if (a.role === "long" && b.role === "long") return 0;
  return a.role === b.role ? 3 : 5;
}

/** What it costs to share a day with the outings that have it already. */
function sharedDayCost(
  { sport, role, day, wantedS, leastS }: Placed,
  others: readonly Placed[],
  shape: WeekShape,
): number {
  const sameDay = others.filter((other) => other.day === day);
  const dayS = shape.daysS[day] ?? 0;
  const first = sameDay.find((other) => other.sport === shape.brick?.first);
  const isFull = role === "brick" ? !first : sameDay.filter((other) => other.role !== "brick").length >= MOST_A_DAY;
  if (isFull || sum(sameDay, (other) => other.leastS) + leastS > dayS) return Infinity;
  const leftS = Math.min(shape.capsS[sport]?.[day] ?? 0, Math.max(0, dayS - sum(sameDay, (other) => other.wantedS)));
  const lostCost = (Math.max(0, wantedS - leftS) / HOUR_S) * (role === "long" ? 30 : 16);
  return lostCost + (role === "brick" && (first?.role === "long") !== shape.brick?.followsLong ? 4 : 0);
}

/** What a weekday costs by itself: against the athlete's wish, their habit and the other weeks. */
function weekdayCost(
  { key, sport, role, day, tiresLegs }: Placed,
  { longDay, brick, usual, habit }: WeekShape,
): number {
  const habitCost = (habit[sport]?.includes(day) ? 0 : 0.7) + (day === 0 ? 0.8 : 0);
  const isMoved = usual?.[key] !== undefined && usual[key] !== day;
  const movedCost = 3 * Number(isMoved) + 3 * Number(usual !== undefined && !Object.values(usual).includes(day));
  if (role === "long" && longDay?.sport === sport) return habitCost + movedCost + (day === longDay.day ? 0 : 25);
  // With no day named, the long workouts take the weekend, in the order of the race.
  const weekendCost = day < SATURDAY ? 4 : Number(day !== (sport === brick?.second ? SATURDAY + 1 : SATURDAY));
  return habitCost + movedCost + (role === "long" && tiresLegs ? weekendCost : 0);
}

/** How many part-made weeks are kept at each turn. */
const KEPT_WEEKS = 40;

interface PartWeek {
  placed: readonly Placed[];
  cost: number;
}

/** The week with the outing on each day that can hold it, and without it. */
function extended(
  { placed, cost }: PartWeek,
  options: readonly [Placed, number][],
  leftOutCost: number,
  shape: WeekShape,
): PartWeek[] {
  const weeks = [{ placed, cost: cost + leftOutCost }];
  const used = new Set(placed.map(({ day }) => day));
  for (const [one, ownCost] of options) {
    if (used.size >= 6 && !used.has(one.day)) continue;
    let added = ownCost + sharedDayCost(one, placed, shape);
    for (const other of placed) added += pairCost(one, other);
    if (added < leftOutCost) weeks.push({ placed: [...placed, one], cost: cost + added });
  }
  return weeks;
}

/** The best days for these outings, which come most important first. One day stays free, and an outing that no day can hold is left out. */
export function daysFor(outings: readonly Unplaced[], shape: WeekShape): Record<string, number> {
  let weeks: PartWeek[] = [{ placed: shape.fixed, cost: 0 }];
  for (const { key, sport, role, wantedS, leastS, tiresLegs, needsDayBetween, leftOutCost } of outings) {
    const options = range(7)
      .filter((day) => (shape.capsS[sport]?.[day] ?? 0) >= leastS)
      .map((day): [Placed, number] => {
        const one = { key, sport, role, day, wantedS, leastS, tiresLegs, needsDayBetween };
        return [one, weekdayCost(one, shape)];
      });
    weeks = weeks
      .flatMap((week) => extended(week, options, leftOutCost, shape))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, KEPT_WEEKS);
  }
  return Object.fromEntries((weeks[0]?.placed ?? []).map(({ key, day }) => [key, day]));
}
