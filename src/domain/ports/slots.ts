import type { Message } from "../../text/message.ts";
import type { SportName } from "../activity/activity.ts";
import type { Race } from "../athlete/goal.ts";
import type { Day } from "../measures/calendar.ts";
import type { Phase } from "../plan/plan.ts";
import type { Prescription, Workout } from "../workout/workout.ts";

// In a season that is sized by time, the scheduler gives each workout its day, purpose and length. The sport gives it steps.

/**
 * - `easy`, `long`: endurance, with nothing hard in it.
 * - `quality`: the next hard workout of the sport's progression for this phase.
 * - `race-effort`: a long workout with stretches at the goal's effort.
 * - `skills`: technique or cadence, and easy otherwise.
 * - `venue`: practice where the race is held, such as open water.
 * - `test`: a time trial that gives the sport's fitness.
 * - `sharpener`: the least that counts as hard, for a taper that has no room for more.
 * - `opener`: short, with a few brisk efforts, in the last days before a race.
 * - `brick`: a leg that follows another sport at once.
 */
export type Purpose =
  "easy" | "long" | "quality" | "race-effort" | "skills" | "venue" | "test" | "sharpener" | "opener" | "brick";

/** This sport's part of the race that a block leads to. */
export interface GoalLeg {
  race: Race;
  distanceM: number;
  /** A rough time for it, which sets its effort. */
  durationS: number;
  /** True when other sports come before or after it. */
  isShared: boolean;
}

export interface Slot {
  date: Day;
  purpose: Purpose;
  /** The workout takes no longer, and at most a few minutes less. */
  durationS: number;
  phase: Phase;
  /** True in a cutback or a taper, where hard work is shorter and does not step up. */
  isLight: boolean;
  goal?: GoalLeg;
  /** The sport that it comes straight after, in a brick. */
  follows?: SportName | undefined;
  /** The athlete should eat as they will in the race. */
  rehearsesFuel?: boolean;
}

/** What a sport's own limits leave for one week, after all that was done and planned before it. */
export interface SportRoom {
  mostWeekS: number;
  mostWorkoutS: number;
  /** The most of the sport's own week that its long workout may take, by the number of workouts. */
  longShare?(workouts: number): number;
  mostWorkouts?: number;
  /** For workouts of a set length, such as a beginner's: fewer are better than shorter ones. */
  leastWorkoutS?: number;
  allowsQuality: boolean;
  /** True when time that it gives up takes months to win back, so its habit is kept as far as its share allows. */
  isSlowToRegain?: boolean;
  /** True when it may not be trained on two days in a row. */
  needsDayBetween?: boolean;
}

/** One sport's side of one season. Slots come in date order, and each week's room is asked before its slots. */
export interface SlotFiller {
  /** For a sport whose limits are tighter than those that span sports. */
  roomIn?(weekStart: Day): SportRoom;
  /** The athlete's commitments on a day, for a sport that shapes them itself. */
  fixedOn?(date: Day): { prescription: Prescription; name?: string | undefined }[];
  /** An easier workout when the purpose does not suit the athlete or the time. Undefined when none does. */
  workoutFor(slot: Slot): Prescription | undefined;
  /** Told of each of the sport's workouts that the plan takes, commitments and races too, so that it can step up from them. */
  placed(workout: Workout): void;
  /** What the athlete should hear about this sport, once every week is filled. Questions name the argument that answers them. */
  preview(): { assumptions: string[]; cautions: Message[]; questions: string[] };
}
