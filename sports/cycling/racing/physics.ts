import { clamp, sum } from "../../../src/domain/measures/numbers.ts";
import type { Slope } from "../../../src/domain/ports/leg.ts";

// The balance of power against drag, rolling resistance and gravity, in still air.

export interface Rider {
  /** With the bike and all that it carries. */
  massKg: number;
  dragAreaM2: number;
  rollingShare: number;
  airKgPerM3: number;
  /** Corners and nerves cap a descent before the air does. */
  mostMPerS: number;
}

const GRAVITY_M_PER_S2 = 9.81;
const DRIVETRAIN_SHARE = 0.975;
const SEA_LEVEL_AIR_KG_PER_M3 = 1.2;
const AIR_SCALE_HEIGHT_M = 8500;
const HALVINGS = 24;
/** Riders press harder uphill and ease off downhill: this much of their power for each unit of gradient, within limits. */
const PRESSING = { perGrade: 3, least: 0.6, most: 1.12 };
const USUAL_CLIMB_GRADE = 0.045;

export function airAt(altitudeM: number): number {
  return SEA_LEVEL_AIR_KG_PER_M3 * Math.exp(-altitudeM / AIR_SCALE_HEIGHT_M);
}

/** The value between `low` and `high` at which `isPast` turns true. */
export function solved(low: number, high: number, isPast: (value: number) => boolean): number {
  let [from, to] = [low, high];
  for (let step = 0; step < HALVINGS; step += 1) {
    const middle = (from + to) / 2;
    if (isPast(middle)) to = middle;
    else from = middle;
  }
  return (from + to) / 2;
}

export function speedMPerS(powerW: number, grade: number, rider: Rider): number {
  const steadyN = (rider.massKg * GRAVITY_M_PER_S2 * (rider.rollingShare + grade)) / Math.hypot(1, grade);
  const neededW = (mPerS: number): number => mPerS * (steadyN + (rider.airKgPerM3 * rider.dragAreaM2 * mPerS ** 2) / 2);
  return solved(0, rider.mostMPerS, (mPerS) => neededW(mPerS) > powerW * DRIVETRAIN_SHARE);
}

export function ridingS(powerW: number, slopes: readonly Slope[], rider: Rider): number {
  const pressed = (grade: number): number =>
    powerW * clamp(1 + PRESSING.perGrade * grade, PRESSING.least, PRESSING.most);
  return sum(slopes, ({ lengthM, grade }) => lengthM / speedMPerS(pressed(grade), grade, rider));
}

/** A loop with this much climb: up, down as steeply, and level for the rest. */
export function loopWith(ascentM: number, distanceM: number): Slope[] {
  const upM = Math.min(ascentM / USUAL_CLIMB_GRADE, distanceM / 2);
  const grade = upM > 0 ? ascentM / upM : 0;
  return [
    { lengthM: upM, grade },
    { lengthM: upM, grade: -grade },
    { lengthM: distanceM - 2 * upM, grade: 0 },
  ];
}
