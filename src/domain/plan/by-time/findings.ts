import { message } from "../../../text/message.ts";
import { floorTo, maxBy, roundTo } from "../../measures/numbers.ts";
import { MINUTE_S } from "../../measures/units.ts";
import type { Workout } from "../../workout/workout.ts";
import { importanceOf } from "../commitments.ts";
import type { FindingWords, Remedy, Verdict } from "../finding.ts";
import type { TimeContext } from "./context.ts";

export const PAST_LIMIT: Verdict = { severity: "limit", excess: 1 };
export const PAST_AIM: Verdict = { severity: "note", excess: 1 };
/** Totals are estimates to the second, which must not trip a rule. */
const ROUNDING_S = 1;

/** Undefined when the time is within the aim. */
export function pastLine(
  timeS: number,
  { aimS = Infinity, limitS }: { aimS?: number; limitS: number },
): (Verdict & { lineS: number }) | undefined {
  if (timeS > limitS + ROUNDING_S) return { severity: "limit", lineS: limitS, excess: timeS - limitS };
  return timeS > aimS + ROUNDING_S ? { severity: "note", lineS: aimS, excess: timeS - aimS } : undefined;
}

export function shortened({ id }: Workout, mostS: number): Omit<FindingWords, "message"> {
  const durationS = floorTo(mostS, MINUTE_S);
  if (durationS <= 0) return dropped({ id });
  return { repair: message("repair.shortenTo", { most: { durationS } }), remedies: [{ op: "shorten", id, durationS }] };
}

export function dropped({ id }: Pick<Workout, "id">): Omit<FindingWords, "message"> {
  return { repair: message("repair.dropForGood"), remedies: [{ op: "skip", id }] };
}

export function eased({ id }: Workout): Omit<FindingWords, "message"> {
  return { repair: message("repair.ease"), remedies: [{ op: "ease", id }] };
}

export function leastImportant(workouts: readonly Workout[]): Workout | undefined {
  return maxBy(workouts, (workout) => -importanceOf(workout) * 1e6 - workout.durationS);
}

/** No workout loses more than this in one repair, so that a cut is spread and the week keeps its shape. */
const MOST_CUT_SHARE = 0.3;

/** Takes `excessS` out of these workouts, the least important first. */
export function trimmed(
  workouts: readonly Workout[],
  excessS: number,
  { sizes }: TimeContext,
): Omit<FindingWords, "message"> {
  const remedies: Remedy[] = [];
  let leftS = excessS;
  for (const workout of workouts.toSorted((a, b) => importanceOf(a) - importanceOf(b) || b.durationS - a.durationS)) {
    const { id, sport, durationS } = workout;
    const spareS = Math.min(MOST_CUT_SHARE * durationS, durationS - (sizes.get(sport)?.leastS ?? 0));
    const cutS = Math.min(Math.max(leftS, MINUTE_S), spareS);
    if (leftS <= 0 || cutS < MINUTE_S) continue;
    remedies.push({ op: "shorten", id, durationS: durationS - cutS });
    leftS -= cutS;
  }
  const least = leastImportant(workouts);
  return {
    repair: message("time.takeOut", { time: { durationS: Math.max(MINUTE_S, roundTo(excessS, MINUTE_S)) } }),
    remedies: remedies.length > 0 || !least ? remedies : dropped(least).remedies,
  };
}
