import type { ActivityDetail, Performance } from "./activity.ts";
import { median, round } from "./numbers.ts";
import { HALF_MARATHON_M, MILE_M } from "./units.ts";

const STANDARD_LENGTHS_M = [MILE_M, 3000, 5000, 10_000, HALF_MARATHON_M];

/** Nobody holds this within a distance run, so a faster step is the satellite fix jumping. */
const JUMP_M_PER_S = 10;

interface Point {
  timeS: number;
  distanceM: number;
}

/** The samples at which the distance moved, split wherever the timer stopped or the trace ran backwards. */
function unbrokenStretches({ streams, pauses = [] }: ActivityDetail): Point[][] {
  const stretches: Point[][] = [];
  for (const [index, timeS] of streams?.timeS.entries() ?? []) {
    const distanceM = streams?.distanceM?.[index];
    if (typeof distanceM !== "number") continue;
    const stretch = stretches.at(-1);
    const last = stretch?.at(-1);
    const broken =
      !last ||
      distanceM < last.distanceM ||
      pauses.some(({ startS, durationS }) => startS < timeS && startS + durationS > last.timeS);
    if (broken) stretches.push([{ timeS, distanceM }]);
    else if (distanceM > last.distanceM && timeS > last.timeS) stretch?.push({ timeS, distanceM });
  }
  return stretches;
}

/** A jump counts as a step at the stretch's usual speed, so that it neither makes a best nor spoils a real one. */
function withoutJumps(points: readonly Point[]): Point[] {
  const steps = points.map((point, index) => {
    const before = points[index - 1] ?? point;
    const durationS = point.timeS - before.timeS;
    return { timeS: point.timeS, durationS, speed: durationS && (point.distanceM - before.distanceM) / durationS };
  });
  const usualSpeed = median(steps.map(({ speed }) => speed).filter((speed) => speed > 0 && speed <= JUMP_M_PER_S)) ?? 0;
  let distanceM = 0;
  return steps.map(({ timeS, durationS, speed }) => {
    distanceM += durationS * (speed > JUMP_M_PER_S ? usualSpeed : speed);
    return { timeS, distanceM };
  });
}

/** Infinite when the stretch is too short. */
function fastestS(points: readonly Point[], lengthM: number): number {
  let bestS = Number.POSITIVE_INFINITY;
  let first = 0;
  for (const end of points) {
    // A millimetre forgives the rounding in a sum of steps.
    const startM = end.distanceM - lengthM + 0.001;
    if (startM < 0) continue;
    while ((points[first + 1] ?? end).distanceM <= startM) first += 1;
    const [before = end, after = end] = [points[first], points[first + 1]];
    const share = (startM - before.distanceM) / (after.distanceM - before.distanceM);
    bestS = Math.min(bestS, end.timeS - before.timeS - share * (after.timeS - before.timeS));
  }
  return bestS;
}

/** The fastest unbroken stretch of each standard length, by the elapsed clock. */
export function bestEfforts(detail: ActivityDetail): Performance[] {
  const stretches = unbrokenStretches(detail).map(withoutJumps);
  return STANDARD_LENGTHS_M.map((distanceM) => ({
    distanceM,
    durationS: round(
      stretches.reduce((bestS, points) => Math.min(bestS, fastestS(points, distanceM)), Number.POSITIVE_INFINITY),
      1,
    ),
  })).filter(({ durationS }) => Number.isFinite(durationS));
}
