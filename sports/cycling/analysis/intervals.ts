import { clamp, highest, maxBy, mean, median, sum } from "../../../src/domain/measures/numbers.ts";
import { grouped } from "../../../src/domain/measures/spans.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Analysis } from "../../../src/domain/ports/analysis.ts";
import { type Band, type Target, unroll } from "../../../src/domain/workout/workout.ts";
import { heartRateOf, middleOf, wattsOf } from "../workouts/intensity.ts";
import { type Effort, effortsOf } from "../workouts/profile.ts";
import {
  aligned,
  type Bout,
  boutsAbove,
  joined,
  lengthS,
  meanIn,
  ownLaps,
  partingLevel,
  type Readings,
} from "./efforts.ts";
import type { Study } from "./study.ts";

/** Planned work with no recovery in it. An over-under is one, at its mean power. */
export interface Asked {
  durationS: number;
  watts?: Band;
  hr?: Target["hr"];
  /** Until the next. */
  restS: number;
}

export interface Interval extends Bout {
  watts?: number;
  /** Of the second half, once it has caught up. */
  lateHr?: number;
  asked?: Asked;
  /** Absent when the readings cannot be compared with the target. */
  side?: "under" | "on" | "over";
  /** Watts or beats outside the target. */
  off?: number;
  isShort?: boolean;
}

export interface Intervals {
  asked: Asked[];
  found: Interval[];
  from?: Analysis["repetitionsFrom"];
  /** False when the record could not show the planned efforts, whether or not they were done. */
  canTell: boolean;
}

/** A reading this far from the level counts in full. */
const FULL_VOTE = { ofLevelShare: 0.15, bpm: 6 };
/** With no plan to say how short the efforts are, a change must last about twice this long. */
const CHANGE_S = { least: 3, unplanned: 10, most: 30 };
const LEAST_EFFORT_S = 20;
/** Heart rate rises at least this much in an effort. */
const LEAST_RISE_BPM = 10;

function askedOf({ workout, rider }: Study): Asked[] {
  if (!workout || workout.kind === "race" || workout.template === "ramp-test") return [];
  const efforts = new Map(effortsOf(workout.steps, rider).map((effort) => [effort.step, effort]));
  const isWork = ({ isHard, step }: Effort): boolean =>
    isHard || (workout.template === "race-effort" && step.target?.powerShare !== undefined);
  const all = unroll(workout.steps).flatMap((step) => efforts.get(step) ?? []);
  const groups = grouped(all, (before, effort) => isWork(before) === isWork(effort));
  return groups.flatMap((group, at): Asked[] => {
    // A ride that is all one effort has no intervals.
    if (!group.every(isWork) || groups.length === 1) return [];
    const durationS = sum(group, (effort) => effort.durationS);
    const bands = group.map(({ step }) => wattsOf(step.target ?? {}, rider));
    const meanW = (end: keyof Band): number =>
      Math.round(sum([...group.entries()], ([index, one]) => one.durationS * (bands[index]?.[end] ?? 0)) / durationS);
    return [
      {
        durationS,
        watts: bands.every(Boolean) ? { low: meanW("low"), high: meanW("high") } : undefined,
        hr: group.length === 1 && group[0] ? heartRateOf(group[0].step, rider) : undefined,
        restS: sum(groups[at + 1] ?? [], (effort) => effort.durationS) || Infinity,
      },
    ];
  });
}

interface Candidate {
  bouts: Bout[];
  from: Analysis["repetitionsFrom"];
}

/** Each way of cutting the ride, laps first. Only stretches that stand out from the rest of it are kept. */
function candidatesOf(study: Study, readings: Readings, asked: readonly Asked[]): Candidate[] {
  const { watts, rider, detail, atS, rules } = study;
  const shortestS = Math.min(...asked.flatMap(({ durationS, restS }) => [durationS, restS]));
  const changeS = asked.length > 0 ? clamp(shortestS / 4, CHANGE_S.least, CHANGE_S.most) : CHANGE_S.unplanned;
  const leastAskedW = Math.min(...asked.map((one) => (one.watts ? middleOf(one.watts) : Infinity)));
  const enduranceW = (rider.ftpW ?? 0) * middleOf(rider.bands.get("endurance") ?? { low: 0, high: 0 });
  const ofPlan = watts && leastAskedW < Infinity ? [(leastAskedW + Math.min(enduranceW, leastAskedW * 0.8)) / 2] : [];
  const parting = partingLevel(readings);
  // With much easy riding and some very easy, the first parting falls between those two.
  const upper = parting && partingLevel(readings.filter((reading) => reading !== null && reading > parting));
  const levels = [...ofPlan, parting, upper].filter((level) => level !== undefined);

  const laps = ownLaps(detail?.laps ?? [], atS);
  const lapLevel = (lap: Bout): number =>
    meanIn(readings, watts ? lap : { ...lap, from: (lap.from + lap.to) / 2 }) ?? 0;
  const isStructured = laps.some(({ role }) => role === "recovery");
  const byLaps = levels.map((level): Candidate => {
    const hard = laps.filter((lap) => (!isStructured || lap.role === "work") && lapLevel(lap) > level);
    return { bouts: joined(hard), from: isStructured ? "workout steps" : "laps" };
  });
  const byStream = levels.map(
    (level): Candidate => ({
      bouts: boutsAbove(readings, level, watts ? level * FULL_VOTE.ofLevelShare : FULL_VOTE.bpm, changeS),
      from: watts ? "power" : "heart rate",
    }),
  );
  return [...byLaps, ...byStream].map(({ bouts, from }) => {
    const rest = readings.filter((reading, at) => reading && !bouts.some((bout) => at >= bout.from && at < bout.to));
    const usual = meanIn(rest, { from: 0, to: rest.length }) ?? Infinity;
    const least = watts ? usual * (1 + rules["ride-intervals"].harder_share) : usual + LEAST_RISE_BPM;
    return { from, bouts: bouts.filter((bout) => lapLevel(bout) >= least) };
  });
}

