import type { Activity, Performance } from "../../../src/domain/activity/activity.ts";
import { isMultisport } from "../../../src/domain/activity/multisport.ts";
import { addDays, byDate, type Day, type DayRange, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { maxBy, round } from "../../../src/domain/measures/numbers.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import type { Measurement, TrainingRecord } from "../../../src/domain/ports/review.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { formatClock, formatDay } from "../../../src/text/format.ts";
import { EVIDENCE_RANGE_M } from "../fitness/evidence.ts";
import { fitnessRules } from "../fitness/rules.ts";
import type { Effort } from "../fitness/samples.ts";
import { raceTimeS, vdotOf } from "../fitness/vdot.ts";
import { progressRules } from "./rules.ts";
import { covers, handicapOf, runsIn, standardised, timedIn } from "./runs.ts";

const RULE = "result-trend";

interface Result extends Effort {
  date: Day;
  run: Activity;
  isTest: boolean;
}

function resultsIn(days: DayRange, record: TrainingRecord): Result[] {
  const { situation } = record;
  const found = runsIn(days, record).flatMap((run): Result[] => {
    if (run.paceIgnored || run.leg?.isRace) return [];
    const workout = record.workoutOf(run);
    const isRace = run.race || workout?.kind === "race";
    const timed = isRace ? standardised(run, situation) : workout?.kind === "test" && timedIn(run, workout, situation);
    return timed ? [{ ...timed, date: run.date, vdot: vdotOf(timed), run, isTest: !isRace }] : [];
  });
  // A warm-up can be as long as the test, and a time that the athlete gives as a race is the test's own.
  const outranks = (other: Result, test: Result): boolean =>
    other.date === test.date && (!other.isTest || other.vdot > test.vdot);
  return found.filter((result) => !result.isTest || !found.some((other) => outranks(other, result)));
}

function isAlike(a: Performance, b: Performance, situation: Situation): boolean {
  const { distance_multiple, marathon_from_km } = progressRules(situation)[RULE];
  const [shorterM, longerM] = [Math.min(a.distanceM, b.distanceM), Math.max(a.distanceM, b.distanceM)];
  const isInRange = shorterM >= EVIDENCE_RANGE_M.low && longerM <= EVIDENCE_RANGE_M.high;
  const crossesOver = shorterM < marathon_from_km * KM_M && longerM >= marathon_from_km * KM_M;
  return isInRange && !crossesOver && longerM <= shorterM * distance_multiple;
}

function headline({ date, distanceM, durationS, isTest }: Result, situation: Situation): string {
  const { format, goals } = situation;
  const goal = goals.find((one) => one.date === date && covers(distanceM, one.distanceM ?? 0, situation));
  const target = goal?.targetTimeS ? ` (target ${formatClock(goal.targetTimeS)})` : "";
  const what = `${format.raceDistance(distanceM)} ${isTest ? "test" : "race"}`;
  return `${formatDay(date)}: ${what} in ${formatClock(durationS)}${target}`;
}

/** The best of the latest results, so that one bad day is not what the next is set against. */
function bestBefore(day: Day, results: readonly Result[], situation: Situation): Result | undefined {
  const { race_max_age_days, race_window_days } = fitnessRules(situation)["fitness-evidence"];
  const before = results.filter(({ date }) => date < day && daysBetween(date, day) <= race_max_age_days + 1);
  const latest = before.at(-1)?.date ?? day;
  return maxBy(
    before.filter(({ date }) => daysBetween(date, latest) <= race_window_days),
    ({ vdot }) => vdot,
  );
}

function judged(result: Result, all: readonly Result[], situation: Situation): Measurement {
  const { gain_share, loss_share } = progressRules(situation)[RULE];
  const { date, distanceM, durationS, run } = result;
  const say = (trend: Measurement["trend"], words: string): Measurement => ({
    date,
    trend,
    text: `${headline(result, situation)}, ${words}`,
    rule: RULE,
  });
  const fair = all.filter((other) => isAlike(other, result, situation) && !handicapOf(other.run, situation));
  const last = bestBefore(date, fair, situation);
  if (!last) return say("unclear", "with no recent result like it to compare");

  const gain = 1 - durationS / raceTimeS(last.vdot, distanceM);
  const was = `${situation.format.raceDistance(last.distanceM)} in ${formatClock(last.durationS)} on ${last.date}`;
  const percent = round(Math.abs(gain) * 100, 1);
  const by = percent === 0 ? "level with" : `${percent}% ${gain < 0 ? "slower" : "faster"} than`;
  const words = `${by} ${last.distanceM === distanceM ? was : `the equivalent of ${was}`}`;
  const handicap = handicapOf(run, situation);
  if (gain >= gain_share && run.terrain !== "indoor") return say("better", words);
  if (handicap) return say("unclear", `${words}, but ${handicap}, so it is not held against them`);
  return say(gain <= -loss_share ? "worse" : "steady", words);
}

const WHY_NO_RESULT = {
  planned: "is still to come",
  skipped: "was skipped",
  no_evidence: "has nothing on record",
  partial: "was cut short",
  done: "was run, but its time is not on record: log_activity with race true gives it",
  reported: "was run, but its time is not on record: log_activity with race true gives it",
};

/** Planned tests and races that gave no figure. */
function withoutResult(days: DayRange, results: readonly Result[], record: TrainingRecord): Measurement[] {
  const hasResultOn = (day: Day): boolean => results.some(({ date }) => date === day);
  return record
    .workoutsIn(days)
    .filter(({ sport, kind }) => sport === "running" && (kind === "test" || kind === "race"))
    .flatMap((workout) => {
      const { state, activities } = record.outcomeOf(workout);
      if ([workout, ...activities].some(({ date }) => hasResultOn(date))) return [];
      if (record.situation.plan?.races.some((race) => race.id === workout.raceId && isMultisport(race))) return [];
      const text = `${formatDay(workout.date)}: the ${workout.kind} (${workout.id}) ${WHY_NO_RESULT[state]}`;
      return [{ date: workout.date, trend: "unclear" as const, text, rule: RULE }];
    });
}

export function measurements(days: DayRange, record: TrainingRecord): Measurement[] {
  const { situation } = record;
  const { race_max_age_days } = fitnessRules(situation)["fitness-evidence"];
  const all = resultsIn({ from: addDays(days.from, -race_max_age_days), to: days.to }, record);
  const inRange = all.filter(({ date }) => date >= days.from).map((result) => judged(result, all, situation));
  return [...inRange, ...withoutResult(days, all, record)].toSorted(byDate);
}
