import type { ActivityDetail } from "../../../src/domain/activity/activity.ts";
import { heartRateFaults } from "../../../src/domain/activity/recording/heart-rate-faults.ts";
import { powerSeries } from "../../../src/domain/activity/recording/power.ts";
import { isAssisted } from "../../../src/domain/activity/recording/ride-measures.ts";
import { mean } from "../../../src/domain/measures/numbers.ts";
import { isInAny } from "../../../src/domain/measures/spans.ts";
import type { AnalysisRequest, SensorFault } from "../../../src/domain/ports/analysis.ts";
import type { RuleNumbers } from "../../../src/domain/rules.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { ftpForRide } from "../fitness/ftp.ts";
import { type RideIntensity, rideIntensity } from "../fitness/load.ts";
import { rideThresholdHr } from "../fitness/zones.ts";
import { type Rider, riderOf } from "../workouts/intensity.ts";
import type { Readings } from "./efforts.ts";
import { RIDE_DEBRIEF_RULES } from "./rules.ts";

/** A ride's readings, one for each second of riding, and what they are judged against. */
export interface Study extends AnalysisRequest {
  situation: Situation;
  rules: RuleNumbers<typeof RIDE_DEBRIEF_RULES>;
  /** With the FTP that the workout was set at, or else that of the ride's day. */
  rider: Rider;
  /** True when that FTP comes only from ordinary rides, so that every ride looks hard against it. */
  isFtpLow: boolean;
  intensity?: RideIntensity;
  thresholdBpm?: number;
  /** Elapsed seconds. Empty for a summary. */
  atS: readonly number[];
  /** Each is absent when the ride has none that can be trusted. */
  watts?: readonly number[];
  hr?: Readings;
  avgHr?: number;
  heartFaults: SensorFault[];
}

/** The other faults are told from a runner's pace and cadence. */
function heartFaultsOf(detail: ActivityDetail | undefined): SensorFault[] {
  return detail ? heartRateFaults(detail).filter(({ kind }) => kind === "dropout" || kind === "spike") : [];
}

export function studyRide(request: AnalysisRequest, situation: Situation): Study {
  const { activity, detail, confirmed, workout, fitness } = request;
  const streams = detail?.streams;
  const hasPower = activity.avgPowerW !== undefined && !isAssisted(activity) && streams?.powerW?.some(Boolean);
  // The same seconds serve a ride with no meter.
  const sampled = streams && { ...detail, streams: { ...streams, powerW: hasPower ? streams.powerW : [] } };
  const series = sampled && powerSeries(sampled, activity.terrain === "indoor");
  const heartFaults = heartFaultsOf(detail);
  const wrong = [...heartFaults, ...confirmed.badHeartRate];
  const hr = series?.hr.map((bpm, at) => (bpm && !isInAny(wrong, series.atS[at] ?? 0) ? bpm : null));
  const beats = hr?.filter((bpm) => bpm !== null) ?? [];
  const hasHr = beats.length > 0 && beats.length >= (hr?.length ?? 0) / 2;
  const ftp = ftpForRide(activity, situation);
  const isSetAt = workout !== undefined && fitness.score !== undefined;
  return {
    ...request,
    situation,
    rules: situation.rules.numbers(RIDE_DEBRIEF_RULES),
    rider: riderOf({ score: isSetAt ? fitness.score : ftp?.watts }, situation),
    isFtpLow: ftp?.isLowerBound === true,
    intensity: rideIntensity(activity, situation),
    thresholdBpm: rideThresholdHr(situation)?.bpm,
    atS: series?.atS ?? [],
    watts: hasPower ? series?.watts : undefined,
    hr: hasHr ? hr : undefined,
    avgHr: wrong.length === 0 ? (activity.avgHr ?? mean(beats)) : hasHr ? mean(beats) : undefined,
    heartFaults,
  };
}
