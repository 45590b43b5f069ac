import { addDays } from "../../../src/domain/calendar.ts";
import type { Finding } from "../../../src/domain/finding.ts";
import { formatDay, formatPercent } from "../../../src/domain/format.ts";
import { maxBy, sum } from "../../../src/domain/numbers.ts";
import { isPlanned, type PlannedRun, type Run } from "../history/run.ts";
import { isNorwegian } from "../method.ts";
import { qualityBanOn } from "../quality-ban.ts";
import type { Review } from "./review.ts";
import { aboutRun, aboutWeek, BROKEN, easeIt, grade, lineIs, WORTH_A_NOTE } from "./verdicts.ts";

function leastValuable(runs: readonly PlannedRun[]): PlannedRun | undefined {
  return maxBy(
    runs.filter(({ quality }) => quality),
    ({ hardS }) => -hardS,
  );
}

export function checkQualityCount({ weeks, rules, log, situation }: Review): Finding[] {
  const rule = rules["quality-count"];
  return weeks.flatMap((week) => {
    const count = week.runs.filter(({ quality }) => quality).length;
    const hasFewRuns = week.runs.length <= rule.few_runs && log.unrecordedM(week) === 0 && !week.hasRace;
    const usualAim = hasFewRuns ? rule.few_runs_aim : rule.aim;
    const verdict = grade(count, { aim: usualAim + (isNorwegian(situation) ? 1 : 0), limit: rule.limit });
    const spare = leastValuable(week.toDo);
    if (!verdict || !spare) return [];
    return aboutWeek("quality-count", week.from, verdict, {
      message: `${count} hard runs among ${week.runs.length}; ${lineIs(verdict)} ${verdict.line}.`,
      repair: `Make ${formatDay(spare.date)} easy.`,
      remedies: easeIt(spare),
    });
  });
}

export function checkSpacing({ toDo, log, situation }: Review): Finding[] {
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
      // Controlled work the day before an easy long run is the sub-threshold week's own rhythm.
      const neighbour = hard ?? (isNorwegian(situation) && long && long.date > run.date ? undefined : long);
      if (!neighbour) return [];
      const when =
        neighbour.date === run.date
          ? "on the same day as"
          : neighbour.date < run.date
            ? "the day after"
            : "the day before";
      return aboutRun(
        hard?.date === run.date ? "double-threshold" : "quality-spacing",
        run,
        hard ? BROKEN : WORTH_A_NOTE,
        {
          message: `a hard run ${when} ${hard ? "another" : "the long run"}.`,
          repair: "Put an easy or rest day between them, or make this one easy.",
          remedies: easeIt(run),
        },
      );
    });
}

export function checkQualityBans(review: Review): Finding[] {
  return review.toDo.flatMap((run) => {
    const ban = run.quality && qualityBanOn(run.date, review);
    if (!ban) return [];
    return aboutRun(ban.rule, run, BROKEN, {
      message: `a hard run, but ${ban.why}.`,
      repair: "Make it easy.",
      remedies: easeIt(run),
    });
  });
}

/** Counted step by step over each four weeks of training. Races are left out. */
export function checkEasyShare({ weeks, log, rules, kit, situation }: Review): Finding[] {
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
    const totalS = sum(training, ({ durationS }) => durationS) + log.unrecordedM(window) / kit.pacing.mPerS.E;
    const hardShare = sum(training, ({ hardS }) => hardS) / totalS;
    const verdict = grade(hardShare, { aim: 1 - rule.aim_share, limit: 1 - rule.limit_share });
    if (!verdict) return [];
    return aboutWeek("easy-share", week.from, verdict, {
      message: `${formatPercent(1 - hardShare)} of the running time in the 4 weeks up to here is easy; ${lineIs(verdict)} at least ${formatPercent(1 - verdict.line)}.`,
      repair: `Make ${formatDay(hardest.date)} easy, or cut its work.`,
      remedies: easeIt(hardest),
    });
  });
}
