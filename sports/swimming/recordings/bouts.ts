import type { ActivityDetail, ActivityFacts, Lap, Length, Performance } from "../../../src/domain/activity/activity.ts";
import { mean, median, sum } from "../../../src/domain/measures/numbers.ts";
import { grouped } from "../../../src/domain/measures/spans.ts";
import type { Span } from "../../../src/domain/ports/analysis.ts";

// These limits describe watches and walls, not coaching.

/** Starts are rounded to the second, and a slow open turn takes a few. */
const LEAST_REST_S = { marked: 3, unmarked: 5 };
/** Times and strokes as multiples of the usual length's. A sprint is about 0.7 of it. */
const TURNS = {
  missedFrom: 1.7,
  missedTo: 3.3,
  splitUnder: 0.68,
  splitPairUnder: 1.3,
  falseUnder: 0.45,
  leastAlike: 4,
};
/** Lengths or laps that add up to this much more or less than the swim are not all of it. */
const SAME_TOTAL_SHARE = 0.05;
/** A lap that is slower than this was spent at the wall. */
const RESTING_M_PER_S = 0.15;

export interface CountedLength extends Length {
  /** 1 or 2 where the watch missed that many turns, and -1 where it counted one that was not made. */
  miscount: number;
  /** False for a miscounted length, and for the other half of a split one. */
  isSound: boolean;
}

/** Swimming from one rest to the next. */
export interface Bout extends Performance, Span {
  /** Until the next bout. */
  restS?: number | undefined;
  stroke?: Length["stroke"] | "mixed";
  /** Empty where only laps are known. */
  lengths: CountedLength[];
  /** False when its time or distance cannot be trusted. */
  isSound: boolean;
}

/** A watch that names no stroke is taken to have seen freestyle. */
export function isFreestyle({ stroke }: Pick<Bout, "stroke">): boolean {
  return stroke === undefined || stroke === "free";
}

export function strokesPerLength(lengths: readonly Length[]): number | undefined {
  return mean(lengths.flatMap(({ strokes }) => strokes || []));
}

/** Drill lengths are typed in afterwards and share their time evenly, so they are never judged. */
function counted(run: readonly Length[], usualOf: (length: Length) => Usual | undefined): CountedLength[] {
  const lengths = run.map((length): CountedLength => ({ ...length, miscount: 0, isSound: true }));
  for (const [at, length] of lengths.entries()) {
    const usual = length.stroke === "drill" || length.stroke === "kick" ? undefined : usualOf(length);
    if (!usual || !length.isSound) continue;
    const [time, next] = [length.durationS / usual.durationS, lengths[at + 1]];
    const strokes = length.strokes && usual.strokes && length.strokes / usual.strokes;
    const nextTime = next ? next.durationS / usual.durationS : Number.POSITIVE_INFINITY;
    // With no strokes to go by, a slow length may be kick, unless it stands alone among ordinary ones.
    const isAlone = [lengths[at - 1], next].every(
      (one) => one && one.durationS < usual.durationS * TURNS.splitPairUnder,
    );
    const isLong = time >= TURNS.missedFrom && time <= TURNS.missedTo;
    if (isLong && (strokes ? strokes >= TURNS.missedFrom * 0.9 : isAlone && !usual.strokes)) {
      Object.assign(length, { miscount: Math.round(time) - 1, isSound: false });
    } else if (next && Math.min(time, nextTime) < TURNS.splitUnder && time + nextTime < TURNS.splitPairUnder) {
      Object.assign(length, { miscount: -1, isSound: false });
      next.isSound = false;
    } else if (time < TURNS.falseUnder) Object.assign(length, { miscount: -1, isSound: false });
  }
  return lengths;
}

interface Usual {
  durationS: number;
  strokes: number | undefined;
}

function usualByStroke(lengths: readonly Length[]): Map<Length["stroke"], Usual> {
  const strokes = [...new Set(lengths.map(({ stroke }) => stroke))];
  return new Map(
    strokes.flatMap((stroke) => {
      const alike = lengths.filter((length) => length.stroke === stroke);
      const durationS = median(alike.map((length) => length.durationS)) ?? 0;
      const usual = { durationS, strokes: median(alike.flatMap((length) => length.strokes || [])) };
      return alike.length >= TURNS.leastAlike ? [[stroke, usual] as const] : [];
    }),
  );
}

