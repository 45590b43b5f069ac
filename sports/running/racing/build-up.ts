import { addDays, type DayRange, daysBetween, eachDay, isWithin } from "../../../src/domain/calendar.ts";
import { upcomingRaces } from "../../../src/domain/goal.ts";
import { type Matching, matchingOf } from "../../../src/domain/matching.ts";
import { highest, interpolate } from "../../../src/domain/numbers.ts";
import type { Contest } from "../../../src/domain/racing.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { HALF_MARATHON_M, KM_M, MARATHON_M, MINUTE_S } from "../../../src/domain/units.ts";
import { type RecentRunning, recentRunning } from "../history/recent-running.ts";
import type { Run } from "../history/run.ts";
import { taperDays } from "../race-calendar.ts";
import { runningRules } from "../rules.ts";
import { raceDayRules } from "./rules.ts";

export type DoneRun = Pick<Run, "date" | "distanceM" | "durationS">;

/** The training that leads to a race. Only what was run, or said to have been run, is in it. */
export interface BuildUp {
  recent: RecentRunning;
  matching: Matching;
  window: DayRange;
  runs: DoneRun[];
  /** False when so little of the window is on record that what is absent may still have been run. */
  isRecorded: boolean;
  /** The usual week, from before the taper once one has begun. Undefined when it is not known. */
  weeklyM?: number;
  statedLongestM?: number;
}

/** A taper cuts the week without costing endurance. */
function weeklyBeforeTaperM(recent: RecentRunning, { goals, today }: Situation): number {
  return highest(upcomingRaces(goals, today), ({ date, distanceM }) => {
    const taperStart = addDays(date, -taperDays(distanceM));
    return taperStart < today && recent.basis === "record" ? (recent.habitBefore(taperStart)?.weeklyM ?? 0) : 0;
  });
}

export function buildUpOf(situation: Situation, recent: RecentRunning = recentRunning(situation)): BuildUp {
  const { today, plan, athlete } = situation;
  const rule = raceDayRules(situation)["long-run-correction"];
  const window = { from: addDays(today, -rule.window_days), to: today };
  const matching = matchingOf(situation);

  // The planner presumes that a workout on a day with no record was done. Readiness does not.
  const runDays = new Set(situation.activities.flatMap(({ sport, date }) => (sport === "running" ? date : [])));
  const recorded = recent.runs.filter(({ date }) => runDays.has(date));
  const reported = (plan?.workouts ?? [])
    .filter((workout) => workout.sport === "running" && matching.outcomeOf(workout).state === "reported")
    .map(({ date, distanceM = 0, durationS }) => ({ date, distanceM, durationS }));
  const runs = [...recorded, ...reported].filter(({ date }) => isWithin(date, window));

  const missing = recent.gaps.filter(({ was }) => was === "missing_data");
  const knownDays = eachDay(window).filter((day) => !missing.some((gap) => isWithin(day, gap))).length;
  const { trusted_runs } = runningRules(situation)["recent-volume"];
  const stated = athlete.statedRunning;
  return {
    recent,
    matching,
    window,
    runs,
    isRecorded: recent.basis === "record" && knownDays >= rule.least_known_days && runs.length >= trusted_runs,
    weeklyM:
      recent.basis === "assumed" ? undefined : Math.max(recent.usualWeeklyM, weeklyBeforeTaperM(recent, situation)),
    statedLongestM: stated && isWithin(stated.statedOn, window) ? stated.longestM : undefined,
  };
}

export function longestM({ runs, statedLongestM = 0 }: BuildUp): number {
  return Math.max(
    statedLongestM,
    highest(runs, (run) => run.distanceM),
  );
}

/** A long run's worth of time on the feet, whatever the distance. */
export function isLongEnoughInTime({ durationS }: DoneRun, situation: Situation): boolean {
  return durationS >= raceDayRules(situation)["long-run-correction"].enough_min * MINUTE_S;
}

/** Rule long-run-correction. The shares are what the time grows by. */
export interface LongRunCorrection {
  neededM: number;
  /** For the race on its date, if the long runs go on growing until the taper. */
  share: number;
  shareToday: number;
}

const NO_LONG_RUN_NEEDED_UP_TO_M = 10_000;

/** Undefined for a race too short to need long runs. */
export function longRunCorrection(
  { distanceM, date }: Contest,
  buildUp: BuildUp,
  situation: Situation,
): LongRunCorrection | undefined {
  if (distanceM <= NO_LONG_RUN_NEEDED_UP_TO_M * 1.01) return undefined;
  const rule = raceDayRules(situation)["long-run-correction"];
  const needs = [
    [NO_LONG_RUN_NEEDED_UP_TO_M, 0],
    [HALF_MARATHON_M, rule.half_km * KM_M],
    [MARATHON_M, rule.marathon_km * KM_M],
  ] as const;
  const neededM = interpolate(needs, distanceM);
  const isExempt = !buildUp.isRecorded || buildUp.runs.some((run) => isLongEnoughInTime(run, situation));
  const shortKm = isExempt ? 0 : (neededM - longestM(buildUp)) / KM_M;
  const weeksToGrow = date ? Math.max(0, daysBetween(situation.today, date) - taperDays(distanceM)) / 7 : 0;
  const shareFor = (km: number): number => Math.max(0, km) * rule.per_km_short_share;
  return { neededM, share: shareFor(shortKm - weeksToGrow * rule.growth_km_per_week), shareToday: shareFor(shortKm) };
}
