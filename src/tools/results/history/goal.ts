import type { Found } from "../../../coach/history/search-history.ts";
import { goalProgress, RECENT_WEEKS } from "../../../domain/history/distance-goal.ts";
import type { Day, DayRange } from "../../../domain/measures/calendar.ts";
import { floorTo } from "../../../domain/measures/numbers.ts";
import type { Situation } from "../../../domain/situation.ts";
import { printedApart } from "../../../text/apart.ts";
import { formatCount, formatDay, formatPercent } from "../../../text/format.ts";
import { sentences } from "./words.ts";

/** An end that is not given is that of the other's calendar year, or of this one. */
export function goalPeriod(from: Day | undefined, to: Day | undefined, today: Day): DayRange {
  const year = (from ?? to ?? today).slice(0, 4);
  return { from: from ?? `${year}-01-01`, to: to ?? `${year}-12-31` };
}

/** `ever` is the same search over all years. */
export function goalView(
  goalM: number,
  days: DayRange,
  ever: Found,
  { today, format }: Situation,
): { lead: string; goal: object; advice: string[] } {
  const { distance } = format;
  const progress = goalProgress(goalM, days, ever.believed, today);
  const { doneM, leftM, daysLeft, aheadM, reachedOn, neededWeeklyM, soFar, recent } = progress;
  const isOpen = daysLeft > 0;
  const share = formatPercent(floorTo(doneM / goalM, 0.01));
  const gap = distance(Math.abs(aheadM));
  const [left] = printedApart("distanceM", leftM, 0, format);
  const standing =
    gap === distance(0) ? "Level with an even spread" : `${gap} ${aheadM < 0 ? "behind" : "ahead of"} an even spread`;
  const weekly = neededWeeklyM ? `, which is ${distance(neededWeeklyM)} a week` : "";
  const outlook = isOpen
    ? `${standing}. ${left} to go in ${formatCount(daysLeft, "day")}${weekly}.`
    : `The period ended ${left} short.`;
  const first = ever.all[0]?.date;
  const riseShare = leftM > 0 && isOpen && recent.weeklyM > 0 ? (7 * leftM) / daysLeft / recent.weeklyM - 1 : 0;
  const isMore = leftM > 0 && isOpen && recent.projectedM < goalM;
  return {
    lead: sentences(
      `${distance(doneM)} of ${distance(goalM)} (${share}).`,
      reachedOn ? `Reached on ${formatDay(reachedOn)}.` : outlook,
      isOpen && soFar && `At the rate so far it ends at ${distance(soFar.projectedM)}.`,
      first !== undefined && first > days.from && `The record begins on ${first}, so anything earlier is missing.`,
    ),
    goal: {
      period: `${days.from} to ${days.to}`,
      target: distance(goalM),
      so_far: distance(doneM),
      left: distance(leftM),
      days_left: daysLeft,
      needed_a_week: neededWeeklyM && distance(neededWeeklyM),
      so_far_a_week: soFar && distance(soFar.weeklyM),
      projection: isOpen && soFar ? distance(soFar.projectedM) : undefined,
      lately: isOpen
        ? `${distance(recent.weeklyM)} a week over the last ${RECENT_WEEKS} weeks, which ends at ${distance(recent.projectedM)}`
        : undefined,
    },
    advice: isMore
      ? [
          `It takes ${riseShare >= 0.01 ? `${formatPercent(riseShare)} ` : ""}more than they have done lately. This is arithmetic and not advice: only propose_plan or propose_change says whether a rise is safe.`,
        ]
      : [],
  };
}