/** A watch mistakes the odd length for another stroke. */
function strokeOf(lengths: readonly Length[]): Bout["stroke"] {
  const strokes = lengths.map(({ stroke }) => stroke);
  const main = strokes.find((one) => strokes.filter((other) => other === one).length > 0.8 * strokes.length);
  if (main || strokes.every((one) => one === undefined)) return main;
  return (["fly", "back", "breast", "free"] as const).every((one) => strokes.includes(one)) ? "medley" : "mixed";
}

function fromLengths(all: readonly Length[], poolM: number): Bout[] {
  const swum = all.filter(({ isRest, durationS }) => isRest === undefined || durationS >= LEAST_REST_S.marked);
  const runs = grouped(
    swum,
    (before, one) =>
      !before.isRest && !one.isRest && one.startS - before.startS - before.durationS < LEAST_REST_S.unmarked,
  ).filter(([first]) => !first?.isRest);
  const inSwim = usualByStroke(runs.flat());
  return runs.map((run) => {
    // A long bout has a pace of its own. In a short one, the faults could be most of it.
    const inRun = run.length >= 2 * TURNS.leastAlike ? usualByStroke(run) : inSwim;
    const lengths = counted(run, ({ stroke }) => inRun.get(stroke) ?? inSwim.get(stroke));
    const [startS, durationS] = [run[0]?.startS ?? 0, sum(run, (length) => length.durationS)];
    return {
      startS,
      endS: startS + durationS,
      durationS,
      distanceM: run.length * poolM,
      stroke: strokeOf(run),
      lengths,
      isSound: lengths.every(({ isSound }) => isSound),
    };
  });
}

function isSwum({ distanceM = 0, durationS }: Lap): boolean {
  return durationS > 0 && distanceM / durationS > RESTING_M_PER_S;
}

/** Laps that the watch cut at a set distance are parts of one bout. */
function fromLaps(laps: readonly Lap[]): Bout[] {
  const runs = grouped(laps, (before, lap) => before.trigger === "auto" && isSwum(before) && isSwum(lap));
  return runs
    .filter((run) => run.every(isSwum))
    .map((run) => {
      const [startS, durationS] = [run[0]?.startS ?? 0, sum(run, (lap) => lap.durationS)];
      const distanceM = sum(run, (lap) => lap.distanceM ?? 0);
      return { startS, endS: startS + durationS, durationS, distanceM, lengths: [], isSound: true };
    });
}

/** From the lengths, or else the laps. Empty when the recording has neither. */
export function boutsOf(
  { distanceM, poolLengthM }: Pick<ActivityFacts, "distanceM" | "poolLengthM">,
  { lengths = [], laps }: ActivityDetail,
): Bout[] {
  const count = lengths.filter(({ isRest }) => !isRest).length;
  const poolM = poolLengthM ?? (distanceM ?? 0) / count;
  const bouts = count > 0 && poolM > 0 ? fromLengths(lengths, poolM) : fromLaps(laps);
  return bouts.map((bout, at) => {
    const next = bouts[at + 1];
    return { ...bout, restS: next && Math.max(0, next.startS - bout.endS) };
  });
}

export function addUpTo(bouts: readonly Bout[], distanceM: number | undefined): boolean {
  return !distanceM || Math.abs(sum(bouts, (bout) => bout.distanceM) / distanceM - 1) <= SAME_TOTAL_SHARE;
}

/** A rest that is longer than both of these ends a set, unless the set's other rests are as long. */
const SET_BREAK = { leastS: 45, ofOtherRests: 2, ofRepetition: 1 };
/** Repetitions further apart in time than this are different work, as a warm-up is from a time trial. */
const SAME_WORK_SHARE = 0.15;

/** Neighbouring bouts of one length and stroke, at a like pace and on a like rest. */
export function setsOf(bouts: readonly Bout[]): Bout[][] {
  const alike = grouped(
    bouts,
    (before, bout) =>
      Math.abs(before.distanceM - bout.distanceM) < 1 &&
      before.stroke === bout.stroke &&
      Math.abs(bout.durationS / before.durationS - 1) <= SAME_WORK_SHARE,
  );
  return alike.flatMap((run) => {
    const restsS = run.slice(0, -1).map(({ restS = 0 }) => restS);
    const usualS =
      restsS.length > 1
        ? (median(restsS) ?? 0) * SET_BREAK.ofOtherRests
        : (run[0]?.durationS ?? 0) * SET_BREAK.ofRepetition;
    return grouped(run, ({ restS = 0 }) => restS <= Math.max(SET_BREAK.leastS, usualS));
  });
}

/** The mean rest between a set's repetitions, or 0 for a single one. */
export function restWithin(set: readonly Bout[]): number {
  return mean(set.slice(0, -1).map(({ restS = 0 }) => restS)) ?? 0;
}
