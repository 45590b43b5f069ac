import { maxBy, mean, sum } from "../../../src/domain/measures/numbers.ts";
import type { RideZone } from "../fitness/zones.ts";
import { hardKindAt, LONG_RIDE_FROM_S } from "../workouts/profile.ts";
import { lengthS } from "./efforts.ts";
import { type Intervals, intervalsOf } from "./intervals.ts";
import { driftOf, heartZonesS, overallZone, powerZonesS } from "./measures.ts";
import type { Study } from "./study.ts";

/** What the ride was, and how it stands to its workout. The questions and the verdict both start from this. */
export interface Reading extends Intervals {
  /** A key of `cycling.templates`, where the record shows one. */
  kind?: string;
  zone?: RideZone;
  drift?: number;
  /** Of the planned time, or of the distance for a ride that is set by one. */
  doneShare?: number;
  isCutShort: boolean;
  /** An easy ride was planned, and a hard one was done. */
  isTooHard: boolean;
  /** How far the last third of like intervals fell under the first, when that is enough to matter. */
  fadeShare?: number;
}

function kindOf(study: Study, { found }: Intervals, zone: RideZone | undefined): string | undefined {
  const { activity, workout, rider, isFtpLow } = study;
  if (activity.race || workout?.kind === "race") return "race";
  if (workout?.kind === "test") return "test";
  const main = maxBy(found, lengthS);
  if (main && workout?.template === "race-effort") return "long";
  if (main) return main.watts && rider.ftpW && !isFtpLow ? hardKindAt(main.watts / rider.ftpW, rider) : "intervals";
  if (zone === undefined) return undefined;
  if (zone !== "recovery" && zone !== "endurance") return zone === "tempo" ? zone : "threshold";
  return activity.durationS >= LONG_RIDE_FROM_S ? "long" : zone;
}

function fadeOf({ found }: Intervals, { rules }: Study): number | undefined {
  const like = found.filter(({ asked }) => asked?.watts?.low === found[0]?.asked?.watts?.low);
  const third = Math.max(1, Math.floor(like.length / 3));
  const [early, late] = [like.slice(0, third), like.slice(-third)].map((some) =>
    mean(some.flatMap(({ watts }) => watts ?? [])),
  );
  const share = early && late ? 1 - late / early : 0;
  return share >= rules["ride-on-target"].fade_share ? share : undefined;
}

export function readingOf(study: Study): Reading {
  const { activity, workout, rules } = study;
  const intervals = intervalsOf(study);
  const { asked, found, canTell } = intervals;
  const zone = overallZone(study);
  const isByDistance = workout?.distanceM && activity.distanceM && activity.terrain !== "indoor";
  const doneShare =
    workout &&
    (isByDistance ? (activity.distanceM ?? 0) / (workout.distanceM ?? 1) : activity.durationS / workout.durationS);
  const slack = rules["ride-on-target"].off_plan_share;
  const hasAllWork = asked.length > 0 && found.length === asked.length && !found.some(({ isShort }) => isShort);
  const lacksWork =
    canTell && asked.length > 0 && sum(found, ({ isShort }) => (isShort ? 0.5 : 1)) < asked.length * 0.9;
  const zonesS = powerZonesS(study) ?? heartZonesS(study) ?? [];
  const thresholdS = sum(zonesS.slice(3), (seconds) => seconds);
  const isHard =
    (zone !== undefined && zone !== "recovery" && zone !== "endurance") ||
    thresholdS > activity.durationS * rules["ride-measures"].easy_hard_share;
  return {
    ...intervals,
    kind: kindOf(study, intervals, zone),
    zone,
    drift: driftOf(study, found.length > 0),
    doneShare,
    // A test is over when the rider is.
    isCutShort: workout?.kind !== "test" && (lacksWork || (!hasAllWork && (doneShare ?? 1) < 1 - slack)),
    isTooHard: workout !== undefined && !workout.quality && asked.length === 0 && !activity.race && isHard,
    fadeShare: fadeOf(intervals, study),
  };
}
