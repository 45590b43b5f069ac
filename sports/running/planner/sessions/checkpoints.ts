import { racesOnlyIn, upcomingRaces } from "../../../../src/domain/athlete/goal.ts";
import type { Day } from "../../../../src/domain/measures/calendar.ts";
import { addDays, daysBetween } from "../../../../src/domain/measures/calendar.ts";
import { maxBy } from "../../../../src/domain/measures/numbers.ts";
import { KM_M } from "../../../../src/domain/measures/units.ts";
import type { OutlineWeek, TrainingBlock } from "../../../../src/domain/ports/schedule.ts";
import { isHalfOrLonger } from "../../allowances.ts";
import { isPlanned } from "../../history/run.ts";
import { LONG_TEST_DISTANCE_M, TEST_DISTANCE_M } from "../../workouts/quality-runs.ts";
import type { Planner } from "../planner.ts";
import type { RaceGoal } from "../race-goal.ts";

const DAYS_CLEAR_OF_RACES = 13;
/** A test is at most this share of the longest recent run. */
const MOST_OF_LONGEST_SHARE = 0.8;

/** A triathlon, a ride or a swim tests no running pace, but it tires the legs as a race does. */
function otherRaceDays({ situation: { goals, today } }: Planner): Day[] {
  const races = upcomingRaces(goals, addDays(today, -DAYS_CLEAR_OF_RACES));
  const onFoot = racesOnlyIn("running", races);
  return races.flatMap((race) => (onFoot.includes(race) ? [] : race.date));
}

/** The weeks of a build-up that test the paces for its race. A tune-up in the same stretch counts as one. */
function checkpointWeeks({ outline }: TrainingBlock, aim: RaceGoal, planner: Planner): OutlineWeek[] {
  const { rules, races, start, resumes } = planner;
  const rule = rules.checkpoints;
  const { race } = aim;
  const isInStretch = (day: Day): boolean =>
    daysBetween(day, race.date) >= rule.least_days && daysBetween(day, race.date) <= rule.most_days;
  const planDays = daysBetween(resumes?.startDate ?? start, race.date);
  const wanted =
    planDays < 7 * (rule.least_plan_weeks - 1)
      ? 0
      : race.targetTimeS && planDays >= 7 * (rule.two_from_weeks - 1)
        ? 2
        : 1;
  // A checkpoint whose day is over is not set again.
  const behind =
    resumes?.workouts.filter(({ kind, date }) => date < start && (kind === "test" || kind === "race")) ?? [];
  const tuneUps = [...behind, ...races].map(({ date }) => date).filter(isInStretch);
  const open = outline.filter(
    (week) =>
      isInStretch(week.start) &&
      isInStretch(addDays(week.start, 6)) &&
      (week.isLoading || week.cutback) &&
      [...tuneUps, ...otherRaceDays(planner)].every((date) => Math.abs(daysBetween(addDays(week.start, 3), date)) > 9),
  );
  const chosen: OutlineWeek[] = [];
  while (chosen.length + tuneUps.length < wanted) {
    const taken = [...tuneUps, ...chosen.map((week) => week.start)];
    // The first goes where the legs are fresh, and the next as far from it as it can.
    const rank = (week: OutlineWeek): number =>
      taken.length === 0
        ? Number(week.cutback)
        : Math.min(...taken.map((day) => Math.abs(daysBetween(day, week.start))));
    const next = maxBy(open.filter((week) => !chosen.includes(week)).toReversed(), rank);
    if (!next) break;
    chosen.push(next);
  }
  return chosen;
}

/** The distance of the week's test, when one is due. Besides the checkpoints, paces are never left to grow stale. */
export function testDueM(
  week: OutlineWeek,
  block: TrainingBlock,
  aim: RaceGoal | undefined,
  weekM: number,
  planner: Planner,
): number | undefined {
  const { log, rules, races, situation, fitness } = planner;
  const rule = rules.checkpoints;
  const longestM = log.longestM({ from: addDays(week.start, -28), to: week.start });
  if (situation.athlete.avoid?.includes("tests") || TEST_DISTANCE_M > MOST_OF_LONGEST_SHARE * longestM)
    return undefined;

  const measuredOn = [
    ...(fitness.evidence?.kind === "race" ? [fitness.evidence.date] : []),
    ...log
      .between({ from: addDays(week.start, -rule.stale_days), to: addDays(week.start, -1) })
      .flatMap((run) => (run.race || (isPlanned(run) && run.workout.kind === "test") ? run.date : [])),
  ];
  const isStale = measuredOn.every((day) => daysBetween(day, week.start) >= rule.stale_days);
  const checkpoints = aim ? checkpointWeeks(block, aim, planner) : [];
  const isClear =
    [...races.map(({ date }) => date), ...otherRaceDays(planner)].every(
      (date) => Math.abs(daysBetween(week.start, date)) > DAYS_CLEAR_OF_RACES + 7,
    ) && checkpoints.every(({ start }) => Math.abs(daysBetween(week.start, start)) > DAYS_CLEAR_OF_RACES + 7);
  const isCheckpoint = checkpoints.some(({ start }) => start === week.start);
  if (!isCheckpoint)
    return week.cutback &&
      isClear &&
      (aim ? isStale && !(aim.isToFinish && checkpoints.length > 0) : week.start === block.outline.at(-1)?.start)
      ? TEST_DISTANCE_M
      : undefined;
  // A 10K says more about a long race, and needs a light week to recover in.
  const isLongRace = aim !== undefined && isHalfOrLonger(aim.race.distanceM) && !aim.isToFinish;
  return isLongRace && week.cutback && weekM >= rule.ten_k_from_km * KM_M ? LONG_TEST_DISTANCE_M : TEST_DISTANCE_M;
}