/** A road's hills give efforts of every length. Intervals are alike, and make up most of the hard riding. */
function deliberate(bouts: readonly Bout[], readings: Readings, study: Study): Bout[] {
  const { alike_length_share, alike_power_share, block_min, least_heart_rate_min } = study.rules["ride-intervals"];
  const { watts, rider, isFtpLow } = study;
  const leastW = watts && !isFtpLow ? (rider.ftpW ?? 0) * (rider.floors[2] ?? 0) : 0;
  const efforts = bouts
    .filter((bout) => lengthS(bout) >= (watts ? LEAST_EFFORT_S : least_heart_rate_min * MINUTE_S))
    .map((bout) => ({ bout, level: meanIn(readings, bout) ?? 0 }))
    .filter(({ level }) => level >= leastW);
  const repeated = efforts.filter((one) => {
    const alike = efforts.filter(
      (other) =>
        Math.abs(lengthS(other.bout) / lengthS(one.bout) - 1) <= alike_length_share &&
        Math.abs(other.level / one.level - 1) <= alike_power_share,
    );
    return alike.length >= (lengthS(one.bout) >= block_min * MINUTE_S ? 2 : 3);
  });
  const timeS = (some: typeof efforts): number => sum(some, ({ bout }) => lengthS(bout));
  const isMost = timeS(repeated) >= 0.7 * timeS(efforts) && repeated.length >= 0.6 * efforts.length;
  // Short surges come in every length, so some are always alike. Those of a set also come at even gaps.
  const gapsS = repeated.slice(1).map(({ bout }, at) => bout.from - (repeated[at]?.bout.to ?? 0));
  const usualS = median(gapsS) ?? 0;
  const isRegular = gapsS.filter((gapS) => Math.abs(gapS - usualS) <= usualS * 0.25).length >= 0.6 * gapsS.length;
  return isMost && isRegular && repeated.length > 1 ? repeated.map(({ bout }) => bout) : [];
}

function compared(bout: Bout, asked: Asked | undefined, { watts: power, hr, rules }: Study): Interval {
  const { power_share, heart_rate_bpm, length_share } = rules["ride-on-target"];
  const watts = power && meanIn(power, bout);
  const lateHr = hr && meanIn(hr, { from: (bout.from + bout.to) / 2, to: bout.to });
  const [value, band, slack] =
    watts !== undefined && asked?.watts
      ? [watts, asked.watts, middleOf(asked.watts) * power_share]
      : [lateHr, asked?.hr, heart_rate_bpm];
  const off = value && band && Math.max(0, value - band.high) + Math.min(0, value - (band.low ?? 0));
  // Heart rate shows the start of an effort late.
  const lagS = power ? 0 : MINUTE_S;
  return {
    ...bout,
    watts,
    lateHr,
    asked,
    ...(off !== undefined && { off, side: off < -slack ? "under" : off > slack ? "over" : "on" }),
    isShort: asked && lengthS(bout) + lagS < asked.durationS * (1 - length_share),
  };
}

export function intervalsOf(study: Study): Intervals {
  const { watts, hr, rules, activity, workout } = study;
  const asked = askedOf(study);
  const readings = watts ?? hr;
  if (!readings || activity.race || workout?.kind === "race" || workout?.template === "ramp-test")
    return { asked, found: [], canTell: false };
  const candidates = candidatesOf(study, readings, asked);
  if (asked.length === 0) {
    const sets = candidates.map(({ bouts, from }) => ({
      from,
      bouts: from === "workout steps" ? bouts : deliberate(bouts, readings, study),
    }));
    const best = sets.find(({ bouts }) => bouts.length > 1);
    return {
      asked,
      found: best?.bouts.map((bout) => compared(bout, undefined, study)) ?? [],
      from: best?.from,
      canTell: true,
    };
  }
  const plannedS = asked.map(({ durationS }) => durationS);
  const fits = candidates.map(({ bouts, from }) => ({ from, ...aligned(plannedS, bouts) }));
  // A rider's own laps win a near tie.
  const best = maxBy(fits, ({ fit, from }) => fit * (from === "laps" || from === "workout steps" ? 1.1 : 1));
  const isByPulse = !watts && best?.from === "heart rate";
  const isTooShort = isByPulse && (mean(plannedS) ?? 0) < rules["ride-intervals"].least_heart_rate_min * MINUTE_S;
  const found = best?.bouts.flatMap((bout, at) => (bout ? compared(bout, asked[at], study) : [])) ?? [];
  if (isTooShort || (!watts && found.length === 0 && highest(asked, (one) => one.hr?.high ?? 0) === 0))
    return { asked, found: [], canTell: false };
  return { asked, found, from: found.length > 0 ? best?.from : undefined, canTell: true };
}
