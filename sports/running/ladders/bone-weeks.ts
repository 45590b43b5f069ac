import type { BoneReturn } from "../../../src/domain/athlete/health/bone-return.ts";
import { standInFor } from "../../../src/domain/athlete/health/cross-training.ts";
import { restrictionsOn, weekCapIn } from "../../../src/domain/athlete/health/restriction.ts";
import { addDays, type Day, weekFrom } from "../../../src/domain/measures/calendar.ts";
import { clamp, sum } from "../../../src/domain/measures/numbers.ts";
import type { DaySlot } from "../../../src/domain/ports/schedule.ts";
import { returnInWeek, returnWeekM } from "../history/returns.ts";
import { plannedRun, runningM } from "../history/run.ts";
import type { Planner } from "../planner/planner.ts";
import { minutes } from "../workouts/settings.ts";
import { boneOuting } from "./bone-outings.ts";

const MOST_RUNS = 5;
const SECOND_DAY_MIN = 25;
const CROSS_TRAINING = { days: 2, min: 40 };

/** A run on every other day, later two days in three, and the athlete's other sport on some of the days between. */
export function fillBoneWeek(start: Day, slots: readonly DaySlot[], bone: BoneReturn, planner: Planner): void {
  const { log, settings, situation, restrictions } = planner;
  const week = weekFrom(start);
  const habit = log.recent.habitBefore(addDays(bone.from, -bone.daysOff)) ?? log.recent;
  const usualDays = Math.round(habit.daysPerWeek);
  const mostRuns = clamp(usualDays, Math.min(3, usualDays + 1), MOST_RUNS);
  const back = returnInWeek(start, planner.returns);
  const mostRunningM = back ? returnWeekM(start, back, situation) : Infinity;
  const mostM = Math.min(
    weekCapIn(week, restrictions)?.mostWeekM ?? Infinity,
    situation.athlete.maxWeeklyM ?? Infinity,
  );
  const open = slots.filter(({ date, timeS, limits }) => date >= planner.start && timeS > 0 && limits.share > 0);

  for (const { date, timeS } of open) {
    const hasRun = (days: number): boolean => log.on(addDays(date, days)).length > 0;
    const mayPair = date > bone.alternateTo && mostRuns > 3 && !hasRun(-2);
    if (hasRun(0) || hasRun(1) || (hasRun(-1) && !mayPair) || log.between(week).length >= mostRuns) continue;
    const prescription = boneOuting(date, timeS, bone, planner, hasRun(-1) ? minutes(SECOND_DAY_MIN) : Infinity);
    if (!prescription) continue;
    const run = plannedRun({ ...prescription, id: "", date, priority: "key" }, settings.pacing);
    const weekM = sum([...log.between(week), run], (one) => runningM(one, settings.pacing));
    if (weekM <= mostRunningM && log.weekM(start) + run.distanceM <= mostM) planner.place(date, prescription, "key");
  }

  const sport = situation.athlete.crossTraining;
  const free = open.filter(
    ({ date }) =>
      log.on(date).length === 0 && !restrictionsOn(date, restrictions).some(({ rule }) => rule !== "bone-return"),
  );
  // One day stays free of everything.
  for (const { date, timeS } of free.slice(0, -1).slice(0, CROSS_TRAINING.days)) {
    if (sport)
      planner.place(
        date,
        standInFor(
          sport,
          { date, durationS: Math.min(timeS, minutes(CROSS_TRAINING.min)), role: "easy" },
          restrictions,
        ),
        "optional",
      );
  }
}
