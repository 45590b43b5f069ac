import type { Race } from "../../../src/domain/athlete/goal.ts";
import { targetRaceOn } from "../../../src/domain/athlete/goal.ts";
import type { Day } from "../../../src/domain/measures/calendar.ts";
import { effortM } from "../../../src/domain/measures/grade.ts";
import { highest, maxBy } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Finding } from "../../../src/domain/plan/finding.ts";
import { message } from "../../../src/text/message.ts";
import { longRunLimitM, longRunShares, spikeAllowanceM } from "../allowances.ts";
import { isMarathonLength } from "../fitness/pacing.ts";
import { effortRaceOn, isUltra } from "../trail/races.ts";
import { type CheckContext, isBeginnerOn } from "./context.ts";
import { aboutRun, crossingOf, shortenTo } from "./findings.ts";

export function checkSpikes({ toDo, log, rules }: CheckContext): Finding[] {
  return toDo.flatMap((run) => {
    const allowance = spikeAllowanceM(log, run.date, rules);
    const crossing = allowance && crossingOf(run.distanceM, allowance);
    if (!crossing) return [];
    const rise = { share: run.distanceM / allowance.from - 1 };
    return aboutRun("single-run-spike", run, crossing, {
      message: message("finding.spike", {
        distance: { distanceM: run.distanceM },
        rise,
        longest: { distanceM: allowance.from },
        severity: crossing.severity,
        line: { distanceM: crossing.line },
      }),
      repair: message("repair.shortenTo", { most: { distanceM: crossing.line } }),
      remedies: shortenTo(run, { distanceM: crossing.line }),
    });
  });
}

/** Rule ultra-long-run takes the place of the cap and the share. */
function isForUltra(day: Day, races: readonly Race[]): boolean {
  const race = effortRaceOn(day, races);
  return race !== undefined && isUltra(race);
}

/** A round distance may take a minute or two more than a round time. */
const ESTIMATE_ROOM = 1.02;

export function checkLongRunCap({ toDo, races, seasonRaces, weeks, rules, settings }: CheckContext): Finding[] {
  const rule = rules["long-run-cap"];
  const peakWeekM = highest(weeks, ({ volumeM }) => volumeM);
  return toDo.flatMap((run) => {
    if (isForUltra(run.date, seasonRaces)) return [];
    const forMarathon = races.some((race) => race.date > run.date && isMarathonLength(effortM(race)));
    const byDistance = crossingOf(run.distanceM, { limit: longRunLimitM(forMarathon, peakWeekM, rules) });
    const atEasyS = Math.max(run.durationS, settings.byTime ? 0 : run.distanceM / settings.pacing.mPerS.E);
    const aimMin = forMarathon ? rule.marathon_aim_min : rule.aim_min;
    const byTime = crossingOf(atEasyS, { aim: aimMin * MINUTE_S * ESTIMATE_ROOM, limit: rule.limit_min * MINUTE_S });
    const inTimeM = byTime ? (run.distanceM * byTime.line) / atEasyS : Infinity;
    // Past both limits, the repair must meet the tighter one.
    const distanceBinds = byDistance && (byTime?.severity !== "limit" || byDistance.line <= inTimeM);
    const crossing = distanceBinds ? byDistance : byTime;
    if (!crossing) return [];
    const mostM = distanceBinds ? crossing.line : inTimeM;
    const line = distanceBinds
      ? message("finding.forThisGoal", { distance: { distanceM: mostM } })
      : { durationS: crossing.severity === "note" ? aimMin * MINUTE_S : crossing.line };
    return aboutRun(
      "long-run-cap",
      run,
      { ...crossing, excess: run.distanceM - mostM },
      {
        message: message("finding.longRunCap", {
          distance: { distanceM: run.distanceM },
          time: { durationS: atEasyS },
          severity: crossing.severity,
          line,
        }),
        repair: message("repair.shortenTo", { most: { distanceM: mostM } }),
        remedies: shortenTo(run, { distanceM: mostM }),
      },
    );
  });
}

/** A share that rounds to its aim is not past it. */
const ROUNDING_SHARE = 0.005;

export function checkLongRunShare(context: CheckContext): Finding[] {
  const { weeks, log, rules, plan } = context;
  return weeks.flatMap((week) => {
    const longest = maxBy(week.toDo, ({ distanceM }) => distanceM);
    // In a part week, days missed before the plan began are no reason to cut the run that is left.
    const isPartWeek = week.from < plan.startDate || week.hasTrip;
    const weekM = isPartWeek
      ? Math.max(week.volumeM, log.recent.weeklyM, week.hasTrip ? log.highestWeekM(week.from, 4) : 0)
      : week.volumeM;
    const runCount = week.runs.length + (log.unrecordedM(week) > 0 ? 1 : 0);
    if (!longest || week.hasRace || runCount < 2 || week.to > plan.endDate || isBeginnerOn(week.from, context))
      return [];
    if (isForUltra(week.from, context.seasonRaces)) return [];
    const { aim, limit } = longRunShares(runCount, weekM, rules);
    // Beside swimming and riding there are few runs, and the long one is a large share of them.
    const isShared = (targetRaceOn(week.from, plan.races)?.legs?.length ?? 1) > 1;
    const crossing = crossingOf(longest.distanceM / weekM, { aim: isShared ? limit : aim, limit });
    if (!crossing || (crossing.severity === "note" && crossing.excess < ROUNDING_SHARE)) return [];
    const mostM = ((weekM - longest.distanceM) * crossing.line) / (1 - crossing.line);
    return aboutRun("long-run-share", longest, crossing, {
      message: message("finding.longRunShare", {
        distance: { distanceM: longest.distanceM },
        share: { share: longest.distanceM / weekM },
        severity: crossing.severity,
        line: { share: crossing.line },
      }),
      repair: message("repair.shortenOrSpread", { most: { distanceM: mostM } }),
      remedies: shortenTo(longest, { distanceM: mostM }),
    });
  });
}
