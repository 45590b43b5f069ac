import type { SportName } from "../../activity/activity.ts";
import { weekStartOf } from "../../athlete/athlete.ts";
import { DEFAULT_SPORT } from "../../athlete/trained-sports.ts";
import type { Day, DayRange } from "../../measures/calendar.ts";
import {
  addDays,
  daysBefore,
  daysBetween,
  eachDay,
  earlier,
  isWithin,
  later,
  startOfWeek,
  weekFrom,
} from "../../measures/calendar.ts";
import { groupBy, sum } from "../../measures/numbers.ts";
import type { Situation } from "../../situation.ts";
import type { Workout } from "../../workout/workout.ts";
import { usualMPerS } from "../across-sports/usual-speed.ts";
import { matchingOf } from "../matching/matching.ts";
import type { Plan } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import { TIME_RULES } from "./rules.ts";
import type { Logged } from "./time-log.ts";
import { loggedAs, TimeLog } from "./time-log.ts";

// Unknown is not zero. Where the record is thin, what the athlete said or usually does stands in for it.

/** Far enough back for every rule's window. */
const LOOK_BACK_DAYS = 120;
/** What the athlete did in this many days counts as their habit. */
export const HABIT_DAYS = 28;
/** With no word on the longest workout, it is taken to be this share of the week. */
const LONGEST_OF_WEEK_SHARE = 0.35;

interface Habit {
  weeklyS: number;
  longestS: number;
}

function statedHabit(sport: SportName, situation: Situation): (Habit & { statedOn: Day }) | undefined {
  const { statedRunning, statedTraining } = situation.athlete;
  const timeOf = (distanceM = 0): number => distanceM / usualMPerS(sport, situation);
  const stated =
    sport === DEFAULT_SPORT && statedRunning
      ? { ...statedRunning, weeklyS: timeOf(statedRunning.weeklyM), longestS: timeOf(statedRunning.longestM) }
      : statedTraining?.[sport];
  if (!stated) return undefined;
  const { statedOn, weeklyS = 0, longestS } = stated;
  return { statedOn, weeklyS, longestS: longestS || LONGEST_OF_WEEK_SHARE * weeklyS };
}

function spread(sport: SportName, { weeklyS, longestS }: Habit, days: DayRange): Logged[] {
  if (weeklyS <= 0 && longestS <= 0) return [];
  const share = { sport, durationS: Math.max(0, weeklyS) / 7, quality: false, isRace: false, habitLongestS: longestS };
  return eachDay(days).map((date) => ({ ...share, date }));
}

/** What the athlete said, less what the record shows of it, and the days before a record that has only just begun. */
function beforeTheRecord(sport: SportName, log: TimeLog, startDate: Day, situation: Situation): Logged[] {
  const { today, activities, earlierActivities, rules } = situation;
  const stated = statedHabit(sport, situation);
  const from = addDays(today, -LOOK_BACK_DAYS);
  const planBegan = earlier(startDate, today);
  if (stated && daysBetween(stated.statedOn, planBegan) <= rules.numbers(TIME_RULES)["time-start"].stated_days) {
    const until = later(stated.statedOn, planBegan);
    const weeklyS = stated.weeklyS - log.usualS(until, sport);
    return spread(sport, { ...stated, weeklyS }, { from, to: addDays(until, -1) });
  }
  const first = earlierActivities.length === 0 ? activities[0]?.date : undefined;
  const recordedDays = first ? daysBetween(first, planBegan) : 0;
  if (!first || recordedDays < 7 || recordedDays >= HABIT_DAYS) return [];
  const weeklyS = (7 * log.timeS(daysBefore(planBegan, recordedDays), sport)) / recordedDays;
  return spread(sport, { weeklyS, longestS: 0 }, { from, to: addDays(first, -1) });
}

/** Workouts that nothing is known of count up to the habit that the plan began with, and never beyond it. */
function unheardOf(silent: readonly Workout[], log: TimeLog, startDate: Day, { athlete }: Situation): Logged[] {
  const weeks = groupBy(silent, ({ date, sport }) => `${startOfWeek(date, weekStartOf(athlete))} ${sport}`);
  return [...weeks.values()].flatMap((workouts) => {
    const [first] = workouts;
    if (!first) return [];
    const week = weekFrom(startOfWeek(first.date, weekStartOf(athlete)));
    // Someone who records the sport that week would have recorded these too.
    if (log.between(week, first.sport).some(({ habitLongestS }) => habitLongestS === undefined)) return [];
    const share = Math.min(1, log.usualS(startDate, first.sport) / sum(workouts, ({ durationS }) => durationS));
    return workouts.map(({ date, sport, durationS }) => {
      const presumedS = share * durationS;
      return { date, sport, durationS: presumedS, quality: false, isRace: false, habitLongestS: presumedS };
    });
  });
}

/** The training in these sports up to today, and what is presumed from then until a later start. */
export function pastTraining(plan: Plan, sports: readonly SportName[], situation: Situation): TimeLog {
  const { today, gapAnswers } = situation;
  const log = new TimeLog();
  const matching = matchingOf(situation);
  for (const { date, sport, activities, durationS, race, isHard } of matching.sessions) {
    const sure = activities.filter(({ doubt }) => !doubt);
    if (!sports.includes(sport) || sure.length === 0) continue;
    const workout = sure.map(matching.workoutOf).find((one) => one !== undefined);
    const quality = isHard || (workout?.quality === true && !matching.outcomeOf(workout).wasTooEasy);
    const distanceM = sum(sure, (one) => one.distanceM ?? 0) || undefined;
    log.add({ date, sport, durationS, distanceM, quality, isRace: race || workout?.kind === "race", workout });
  }
  const states = groupBy(
    (situation.plan?.workouts ?? []).filter(({ sport, date }) => sports.includes(sport) && date <= today),
    (workout) => matching.outcomeOf(workout).state,
  );
  for (const workout of states.get("reported") ?? []) log.add(loggedAs(workout));
  const began = earlier(plan.startDate, situation.plan?.startDate ?? plan.startDate);
  for (const entry of sports.flatMap((sport) => beforeTheRecord(sport, log, plan.startDate, situation))) log.add(entry);
  const silent = (states.get("no_evidence") ?? []).filter(
    ({ date, kind }) => kind !== "race" && gapAnswers.findLast((gap) => isWithin(date, gap))?.was !== "time_off",
  );
  for (const entry of unheardOf(silent, log, began, situation)) log.add(entry);
  for (const sport of sports) {
    const lastKept = plan.workouts.findLast((one) => one.sport === sport && one.date < plan.startDate)?.date ?? "";
    const habit = { weeklyS: log.usualS(today, sport), longestS: log.longestS(daysBefore(today, HABIT_DAYS), sport) };
    const until = { from: lastKept < today ? today : addDays(lastKept, 1), to: addDays(plan.startDate, -1) };
    for (const entry of spread(sport, habit, until)) log.add(entry);
  }
  return log;
}

/** The plan's workouts that are still to do. One that was done early is not. */
export function stillToDo(plan: Plan, situation: Situation): Workout[] {
  const matching = matchingOf(situation);
  const soon = (situation.plan?.workouts ?? []).filter(({ date }) => isWithin(date, weekFrom(situation.today)));
  const doneEarly = soon.filter((workout) => matching.outcomeOf(workout).activities.length > 0);
  return plan.workouts.filter(
    (workout) =>
      !isPast(workout, situation) && !doneEarly.some(({ id, sport }) => id === workout.id && sport === workout.sport),
  );
}
