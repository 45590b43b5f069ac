import type { SportName } from "../../domain/activity/activity.ts";
import { range, sum } from "../../domain/measures/numbers.ts";
import type { TimedGoal } from "../../domain/plan/by-time/needs.ts";
import { daysApart } from "../layout.ts";
import type { OutingRole } from "./outings.ts";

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

const SATURDAY = 5;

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

function dayCost(one: Placed, others: readonly Placed[], shape: WeekShape): number {
  const { sport, role, day, wantedS, leastS } = one;
  const sameDay = others.filter((other) => other.day === day);
  const [capS, dayS] = [shape.capsS[sport]?.[day] ?? 0, shape.daysS[day] ?? 0];
  const first = sameDay.find((other) => other.sport === shape.brick?.first);
  const isFull = role === "brick" ? !first : sameDay.filter((other) => other.role !== "brick").length >= 2;
  const takesRestDay = sameDay.length === 0 && new Set(others.map((other) => other.day)).size >= 6;
  if (capS < leastS || sum(sameDay, (other) => other.leastS) + leastS > dayS || isFull || takesRestDay) return Infinity;
  const leftS = Math.min(capS, Math.max(0, dayS - sum(sameDay, (other) => other.wantedS)));
  const lostCost = (Math.max(0, wantedS - leftS) / wantedS) * (role === "long" ? 60 : 16);
  const chosen = shape.longDay?.sport === sport && role === "long" ? shape.longDay.day : undefined;
  const isBig = role === "long" && one.tiresLegs;
  // With no day named, the long workouts take the weekend, in the order of the race.
  const weekendDay = sport === shape.brick?.second ? SATURDAY + 1 : SATURDAY;
  const longCost =
    chosen !== undefined ? (day === chosen ? 0 : 25) : isBig ? (day < SATURDAY ? 4 : Number(day !== weekendDay)) : 0;
  const brickCost = role === "brick" && (first?.role === "long") !== shape.brick?.followsLong ? 4 : 0;
  const usual = shape.usual?.[one.key];
  const movedCost = usual === undefined || usual === day ? 0 : 3;
  const habitCost = shape.habit[sport]?.includes(day) ? 0 : 0.7;
  const isNewDay = shape.usual && !Object.values(shape.usual).includes(day);
  return lostCost + longCost + brickCost + movedCost + habitCost + (isNewDay ? 3 : 0) + (day === 0 ? 0.8 : 0);
}

/** How many part-made weeks are kept at each turn. More finds nothing better for the benchmark's athletes. */
const KEPT_WEEKS = 120;

/** The best days for these outings, which come most important first. One that no day can hold is left out. */
export function daysFor(outings: readonly Unplaced[], shape: WeekShape): Record<string, number> {
  let weeks = [{ placed: shape.fixed, cost: 0 }];
  for (const outing of outings) {
    const options = range(7).map((day): Placed => ({ ...outing, day }));
    weeks = weeks
      .flatMap(({ placed, cost }) => [
        { placed, cost: cost + outing.leftOutCost, one: undefined },
        ...options.map((one) => ({
          placed,
          one,
          cost: cost + dayCost(one, placed, shape) + sum(placed, (other) => pairCost(one, other)),
        })),
      ])
      .filter(({ cost }) => cost < Infinity)
      .sort((a, b) => a.cost - b.cost)
      .slice(0, KEPT_WEEKS)
      .map(({ placed, one, cost }) => ({ placed: one ? [...placed, one] : placed, cost }));
  }
  return Object.fromEntries((weeks[0]?.placed ?? []).map(({ key, day }) => [key, day]));
}
