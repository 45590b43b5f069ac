import { KM_M } from "../../measures/units.ts";
import type { Target } from "../workout.ts";
import type { Source, Span } from "./source.ts";

const SAME_SPEED_SHARE = 0.02;

/** Wide enough for any sport. Whether a pace suits this athlete is the sport's to judge. */
function outOfRange(target: Target): string | undefined {
  const { pace, speedMPerS, hr, effort, inclinePercent, racePaceM, powerShare, powerW, cadenceRpm } = target;
  const outside = (value: number | undefined, low: number, high: number): boolean =>
    value !== undefined && (value < low || value > high);
  if (outside(pace?.fastSPerKm, 40, 3600) || outside(pace?.slowSPerKm, 40, 3600)) return "a pace of 0:40 to 60:00/km";
  if (outside(speedMPerS, 0.25, 25)) return "a speed of 1 to 90km/h";
  if (outside(hr?.low, 60, 230) || outside(hr?.high, 60, 230)) return "a heart rate of 60 to 230bpm";
  if (outside(powerShare?.low, 0.1, 6) || outside(powerShare?.high, 0.1, 6)) return "10% to 600% of FTP";
  if (outside(powerW?.low, 20, 2500) || outside(powerW?.high, 20, 2500)) return "a power of 20 to 2500W";
  if (outside(cadenceRpm?.low, 30, 200) || outside(cadenceRpm?.high, 30, 200)) return "a cadence of 30 to 200rpm";
  if (outside(effort, 1, 10)) return "an effort of RPE1 to RPE10";
  if (outside(inclinePercent, -10, 40)) return "an incline of -10% to 40%";
  return outside(racePaceM, 400, 100_000) ? "the pace of a race of 400m to 100km" : undefined;
}

function paceFitsSpeed({ pace, speedMPerS }: Target): boolean {
  if (!pace || speedMPerS === undefined) return true;
  const sPerKm = KM_M / speedMPerS;
  return sPerKm >= pace.fastSPerKm * (1 - SAME_SPEED_SHARE) && sPerKm <= pace.slowSPerKm * (1 + SAME_SPEED_SHARE);
}

/** The step's target with one more part, which must be possible and agree with the others. */
export function withTarget(held: Target | undefined, added: Target, span: Span, source: Source): Target {
  const allowed = outOfRange(added);
  if (allowed) throw source.refuse(span, "target", `Give ${allowed}.`);
  const merged = { ...held, ...added };
  const replacesOne = JSON.stringify(merged) !== JSON.stringify({ ...merged, ...held });
  if (replacesOne || !paceFitsSpeed(merged)) {
    throw source.refuse(span, "contradicts", "Keep one of them, or make two steps.");
  }
  return merged;
}
