import { bestAmong, type Found } from "../../../coach/history/search-history.ts";
import { type Totals, totalsOf } from "../../../domain/activity/totals.ts";
import { weekStartOf } from "../../../domain/athlete/athlete.ts";
import { type Grouping, liveStreak, type Period, periodsOf, streaksOf } from "../../../domain/history/periods.ts";
import type { Sort } from "../../../domain/history/ranking.ts";
import { addDays, type Day, startOfWeek } from "../../../domain/measures/calendar.ts";
import { maxBy } from "../../../domain/measures/numbers.ts";
import type { Situation } from "../../../domain/situation.ts";
import { formatCount, formatDay, formatDuration } from "../../../text/format.ts";
import { formatOfAll } from "../../../text/swim-text.ts";
import { markText, sentences } from "./words.ts";

interface Group extends Period, Totals {
  days: number;
}

export interface Grouped {
  /** The conclusion, for the summary. */
  lead: string;
  groups: Group[];
  rowOf(group: Group): object;
}

function streakText(unit: "day" | "week", starts: readonly Day[], current: Day, reachesToday: boolean): string {
  const stepDays = unit === "day" ? 1 : 7;
  const streaks = streaksOf(starts, stepDays);
  const [longest, live] = [maxBy(streaks, ({ length }) => length), liveStreak(streaks, current, stepDays)];
  if (!longest) return "";
  const span = `${formatDay(longest.from)} to ${formatDay(addDays(longest.to, stepDays - 1))}`;
  const now = live === longest ? ", and still going" : `; the current one is ${formatCount(live?.length ?? 0, unit)}`;
  return `Longest streak of ${unit}s: ${formatCount(longest.length, unit)}, ${span}${reachesToday ? now : ""}.`;
}

function streaksText({ believed }: Found, { athlete, today }: Situation, reachesToday: boolean): string {
  const weekOf = (day: Day): Day => startOfWeek(day, weekStartOf(athlete));
  const days = believed.map(({ date }) => date);
  return sentences(
    streakText("day", days, today, reachesToday),
    streakText("week", days.map(weekOf), weekOf(today), reachesToday),
  );
}

/** Distance and climb rank the periods. Pace leaves them newest first, and shows the fastest of each. */
export function grouped(
  found: Found,
  asked: { group: Grouping; sort?: Sort | undefined; distanceM?: number | undefined; to?: Day | undefined },
  situation: Situation,
): Grouped {
  const { group, sort, distanceM, to = situation.today } = asked;
  const format = formatOfAll(found.believed, situation.format);
  const periods = periodsOf(found.believed, group, weekStartOf(situation.athlete)).map((period) => ({
    ...period,
    ...totalsOf(period.activities),
    days: new Set(period.activities.map(({ date }) => date)).size,
  }));
  const isByTime = periods.every((period) => period.distanceM === 0);
  const sizeOf = (one: Group): number => (sort === "climb" ? one.ascentM : isByTime ? one.durationS : one.distanceM);
  const rank =
    sort === "distance" || sort === "climb" ? sizeOf : !sort && group === "streak" && ((one: Group) => one.days);

  function biggestText(): string {
    const top = maxBy(periods, sizeOf);
    if (!top || sizeOf(top) === 0) return sort === "climb" ? "None has a climb on record." : "";
    const size = isByTime ? formatDuration(top.durationS) : format.distance(top.distanceM);
    const when = group === "week" ? `${formatDay(top.name)} to ${formatDay(addDays(top.name, 6))}` : top.name;
    const what = sort === "climb" ? `${format.height(top.ascentM)} of climb over ${size}` : size;
    return `Biggest ${group}: ${when}, ${what} in ${formatCount(top.count, "activity", "activities")}.`;
  }
  function rowOf(one: Group): object {
    const best = sort === "pace" ? bestAmong(one.activities, found) : undefined;
    return {
      period: one.name,
      days: group === "streak" ? one.days : undefined,
      count: one.count,
      // The total of the runs that hold a time is not the period's, and would be taken for it.
      distance: one.distanceM > 0 && !found.marks ? format.distance(one.distanceM) : undefined,
      without_distance: (one.distanceM > 0 && one.unmeasured) || undefined,
      duration: isByTime || (found.sport === "cycling" && !found.marks) ? formatDuration(one.durationS) : undefined,
      climb: sort === "climb" && one.ascentM > 0 ? format.height(one.ascentM) : undefined,
      best: best && markText(best, format, distanceM === undefined),
    };
  }
  const streaks = group === "streak" && streaksText(found, situation, to >= situation.today);
  return {
    lead: streaks || (sort === "pace" ? "" : biggestText()),
    groups: rank ? periods.toSorted((a, b) => rank(b) - rank(a)) : periods.toReversed(),
    rowOf,
  };
}
