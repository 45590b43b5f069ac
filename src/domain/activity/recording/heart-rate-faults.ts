import { highest, mean, median, sum } from "../../measures/numbers.ts";
import { grouped, isInAny, lengthOf, overlapS, pauseSpans, runsWhere } from "../../measures/spans.ts";
import { MINUTE_S } from "../../measures/units.ts";
import type { SensorFault, Span } from "../../ports/analysis.ts";
import type { ActivityDetail } from "../activity.ts";
import { AVERAGE_HR_BPM } from "../plausibility.ts";

// These limits describe optical sensors, straps and hearts, not coaching.

/** No heart changes this fast. */
const LEAP = { bpm: 25, withinS: 6, longestS: 5 * MINUTE_S };
/** Cadence lock. A true heart rate can be close to cadence, so a lock must also begin or end abruptly, or last throughout. */
const LOCK = { withinBpm: 4, leastS: 90, slipS: 15, edgeBpm: 15, edgeS: 20, wholeShare: 0.95, wholeWithinBpm: 2 };
/** A cold wrist or a dry strap reads high until sweat improves the contact. */
const FALSE_START = { overBpm: 15, beginsByS: 5 * MINUTE_S, endsByS: 15 * MINUTE_S, leastS: 45, fasterBy: 1.05 };
const CLIMBING_GRADE = 0.02;
const LEAST_DROPOUT_S = 30;

interface Beat {
  timeS: number;
  bpm: number;
  cadenceSpm?: number;
  distanceM?: number;
  altitudeM?: number;
}

function beatsOf({ streams }: ActivityDetail): Beat[] {
  const beats: Beat[] = [];
  streams?.hr?.forEach((bpm, index) => {
    const timeS = streams.timeS[index];
    if (!bpm || timeS === undefined) return;
    beats.push({
      timeS,
      bpm,
      cadenceSpm: streams?.cadenceSpm?.[index] ?? undefined,
      distanceM: streams?.distanceM?.[index] ?? undefined,
      altitudeM: streams?.altitudeM?.[index] ?? undefined,
    });
  });
  return beats;
}

function between(beats: readonly Beat[], startS: number, endS: number): Beat[] {
  return beats.filter(({ timeS }) => timeS >= startS && timeS < endS);
}

function usualBpm(beats: readonly Beat[]): number | undefined {
  return median(beats.map(({ bpm }) => bpm));
}

function spanOf(beats: readonly Beat[]): Span {
  return { startS: beats[0]?.timeS ?? 0, endS: (beats.at(-1)?.timeS ?? 0) + 1 };
}

/** How much a field rose from its first reading to its last. */
function riseOf(beats: readonly Beat[], field: "distanceM" | "altitudeM"): number {
  const values = beats.flatMap((beat) => beat[field] ?? []);
  return (values.at(-1) ?? 0) - (values[0] ?? 0);
}

function speedOf(beats: readonly Beat[]): number {
  return riseOf(beats, "distanceM") / lengthOf(spanOf(beats));
}

function cadenceLocks(beats: readonly Beat[]): SensorFault[] {
  const offBy = ({ bpm, cadenceSpm = 0 }: Beat): number => Math.abs(bpm - cadenceSpm);
  const fault = (locked: readonly Beat[]): SensorFault => ({
    kind: "cadence_lock",
    ...spanOf(locked),
    bpm: usualBpm(locked),
  });
  const shareLocked = sum(beats, (beat) => Number(offBy(beat) <= LOCK.wholeWithinBpm)) / beats.length;
  if (shareLocked >= LOCK.wholeShare) return [fault(beats)];

  const stretches = grouped(
    runsWhere(beats, (beat) => offBy(beat) <= LOCK.withinBpm),
    (before, run) => spanOf(run).startS - spanOf(before).endS <= LOCK.slipS,
  ).map((runs) => runs.flat());
  /** True when heart rate is far lower right beside the stretch at the same pace. */
  const isEdge = (inside: readonly Beat[], outside: readonly Beat[]): boolean => {
    const cadenceOf = (some: readonly Beat[]): number => mean(some.map(({ cadenceSpm = 0 }) => cadenceSpm)) ?? 0;
    const isSameRunning =
      Math.abs(cadenceOf(inside) - cadenceOf(outside)) <= LOCK.withinBpm &&
      speedOf(inside) <= speedOf(outside) * FALSE_START.fasterBy ** 2;
    return isSameRunning && (usualBpm(inside) ?? 0) - (usualBpm(outside) ?? Number.POSITIVE_INFINITY) >= LOCK.edgeBpm;
  };
  return stretches
    .filter((locked) => {
      const { startS, endS } = spanOf(locked);
      if (endS - startS < LOCK.leastS) return false;
      // Skipped in the first minutes, when a true heart rate also climbs steeply.
      const before = startS > FALSE_START.beginsByS / 2 ? between(beats, startS - LOCK.edgeS, startS) : [];
      return isEdge(locked, before) || isEdge(locked, between(beats, endS, endS + LOCK.edgeS));
    })
    .map(fault);
}

