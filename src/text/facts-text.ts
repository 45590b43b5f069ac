import { type CorrectedActivity, pacedPart } from "../domain/activity/corrections.ts";
import { known } from "../domain/activity/merging/merge-facts.ts";
import { isOnFoot } from "../domain/activity/sport-names.ts";
import type { PoolUnit } from "../domain/athlete/swim-speed.ts";
import { round } from "../domain/measures/numbers.ts";
import { KM_M } from "../domain/measures/units.ts";
import type { BeltSpeed } from "../domain/ports/analysis.ts";
import { type Format, formatClock } from "./format.ts";
import { message } from "./message.ts";
import { type Reader, say } from "./say.ts";
import { swimFigures, swimUnitOf } from "./swim-text.ts";

/** `14.6km/h to 13.5km/h`, with one entry for each repetition. */
export function beltSpeedsText(speeds: readonly BeltSpeed[], reader: Reader): string {
  const one = ({ mPerS, endMPerS = mPerS }: BeltSpeed): string => {
    const [from, to] = [reader.format.speed(mPerS), reader.format.speed(endMPerS)];
    return from === to ? from : say(message("analysis.belt.range", { from, to }), reader);
  };
  return speeds.map(one).join(", ");
}

export type FigureName =
  | "distance"
  | "duration"
  | "pace"
  | "pool"
  | "swim_time"
  | "climb"
  | "left_out"
  | "avg_hr"
  | "max_hr"
  | "belt_speed"
  | "incline"
  | "lactate"
  | "effort"
  | "carbs_per_hour";

/** The figures that the athlete can correct, in their units and under the names that the tools use. */
export function figuresText(
  activity: Partial<CorrectedActivity>,
  format: Format,
  swimUnit?: PoolUnit,
): Partial<Record<FigureName, string>> {
  const { sport = "other", distanceM, durationS, leftOut, avgHr, maxHr, beltMPerS, suspect } = activity;
  const { inclinePercent, lactateMmolPerL, effort, carbsGPerH } = activity;
  const paced = durationS && isOnFoot(sport) && !suspect && pacedPart({ distanceM, durationS, leftOut });
  const text = (value: number | undefined, write: (known: number) => string): string | undefined =>
    value === undefined ? undefined : write(value);
  return known({
    distance: text(distanceM, format.distance),
    duration: text(durationS || undefined, formatClock),
    pace: paced ? format.pace((paced.durationS * KM_M) / paced.distanceM) : undefined,
    ...(sport === "swimming" && swimFigures(activity, format.units, swimUnit)),
    climb: text(activity.ascentM, format.height),
    left_out: text(leftOut?.durationS, formatClock),
    avg_hr: text(avgHr, (bpm) => `${round(bpm)}bpm`),
    max_hr: text(maxHr, (bpm) => `${round(bpm)}bpm`),
    belt_speed: text(beltMPerS, format.speed),
    incline: text(inclinePercent, (percent) => `${percent}%`),
    lactate: text(lactateMmolPerL, (level) => `${level}mmol/L`),
    effort: text(effort, (level) => `${level}/10`),
    carbs_per_hour: text(carbsGPerH, (grams) => `${grams}g`),
  });
}

/** The figures that the athlete's corrections replaced. */
export function recordedText(
  { sport, poolLengthM, recorded = {} }: CorrectedActivity,
  format: Format,
): ReturnType<typeof figuresText> {
  const unit = swimUnitOf([{ poolLengthM, ...recorded }], format.units);
  const { pace: _none, ...figures } = figuresText({ sport, ...recorded }, format, unit);
  return figures;
}
