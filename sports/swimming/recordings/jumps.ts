import type { ActivityDetail, Performance } from "../../../src/domain/activity/activity.ts";
import { median } from "../../../src/domain/measures/numbers.ts";
import type { Span } from "../../../src/domain/ports/analysis.ts";

// A watch finds the satellites only while the arm is in the air, so its distance comes in bursts. It is read by the minute.

const WINDOW_S = 60;
/** Faster than a world record, and than any current that this swim shows. */
const JUMP = { mPerS: 2.3, ofUsualSpeed: 2 };
/** The run into or out of the water is no jump. */
const RUNNING_M_PER_S = 5;

export interface Minute extends Performance, Span {
  /** What a jump added. It is not in `distanceM`. */
  extraM: number;
}

/** A swim's track, about a minute at a time, with the jumps counted at the usual speed. */
export function minutesOf({ streams }: ActivityDetail): Minute[] {
  const minutes: Minute[] = [];
  let from: { timeS: number; atM: number } | undefined;
  let lastM: number | undefined;
  for (const [at, timeS] of streams?.timeS.entries() ?? []) {
    const atM = streams?.distanceM?.[at];
    if (typeof atM !== "number" || atM === lastM) continue;
    lastM = atM;
    const isLast = at === (streams?.timeS.length ?? 0) - 1;
    if (from && timeS - from.timeS < WINDOW_S && !isLast) continue;
    if (from) {
      const distanceM = Math.max(0, atM - from.atM);
      minutes.push({ startS: from.timeS, endS: timeS, durationS: timeS - from.timeS, distanceM, extraM: 0 });
    }
    from = { timeS, atM };
  }
  const usualMPerS = median(minutes.map(({ distanceM, durationS }) => distanceM / durationS)) ?? 0;
  return minutes.map((minute, at) => {
    const isAtShore = at === 0 || at >= minutes.length - 2;
    const limitMPerS = Math.max(isAtShore ? RUNNING_M_PER_S : JUMP.mPerS, JUMP.ofUsualSpeed * usualMPerS);
    if (minute.distanceM <= limitMPerS * Math.max(WINDOW_S, minute.durationS)) return minute;
    const distanceM = usualMPerS * minute.durationS;
    return { ...minute, distanceM, extraM: minute.distanceM - distanceM };
  });
}
