import type { ActivityFacts, SportName } from "./activity.ts";
import { formatDay, formatDuration } from "./format.ts";
import type { Situation } from "./situation.ts";
import type { Sport } from "./sport.ts";
import { HOUR_S } from "./units.ts";

export const AVERAGE_HR_BPM = { low: 30, high: 230 };

/** Longer than a mountain hundred-miler. */
const LONGEST_S = 72 * HOUR_S;

/** Beyond any record, for sports that have no plug-in to judge them. Open water allows for a current. */
const TOP_SPEED_M_PER_S: Partial<Record<SportName, number>> = { cycling: 28, swimming: 4, walking: 5, hiking: 5 };

/** Why these figures cannot be true, as a sentence, or undefined when they can. */
export function whyImplausible(
  facts: Pick<ActivityFacts, "sport" | "date" | "durationS" | "distanceM" | "avgHr">,
  sports: readonly Sport[],
  { today, format }: Pick<Situation, "today" | "format">,
): string | undefined {
  const { sport, date, durationS, distanceM, avgHr } = facts;
  if (date > today) return `Its date, ${formatDay(date)}, is in the future: today is ${formatDay(today)}.`;
  if (!(durationS > 0)) return "Its duration is zero.";
  if (durationS > LONGEST_S) return `Its duration, ${formatDuration(durationS)}, is over ${formatDuration(LONGEST_S)}.`;
  if (avgHr !== undefined && (avgHr < AVERAGE_HR_BPM.low || avgHr > AVERAGE_HR_BPM.high)) {
    return `Its average heart rate, ${avgHr}, is outside ${AVERAGE_HR_BPM.low} to ${AVERAGE_HR_BPM.high}.`;
  }
  if (!distanceM) return undefined;
  if (distanceM < 0) return "Its distance is negative.";
  if (distanceM / durationS > (TOP_SPEED_M_PER_S[sport] ?? Number.POSITIVE_INFINITY)) {
    return `An average of ${format.speed(distanceM / durationS)} is too fast for ${sport}.`;
  }
  return sports
    .find(({ name }) => name === sport)
    ?.whyImpossible?.({ distanceM, durationS })
    ?.replace(/\.?$/, ".");
}
