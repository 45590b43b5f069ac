import { swimPaceText } from "../../../src/domain/athlete/swim-speed.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import type { Band, Step } from "../../../src/domain/workout/workout.ts";
import type { Swimmer } from "./swimmer.ts";
import { isPlainFree, statedOffsetS, zoneOf } from "./timing.ts";

/** Seconds for a hundred. Undefined where it goes by feel: with no CSS, in open water, and for drills and other strokes. */
export function paceBandS(step: Step, swimmer: Swimmer): Band | undefined {
  const { pace, zone, effort } = step.target ?? {};
  const { hundredM, thresholdS, hasCss, isOpenWater } = swimmer;
  if (pace) return { low: (pace.fastSPerKm * hundredM) / KM_M, high: (pace.slowSPerKm * hundredM) / KM_M };
  if (!hasCss || isOpenWater || effort || !isPlainFree(step)) return undefined;
  const offsetS = statedOffsetS(step, swimmer);
  if (offsetS !== undefined) return { low: thresholdS + offsetS, high: thresholdS + offsetS };
  if (!zone || zone === "sprint") return undefined;
  const { low, high } = swimmer.offsetsS[zoneOf(step, swimmer)];
  return { low: thresholdS + low, high: thresholdS + high };
}

export function paceText(step: Step, swimmer: Swimmer): string | undefined {
  const band = paceBandS(step, swimmer);
  return band && swimPaceText(swimmer.pool.unit, band.low, band.high);
}
