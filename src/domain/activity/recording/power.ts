// Power measures, after Allen and Coggan. The limits on gaps and spikes are conventions.
import { groupBy, maxBy, mean, median, range, round, sum } from "../../measures/numbers.ts";
import { pauseSpans, runsWhere } from "../../measures/spans.ts";
import { HOUR_S, MINUTE_S } from "../../measures/units.ts";
import type { ActivityDetail, PowerBest } from "../activity.ts";

/** The lengths at which a ride's best power is kept. They include those of the usual tests. */
const POWER_BEST_DURATIONS_S = [5, 15, 30, 60, 180, 300, 480, 720, 1200, 1800, 3600, 7200];
/** No sprinter has reached this. */
export const MOST_W = 2500;
/** A jump this high and this short, out of ordinary riding and straight back, is no sprint. */
const SPIKE = { fromW: 1000, mostS: 3, overNeighbours: 3 };
/** A reading is held over a gap this long. A device that records only now and then gets longer. */
const HOLD = { everySecondS: 5, sparseS: 15, usualGaps: 3, mostS: 60 };
/** On the road no rider repeats one figure for this long, or makes it while standing still. */
const STUCK = { leastS: 5 * MINUTE_S, standingS: 30 };
const STANDING_M_PER_S = 0.5;
const ROLLING_S = 30;
const NORMALIZED = { leastS: 10 * MINUTE_S, mostMissingShare: 0.2 };
const DECOUPLING = { settleS: 10 * MINUTE_S, leastS: HOUR_S, mostHalvesApartShare: 0.1, mostVariability: 1.15 };

/** Parallel lists, with one entry for each second of riding. */
export interface PowerSeries {
  /** Elapsed seconds from the start. It jumps over a pause. */
  atS: number[];
  /** Zero when coasting, and where the meter gave nothing. */
  watts: number[];
  hr: (number | null)[];
  /** Seconds on the move with no usable reading. `stuckS` is a part of them. */
  missingS: number;
  stuckS: number;
  spikeS: number;
}

interface Second {
  atS: number;
  watts: number | null;
  hr: number | null;
  isStanding: boolean;
}

function holdSOf(timeS: readonly number[]): number {
  const gapsS = timeS.slice(1).map((atS, index) => atS - (timeS[index] ?? atS));
  const isSparse = gapsS.filter((gapS) => gapS > 1).length > gapsS.length / 10;
  if (!isSparse) return HOLD.everySecondS;
  return Math.min(HOLD.mostS, Math.max(HOLD.sparseS, HOLD.usualGaps * (median(gapsS) ?? 0)));
}

/** A long gap between samples is a pause, whether or not the timer says so. */
function secondsOf(detail: ActivityDetail): Second[] {
  const { timeS = [], powerW, hr, speedMPerS } = detail.streams ?? {};
  const holdS = holdSOf(timeS);
  const pauses = pauseSpans(detail).toSorted((a, b) => a.startS - b.startS);
  const seconds: Second[] = [];
  let pause = 0;
  for (const [index, sampledS] of timeS.entries()) {
    const fromS = Math.round(sampledS);
    const nextS = Math.round(timeS[index + 1] ?? fromS + 1);
    const untilS = nextS - fromS > holdS + 1 ? fromS + 1 : nextS;
    const watts = powerW?.[index] ?? null;
    for (let atS = fromS; atS < untilS; atS += 1) {
      while ((pauses[pause]?.endS ?? Infinity) <= atS) pause += 1;
      if (atS >= (pauses[pause]?.startS ?? Infinity)) continue;
      const isStanding = (speedMPerS?.[index] ?? Infinity) < STANDING_M_PER_S;
      seconds.push({ atS, watts: watts !== null && watts >= 0 ? watts : null, hr: hr?.[index] ?? null, isStanding });
    }
  }
  return seconds;
}

/** A meter sleeps while the bike stands. When that is much of the ride, the computer was left running, and it is a pause. */
function withoutLongStands(seconds: Second[]): Second[] {
  const stands = runsWhere(seconds, ({ watts, isStanding }) => watts === null && isStanding);
  const asleep = new Set(stands.filter((stand) => stand.length >= MINUTE_S).flat());
  const isMuch = asleep.size > NORMALIZED.mostMissingShare * seconds.length;
  return isMuch ? seconds.filter((second) => !asleep.has(second)) : seconds;
}

function spikesIn(seconds: readonly Second[]): Second[] {
  const wattsAt = (index: number): number => seconds[index]?.watts ?? 0;
  return runsWhere(range(seconds.length), (index) => wattsAt(index) >= SPIKE.fromW).flatMap((run) => {
    const besideW = Math.max(wattsAt((run[0] ?? 0) - 1), wattsAt((run.at(-1) ?? 0) + 1));
    const leastW = run.length <= SPIKE.mostS ? Math.min(MOST_W, besideW * SPIKE.overNeighbours) : MOST_W;
    return run.flatMap((index) => (wattsAt(index) > leastW ? (seconds[index] ?? []) : []));
  });
}

