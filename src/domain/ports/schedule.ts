import type { Race } from "../athlete/goal.ts";
import type { Restriction } from "../athlete/health/restriction.ts";
import type { Day, DayRange, Weekday } from "../measures/calendar.ts";
import type { Outcome } from "../plan/matching/match.ts";
import type { Focus, Phase, Plan, PlanDraft, PlanWeek } from "../plan/plan.ts";
import type { Situation } from "../situation.ts";
import type { Workout } from "../workout/workout.ts";
import type { RaceDemands } from "./event.ts";

// The scheduler decides when and how hard; a sport decides what. This file is all that passes between them.

export interface PlanRequest {
  /** Gives each new workout its id. */
  nextId(): string;
  /** For a cycle with no race. `next` moves on from the current plan's. */
  focus?: Focus | "next";
  /** The plan under way, when its coming weeks are being rebuilt. */
  resumes?: Plan;
}

/** What stays the same while one season is laid down. */
export interface Season {
  situation: Situation;
  request: PlanRequest;
  /** The first and last days to plan. */
  start: Day;
  end: Day;
  /** Those that fit together, in date order. */
  races: readonly Race[];
  restrictions: readonly Restriction[];
  /** Old enough to need more recovery (rule quality-spacing). */
  isMaster: boolean;
  /** Older again, so that the long workout needs as much room as a hard one. */
  isSenior: boolean;
}

/** A week's place in the build-up to one race. */
export interface OutlineWeek extends PlanWeek {
  /** A week of full training, in which volume may rise. */
  isLoading: boolean;
  /** Weeks of full training from this one to the taper, this one included if it is one. */
  loadingLeft: number;
  loadingTotal: number;
}

/** The weeks that lead to one race, or make up one cycle. */
export interface TrainingBlock {
  race?: Race;
  outline: OutlineWeek[];
}

export interface ScheduledWeek {
  week: OutlineWeek;
  /** The same object for every week of a block that has begun. */
  block: TrainingBlock;
  /** True while a break, return or recovery puts the block off. */
  waits: boolean;
}

export type Role = "long" | "quality" | "easy";

/** Which weekdays a sport has, and for what. */
export type Layout = ReadonlyMap<Weekday, Role>;

/** What a sport asks of a week. Days are numbered from Monday, which is 0. */
export interface WeekNeeds {
  /** Seconds for each day: 0 when unavailable, Infinity when uncapped. */
  capsS: readonly number[];
  longDay: Weekday;
  days: number;
  qualityDays: number;
  leastQualityS: number;
  /** How often each day has been trained lately, 0 to 1. */
  habit?: readonly number[];
  /** How often each day has been the hard one lately, 0 to 1. */
  hardHabit?: readonly number[];
  /** Whether one of several hard days may fall on the day before the long one. */
  mayPrecedeLong?: boolean;
  /** Days with a standing workout. */
  fixed?: readonly { day: number; isHard: boolean }[];
}

/** How the races around a day change what an ordinary week would put on it. */
export interface DayLimits {
  /** The share of its ordinary size; 0 for rest. */
  share: number;
  allowsLong: boolean;
  allowsQuality: boolean;
  /** True in the last days before any race. */
  isQuiet: boolean;
  /** Set in the last six days before a goal race. */
  raceWeekOf?: Race;
}

/** One day that a sport may fill. A week's slots include the days before the season starts, which stay empty. */
export interface DaySlot {
  date: Day;
  role: Role;
  /** The time that the athlete has, less what other sports have taken. */
  timeS: number;
  limits: DayLimits;
}

/** A race that was run or is planned, with what it asks. */
export interface DatedDemands {
  date: Day;
  demands: RaceDemands;
}

/** One sport's side of one season. Weeks are planned in order, each against all that came before it. */
export interface SportPlanner {
  /** The phase of a cycle with no race. */
  cyclePhase: Phase;
  /** The sport's races and tests on these days, done or planned, in date order. */
  racesIn(days: DayRange): DatedDemands[];
  longDayIn(weekStart: Day): Day;
  /** Why the sport cannot build in this week: a beginner's start, or the way back from a break. */
  holdIn(weekStart: Day): "run-walk" | "return" | undefined;
  /** Sizes the week. `fill` takes the slots that its needs were given, and returns the week's workouts. */
  week(scheduled: ScheduledWeek): { needs: WeekNeeds; fill(slots: readonly DaySlot[]): Workout[] };
  /** Told of a workout in its sport from a week that it did not fill. */
  placed(workout: Workout): void;
  /** The last word on the whole plan: repairs, and what the athlete should hear. */
  finish(draft: PlanDraft, weeks: readonly PlanWeek[]): PlanDraft;
}

/** The one sport that sizes its own weeks is given days, week by week. Other endurance sports fill slots. */
export interface EndurancePlanning {
  role: "endurance";
  /** What the athlete should hear about their races, whoever wrote the plan: the forecast, and how real the target is. */
  outlook?(races: readonly Race[], situation: Situation): Pick<PlanDraft, "assumptions" | "cautions">;
  /** Brings what rests on a race's target time into line with the plan's new fitness. */
  repace?(plan: Plan, situation: Situation): Plan;
  /** True when a key workout went so that the next of its kind should not step up. */
  holdsBack?(outcome: Outcome, situation: Situation): boolean;
  /** `races` are the workouts for its legs of the season's races. */
  begin(
    plan: Plan,
    situation: Situation,
  ): { hasTrainedToday: boolean; join(season: Season): { planner: SportPlanner; races: Workout[] } };
}

/** A week, with its days that are still to be planned. */
export interface OpenWeek {
  week: PlanWeek;
  days: Day[];
}

/** A supporting sport, such as strength, chooses among the open days once the endurance sports are settled. */
export interface SupportPlanning {
  role: "support";
  /** About what it will take of a week, so that the other sports leave that much. */
  weeklyS(situation: Situation): number;
  fill(draft: PlanDraft, weeks: readonly OpenWeek[], situation: Situation, request: PlanRequest): PlanDraft;
}

export type PlanningCapability = EndurancePlanning | SupportPlanning;
