import type { Band } from "../workout.ts";
import { isSameExercise, isWatchRepeat, type WatchBlock, type WatchContent, type WatchStep } from "./watch-workout.ts";

/** Targets round: a mile is 1609.34 m, a pace is kept as a speed, and a weight has two decimals. */
const TOLERANCE = {
  distanceM: 1,
  poolM: 0.02,
  durationS: 0.5,
  sPerKm: 0.6,
  weightKg: 0.06,
  powerW: 0.5,
  powerShare: 0.0051,
};
const ESTIMATE_TOLERANCE = { distanceM: 100, durationS: 45 };

function isNear(a: number | undefined, b: number | undefined, tolerance: number): boolean {
  return a === undefined || b === undefined ? a === b : Math.abs(a - b) <= tolerance;
}

/** A lap step's length is an estimate, which a target may round, drop or have to invent. */
function isSameLength(a: WatchStep, b: WatchStep): boolean {
  const isClose = (key: "distanceM" | "durationS"): boolean =>
    a.untilLap
      ? isNear(a[key] ?? b[key], b[key] ?? a[key], ESTIMATE_TOLERANCE[key])
      : isNear(a[key], b[key], TOLERANCE[key]);
  return isClose("distanceM") && isClose("durationS") && a.reps === b.reps;
}

function isSameBand(a: Partial<Band> | undefined, b: Partial<Band> | undefined, tolerance = 0): boolean {
  return isNear(a?.low, b?.low, tolerance) && isNear(a?.high, b?.high, tolerance);
}

/** A target keeps the watts or the share, and seldom both. */
function isSamePower(a: WatchStep, b: WatchStep): boolean {
  const kept = (["powerW", "powerShare"] as const).find((key) => a[key] && b[key]);
  if (!kept) return !(a.powerW ?? a.powerShare ?? b.powerW ?? b.powerShare);
  return isSameBand(a[kept], b[kept], TOLERANCE[kept]) && a.ramp === b.ramp;
}

function differingParts(a: WatchStep, b: WatchStep): string[] {
  const isSame = {
    kind: a.role === b.role,
    length: Boolean(a.untilLap) === Boolean(b.untilLap) && isSameLength(a, b),
    pace:
      isNear(a.pace?.fastSPerKm, b.pace?.fastSPerKm, TOLERANCE.sPerKm) &&
      isNear(a.pace?.slowSPerKm, b.pace?.slowSPerKm, TOLERANCE.sPerKm),
    "heart rate": isSameBand(a.hr, b.hr),
    power: isSamePower(a, b),
    cadence: isSameBand(a.cadenceRpm, b.cadenceRpm),
    stroke: (a.stroke ?? "free") === (b.stroke ?? "free") && a.drill === b.drill,
    equipment: (a.aids ?? []).toSorted().join() === (b.aids ?? []).toSorted().join(),
    "send-off": isNear(a.sendOffS, b.sendOffS, TOLERANCE.durationS),
    exercise: isSameExercise(a, b),
    weight: isNear(a.exercise?.weightKg, b.exercise?.weightKg, TOLERANCE.weightKg),
    words: a.cue === b.cue && a.detail === b.detail,
  };
  return Object.entries(isSame).flatMap(([part, same]) => (same ? [] : part));
}

/** A target may give a pool to a swim that was sent with none. */
export function isSamePool({ pool: meant }: WatchContent, { pool: found }: WatchContent): boolean {
  return !meant || (meant.unit === found?.unit && isNear(meant.lengthM, found.lengthM, TOLERANCE.poolM));
}

/** Where `found` is not `meant`, such as `step 2.1: pace`. It is empty when they agree. */
export function stepDifferences(meant: readonly WatchBlock[], found: readonly WatchBlock[], within = ""): string[] {
  if (meant.length !== found.length)
    return [`${within ? `repeat ${within.slice(0, -1)}: ` : ""}${found.length} steps in place of ${meant.length}`];
  return meant.flatMap((block, at) => {
    const [other = block, place] = [found[at], `${within}${at + 1}`];
    if (!isWatchRepeat(block) && !isWatchRepeat(other)) {
      const parts = differingParts(block, other);
      return parts.length > 0 ? [`step ${place}: ${parts.join(", ")}`] : [];
    }
    if (!isWatchRepeat(block) || !isWatchRepeat(other) || block.repeat !== other.repeat)
      return [`step ${place}: repeats`];
    return stepDifferences(block.steps, other.steps, `${place}.`);
  });
}
