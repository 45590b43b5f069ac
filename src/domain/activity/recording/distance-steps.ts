import { median, sum } from "../../measures/numbers.ts";
import { overlapS, pauseSpans, runsWhere } from "../../measures/spans.ts";
import type { Span } from "../../ports/analysis.ts";
import type { ActivityDetail } from "../activity.ts";

// These limits describe satellite receivers and legs, not coaching.

/** Nobody holds this within a distance run, so a faster step is the satellite fix jumping. */
const JUMP_M_PER_S = 10;
/** A sprint is this fast too, but it comes with a higher cadence. */
const WANDER = { mPerS: 6.5, ofUsualSpeed: 2, leastExtraM: 30, sprintOfUsualCadence: 1.05 };

/** From one sample at which the distance moved to the next. */
export interface DistanceStep extends Span {
  /** Less any pause. */
  timerS: number;
  /** A GPS jump counts at the usual speed, so that it neither creates a best effort nor spoils a real one. */
  distanceM: number;
  /** What a jump added. */
  extraM: number;
  /** The timer stopped, or the trace ran backwards. */
  broken: boolean;
  cadenceSpm?: number;
  altitudeM?: number;
  hr?: number;
}

function speedOf({ distanceM, timerS }: DistanceStep): number {
  return distanceM / timerS;
}

function recordedSteps(detail: ActivityDetail): DistanceStep[] {
  const { timeS: times = [], distanceM = [], cadenceSpm = [], altitudeM = [], hr = [] } = detail.streams ?? {};
  const pauses = pauseSpans(detail);
  const steps: DistanceStep[] = [];
  let [startS, fromM] = [Number.NaN, Number.NaN];
  for (let index = 0; index < times.length; index++) {
    const endS = times[index] ?? 0;
    const atM = distanceM[index];
    if (typeof atM !== "number" || atM === fromM || endS === startS) continue;
    if (!Number.isNaN(startS)) {
      let pausedS = 0;
      for (const pause of pauses) pausedS += overlapS(pause, { startS, endS });
      steps.push({
        startS,
        endS,
        timerS: Math.max(1, endS - startS - pausedS),
        distanceM: Math.max(0, atM - fromM),
        extraM: 0,
        broken: pausedS > 0 || atM < fromM,
        cadenceSpm: cadenceSpm[index] || undefined,
        altitudeM: altitudeM[index] ?? undefined,
        hr: hr[index] || undefined,
      });
    }
    startS = endS;
    fromM = atM;
  }
  return steps;
}

/** The distance covered on foot, step by step, with the satellite's jumps taken out. */
export function distanceSteps(detail: ActivityDetail): DistanceStep[] {
  const steps = recordedSteps(detail);
  // Most runs have no step fast enough to suspect, and are spared the sort for their usual speed.
  if (steps.every((step) => speedOf(step) <= WANDER.mPerS)) return steps;
  const cadenceOf = (some: DistanceStep[]): number | undefined => median(some.flatMap((step) => step.cadenceSpm ?? []));
  const usualMPerS = median(steps.map(speedOf).filter((speed) => speed > 0 && speed <= JUMP_M_PER_S)) ?? 0;
  const suspectMPerS = Math.min(JUMP_M_PER_S, Math.max(WANDER.mPerS, WANDER.ofUsualSpeed * usualMPerS));
  const extraOf = (step: DistanceStep): number => step.distanceM - step.timerS * usualMPerS;
  let usualSpm: number | undefined;

  for (const suspects of runsWhere(steps, (step) => speedOf(step) > suspectMPerS)) {
    usualSpm ??= cadenceOf(steps) ?? 0;
    const isWander =
      sum(suspects, extraOf) >= WANDER.leastExtraM &&
      (cadenceOf(suspects) ?? Number.POSITIVE_INFINITY) < usualSpm * WANDER.sprintOfUsualCadence;
    for (const step of suspects.filter((one) => isWander || speedOf(one) > JUMP_M_PER_S)) {
      step.extraM = extraOf(step);
      step.distanceM -= step.extraM;
    }
  }
  return steps;
}
