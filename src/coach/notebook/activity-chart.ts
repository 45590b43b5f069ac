import type { Activity, ActivityDetail, Streams } from "../../domain/activity/activity.ts";
import { MOST_W } from "../../domain/activity/recording/power.ts";
import { isPedalled } from "../../domain/activity/recording/ride-measures.ts";
import { isOfHeartRate } from "../../domain/activity/recording/sensor-faults.ts";
import { isOnFoot } from "../../domain/activity/sport-names.ts";
import type { PoolUnit } from "../../domain/athlete/swim-speed.ts";
import { mean, range, round } from "../../domain/measures/numbers.ts";
import { isInAny, pauseSpans } from "../../domain/measures/spans.ts";
import type { Units } from "../../domain/measures/units.ts";
import type { Analysis, Confirmed } from "../../domain/ports/analysis.ts";
import { swimUnitOf } from "../../text/swim-text.ts";
import type { ActivityData } from "../../views/charts/data.ts";
import { MOST_POINTS } from "../../views/charts/data.ts";

// Thins one recording's samples into the points of its chart.

const STANDING_M_PER_S = 0.5;
const AT_THE_WALL_M_PER_S = 0.2;

export function hasChartStreams(detail: ActivityDetail | undefined): boolean {
  const { timeS = [], speedMPerS, distanceM, hr, powerW } = detail?.streams ?? {};
  const hasSamples = timeS.length > 1 && [speedMPerS, distanceM, hr, powerW].some((stream) => stream?.some(Boolean));
  return hasSamples || (detail?.lengths ?? []).some(({ isRest }) => !isRest);
}

/** A pool swim's speed comes from its lengths, since a watch samples none there. */
function withLengths({ lengths = [], streams }: ActivityDetail, poolLengthM: number | undefined): Streams | undefined {
  const last = lengths.at(-1);
  if (!last || !poolLengthM) return streams;
  const timeS = range(Math.ceil(last.startS + last.durationS));
  const speedMPerS = timeS.map(() => 0);
  for (const { startS, durationS, isRest } of lengths)
    if (!isRest && durationS > 0)
      speedMPerS.fill(poolLengthM / durationS, Math.round(startS), Math.round(startS + durationS));
  const rates = new Map(streams?.timeS.map((atS, at) => [Math.round(atS), streams.hr?.[at]]));
  return { timeS, speedMPerS, hr: timeS.map((atS) => rates.get(atS) ?? null) };
}

export function poolOf(
  activity: Pick<Activity, "sport" | "distanceM">,
  detail: ActivityDetail | undefined,
  units: Units,
): PoolUnit | undefined {
  return activity.sport === "swimming" ? swimUnitOf([activity, ...(detail?.laps ?? [])], units) : undefined;
}

/** Takes what `analyzeActivity` gives. Undefined when the recording has neither pace nor heart rate. */
export function activityData(
  analyzed: {
    activity: Pick<Activity, "sport" | "distanceM" | "poolLengthM" | "avgPowerW">;
    detail?: ActivityDetail;
    confirmed: Confirmed;
    analysis: Pick<Analysis, "repetitions" | "faults">;
  },
  units: Units,
): ActivityData | undefined {
  const { activity, detail, confirmed, analysis } = analyzed;
  const streams = detail && hasChartStreams(detail) && withLengths(detail, activity.poolLengthM);
  if (!detail || !streams) return undefined;
  const { timeS, speedMPerS, distanceM, hr } = streams;
  // A ride whose meter is not believed has no average.
  const powerW = isPedalled(activity.sport) && activity.avgPowerW ? streams.powerW : undefined;
  const noHeartRate = [...confirmed.badHeartRate, ...analysis.faults.filter(isOfHeartRate)];
  const noSpeed = [
    ...confirmed.leftOut,
    ...pauseSpans(detail),
    ...analysis.faults.filter((one) => !isOfHeartRate(one)),
  ];

  function speedAt(at: number): number | undefined {
    const [fromM, toM] = [distanceM?.[at - 1], distanceM?.[at]];
    const stepS = (timeS[at] ?? 0) - (timeS[at - 1] ?? 0);
    const stepped = typeof fromM === "number" && typeof toM === "number" && stepS > 0;
    return speedMPerS?.[at] ?? (stepped ? (toM - fromM) / stepS : undefined);
  }

  const count = Math.min(MOST_POINTS, Math.ceil(timeS.length / 2));
  const widthS = ((timeS.at(-1) ?? 0) + 1) / count;
  const buckets = range(count).map(() => ({ speeds: [] as number[], rates: [] as number[], watts: [] as number[] }));
  for (const [at, atS] of timeS.entries()) {
    const [bucket, speed, rate] = [buckets[Math.floor(atS / widthS)], speedAt(at), hr?.[at]];
    if (speed !== undefined && !isInAny(noSpeed, atS)) bucket?.speeds.push(speed);
    if (rate && !isInAny(noHeartRate, atS)) bucket?.rates.push(rate);
    const watts = powerW?.[at];
    if (typeof watts === "number" && watts <= MOST_W) bucket?.watts.push(watts);
  }
  const pool = poolOf(activity, detail, units);
  const points = buckets.map(({ speeds, rates, watts }, index) => {
    // A stop inside a bucket would otherwise pass for slow running.
    const moving = speeds.filter((speed) => speed > (pool ? AT_THE_WALL_M_PER_S : STANDING_M_PER_S));
    const [speed, rate] = [moving.length * 2 >= speeds.length ? mean(moving) : undefined, mean(rates)];
    return {
      timeS: Math.round((index + 0.5) * widthS),
      speedMPerS: speed && round(speed, 3),
      hr: rate && round(rate, 1),
      ...(watts.length > 0 && { powerW: Math.round(mean(watts) ?? 0) }),
    };
  });
  if (![speedMPerS, distanceM, hr, powerW].some((stream) => stream?.some(Boolean))) return undefined;
  const byPace = isOnFoot(activity.sport) || activity.sport === "swimming";

  return { byPace, pool, points, repetitions: analysis.repetitions.map(({ startS, endS }) => ({ startS, endS })) };
}
