import type { Finding } from "../../../src/domain/finding.ts";
import { formatDuration, formatPercent } from "../../../src/domain/format.ts";
import { highest, maxBy } from "../../../src/domain/numbers.ts";
import { MINUTE_S } from "../../../src/domain/units.ts";
import { isMarathonLength, longRunLimitM, longRunShares, spikeAllowanceM } from "../allowances.ts";
import { isBeginnerOn, type Review } from "./review.ts";
import { aboutRun, grade, lineIs, shortenTo } from "./verdicts.ts";

export function checkSpikes({ toDo, log, rules, format }: Review): Finding[] {
  return toDo.flatMap((run) => {
    const allowance = spikeAllowanceM(log, run.date, rules);
    const verdict = allowance && grade(run.distanceM, allowance);
    if (!verdict) return [];
    const rise = formatPercent(run.distanceM / allowance.from - 1);
    return aboutRun("single-run-spike", run, verdict, {
      message: `${format.distance(run.distanceM)} is ${rise} beyond the longest run of the month before (${format.distance(allowance.from)}); ${lineIs(verdict)} ${format.distance(verdict.line)}.`,
      repair: `Shorten it to ${format.distance(verdict.line)}.`,
      remedies: shortenTo(run, { distanceM: verdict.line }),
    });
  });
}

/** A round distance may take a minute or two more than a round time. */
const ESTIMATE_ROOM = 1.02;

export function checkLongRunCap({ toDo, races, weeks, rules, format, kit }: Review): Finding[] {
  const rule = rules["long-run-cap"];
  const peakWeekM = highest(weeks, ({ volumeM }) => volumeM);
  return toDo.flatMap((run) => {
    const forMarathon = races.some(({ date, distanceM }) => date > run.date && isMarathonLength(distanceM));
    const byDistance = grade(run.distanceM, { limit: longRunLimitM(forMarathon, peakWeekM, rules) });
    const atEasyS = Math.max(run.durationS, kit.byTime ? 0 : run.distanceM / kit.pacing.mPerS.E);
    const aimMin = forMarathon ? rule.marathon_aim_min : rule.aim_min;
    const byTime = grade(atEasyS, { aim: aimMin * MINUTE_S * ESTIMATE_ROOM, limit: rule.limit_min * MINUTE_S });
    const inTimeM = byTime ? (run.distanceM * byTime.line) / atEasyS : Infinity;
    // Past both limits, the repair must meet the tighter one.
    const distanceBinds = byDistance && (byTime?.severity !== "limit" || byDistance.line <= inTimeM);
    const verdict = distanceBinds ? byDistance : byTime;
    if (!verdict) return [];
    const mostM = distanceBinds ? verdict.line : inTimeM;
    const line = distanceBinds
      ? `${format.distance(mostM)} for this goal`
      : formatDuration(verdict.severity === "note" ? aimMin * MINUTE_S : verdict.line);
    return aboutRun(
      "long-run-cap",
      run,
      { ...verdict, excess: run.distanceM - mostM },
      {
        message: `${format.distance(run.distanceM)} takes about ${formatDuration(atEasyS)} at easy pace; ${lineIs(verdict)} ${line}.`,
        repair: `Shorten it to ${format.distance(mostM)}.`,
        remedies: shortenTo(run, { distanceM: mostM }),
      },
    );
  });
}

export function checkLongRunShare(review: Review): Finding[] {
  const { weeks, log, rules, format, plan } = review;
  return weeks.flatMap((week) => {
    const longest = maxBy(week.toDo, ({ distanceM }) => distanceM);
    // In a part week, days missed before the plan began are no reason to cut the run that is left.
    const weekM = week.from < plan.startDate ? Math.max(week.volumeM, log.recent.weeklyM) : week.volumeM;
    const runCount = week.runs.length + (log.unrecordedM(week) > 0 ? 1 : 0);
    if (!longest || week.hasRace || runCount < 2 || week.to > plan.endDate || isBeginnerOn(week.from, review))
      return [];
    const verdict = grade(longest.distanceM / weekM, longRunShares(runCount, weekM, rules));
    if (!verdict) return [];
    const mostM = ((weekM - longest.distanceM) * verdict.line) / (1 - verdict.line);
    return aboutRun("long-run-share", longest, verdict, {
      message: `${format.distance(longest.distanceM)} is ${formatPercent(longest.distanceM / weekM)} of its week; ${lineIs(verdict)} ${formatPercent(verdict.line)}.`,
      repair: `Shorten it to ${format.distance(mostM)}, or spread the distance over more days.`,
      remedies: shortenTo(longest, { distanceM: mostM }),
    });
  });
}
