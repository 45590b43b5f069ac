import { HOUR_S, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { FitMessages } from "./messages.ts";

// A receiver keeps an old time until its first fix, and then its clock jumps. These limits describe receivers.
const LEAST_JUMP_S = 30 * MINUTE_S;
const LONGEST_SEARCH_S = 5 * MINUTE_S;
/** Further back, a stale time may be a factory default that many recordings share. */
const LONGEST_KEYED_S = 48 * HOUR_S;

export interface StaleStart {
  /** How many of the first times are wrong. */
  count: number;
  /** What to add to them. The time across the jump is unknown, and counts for nothing. */
  shiftS: number;
  /** How long the recording runs after the jump. */
  restS: number;
}

/** The jump within the first minutes of a recording, if there is one. `times` are in the file's order. */
export function staleStart(times: readonly number[]): StaleStart | undefined {
  let found: StaleStart | undefined;
  let leadS = 0;
  for (const [at, timeS] of times.entries()) {
    const stepS = timeS - (times[at - 1] ?? timeS);
    if (Math.abs(stepS) < LEAST_JUMP_S) leadS += Math.abs(stepS);
    else found = { count: at, shiftS: stepS, restS: (times.at(-1) ?? timeS) - timeS };
    if (leadS > LONGEST_SEARCH_S) return found;
  }
  // Too short to tell which side of the jump is right.
  return undefined;
}

/** True for a time on the wrong side of the jump, which ends at `firstTrueS`. */
export function isStale(timeS: number, firstTrueS: number, { shiftS, restS }: StaleStart): boolean {
  const isNearOldClock = Math.abs(timeS + shiftS - firstTrueS) <= LONGEST_SEARCH_S;
  return isNearOldClock && (timeS < firstTrueS || timeS > firstTrueS + restS);
}

/** A stated length without the jump, which some writers count and some do not. */
export function withoutJump(lengthS: number | undefined, { shiftS }: StaleStart): number | undefined {
  return lengthS !== undefined && shiftS > 0 && lengthS > shiftS ? lengthS - shiftS : lengthS;
}

/** A record is keyed by the start that its file states, so that it replaces one stored on the wrong day. */
export function keyedStartS(startS: number, shiftS = 0): number {
  return shiftS > 0 && shiftS <= LONGEST_KEYED_S ? startS - shiftS : startS;
}

/** A FIT file's messages with the times before the first fix corrected. */
export function withTrueClock(messages: FitMessages): { messages: FitMessages; shiftS?: number } {
  const [first, ...otherSessions] = messages.session;
  // A watch that writes no sample before its fix has the stale time in its summary alone.
  const times = [first?.start_time ?? Number.NaN, ...messages.record.map(({ timeS }) => timeS)].filter(Number.isFinite);
  const stale = otherSessions.length === 0 ? staleStart(times) : undefined;
  if (!stale) return { messages };
  // Otherwise the timer really ran, and only the samples are missing.
  const timerS = withoutJump(first?.total_timer_time, stale) ?? 0;
  if (stale.restS + LONGEST_SEARCH_S < timerS) return { messages };
  const firstTrueS = times[stale.count] ?? 0;
  const isWrong = (timeS: number | undefined): timeS is number =>
    timeS !== undefined && isStale(timeS, firstTrueS, stale);
  // A stopped timer explains the gap: it is a pause.
  if (
    messages.event.some((one) => one.event === "timer" && one.event_type?.startsWith("stop") && isWrong(one.timestamp))
  )
    return { messages };
  const mended = <Part extends FitMessages["session" | "lap"][number]>(part: Part): Part =>
    isWrong(part.start_time)
      ? {
          ...part,
          start_time: part.start_time + stale.shiftS,
          total_elapsed_time: withoutJump(part.total_elapsed_time, stale),
          total_timer_time: withoutJump(part.total_timer_time, stale),
        }
      : part;
  return {
    shiftS: stale.shiftS,
    messages: {
      ...messages,
      session: messages.session.map(mended),
      lap: messages.lap.map(mended),
      event: messages.event.map((one) =>
        isWrong(one.timestamp) ? { ...one, timestamp: one.timestamp + stale.shiftS } : one,
      ),
      record: messages.record.map((one) => (isWrong(one.timeS) ? { ...one, timeS: one.timeS + stale.shiftS } : one)),
    },
  };
}
