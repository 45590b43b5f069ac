import { addDays } from "../../../src/domain/measures/calendar.ts";
import { maxBy, sum } from "../../../src/domain/measures/numbers.ts";
import type { Finding } from "../../../src/domain/plan/finding.ts";
import { aboutWeek } from "../../../src/domain/plan/finding.ts";
import { message } from "../../../src/text/message.ts";
import { isPlanned, type PlannedRun, type Run } from "../history/run.ts";
import { isNorwegian } from "../method.ts";
import { qualityBanOn } from "../quality-ban.ts";
import type { CheckContext } from "./context.ts";
import { aboutRun, BROKEN, crossingOf, easeIt, WORTH_A_NOTE } from "./findings.ts";

function leastValuable(runs: readonly PlannedRun[]): PlannedRun | undefined {
  return maxBy(
    runs.filter(({ quality }) => quality),
    ({ hardS }) => -hardS,
  );
}

export function checkQualityCount({ weeks, rules, log, situation }: CheckContext): Finding[] {
  const rule = rules["quality-count"];
  return weeks.flatMap((week) => {
    const count = week.runs.filter(({ quality }) => quality).length;
    const hasFewRuns = week.runs.length <= rule.few_runs && log.unrecordedM(week) === 0 && !week.hasRace;
    const usualAim = hasFewRuns ? rule.few_runs_aim : rule.aim;
    const crossing = crossingOf(count, { aim: usualAim + (isNorwegian(situation) ? 1 : 0), limit: rule.limit });
    const spare = leastValuable(week.toDo);
    if (!crossing || !spare) return [];
    return aboutWeek("quality-count", week.from, crossing, {
      message: message("finding.tooManyHardRuns", {
        hard: count,
        runs: week.runs.length,
        severity: crossing.severity,
        line: crossing.line,
      }),
      repair: message("repair.easeDay", { day: { day: spare.date } }),
      remedies: easeIt(spare),
    });
  });
}

export function checkSpacing({ toDo, log, situation }: CheckContext): Finding[] {
  const isLong = (run: Run): boolean => isPlanned(run) && run.workout.kind === "long";
  return toDo
    .filter(({ quality }) => quality)
    .flatMap((run) => {
      const around = log.between({ from: addDays(run.date, -1), to: addDays(run.date, 1) });
      // Of two hard runs in a row the later one is reported, unless it is a race.
      const hard = around.find(
        (other, at) => other !== run && other.quality && (at < around.indexOf(run) || other.race),
      );
      const long = around.find((other) => other !== run && isLong(other) && !other.quality);
      // The sub-threshold method allows controlled work on the day before an easy long run, and so does a brick.
      const mayPrecedeLong = isNorwegian(situation) || run.workout.brick !== undefined;
      const neighbour = hard ?? (mayPrecedeLong && long && long.date > run.date ? undefined : long);
      if (!neighbour) return [];
      const when = neighbour.date === run.date ? "same" : neighbour.date < run.date ? "after" : "before";
      return aboutRun(
        hard?.date === run.date ? "double-threshold" : "quality-spacing",
        run,
        hard ? BROKEN : WORTH_A_NOTE,
        {
          message: message(hard ? "finding.besideHardRun" : "finding.besideLongRun", { when }),
          repair: message("repair.spaceOut"),
          remedies: easeIt(run),
        },
      );
    });
}

export function checkQualityBans(context: CheckContext): Finding[] {
  return context.toDo.flatMap((run) => {
    const ban = run.quality && qualityBanOn(run.date, context);
    if (!ban) return [];
    return aboutRun(ban.rule, run, BROKEN, {
      message: message("finding.hardRunBarred", { why: ban.why }),
      repair: message("repair.ease"),
      remedies: easeIt(run),
    });
  });
}

/** Counted step by step over each four weeks of training. Races are left out. */
export function checkEasyShare({ weeks, log, rules, settings, situation }: CheckContext): Finding[] {
  const { easy_aim_share, easy_limit_share } = rules["sub-threshold"];
  const rule = isNorwegian(situation)
    ? { aim_share: easy_aim_share, limit_share: easy_limit_share }
    : rules["easy-share"];
  return weeks.flatMap((week) => {
    const hardest = maxBy(
      week.toDo.filter(({ quality }) => quality),
      ({ hardS }) => hardS,
    );
    if (!hardest) return [];
    const window = { from: addDays(week.from, -21), to: week.to };
    const training = log.between(window).filter(({ race }) => !race);
    const totalS = sum(training, ({ durationS }) => durationS) + log.unrecordedM(window) / settings.pacing.mPerS.E;
    const hardShare = sum(training, ({ hardS }) => hardS) / totalS;
    const crossing = crossingOf(hardShare, { aim: 1 - rule.aim_share, limit: 1 - rule.limit_share });
    if (!crossing) return [];
    return aboutWeek("easy-share", week.from, crossing, {
      message: message("finding.easyShare", {
        share: { share: 1 - hardShare },
        severity: crossing.severity,
        line: { share: 1 - crossing.line },
      }),
      repair: message("repair.easeOrCut", { day: { day: hardest.date } }),
      remedies: easeIt(hardest),
    });
  });
}
