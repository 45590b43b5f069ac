import { addDays, daysBetween, weekFrom } from "../../../src/domain/measures/calendar.ts";
import { highest, range } from "../../../src/domain/measures/numbers.ts";
import type { Finding } from "../../../src/domain/plan/finding.ts";
import { aboutWeek } from "../../../src/domain/plan/finding.ts";
import { message } from "../../../src/text/message.ts";
import {
  type Allowance,
  blockAllowanceM,
  CUTBACK_LOOK_BACK_WEEKS,
  cutbackLineM,
  growthAllowanceM,
  startAllowanceM,
} from "../allowances.ts";
import { type CheckContext, type CheckedWeek, isBeginnerOn } from "./context.ts";
import { BROKEN, crossingOf, trimVolume } from "./findings.ts";

/** The beginners' ladder and a return have their own rules for volume. */
function ordinaryWeeks(context: CheckContext): CheckedWeek[] {
  return context.weeks.filter((week) => week.toDo.length > 0 && !week.back && !isBeginnerOn(week.from, context));
}

function judge(
  rule: string,
  week: CheckedWeek,
  allowance: Allowance,
  against: "lately" | "month" | "block",
): Finding[] {
  const crossing = crossingOf(week.volumeM, allowance);
  if (!crossing) return [];
  return [
    aboutWeek(rule, week.from, crossing, {
      message: message("finding.growth", {
        week: { distanceM: week.volumeM },
        from: { distanceM: allowance.from },
        against,
        severity: crossing.severity,
        line: { distanceM: crossing.line },
      }),
      repair: message("repair.takeOut", { distance: { distanceM: Math.max(100, crossing.excess) } }),
      remedies: trimVolume(week.toDo, crossing.excess),
    }),
  ];
}

/** A plan that starts mid-week has two first weeks: the part week, and the first whole one. */
export function checkStart(context: CheckContext): Finding[] {
  const { recent } = context.log;
  const allowance = startAllowanceM(recent.usualWeeklyM, context.rules);
  return ordinaryWeeks(context)
    .filter(({ from }) => Math.abs(daysBetween(context.plan.startDate, from)) < 7 && !recent.beginner)
    .flatMap((week) =>
      judge(
        "start-volume",
        week,
        week.from < context.plan.startDate ? { ...allowance, aim: allowance.limit } : allowance,
        "lately",
      ),
    );
}

export function checkWeeklyGrowth(context: CheckContext): Finding[] {
  return ordinaryWeeks(context).flatMap((week) => {
    const allowance = growthAllowanceM(context.log.highestWeekM(week.from, 4), context.rules);
    return judge("weekly-growth", week, allowance, "month");
  });
}

export function checkBlockGrowth(context: CheckContext): Finding[] {
  return ordinaryWeeks(context).flatMap((week) => {
    const allowance = blockAllowanceM(context.log, week.from, context.rules);
    // A beginner's first block has nothing before it to grow from.
    if (context.log.recent.beginner && allowance.from === 0) return [];
    return judge("block-growth", week, allowance, "block");
  });
}

export function checkCutbacks(context: CheckContext): Finding[] {
  const { log, plan, rules, weeks } = context;
  const rule = rules.cutback;
  if (weeks.every(({ volumeM }) => volumeM <= log.recent.usualWeeklyM)) return [];

  const longestM = (start: string): number => log.longestM(weekFrom(start));
  const isRelief = (start: string): boolean => {
    const earlierLongM = highest(range(CUTBACK_LOOK_BACK_WEEKS), (back) => longestM(addDays(start, -7 * (back + 1))));
    const isExempt =
      start < plan.startDate || isBeginnerOn(start, context) || weeks.some((week) => week.from === start && week.back);
    return (
      isExempt ||
      log.weekM(start) <= cutbackLineM(log, start, rules) ||
      longestM(start) <= rule.long_run_counts_at_share * earlierLongM
    );
  };

  const firstStart = weeks[0]?.from ?? plan.startDate;
  const pastRelief = range(rule.limit_weeks).findIndex((back) => isRelief(addDays(firstStart, -7 * (back + 1))));
  let streak = pastRelief < 0 ? rule.limit_weeks : pastRelief;
  return weeks.flatMap((week) => {
    streak = isRelief(week.from) ? 0 : streak + 1;
    if (streak <= rule.limit_weeks || week.toDo.length === 0) return [];
    streak = 0;
    const excessM = week.volumeM - cutbackLineM(log, week.from, rules);
    return aboutWeek("cutback", week.from, BROKEN, {
      message: message("finding.noCutback", { volume: { distanceM: week.volumeM }, weeks: rule.limit_weeks }),
      repair: message("repair.cutBack", {
        most: { distanceM: cutbackLineM(log, week.from, rules) },
        share: { share: rule.counts_at_share },
      }),
      remedies: trimVolume(week.toDo, excessM),
    });
  });
}

export function checkWeeklyCeiling({ weeks, situation }: CheckContext): Finding[] {
  const limit = situation.athlete.maxWeeklyM;
  return weeks.flatMap((week) => {
    const crossing = week.toDo.length > 0 && crossingOf(week.volumeM, { limit });
    if (!crossing) return [];
    return aboutWeek("calendar", week.from, crossing, {
      message: message("finding.weeklyCeiling", {
        volume: { distanceM: week.volumeM },
        line: { distanceM: crossing.line },
      }),
      repair: message("repair.shortenEasyRuns"),
      remedies: trimVolume(week.toDo, crossing.excess),
    });
  });
}
