import { addDays, daysBetween, isWithin } from "../../../src/domain/measures/calendar.ts";
import { highest, sum } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Finding } from "../../../src/domain/plan/finding.ts";
import { aboutWeek } from "../../../src/domain/plan/finding.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { allowedRuns, isHalfOrLonger, spikeAllowanceM } from "../allowances.ts";
import { lastStepOfWeek, returnOrLastStepOn, returnRunM, returnWeekM } from "../history/returns.ts";
import { type PlannedRun, runningM } from "../history/run.ts";
import { recoveryOn, restDaysAfter } from "../race-calendar.ts";
import { minutes } from "../workouts/settings.ts";
import { type CheckContext, isBeginnerOn } from "./context.ts";
import {
  aboutRun,
  BROKEN,
  crossingOf,
  easeIt,
  shortenTo,
  skipLeastImportant,
  trimVolume,
  WORTH_A_NOTE,
} from "./findings.ts";
import { longerWalk } from "./longer-walk.ts";

// How much running this athlete is used to: frequency, beginners, and the return after a break.

export function checkFrequency(context: CheckContext): Finding[] {
  const { weeks, log, rules, plan } = context;
  const { recent } = log;
  const earlier = context.returns.flatMap((back) => recent.habitBefore(addDays(back.from, -back.daysOff)) ?? []);
  const habits = [recent, ...earlier, ...[recent.habitBefore(plan.startDate) ?? []].flat()];
  const habit = Math.max(
    highest(habits, ({ runsPerWeek }) => runsPerWeek),
    recent.beginner ? rules.beginner.most_runs - 1 : 0,
  );
  const runsDaily = highest(habits, ({ daysPerWeek }) => daysPerWeek) >= rules["run-frequency"].daily_from_days;

  return weeks
    .filter(({ toDo }) => toDo.length > 0)
    .flatMap((week) => {
      const days = new Set(week.runs.map(({ date }) => date));
      const doubles = week.toDo.length - new Set(week.toDo.map(({ date }) => date)).size;
      const weeksIn = Math.max(0, Math.floor(daysBetween(plan.startDate, week.to) / 7));
      const tooMany = crossingOf(days.size + doubles, { limit: allowedRuns(habit, weeksIn, rules) });
      if (!tooMany && (days.size < 7 || runsDaily)) return [];
      return aboutWeek("run-frequency", week.from, tooMany ?? BROKEN, {
        message: tooMany
          ? message("finding.tooManyRuns", { runs: days.size + doubles, habit: Math.round(habit), line: tooMany.line })
          : message("finding.noRestDay"),
        repair: message("repair.dropLeast"),
        remedies: skipLeastImportant(week.toDo),
      });
    });
}

function beginnerFault(run: PlannedRun, context: CheckContext): Finding | undefined {
  const { log, rules } = context;
  const rule = rules.beginner;
  const fault = (what: Message, repair: Message, remedies: Finding["remedies"], excess = 1): Finding =>
    aboutRun("beginner", run, { ...BROKEN, excess }, { message: what, repair, remedies });
  if (run.quality) return fault(message("finding.beginnerHard"), message("repair.talkingEffort"), easeIt(run));
  if (log.on(addDays(run.date, -1)).length > 0) {
    return fault(message("finding.beginnerConsecutive"), message("repair.restBetween"), skipLeastImportant([run]));
  }
  const before = log.between({
    from: addDays(run.date, -rules["single-run-spike"].window_days),
    to: addDays(run.date, -5),
  });
  const anyBefore = log.between({ from: addDays(run.date, -4), to: addDays(run.date, -1) });
  const ableS = Math.max(
    highest(before.length > 0 ? before : anyBefore, ({ runningS }) => runningS),
    minutes(rule.growth_min),
  );
  const statedS = log.recent.statedUnbrokenS ?? 0;
  const crossing = crossingOf(run.runningS, { limit: Math.max(ableS, statedS) + minutes(rule.growth_min) });
  if (!crossing) return undefined;
  return fault(
    message("finding.beginnerGrowth", { time: { durationS: run.runningS }, line: { durationS: crossing.line } }),
    message("repair.walkLonger"),
    longerWalk(run, crossing.line, context) ?? shortenTo(run, { durationS: run.durationS - crossing.excess }),
    crossing.excess,
  );
}

export function checkBeginner(context: CheckContext): Finding[] {
  const mostRuns = context.rules.beginner.most_runs;
  return context.weeks
    .filter(({ from }) => isBeginnerOn(from, context))
    .flatMap((week) => {
      const toDo = week.toDo.filter(({ date }) => isBeginnerOn(date, context));
      const tooMany = toDo.length > 0 && crossingOf(week.runs.filter(({ race }) => !race).length, { limit: mostRuns });
      const words = {
        message: message("finding.beginnerRuns", { runs: week.runs.length, line: mostRuns }),
        repair: message("repair.walkOtherDays"),
        remedies: skipLeastImportant(toDo),
      };
      return [
        ...(tooMany ? [aboutWeek("beginner", week.from, tooMany, words)] : []),
        ...toDo.flatMap((run) => beginnerFault(run, context) ?? []),
      ];
    });
}

