import type { Comparison } from "../../../coach/history/compare-blocks.ts";
import type { Block } from "../../../domain/history/block.ts";
import { addDays, isWithin } from "../../../domain/measures/calendar.ts";
import { KM_M } from "../../../domain/measures/units.ts";
import type { Situation } from "../../../domain/situation.ts";
import { formatCount, formatDay, formatDuration, formatPercent } from "../../../text/format.ts";
import { formatOfAll } from "../../../text/swim-text.ts";
import { leftOutText, markText, oneSportText, sentences } from "./words.ts";

function changeText(before: number, now: number): string {
  if (before === 0) return "";
  const share = formatPercent(Math.abs(now / before - 1));
  return share === "0%" ? " (the same)" : ` (${share} ${now > before ? "more" : "less"})`;
}

export function comparisonView({ sport, weeks, best, before, now, found }: Comparison, situation: Situation): object {
  const format = formatOfAll(found.believed, situation.format);
  /** Where 0 means that nothing was measured, it is said as such. */
  function line(
    sizeOf: (block: Block) => number | undefined,
    write: (size: number) => string,
    hasShare = true,
  ): string {
    const [was, is] = [sizeOf(before), sizeOf(now)];
    if (was === undefined && is === undefined) return "";
    const text = (size: number | undefined): string => (size === undefined ? "unknown" : write(size));
    const change = hasShare && was !== undefined && is !== undefined ? changeText(was, is) : "";
    return `${text(was)} then, ${text(is)} now${change}`;
  }
  const measured = (block: Block, size: number): number | undefined =>
    size > 0 || block.count === 0 ? size : undefined;
  const weekly = line((block) => measured(block, block.distanceM / weeks), format.distance);
  const weeklyTime = line((block) => (block.untimed > 0 ? undefined : block.durationS / weeks), formatDuration);
  const speed = (mPerS: number): string => (sport === "cycling" ? format.speed(mPerS) : format.pace(KM_M / mPerS));
  const anchor = best ? `the best, ${markText(best, format, true)},` : formatDay(addDays(before.days.to, 1));
  const first = found.all[0]?.date;
  const unmeasured = before.unmeasured + now.unmeasured;
  return {
    summary: sentences(
      `The ${formatCount(weeks, "week")} of ${sport} before ${anchor} against the last ${weeks}. A week: ${weekly || weeklyTime}.`,
      before.days.to >= now.days.from && "The two overlap.",
      first === undefined && "Nothing on record matches.",
      first !== undefined &&
        first > before.days.from &&
        `The record begins on ${first}, so anything earlier is missing.`,
      weekly && unmeasured > 0 && `${formatCount(unmeasured, "activity has", "activities have")} no distance.`,
      leftOutText(found.all.filter(({ date }) => isWithin(date, before.days) || isWithin(date, now.days))),
      oneSportText(found),
    ),
    count: found.all.filter(({ date }) => isWithin(date, before.days) || isWithin(date, now.days)).length,
    comparison: {
      dates: `${before.days.from} to ${before.days.to} then, ${now.days.from} to ${now.days.to} now`,
      distance: line((block) => measured(block, block.distanceM), format.distance),
      distance_a_week: weekly,
      time_a_week: weeklyTime,
      sessions_a_week: line(
        ({ sessions }) => sessions / weeks,
        (count) => format.number(count, 1),
      ),
      biggest_week: line((block) => measured(block, block.biggestWeekM), format.distance),
      longest: line(({ longestM }) => longestM || undefined, format.distance),
      climb: line(({ ascentM }) => ascentM || undefined, format.height),
      avg_pace: line(({ mPerS }) => mPerS, speed, false),
      avg_hr: line(({ avgHr }) => avgHr, format.number, false),
      empty_weeks: before.emptyWeeks + now.emptyWeeks > 0 ? line(({ emptyWeeks }) => emptyWeeks, String, false) : "",
    },
  };
}
