import { message } from "../../../text/message.ts";
import type { Day } from "../../measures/calendar.ts";
import { addDays, daysBetween } from "../../measures/calendar.ts";
import { range, sum } from "../../measures/numbers.ts";
import { datedIn } from "../../review/record.ts";
import type { Finding } from "../finding.ts";
import { aboutWeek } from "../finding.ts";
import type { Allowance } from "./allowances.ts";
import { blockAllowance, cutbackLineS, growthAllowance, startAllowance } from "./allowances.ts";
import type { TimeContext, TimedWeek } from "./context.ts";
import { PAST_AIM, PAST_LIMIT, pastLine, trimmed } from "./findings.ts";

// How much a week holds, against the athlete's time and the weeks before it.

function judged(rule: string, week: TimedWeek, allowance: Allowance, context: TimeContext): Finding[] {
  const weekS = context.log.weekS(week.from);
  const verdict = week.toDo.length > 0 && pastLine(weekS, allowance);
  if (!verdict) return [];
  const said = message("time.growth", {
    week: { durationS: weekS },
    from: { durationS: allowance.fromS },
    against: rule.replace("time-", ""),
    severity: verdict.severity,
    line: { durationS: verdict.lineS },
  });
  return [aboutWeek(rule, week.from, verdict, { message: said, ...trimmed(week.toDo, verdict.excess, context) })];
}

/** A plan that starts mid-week has two first weeks: the part week, and the first whole one. */
export function checkGrowth(context: TimeContext): Finding[] {
  const { weeks, log, plan, rules } = context;
  return weeks.flatMap((week) => {
    const isFirst = Math.abs(daysBetween(plan.startDate, week.from)) < 7;
    return [
      ...(isFirst ? judged("time-start", week, startAllowance(log, plan.startDate, rules), context) : []),
      ...judged("time-growth", week, growthAllowance(log, week.from, rules), context),
      ...judged("time-block", week, blockAllowance(log, week.from, rules), context),
    ];
  });
}

/** Lifting and sports with no plug-in take the athlete's time too. What was done already cannot be given back. */
export function checkWeeklyTime(context: TimeContext): Finding[] {
  const { weeks, coming, situation } = context;
  const limitS = situation.athlete.weeklyTimeS;
  if (limitS === undefined) return [];
  return weeks.flatMap((week) => {
    const all = [...datedIn(coming, week), ...datedIn(situation.activities, week)];
    const totalS = sum(all, (one) => (("kind" in one ? one.kind === "race" : one.race) ? 0 : one.durationS));
    const verdict = week.toDo.length > 0 && pastLine(totalS, { limitS });
    if (!verdict) return [];
    return aboutWeek("weekly-time", week.from, verdict, {
      message: message("time.overWeek", { week: { durationS: totalS }, line: { durationS: limitS } }),
      ...trimmed(week.toDo, verdict.excess, context),
    });
  });
}

export function checkCutbacks(context: TimeContext): Finding[] {
  const { weeks, log, plan, rules } = context;
  const { limit_weeks } = rules["time-cutback"];
  const isRelief = (start: Day): boolean =>
    addDays(start, 6) < plan.startDate || log.weekS(start) <= cutbackLineS(log, start, rules);
  let countedTo = "";
  return weeks.flatMap(({ from, toDo }) => {
    const starts = range(limit_weeks + 1).map((back) => addDays(from, -7 * back));
    if (toDo.length === 0 || starts.some((start) => start <= countedTo || isRelief(start))) return [];
    countedTo = from;
    return aboutWeek("time-cutback", from, plan.isWritten ? PAST_AIM : PAST_LIMIT, {
      message: message("time.noCutback", { week: { durationS: log.weekS(from) }, weeks: limit_weeks }),
      ...trimmed(toDo, log.weekS(from) - cutbackLineS(log, from, rules), context),
    });
  });
}
