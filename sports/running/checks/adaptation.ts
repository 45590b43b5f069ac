import { addDays, daysBetween, isWithin } from "../../../src/domain/calendar.ts";
import type { Finding } from "../../../src/domain/finding.ts";
import { formatCount, formatDuration } from "../../../src/domain/format.ts";
import { highest, sum } from "../../../src/domain/numbers.ts";
import { allowedRuns, isHalfOrLonger, spikeAllowanceM } from "../allowances.ts";
import { lastStepOfWeek, returnOrLastStepOn, returnRunM, returnWeekM } from "../history/returns.ts";
import type { PlannedRun } from "../history/run.ts";
import { DAYS_BEFORE_A_LONG_RUN, recoveryOn, restDaysAfter } from "../race-calendar.ts";
import { minutes } from "../workouts/kit.ts";
import { longerWalk } from "./longer-walk.ts";
import { isBeginnerOn, type Review } from "./review.ts";
import {
  aboutRun,
  aboutWeek,
  BROKEN,
  easeIt,
  grade,
  shortenTo,
  skipLeastImportant,
  trimVolume,
  WORTH_A_NOTE,
} from "./verdicts.ts";

// How much running this athlete is used to: frequency, beginners, and the return after a break.

export function checkFrequency(review: Review): Finding[] {
  const { weeks, log, rules, plan } = review;
  const { recent } = log;
  const earlier = review.returns.flatMap((back) => recent.habitBefore(addDays(back.from, -back.daysOff)) ?? []);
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
      const tooMany = grade(days.size + doubles, { limit: allowedRuns(habit, weeksIn, rules) });
      if (!tooMany && (days.size < 7 || runsDaily)) return [];
      return aboutWeek("run-frequency", week.from, tooMany ?? BROKEN, {
        message: tooMany
          ? `${days.size + doubles} runs, from a habit of ${Math.round(habit)}; the limit so far is ${tooMany.line}.`
          : "no day without running, and the athlete does not run daily.",
        repair: "Drop the least important run.",
        remedies: skipLeastImportant(week.toDo),
      });
    });
}