function falseStart(beats: readonly Beat[]): SensorFault[] {
  const settledS = Math.min(FALSE_START.endsByS, spanOf(beats).endS * 0.6);
  const later = between(beats, settledS, 2 * settledS);
  // A high quantile, so that walks and recoveries do not make a normal start look too high.
  const laterBpm =
    new Float64Array(later.map(({ bpm }) => bpm)).sort()[Math.floor(later.length * 0.85)] ?? Number.POSITIVE_INFINITY;
  const high = between(beats, 0, settledS).filter(({ bpm }) => bpm >= laterBpm + FALSE_START.overBpm);
  const span = spanOf(high);
  if (span.startS > FALSE_START.beginsByS || lengthOf(span) < FALSE_START.leastS) return [];
  const isEarned =
    speedOf(high) > speedOf(later) * FALSE_START.fasterBy ||
    riseOf(high, "altitudeM") > riseOf(high, "distanceM") * CLIMBING_GRADE;
  return isEarned ? [] : [{ kind: "false_start", startS: 0, endS: span.endS + LOCK.slipS, bpm: usualBpm(high) }];
}

/** A sudden change that reverses as suddenly: upwards it is a spike, and downwards a dropout. */
function excursions(beats: readonly Beat[]): SensorFault[] {
  const faults: SensorFault[] = [];
  let open: { from: Beat; sign: number } | undefined;
  let first = 0;
  for (const [index, beat] of beats.entries()) {
    while (beat.timeS - (beats[first] ?? beat).timeS > LEAP.withinS) first += 1;
    const from = beats[first] ?? beat;
    if (Math.abs(beat.bpm - from.bpm) < LEAP.bpm) continue;
    const sign = Math.sign(beat.bpm - from.bpm);
    first = index;
    if (open && beat.timeS - open.from.timeS > LEAP.longestS) open = undefined;
    if (!open || open.sign === sign) {
      open ??= { from, sign };
      continue;
    }
    const span = { startS: open.from.timeS + 1, endS: beat.timeS + LEAP.withinS };
    const topBpm = highest(between(beats, span.startS, span.endS), ({ bpm }) => bpm);
    faults.push(open.sign > 0 ? { kind: "spike", ...span, bpm: topBpm } : { kind: "dropout", ...span });
    open = undefined;
  }
  const impossible = runsWhere(beats, ({ bpm }) => bpm > AVERAGE_HR_BPM.high);
  return [...faults, ...impossible.map((run): SensorFault => ({ kind: "spike", ...spanOf(run), bpm: usualBpm(run) }))];
}

/** Samples with no heart rate. A gap between samples is not a fault of this sensor. */
function silences(detail: ActivityDetail): SensorFault[] {
  const { timeS = [], hr = [] } = detail.streams ?? {};
  if (hr.length === timeS.length && hr.every(Boolean)) return [];
  const pauses = pauseSpans(detail);
  return runsWhere([...timeS.keys()], (index) => !hr[index])
    .map((run) => ({ startS: timeS[run[0] ?? 0] ?? 0, endS: (timeS[run.at(-1) ?? 0] ?? 0) + 1 }))
    .filter((span) => lengthOf(span) - sum(pauses, (pause) => overlapS(pause, span)) >= LEAST_DROPOUT_S)
    .map((span) => ({ kind: "dropout", ...span }));
}

/** In time order. Where two faults cover the same readings, the more specific one is kept. */
export function heartRateFaults(detail: ActivityDetail): SensorFault[] {
  const beats = beatsOf(detail);
  if (beats.length === 0) return [];
  const faults: SensorFault[] = [];
  for (const find of [cadenceLocks, falseStart, excursions]) {
    const unexplained = find(beats).filter(
      (fault) => !faults.some((known) => overlapS(known, fault) > lengthOf(fault) / 2),
    );
    faults.push(...unexplained);
  }
  return [...faults, ...silences(detail).filter(({ startS }) => !isInAny(faults, startS))].sort(
    (a, b) => a.startS - b.startS,
  );
}
