import { type Curve, interpolate } from "../../../src/domain/numbers.ts";

/** Strava's equal-heart-rate curve, read off its published chart. Energy cost alone overstates the speed gained downhill. */
const COST_OF_GRADE: Curve = [
  [-0.2, 1.08],
  [-0.15, 0.93],
  [-0.1, 0.87],
  [-0.05, 0.92],
  [0, 1],
  [0.05, 1.18],
  [0.1, 1.5],
  [0.15, 1.84],
  [0.2, 2.3],
];

/** What a speed on this grade (a fraction, negative downhill) is multiplied by to give the same effort's speed on the flat. */
export function gradeFactor(grade: number): number {
  return interpolate(COST_OF_GRADE, grade);
}