export function checkReturn({ weeks, toDo, log, rules, settings, situation }: CheckContext): Finding[] {
  const firstRuns = toDo.flatMap((run) => {
    const crossing =
      !spikeAllowanceM(log, run.date, rules) &&
      crossingOf(run.durationS, { limit: minutes(rules["return-to-running"].first_run_min) });
    if (!crossing) return [];
    return aboutRun("return-to-running", run, crossing, {
      message: message("finding.firstRunBack", {
        time: { durationS: run.durationS },
        line: { durationS: crossing.line },
      }),
      repair: message("repair.shortenTo", { most: { durationS: crossing.line } }),
      remedies: shortenTo(run, { durationS: crossing.line }),
    });
  });
  const volumes = weeks.flatMap(({ from, back, runs, toDo: weekToDo }) => {
    if (!back) return [];
    const cuttable = weekToDo.filter(({ date }) => isWithin(date, back));
    const doneM = sum(runs, (run) => (isWithin(run.date, back) && !run.race ? runningM(run, settings.pacing) : 0));
    const crossing = cuttable.length > 0 && crossingOf(doneM, { limit: returnWeekM(from, back, situation) });
    if (!crossing) return [];
    return aboutWeek("return-to-running", from, crossing, {
      message: message("finding.returnWeek", {
        volume: { distanceM: doneM },
        days: back.daysOff,
        line: { distanceM: crossing.line },
        earlier: { distanceM: back.earlierWeeklyM },
      }),
      repair: message("repair.shortenAllEasy"),
      remedies: trimVolume(cuttable, crossing.excess),
    });
  });
  return [...firstRuns, ...volumes];
}

export function checkReturnRuns({ toDo, returns, settings, situation }: CheckContext): Finding[] {
  return toDo.flatMap((run) => {
    const back = returnOrLastStepOn(run.date, returns);
    const crossing =
      back &&
      crossingOf(runningM(run, settings.pacing), {
        limit: returnRunM(run.date, back, settings.pacing.mPerS.E, situation),
      });
    if (!crossing) return [];
    return aboutRun("return-to-running", run, crossing, {
      message: message("finding.returnRun", {
        distance: { distanceM: run.distanceM },
        days: back.daysOff,
        line: { distanceM: crossing.line },
      }),
      repair: message("repair.shortenNoCatchUp", { most: { distanceM: crossing.line } }),
      remedies: shortenTo(run, { distanceM: crossing.line }),
    });
  });
}

export function checkWeekAfterReturn({ weeks, returns, situation }: CheckContext): Finding[] {
  return weeks.flatMap(({ from, volumeM, toDo }) => {
    const step = toDo.length > 0 ? lastStepOfWeek(from, returns, situation) : undefined;
    const crossing = step && crossingOf(volumeM, { limit: step.mostM });
    if (!crossing) return [];
    return aboutWeek("return-to-running", from, crossing, {
      message: message("finding.returnLastWeek", {
        volume: { distanceM: volumeM },
        days: step.back.daysOff,
        line: { distanceM: crossing.line },
      }),
      repair: message("repair.shortenEasyRuns"),
      remedies: trimVolume(toDo, crossing.excess),
    });
  });
}

export function checkRaceRecovery({ toDo, log, rules }: CheckContext): Finding[] {
  return toDo.flatMap((run) => {
    const recovery = recoveryOn(run.date, log, rules);
    if (!recovery || !isHalfOrLonger(recovery.race.distanceM)) return [];
    const { race, daysAfter } = recovery;
    const isRestDay = daysAfter <= restDaysAfter(race.distanceM, rules);
    const isEarlyLong = run.workout.kind === "long" && daysAfter < rules["race-recovery"].long_run_days;
    const { short_runs_share, short_run_min } = rules["race-recovery"];
    const mostS = daysAfter <= short_runs_share * recovery.days ? short_run_min * MINUTE_S : Infinity;
    const tooLong = !isEarlyLong && !run.race && crossingOf(run.durationS, { limit: mostS });
    if (tooLong) {
      return aboutRun("race-recovery", run, tooLong, {
        message: message("finding.afterRace", {
          amount: { durationS: run.durationS },
          days: daysAfter,
          race: { raceM: race.distanceM },
        }),
        repair: message("repair.keepTo", { most: { durationS: mostS } }),
        remedies: shortenTo(run, { durationS: mostS }),
      });
    }
    if (!isRestDay && !isEarlyLong) return [];
    return aboutRun("race-recovery", run, isEarlyLong ? BROKEN : WORTH_A_NOTE, {
      message: message("finding.afterRace", {
        amount: { distanceM: run.distanceM },
        days: daysAfter,
        race: { raceM: race.distanceM },
      }),
      repair: isRestDay ? message("repair.restOrWalk") : message("repair.longRunNextWeek"),
      remedies: skipLeastImportant([run]),
    });
  });
}
