import type { SportName } from "../../../src/domain/activity/activity.ts";
import { weekStartOf } from "../../../src/domain/athlete/athlete.ts";
import { restrictionsOn } from "../../../src/domain/athlete/health/restriction.ts";
import { restrictionsOf } from "../../../src/domain/athlete/health/restrictions-of.ts";
import {
  addDays,
  byDate,
  type Day,
  type DayRange,
  daysBetween,
  eachDay,
  earlier,
  isWithin,
  startOfWeek,
  weekdayOf,
} from "../../../src/domain/measures/calendar.ts";
import { clamp, groupBy, highest, sum } from "../../../src/domain/measures/numbers.ts";
import { KM_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import { type Matching, matchingOf } from "../../../src/domain/plan/matching/matching.ts";
import { HISTORY_DAYS, type Situation } from "../../../src/domain/situation.ts";
import type { Workout } from "../../../src/domain/workout/workout.ts";
import { runsOf, usualPaceSPerKm } from "../fitness/evidence.ts";
import { pacingFor } from "../fitness/pacing.ts";
import { runningRules } from "../rules.ts";
import { findGaps, type Gap, shortestGapDays } from "./gaps.ts";
import { doneRun, type Run, reportedRun } from "./run.ts";

interface Habit {
  weeklyM: number;
  runsPerWeek: number;
  daysPerWeek: number;
}

/** Where a plan starts from: what the athlete has really been running. */
export interface RecentRunning extends Habit {
  basis: "record" | "stated" | "assumed";
  /** How many days the record's figures were taken over. */
  recordedDays: number;
  /** The weekly volume, or the one before a break that is still weighing on it. */
  usualWeeklyM: number;
  /** A longest run that is not in the record, and the day it is counted from. */
  unrecordedLongest?: { distanceM: number; date: Day };
  /** Set when neither the record nor their word gives the last month's longest run: what it probably was. It counts only as far as a race bears it out. */
  likelyLongestM?: number;
  beginner: boolean;
  statedUnbrokenS?: number;
  /** Oldest first. */
  runs: Run[];
  /** The ids of workouts from today on that are already among the runs. */
  doneEarly: ReadonlySet<string>;
  gaps: Gap[];
  shortestGapDays: number;
  /** The most that they may have run that day without our knowing: an average day, or what the plan asked. */
  mostUnrecordedM(day: Day): number;
  /** From this day on, it is the plan that says what they may have run. */
  plannedFrom?: Day;
  /** The habit in the four weeks before a day, where enough of them is on record. */
  habitBefore(day: Day): Habit | undefined;
}

/** One run for each session on record, and the workouts that the athlete reported. Nothing is presumed. */
function pastRuns(situation: Situation, matching: Matching): Run[] {
  const { plan } = situation;
  const pacing = pacingFor(plan?.fitness.running ?? { usualPaceSPerKm: usualPaceSPerKm(runsOf(situation)) }, situation);
  const done = matching.sessions
    .filter(isRunning)
    .flatMap((prescription) => doneRun(prescription, matching, pacing) ?? []);
  const reported = (plan?.workouts ?? []).filter(
    (workout) => isRunning(workout) && matching.outcomeOf(workout).state === "reported",
  );
  return [...done, ...reported.map((workout) => reportedRun(workout, pacing))].toSorted(byDate);
}

/** Undefined for a day outside the plan. */
function silentlyPlannedM(day: Day, { plan }: Situation, { outcomeOf }: Matching): number | undefined {
  if (!plan || day < earlier(plan.startDate, plan.workouts[0]?.date ?? plan.startDate) || day > plan.endDate)
    return undefined;
  const silent = plan.workouts.filter(
    (one) => one.date === day && isRunning(one) && outcomeOf(one).state === "no_evidence",
  );
  return sum(silent, ({ distanceM = 0 }) => distanceM);
}

function isRunning({ sport }: { sport: SportName }): boolean {
  return sport === "running";
}

/** The plan's last run/walk, unless an injury is the reason for it. */
function lastRungOf(situation: Situation): Workout | undefined {
  const rung = situation.plan?.workouts.findLast(({ kind }) => kind === "run-walk");
  if (!rung || rung.template?.startsWith("bone-")) return undefined;
  const isOrdered = restrictionsOn(rung.date, restrictionsOf([], situation)).some(
    ({ runWalkOnly, alternateDays }) => runWalkOnly || alternateDays,
  );
  return isOrdered ? undefined : rung;
}

/**
 * True when what they have said since the plan was made is no account of its run/walk: it had not begun, or their runs
 * are longer than any in it. A beginner's start that was only assumed is then corrected.
 */
function saidMoreThanLadder({ athlete: { statedRunning: stated }, plan }: Situation): boolean {
  if (!plan || !stated?.weeklyM || stated.unbrokenS !== undefined) return false;
  const rungs = plan.workouts.filter(({ kind }) => kind === "run-walk");
  if (rungs.every(({ date }) => date >= stated.statedOn)) return true;
  const runM = Math.max(stated.longestM ?? 0, stated.weeklyM / (stated.runsPerWeek || 7));
  return runM > highest(rungs, ({ distanceM = 0 }) => distanceM);
}

/** Someone who cannot yet run half an hour without walking, or of whom nothing is known. */
function isBeginner(runs: readonly Run[], situation: Situation): boolean {
  const unbrokenS = runningRules(situation).beginner.unbroken_min * MINUTE_S;
  const stated = situation.athlete.statedRunning;
  const ranUnbrokenSince = (day: Day): boolean => runs.some((run) => run.date > day && run.unbrokenS >= unbrokenS);
  const lastRung = lastRungOf(situation);
  const saidSincePlan = stated && situation.plan && stated.statedOn >= situation.plan.startDate;

  if (stated?.unbrokenS !== undefined && stated.unbrokenS >= unbrokenS && (!lastRung || saidSincePlan)) return false;
  if (lastRung && lastRung.date >= situation.today) return !(saidSincePlan && saidMoreThanLadder(situation));
  if (stated?.unbrokenS !== undefined && stated.unbrokenS < unbrokenS) return !ranUnbrokenSince(stated.statedOn);
  if (stated?.weeklyM === 0) return !runs.some((run) => run.unbrokenS >= unbrokenS);
  // Someone who regularly runs two thirds of that is not a beginner, and run-walk would be a step back.
  return !stated?.weeklyM && !stated?.longestM && !runs.some((run) => run.race || run.unbrokenS >= (unbrokenS * 2) / 3);
}

const TYPICAL_RUN_M = 10 * KM_M;
const TYPICAL_LONG_RUN_MULTIPLE = 1.3;

function statedHabit(weeklyM: number, statedRuns: number | undefined, situation: Situation): Habit {
  const availableDays = situation.athlete.availability?.length ?? 7;
  const runsPerWeek = statedRuns ?? Math.min(availableDays, clamp(Math.round(weeklyM / TYPICAL_RUN_M), 3, 6));
  return { weeklyM, runsPerWeek, daysPerWeek: Math.min(7, runsPerWeek) };
}

export function recentRunning(situation: Situation): RecentRunning {
  const { today, athlete, plan } = situation;
  const rule = runningRules(situation)["recent-volume"];
  const matching = matchingOf(situation);
  const runs = pastRuns(situation, matching);
  const doubted = situation.doubtedActivities.filter(isRunning);
  const runDays = [...new Set([...runs, ...doubted].map(({ date }) => date))].toSorted();
  const gaps = findGaps(runDays, situation);
  const isMissing = (day: Day): boolean => gaps.some((gap) => gap.was === "missing_data" && isWithin(day, gap));
  const isRecorded = (day: Day): boolean => daysBetween(day, today) <= HISTORY_DAYS && !isMissing(day);

  // A single run between two stretches of missing data is not used to estimate weekly volume.
  const isLone = (day: Day): boolean => !isRecorded(addDays(day, -1)) && !isRecorded(addDays(day, 1));
  const innerGaps = gaps.filter(({ was, from }) => was === "missing_data" && from > (runDays[0] ?? today));
  const measure = (window: DayRange): Habit & { days: number; count: number } => {
    const known = eachDay(window).filter((day) => isRecorded(day) && !isLone(day));
    const inside = runs.filter(({ date }) => isWithin(date, window) && !isLone(date));
    const weekdays = groupBy(known, weekdayOf);
    // A gap reaches from one run to the next, so it swallows the rest days at both ends, and a plain mean of the other
    // days is too high. Each weekday then gets its own mean.
    const isByWeekday = weekdays.size === 7 && innerGaps.some(({ from, to }) => from <= window.to && to >= window.from);
    const perWeek = (totalOf: (runs: Run[]) => number): number => {
      if (!isByWeekday) return known.length === 0 ? 0 : (totalOf(inside) * 7) / known.length;
      return sum(
        [...weekdays],
        ([weekday, days]) => totalOf(inside.filter(({ date }) => weekdayOf(date) === weekday)) / days.length,
      );
    };
    return {
      days: known.length,
      count: inside.length,
      weeklyM: perWeek((some) => sum(some, (run) => run.distanceM)),
      runsPerWeek: perWeek((some) => some.length),
      daysPerWeek: perWeek((some) => new Set(some.map(({ date }) => date)).size),
    };
  };
  const weeksBefore = (day: Day): DayRange => ({ from: addDays(day, -7 * rule.weeks), to: addDays(day, -1) });
  const habitBefore = (day: Day): Habit | undefined => {
    const habit = measure(weeksBefore(day));
    return habit.days >= rule.least_days && habit.count > 0 ? habit : undefined;
  };

  const completedWeeks = weeksBefore(startOfWeek(today, weekStartOf(athlete)));
  const completed = measure(completedWeeks);
  // A short record needs this week's days too.
  const record =
    completed.days >= rule.trusted_days ? completed : measure({ ...completedWeeks, to: addDays(today, -1) });
  const stated = athlete.statedRunning;
  const isFresh = stated !== undefined && daysBetween(stated.statedOn, today) <= rule.stated_fresh_days;
  const lastBreak = gaps.findLast((gap) => gap.was === "time_off" && gap.to >= completedWeeks.from);
  const isTrusted = record.days >= rule.trusted_days && (record.count >= rule.trusted_runs || lastBreak !== undefined);
  const isUsable = record.days >= rule.least_days && (record.count > 1 || lastBreak !== undefined);
  const useStated = stated?.weeklyM !== undefined && stated.weeklyM > 0 && !isTrusted && (isFresh || !isUsable);
  const beginner = isBeginner(runs, situation);

  const habitUpTo = (day: Day): ReturnType<typeof measure> => measure(weeksBefore(addDays(day, 1)));
  const showsHabit = (day: Day): boolean => {
    const { days, count } = habitUpTo(day);
    return days >= rule.least_days && count > 1;
  };
  // Under a plan, a race or two after months with no record must not hide the habit that it was built on.
  const lastShown = isUsable ? undefined : (plan ? runDays : runDays.slice(-1)).findLast(showsHabit);
  const measured = isUsable ? record : lastShown === undefined ? undefined : habitUpTo(lastShown);
  const basis = useStated ? "stated" : measured ? "record" : "assumed";
  const guessedM = beginner ? 0 : rule.unknown_week_km * KM_M;
  const habit =
    basis === "record" && measured
      ? measured
      : statedHabit(useStated ? (stated.weeklyM ?? 0) : guessedM, stated?.runsPerWeek, situation);

  const beforeBreakM = lastBreak && (habitBefore(lastBreak.from)?.weeklyM ?? stated?.weeklyM ?? guessedM);
  const lastMonth = { from: addDays(today, -runningRules(situation)["single-run-spike"].window_days), to: today };
  const recordedLongestM = highest(runs, (run) => (isWithin(run.date, lastMonth) ? run.distanceM : 0));
  const guessedLongestM =
    (habit.weeklyM / Math.max(1, habit.runsPerWeek)) * (habit.runsPerWeek > 1 ? TYPICAL_LONG_RUN_MULTIPLE : 1);
  const isOnBreak = lastBreak !== undefined && lastBreak.from <= lastMonth.from;
  const isMonthUnknown = !isOnBreak && (basis !== "record" || !isUsable);
  const needsGuess = isMonthUnknown && guessedLongestM > recordedLongestM;
  const likelyLongestM = (): number => {
    const askedM = highest(
      eachDay(lastMonth).filter(isMissing),
      (day) => silentlyPlannedM(day, situation, matching) ?? 0,
    );
    return Math.max(
      guessedLongestM,
      Math.min(Math.max(askedM, stated?.longestM ?? 0), habit.weeklyM * rule.likely_long_share),
    );
  };
  const statedLongest = stated?.longestM && isFresh ? { distanceM: stated.longestM, date: stated.statedOn } : undefined;
  const isKnown = (day: Day): boolean =>
    day >= today || (isRecorded(day) && !(useStated && day < stated.statedOn && !lastBreak));

  return {
    weeklyM: habit.weeklyM,
    runsPerWeek: habit.runsPerWeek,
    daysPerWeek: habit.daysPerWeek,
    basis,
    recordedDays: measured?.days ?? 0,
    usualWeeklyM: Math.max(habit.weeklyM, beforeBreakM ?? 0),
    unrecordedLongest: statedLongest ?? (needsGuess ? { distanceM: guessedLongestM, date: today } : undefined),
    likelyLongestM: isMonthUnknown && !statedLongest ? likelyLongestM() : undefined,
    beginner,
    statedUnbrokenS: stated?.unbrokenS,
    runs,
    doneEarly: new Set(
      (plan?.workouts ?? [])
        .filter((workout) => workout.date >= today && (matching.outcomeOf(workout).daysLate ?? 0) < 0)
        .map(({ id }) => id),
    ),
    gaps,
    shortestGapDays: shortestGapDays(runDays, situation),
    mostUnrecordedM: (day) => (isKnown(day) ? 0 : (silentlyPlannedM(day, situation, matching) ?? habit.weeklyM / 7)),
    plannedFrom: plan?.startDate,
    habitBefore,
  };
}
