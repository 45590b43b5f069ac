import { addDays, daysBetween, weekFrom } from "../../../src/domain/calendar.ts";
import type { Finding } from "../../../src/domain/finding.ts";
import { formatPercent } from "../../../src/domain/format.ts";
import { highest, range } from "../../../src/domain/numbers.ts";
import {
  type Allowance,
  blockAllowanceM,
  CUTBACK_LOOK_BACK_WEEKS,
  cutbackLineM,
  growthAllowanceM,
  startAllowanceM,
} from "../allowances.ts";
import { isBeginnerOn, type Review, type ReviewWeek } from "./review.ts";
import { aboutWeek, BROKEN, grade, lineIs, trimVolume } from "./verdicts.ts";

/** The beginners' ladder and a return have their own rules for volume. */
function ordinaryWeeks(review: Review): ReviewWeek[] {
  return review.weeks.filter((week) => week.toDo.length > 0 && !week.back && !isBeginnerOn(week.from, review));
}

function judge(rule: string, week: ReviewWeek, allowance: Allowance, against: string, { format }: Review): Finding[] {
  const verdict = grade(week.volumeM, allowance);
  if (!verdict) return [];
  return [
    aboutWeek(rule, week.from, verdict, {
      message: `${format.distance(week.volumeM)} against ${format.distance(allowance.from)} ${against}; ${lineIs(verdict)} ${format.distance(verdict.line)}.`,
      repair: `Take ${format.distance(Math.max(100, verdict.excess))} out of the week, from the easy runs first.`,
      remedies: trimVolume(week.toDo, verdict.excess),
    }),
  ];
}

/** A plan that starts mid-week has two first weeks: the part week, and the first whole one. */
export function checkStart(review: Review): Finding[] {
  const { recent } = review.log;
  const allowance = startAllowanceM(recent.usualWeeklyM, review.rules);
  return ordinaryWeeks(review)
    .filter(({ from }) => daysBetween(review.plan.startDate, from) < 7 && !recent.beginner)
    .flatMap((week) =>
      judge(
        "start-volume",
        week,
        week.from < review.plan.startDate ? { ...allowance, aim: allowance.limit } : allowance,
        "a week lately",
        review,
      ),
    );
}

export function checkWeeklyGrowth(review: Review): Finding[] {
  return ordinaryWeeks(review).flatMap((week) => {
    const allowance = growthAllowanceM(review.log.highestWeekM(week.from, 4), review.rules);
    return judge("weekly-growth", week, allowance, "at most in the 4 weeks before", review);
  });
}

export function checkBlockGrowth(review: Review): Finding[] {
  return ordinaryWeeks(review).flatMap((week) => {
    const allowance = blockAllowanceM(review.log, week.from, review.rules);
    return judge("block-growth", week, allowance, "at most up to 4 weeks earlier", review);
  });
}

export function checkCutbacks(review: Review): Finding[] {
  const { log, plan, rules, format, weeks } = review;
  const rule = rules.cutback;
  if (weeks.every(({ volumeM }) => volumeM <= log.recent.usualWeeklyM)) return [];

  const longestM = (start: string): number => log.longestM(weekFrom(start));
  const isRelief = (start: string): boolean => {
    const earlierLongM = highest(range(CUTBACK_LOOK_BACK_WEEKS), (back) => longestM(addDays(start, -7 * (back + 1))));
    const isExempt =
      start < plan.startDate || isBeginnerOn(start, review) || weeks.some((week) => week.from === start && week.back);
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
      message: `${format.distance(week.volumeM)}, after ${rule.limit_weeks} weeks in a row without a lighter one.`,
      repair: `Bring it down to ${format.distance(cutbackLineM(log, week.from, rules))}, ${formatPercent(rule.counts_at_share)} of the weeks before.`,
      remedies: trimVolume(week.toDo, excessM),
    });
  });
}

export function checkWeeklyCeiling({ weeks, situation, format }: Review): Finding[] {
  const limit = situation.athlete.maxWeeklyM;
  return weeks.flatMap((week) => {
    const verdict = week.toDo.length > 0 && grade(week.volumeM, { limit });
    if (!verdict) return [];
    return aboutWeek("calendar", week.from, verdict, {
      message: `${format.distance(week.volumeM)}, and the athlete wants at most ${format.distance(verdict.line)}.`,
      repair: "Shorten the easy runs.",
      remedies: trimVolume(week.toDo, verdict.excess),
    });
  });
}