function beginnerFault(run: PlannedRun, review: Review): Finding | undefined {
  const { log, rules } = review;
  const rule = rules.beginner;
  const fault = (message: string, repair: string, remedies: Finding["remedies"], excess = 1): Finding =>
    aboutRun("beginner", run, { ...BROKEN, excess }, { message, repair, remedies });
  if (run.quality)
    return fault("hard running before half an hour is comfortable.", "Keep it at talking effort.", easeIt(run));
  if (log.on(addDays(run.date, -1)).length > 0) {
    return fault("a beginner's runs on consecutive days.", "Leave a rest day between them.", skipLeastImportant([run]));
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
  const verdict = grade(run.runningS, { limit: Math.max(ableS, statedS) + minutes(rule.growth_min) });
  if (!verdict) return undefined;
  return fault(
    `${formatDuration(run.runningS)} of running; the limit this week is ${formatDuration(verdict.line)}.`,
    "Keep the planned running, and walk for longer around it.",
    longerWalk(run, verdict.line, review) ?? shortenTo(run, { durationS: run.durationS - verdict.excess }),
    verdict.excess,
  );
}

export function checkBeginner(review: Review): Finding[] {
  const mostRuns = review.rules.beginner.most_runs;
  return review.weeks
    .filter(({ from }) => isBeginnerOn(from, review))
    .flatMap((week) => {
      const toDo = week.toDo.filter(({ date }) => isBeginnerOn(date, review));
      const tooMany = toDo.length > 0 && grade(week.runs.filter(({ race }) => !race).length, { limit: mostRuns });
      const words = {
        message: `${week.runs.length} runs; a beginner's limit is ${mostRuns}.`,
        repair: "Walk on the other days.",
        remedies: skipLeastImportant(toDo),
      };
      return [
        ...(tooMany ? [aboutWeek("beginner", week.from, tooMany, words)] : []),
        ...toDo.flatMap((run) => beginnerFault(run, review) ?? []),
      ];
    });
}

export function checkReturn({ weeks, toDo, log, rules, format, situation }: Review): Finding[] {
  const firstRuns = toDo.flatMap((run) => {
    const verdict =
      !spikeAllowanceM(log, run.date, rules) &&
      grade(run.durationS, { limit: minutes(rules["return-to-running"].first_run_min) });
    if (!verdict) return [];
    return aboutRun("return-to-running", run, verdict, {
      message: `${formatDuration(run.durationS)} as the first run for a month or more; the limit is ${formatDuration(verdict.line)}.`,
      repair: `Shorten it to ${formatDuration(verdict.line)}.`,
      remedies: shortenTo(run, { durationS: verdict.line }),
    });
  });
  const volumes = weeks.flatMap(({ from, back, runs, toDo: weekToDo }) => {
    if (!back) return [];
    const cuttable = weekToDo.filter(({ date }) => isWithin(date, back));
    const doneM = sum(runs, (run) => (isWithin(run.date, back) && !run.race ? run.distanceM : 0));
    const verdict = cuttable.length > 0 && grade(doneM, { limit: returnWeekM(from, back, situation) });
    if (!verdict) return [];
    return aboutWeek("return-to-running", from, verdict, {
      message: `${format.distance(doneM)} while returning from ${back.daysOff} days off; the limit is ${format.distance(verdict.line)}, of an earlier ${format.distance(back.earlierWeeklyM)}.`,
      repair: "Shorten the runs, and keep them all easy.",
      remedies: trimVolume(cuttable, verdict.excess),
    });
  });
  return [...firstRuns, ...volumes];
}

export function checkReturnRuns({ toDo, returns, format, kit, situation }: Review): Finding[] {
  return toDo.flatMap((run) => {
    const back = returnOrLastStepOn(run.date, returns);
    const verdict = back && grade(run.distanceM, { limit: returnRunM(run.date, back, kit.pacing.mPerS.E, situation) });
    if (!verdict) return [];
    return aboutRun("return-to-running", run, verdict, {
      message: `${format.distance(run.distanceM)} while returning from ${back.daysOff} days off; the limit is ${format.distance(verdict.line)}.`,
      repair: `Shorten it to ${format.distance(verdict.line)}. Missed running is not made up.`,
      remedies: shortenTo(run, { distanceM: verdict.line }),
    });
  });
}

export function checkWeekAfterReturn({ weeks, returns, format, situation }: Review): Finding[] {
  return weeks.flatMap(({ from, volumeM, toDo }) => {
    const step = toDo.length > 0 ? lastStepOfWeek(from, returns, situation) : undefined;
    const verdict = step && grade(volumeM, { limit: step.mostM });
    if (!verdict) return [];
    return aboutWeek("return-to-running", from, verdict, {
      message: `${format.distance(volumeM)} in the last week of returning from ${step.back.daysOff} days off; the limit is ${format.distance(verdict.line)}.`,
      repair: "Shorten the easy runs.",
      remedies: trimVolume(toDo, verdict.excess),
    });
  });
}

export function checkRaceRecovery({ toDo, log, rules, format }: Review): Finding[] {
  return toDo.flatMap((run) => {
    const recovery = recoveryOn(run.date, log, rules);
    if (!recovery || !isHalfOrLonger(recovery.race.distanceM)) return [];
    const { race, daysAfter } = recovery;
    const isRestDay = daysAfter <= restDaysAfter(race.distanceM, rules);
    const isEarlyLong = run.workout.kind === "long" && daysAfter < DAYS_BEFORE_A_LONG_RUN;
    if (!isRestDay && !isEarlyLong) return [];
    return aboutRun("race-recovery", run, isEarlyLong ? BROKEN : WORTH_A_NOTE, {
      message: `${format.distance(run.distanceM)}, ${formatCount(daysAfter, "day")} after a ${format.raceDistance(race.distanceM)}.`,
      repair: isRestDay ? "Rest, or walk." : "Make it a short easy run, and the long run next week.",
      remedies: skipLeastImportant([run]),
    });
  });
}
