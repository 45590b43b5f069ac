import { POOL_UNIT_M, type PoolUnit } from "../../../src/domain/athlete/swim-speed.ts";
import { round } from "../../../src/domain/measures/numbers.ts";
import type { Pool } from "../../../src/domain/workout/workout.ts";

/** Two lengths of a 33.3 m pool are written as 66 or 67. */
const WRITTEN_WITHIN_M = 0.7;

export function metresOf(amount: number, unit: PoolUnit): number {
  return round(amount * POOL_UNIT_M[unit], 4);
}

export function lengthsM(count: number, pool: Pool): number {
  const distanceM = count * pool.lengthM;
  // Three lengths of 33.3333 m are 100 m.
  return Math.abs(distanceM - Math.round(distanceM)) < 0.015 ? Math.round(distanceM) : round(distanceM, 4);
}

export function isWholeLengths(distanceM: number, { lengthM }: Pool): boolean {
  const count = Math.round(distanceM / lengthM);
  return count > 0 && Math.abs(distanceM - count * lengthM) <= Math.max(WRITTEN_WITHIN_M, distanceM / 900);
}

export function nearestLengthsM(distanceM: number, pool: Pool): number {
  return lengthsM(Math.max(1, Math.round(distanceM / pool.lengthM)), pool);
}

/** A usual figure such as 50, in this pool's unit and lengths. One that does not fit becomes an even count of them. */
export function usualM(figure: number, pool: Pool): number {
  const distanceM = metresOf(figure, pool.unit);
  if (isWholeLengths(distanceM, pool) || distanceM < 1.4 * pool.lengthM) return nearestLengthsM(distanceM, pool);
  return lengthsM(2 * Math.max(1, Math.round(distanceM / pool.lengthM / 2)), pool);
}

/** The longest swim within a distance that ends at the wall where it began, or else one length. */
export function withinM(distanceM: number, pool: Pool): number {
  return lengthsM(Math.max(1, 2 * Math.floor(distanceM / pool.lengthM / 2 + 0.01)), pool);
}
