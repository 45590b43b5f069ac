import type { ActivityDetail } from "../../../src/domain/activity/activity.ts";
import type { CorrectedActivity } from "../../../src/domain/activity/corrections.ts";
import { answerTo } from "../../../src/domain/activity/debrief/question.ts";
import { isOfHeartRate, sensorFaults } from "../../../src/domain/activity/recording/sensor-faults.ts";
import { heartRateAnchors } from "../../../src/domain/athlete/heart-rate.ts";
import { comparableM, isRunOn } from "../../../src/domain/measures/grade.ts";
import { sum } from "../../../src/domain/measures/numbers.ts";
import { lengthOf } from "../../../src/domain/measures/spans.ts";
import { KM_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { AnalysisRequest, Repetition, SensorFault, Stretch } from "../../../src/domain/ports/analysis.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { HeartRateZones } from "../fitness/heart-rate-zones.ts";
import { type Pacing, pacingFor } from "../fitness/pacing.ts";
import { type Profile, profileOf } from "../workouts/profile.ts";
import { type Found, findRepetitions, patternBetween, patternIn } from "./repetitions/repetitions.ts";
import { spanOf, stretchOf } from "./repetitions/stretches.ts";
import { type AnalysisRules, analysisRules } from "./rules.ts";
import { streamsFromLaps, type Trace, traceOf } from "./trace.ts";

/** One run, corrected and split into repetitions: the input to every measure, question and verdict. */
export interface Reading extends AnalysisRequest {
  situation: Situation;
  rules: AnalysisRules;
  pacing: Pacing;
  zones?: HeartRateZones;
  /** The margin of error on heart-rate zones that are only estimated. */
  doubtBpm: number;
  planned?: Profile;
  /** Empty when the record has only totals, or samples for too little of the run. */
  trace: Trace;
  /** False when the trace is made from laps, and so shows nothing within them. */
  hasStreams: boolean;
  whole: Stretch;
  faults: SensorFault[];
  found: Found;
  repetitions: Repetition[];
  strides: number;
  /** False for a wrist's guess at a treadmill's pace. */
  isPaceTrue: boolean;
  isIncline: boolean;
}

/** Samples for less of the run than this cannot stand for it, and more than its inverse means that the totals are short. */
export const COVERED_SHARE = 0.85;
/** As many as the planner counts as strides, with some slack. */
const MOST_STRIDES_S = 5 * MINUTE_S;

function usableDetail({ detail, activity }: AnalysisRequest): ActivityDetail | undefined {
  const covers = ({ streams }: ActivityDetail): boolean =>
    (streams?.timeS.at(-1) ?? 0) >= activity.durationS * COVERED_SHARE;
  if (!detail || covers(detail)) return detail;
  return [{ ...detail, streams: streamsFromLaps(detail.laps) }].find(covers);
}

/** Where the run really ended, when the athlete has said that the watch was left running. */
function correctedEndS({ recorded, durationS, elapsedS = durationS }: CorrectedActivity): number | undefined {
  return recorded?.durationS === undefined ? undefined : elapsedS;
}

function wholeOf(request: AnalysisRequest, trace: Trace, isHrCorrected: boolean): Stretch {
  const { durationS, distanceM, avgHr, maxHr } = request.activity;
  const traced = stretchOf(trace, spanOf(trace));
  const byTotals = { durationS, distanceM, paceSPerKm: distanceM ? (durationS / distanceM) * KM_M : undefined };
  // With no heights to go by, the total climb stands in for them.
  const isByClimb = isRunOn("hilly", request.activity) && trace.every(({ altitudeM }) => altitudeM === undefined);
  const byClimb = isByClimb && { flatPaceSPerKm: (durationS / comparableM(request.activity)) * KM_M };
  if (trace.length === 0) return { startS: 0, endS: durationS, ...byTotals, ...byClimb, avgHr, maxHr };
  const areTotalsShort = traced.durationS * COVERED_SHARE > durationS;
  const { paceSPerKm } = request.confirmed.leftOut.length > 0 || areTotalsShort ? traced : byTotals;
  return {
    ...traced,
    ...(!areTotalsShort && byTotals),
    paceSPerKm,
    flatPaceSPerKm:
      paceSPerKm && traced.flatPaceSPerKm && (paceSPerKm * traced.flatPaceSPerKm) / (traced.paceSPerKm ?? 1),
    ...byClimb,
    ...(!isHrCorrected && avgHr && { avgHr, maxHr }),
  };
}

function repetitionsOf(
  request: AnalysisRequest,
  trace: Trace,
  found: Found,
  showsPattern: boolean,
  rules: AnalysisRules,
): Repetition[] {
  const { beltSpeeds } = request.confirmed;
  const { beltMPerS } = request.activity;
  return found.spans.map((span, index) => {
    const next = found.spans[index + 1];
    const belt =
      beltSpeeds[beltSpeeds.length === 1 ? 0 : index] ??
      (beltSpeeds.length === 0 && beltMPerS ? { mPerS: beltMPerS } : undefined);
    const byBelt = belt && patternBetween(belt.mPerS, belt.endMPerS ?? belt.mPerS, 0);
    return {
      ...stretchOf(trace, span),
      pattern: byBelt ?? (showsPattern ? patternIn(trace, span, rules) : undefined),
      recoveryS: next && next.startS - span.endS,
      belt,
    };
  });
}

export function readRun(request: AnalysisRequest, situation: Situation): Reading {
  const { activity, confirmed, workout, fitness, distanceIsReported } = request;
  const rules = analysisRules(situation);
  const pacing = pacingFor(fitness, situation);
  const planned = workout && workout.steps.length > 0 ? profileOf(workout.steps, pacing) : undefined;
  const detail = usableDetail(request);
  const hasStreams = detail !== undefined && detail === request.detail;

  const standsByPulse = answerTo(request, "heart-rate") === "b";
  const faults = (hasStreams ? sensorFaults(detail) : []).filter(({ bpm }) => !(standsByPulse && bpm));
  const badHeartRate = [...faults.filter(isOfHeartRate), ...confirmed.badHeartRate];
  const corrections = { leftOut: confirmed.leftOut, badHeartRate, endS: correctedEndS(activity) };
  const recorded = traceOf(detail, corrections);

  const isIndoor = activity.terrain === "indoor";
  const seen = findRepetitions(recorded, { laps: detail?.laps ?? [], planned, isIndoor }, rules);
  // A watch's treadmill error varies with speed, so a corrected total cannot be used to rescale repetitions.
  const isScaled = distanceIsReported && !(isIndoor && seen.spans.length > 0);
  const trace = isScaled ? traceOf(detail, { ...corrections, distanceM: activity.distanceM }) : recorded;
  const areStrides =
    !planned?.work.length &&
    seen.standOut &&
    seen.spans.every((span) => lengthOf(span) <= 1.5 * rules["finding-repetitions"].stride_s) &&
    sum(seen.spans, lengthOf) <= MOST_STRIDES_S;
  // Surges in a race are not repetitions.
  const found = areStrides || activity.race ? { spans: [], standOut: true } : seen;
  const showsPattern = hasStreams && found.from !== "heart rate" && found.from !== "cadence";

  const { maxHr, thresholdHr } = heartRateAnchors(situation);
  const isAnchored = maxHr?.basis === "stated" || thresholdHr?.basis === "stated";
  const incline =
    activity.inclinePercent ??
    Math.max(0, ...(planned?.work ?? []).map(({ step }) => step.target?.inclinePercent ?? 0));
  return {
    ...request,
    situation,
    rules,
    pacing,
    zones: pacing.heartRate(),
    doubtBpm: isAnchored ? 0 : rules["easy-too-hard"].guessed_anchor_bpm,
    planned,
    trace,
    hasStreams,
    whole: wholeOf(request, trace, badHeartRate.length > 0),
    faults,
    found,
    repetitions: repetitionsOf(request, trace, found, showsPattern, rules),
    strides: areStrides ? seen.spans.length : 0,
    isPaceTrue: !isIndoor || isScaled || activity.origin === "athlete",
    isIncline: incline >= rules["run-type"].incline_percent,
  };
}