function stuckIn(seconds: readonly Second[]): Second[] {
  const repeats = (index: number): boolean =>
    Boolean(seconds[index]?.watts) && seconds[index]?.watts === seconds[index - 1]?.watts;
  const runs = runsWhere(range(seconds.length), repeats).map((run) => run.flatMap((index) => seconds[index] ?? []));
  const long = runs.filter((run) => run.length >= STUCK.leastS);
  // A trainer that reports its target gives level steps all through, where a meter's readings scatter.
  const pedalledS = seconds.filter(({ watts }) => watts).length;
  const changes = pedalledS - sum(runs, (run) => run.length);
  const scatters = changes > Math.max(MINUTE_S, (pedalledS - sum(long, (run) => run.length)) / 10);
  const moves = seconds.filter(({ isStanding }) => !isStanding).length > seconds.length / 2;
  const stands = (run: readonly Second[]): boolean => run.filter((one) => one.isStanding).length >= STUCK.standingS;
  return runs.filter((run) => (scatters && run.length >= STUCK.leastS) || (moves && stands(run))).flat();
}

/**
 * One reading a second: pauses cut, coasting kept, short gaps held, and spikes dropped. Undefined with no power.
 * Indoors a level reading is a trainer holding its target, and not a stuck meter.
 */
export function powerSeries(detail: ActivityDetail, isIndoor = false): PowerSeries | undefined {
  if (!detail.streams?.powerW) return undefined;
  const seconds = withoutLongStands(secondsOf(detail));
  const spikes = spikesIn(seconds);
  for (const second of spikes) second.watts = null;
  const stuck = isIndoor ? [] : stuckIn(seconds);
  for (const second of stuck) second.watts = null;
  let missingS = 0;
  for (const gap of runsWhere(range(seconds.length), (index) => seconds[index]?.watts === null)) {
    const heldW = gap.length <= HOLD.everySecondS ? seconds[(gap[0] ?? 0) - 1]?.watts : undefined;
    for (const second of gap.flatMap((index) => seconds[index] ?? [])) {
      second.watts = heldW ?? 0;
      if (heldW === undefined && !second.isStanding) missingS += 1;
    }
  }
  if (seconds.length === 0) return undefined;
  return {
    atS: seconds.map(({ atS }) => atS),
    watts: seconds.map(({ watts }) => watts ?? 0),
    hr: seconds.map(({ hr }) => hr),
    missingS,
    stuckS: stuck.length,
    spikeS: spikes.length,
  };
}

/** False when so much is missing that the whole ride's figures would mislead. */
export function isComplete({ watts, missingS }: PowerSeries): boolean {
  return missingS <= NORMALIZED.mostMissingShare * watts.length;
}

/** The fourth root of the mean fourth power of the 30-second rolling mean. Undefined under ten minutes. */
export function normalizedPowerW(watts: readonly number[]): number | undefined {
  if (watts.length < NORMALIZED.leastS) return undefined;
  let [windowJ, fourths] = [0, 0];
  for (const [index, reading] of watts.entries()) {
    windowJ += reading - (watts[index - ROLLING_S] ?? 0);
    if (index >= ROLLING_S - 1) fourths += (windowJ / ROLLING_S) ** 4;
  }
  return (fourths / (watts.length - ROLLING_S + 1)) ** 0.25;
}

export function workKj(watts: readonly number[]): number {
  return sum(watts, (reading) => reading) / 1000;
}

/** A pause counts as no power here, so that two efforts with a rest between them never make one. */
function bestOver({ atS, watts }: PowerSeries, durationS: number): number {
  let [first, windowJ, bestJ] = [0, 0, 0];
  for (const [index, endS] of atS.entries()) {
    windowJ += watts[index] ?? 0;
    for (; (atS[first] ?? endS) <= endS - durationS; first += 1) windowJ -= watts[first] ?? 0;
    bestJ = Math.max(bestJ, windowJ);
  }
  return bestJ / durationS;
}

/** The highest mean power over each length that the ride reaches, shortest first. */
export function powerBests(series: PowerSeries, durationsS: readonly number[] = POWER_BEST_DURATIONS_S): PowerBest[] {
  return durationsS
    .filter((durationS) => durationS <= series.watts.length)
    .map((durationS) => ({ durationS, watts: round(bestOver(series, durationS)) }))
    .filter(({ watts }) => watts > 0);
}

/** The best at each length, shortest first. Of two that are equal, the earlier in the list. */
export function bestOfEachLength<Best extends PowerBest>(bests: readonly Best[]): Best[] {
  return [...groupBy(bests, ({ durationS }) => durationS).values()]
    .flatMap((alike) => maxBy(alike, ({ watts }) => watts) ?? [])
    .toSorted((a, b) => a.durationS - b.durationS);
}

/** The drop in power per heartbeat from the first half to the second. Only for a long, steady ride. */
export function powerDecouplingShare(series: PowerSeries): number | undefined {
  const { watts, hr } = series;
  if (watts.length < DECOUPLING.leastS || !isComplete(series)) return undefined;
  if ((normalizedPowerW(watts) ?? 0) > DECOUPLING.mostVariability * (mean(watts) ?? 0)) return undefined;
  const counted = range(watts.length).filter((index) => index >= DECOUPLING.settleS && hr[index]);
  if (counted.length < watts.length / 2) return undefined;
  const [early, late] = [counted.slice(0, counted.length / 2), counted.slice(counted.length / 2)].map((half) => {
    const joules = sum(half, (index) => watts[index] ?? 0);
    return { meanW: joules / half.length, perBeat: joules / sum(half, (index) => hr[index] ?? 0) };
  });
  const isEven = early && late && Math.abs(late.meanW / early.meanW - 1) <= DECOUPLING.mostHalvesApartShare;
  return isEven ? round(1 - late.perBeat / early.perBeat, 3) : undefined;
}

/** An hour at threshold is 100. */
export function powerLoad(normalizedW: number, thresholdW: number, durationS: number): number {
  return 100 * (durationS / HOUR_S) * (normalizedW / thresholdW) ** 2;
}
