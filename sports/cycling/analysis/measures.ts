import { mean, round } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Measure } from "../../../src/domain/ports/analysis.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { asMessage, series } from "../../../src/text/phrases.ts";
import { RIDE_ZONES, type RideZone, ZONE_EFFORTS, zoneHeartRate } from "../fitness/zones.ts";
import type { Study } from "./study.ts";

const RULE = "ride-measures";
const SHOWN_BESTS_S = [5, 60, 300, 1200, 3600];
/** Pedal strokes scatter, so power is put in zones by its mean over this long. */
const SMOOTHING_S = 10;

export function wattsText(watts: number): Message {
  return message("analysis.watts", { watts: Math.round(watts) });
}

function secondsIn(values: readonly number[], floors: readonly number[]): number[] {
  const seconds = floors.map(() => 0);
  for (const value of values) {
    const at = floors.findLastIndex((floor) => value >= floor);
    seconds[at] = (seconds[at] ?? 0) + 1;
  }
  return seconds;
}

/** Seconds in each zone, from the first. Undefined without readings, or without a threshold to set the zones. */
export function powerZonesS({ watts, intensity, rider, isFtpLow }: Study): number[] | undefined {
  if (!watts || !intensity || isFtpLow) return undefined;
  const half = SMOOTHING_S / 2;
  const smooth = watts.map((_, at) => (mean(watts.slice(Math.max(0, at - half), at + half)) ?? 0) / intensity.ftpW);
  return secondsIn(smooth, rider.floors);
}

function heartFloors({ thresholdBpm, situation }: Study): number[] | undefined {
  if (!thresholdBpm) return undefined;
  return RIDE_ZONES.flatMap((zone) => {
    const range = zoneHeartRate(zone, thresholdBpm, situation.rules);
    return range ? (range.low ?? 0) : [];
  });
}

export function heartZonesS(study: Study): number[] | undefined {
  const floors = heartFloors(study);
  return (
    study.hr &&
    floors &&
    secondsIn(
      study.hr.filter((bpm) => bpm !== null),
      floors,
    )
  );
}

/** The zone of the ride as a whole, by power where the FTP can be trusted else by heart rate, else by effort. */
export function overallZone(study: Study): RideZone | undefined {
  const { intensity, isFtpLow, rider, avgHr, rules, activity } = study;
  if (intensity && !isFtpLow) {
    // Rises lift normalised power a little over the zone that was ridden.
    const isEasy = activity.normalizedPowerW && intensity.share * 100 <= rules[RULE].easy_most_percent;
    const at = rider.floors.findLastIndex((floor) => intensity.share >= floor);
    return RIDE_ZONES[isEasy ? Math.min(at, 1) : at];
  }
  const byHeart = avgHr ? heartFloors(study)?.findLastIndex((floor) => avgHr >= floor) : undefined;
  return RIDE_ZONES[byHeart ?? -1] ?? RIDE_ZONES.findLast((zone) => (activity.effort ?? 0) >= ZONE_EFFORTS[zone].low);
}

function zonesText(seconds: readonly number[] | undefined, anchor: Message | undefined): Message | undefined {
  const times = seconds?.map((durationS, at) =>
    durationS >= MINUTE_S / 2
      ? message("cycling.debrief.zone", {
          time: { durationS },
          zone: message(`cycling.zones.${RIDE_ZONES[at] ?? "recovery"}`),
        })
      : undefined,
  );
  return times?.some(Boolean) ? message("cycling.debrief.zones", { times: series("comma", times), anchor }) : undefined;
}

/** Not for intervals, whose halves differ by design, nor with a heart rate that the athlete says was wrong. */
export function driftOf({ activity, hr, watts, confirmed }: Study, hasIntervals: boolean): number | undefined {
  return hr && watts && !hasIntervals && confirmed.badHeartRate.length === 0 ? activity.decouplingShare : undefined;
}

export function measuresOf(study: Study, hasIntervals: boolean): Measure[] {
  const { activity, intensity, isFtpLow, rules, thresholdBpm } = study;
  const { avgPowerW, normalizedPowerW, workKj, powerBests = [] } = activity;
  const { good_drift_share, steady_percent } = rules[RULE];
  const variability = avgPowerW && normalizedPowerW && round(normalizedPowerW / avgPowerW, 2);
  const drift = driftOf(study, hasIntervals);
  const bests = powerBests
    .filter(({ durationS }) => SHOWN_BESTS_S.includes(durationS))
    .map(({ durationS, watts }) =>
      message("cycling.debrief.for", { what: wattsText(watts), time: { clockS: durationS } }),
    );
  const texts: Record<string, Message | false | 0 | undefined> = {
    normalized_power: normalizedPowerW && wattsText(normalizedPowerW),
    intensity:
      intensity &&
      message("cycling.debrief.intensity", { factor: round(intensity.share, 2), ftp: intensity.ftpW, isLow: isFtpLow }),
    load: intensity && !(isFtpLow && activity.avgHr) && asMessage(Math.round(intensity.load)),
    work: workKj && message("cycling.debrief.work", { kj: Math.round(workKj) }),
    variability:
      variability &&
      message("cycling.debrief.variability", { index: variability, isSteady: variability * 100 <= steady_percent }),
    power_zones: zonesText(powerZonesS(study), intensity && wattsText(intensity.ftpW)),
    heart_rate_zones: zonesText(heartZonesS(study), message("analysis.bpm", { bpm: thresholdBpm })),
    best_power: bests.length > 0 && asMessage(series("comma", bests)),
  };
  const measures = Object.entries(texts).flatMap(([name, text]): Measure[] =>
    text ? [{ name, rule: RULE, text }] : [],
  );
  if (drift === undefined) return measures;
  const isGood = drift <= good_drift_share;
  const rating = message("cycling.debrief.drift-rating", { isGood });
  return [...measures, { name: "decoupling", rule: RULE, text: asMessage({ share: drift }), rating, isGood }];
}
