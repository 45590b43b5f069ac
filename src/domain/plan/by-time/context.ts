import type { SportName } from "../../activity/activity.ts";
import { weekStartOf } from "../../athlete/athlete.ts";
import type { Race } from "../../athlete/goal.ts";
import { goalRaces } from "../../athlete/goal.ts";
import type { DayRange } from "../../measures/calendar.ts";
import { eachWeekStart, later, startOfWeek, weekFrom } from "../../measures/calendar.ts";
import { groupBy } from "../../measures/numbers.ts";
import type { WorkoutSizes } from "../../ports/needs.ts";
import type { Workout } from "../../workout/workout.ts";
import type { Judge } from "../edits/change.ts";
import type { Plan } from "../plan.ts";
import type { TimeRules } from "./allowances.ts";
import { pastTraining, stillToDo } from "./history.ts";
import type { TimedGoal } from "./needs.ts";
import { sizesBySport, timedGoalOf, timedGoals } from "./needs.ts";
import { TIME_RULES } from "./rules.ts";
import type { TimeLog } from "./time-log.ts";
import { loggedAs } from "./time-log.ts";

export interface TimedWeek extends DayRange {
  goal: TimedGoal;
  /** Its endurance training that is still to do, without races. */
  toDo: Workout[];
  hasRace: boolean;
}

/** The weeks of a plan that are sized by time, laid out against real history. */
export interface TimeContext extends Judge {
  plan: Plan;
  rules: TimeRules;
  log: TimeLog;
  sizes: ReadonlyMap<SportName, WorkoutSizes>;
  /** From this week on. */
  weeks: TimedWeek[];
  toDo: Workout[];
  /** Everything that is still to do, in any sport, races too. */
  coming: Workout[];
  /** The goal races that are still to come. */
  goals: (TimedGoal & { race: Race })[];
}

export type RaceGoal = TimeContext["goals"][number];

/** Undefined when no coming week is sized by time. */
export function timeContextOf(plan: Plan, judge: Judge): TimeContext | undefined {
  const { situation } = judge;
  const { today, athlete } = situation;
  const goalOn = timedGoals(plan.races, judge);
  const starts = eachWeekStart({ from: today, to: later(today, plan.endDate) }, weekStartOf(athlete));
  if (!starts.some(goalOn)) return undefined;
  const sizes = sizesBySport(judge);
  const log = pastTraining(plan, [...sizes.keys()], situation);
  const coming = stillToDo(plan, situation);
  for (const workout of coming) if (sizes.has(workout.sport)) log.add(loggedAs(workout));
  const byWeek = groupBy(coming, ({ date }) => startOfWeek(date, weekStartOf(athlete)));
  const weeks = starts.flatMap((start): TimedWeek[] => {
    const goal = goalOn(start);
    const toDo = (byWeek.get(start) ?? []).filter(({ sport, kind }) => sizes.has(sport) && kind !== "race");
    const hasRace = log.between(weekFrom(start)).some(({ isRace }) => isRace);
    return goal ? [{ ...weekFrom(start), goal, toDo, hasRace }] : [];
  });
  const goals = goalRaces(plan.races).flatMap((race) => {
    const goal = race.date >= today ? timedGoalOf(race, judge) : undefined;
    return goal ? { ...goal, race } : [];
  });
  const rules = situation.rules.numbers(TIME_RULES);
  return { ...judge, plan, rules, log, sizes, weeks, toDo: weeks.flatMap(({ toDo }) => toDo), coming, goals };
}
