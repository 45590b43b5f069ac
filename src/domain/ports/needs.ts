import type { Message } from "../../text/message.ts";
import type { SportName } from "../activity/activity.ts";
import type { Ambition } from "../athlete/athlete.ts";
import type { Band } from "../workout/workout.ts";

// What an event asks of a season that is sized by time, and what each sport can take.

/** What the event asks of one sport. */
export interface SportNeeds {
  sport: SportName;
  /** Its usual share of the training time, and the range that a whole plan should keep to. */
  share: number;
  shares: Band;
  leastPerWeek: number;
  /** The longest workout should reach the floor, by time or by distance, and never pass the cap. */
  longFloor?: { durationS: number } | { distanceM: number };
  longAimS: number;
  longCapS: number;
  /** The last big workout lies at least this many days before the race, and better the second. */
  lastBigDays: number;
  lastBigAimDays: number;
  /** A middling finisher's speed on this leg. The weakest leg is the one furthest behind it. */
  middlingMPerS?: number;
  /** How often to practise where the race is held. */
  venueOutings?: number;
}

export interface TrainingNeeds {
  /** In the order they are raced. */
  sports: SportNeeds[];
  /** The peak week: the least that prepares for the race, the least that each ambition aims for, and the most that helps. */
  peakFloorS: number;
  peakAimS: Record<Ambition, number>;
  peakTopS: number;
  leastWeeks: number;
  /** The most of a week that one workout may take. */
  workoutShare: number;
  /** The sport that is practised straight after another, and for how long at most. */
  brick?: { first: SportName; second: SportName; mostS: number; floor: number; followsLong: boolean };
  /** The easier races of its kind, longest first, to offer when this one is out of reach. */
  shorter: { name: Message; peakFloorS: number }[];
}

/** How long a sport's workouts are, and how fast they may grow. */
export interface WorkoutSizes {
  leastS: number;
  leastQualityS: number;
  /** The first workout for a month is no longer. */
  firstS: number;
  /** A workout that is not the long one: the length at which another day is better, and the most. */
  usualS: number;
  mostOrdinaryS: number;
  mostPerWeek: number;
  /** How much a workout may add to the longest of the last 30 days. Absent where the sport's own checker rules. */
  step?: { aimS: number; limitS: number; limitShare: number };
  /** The most in the last six days before a goal race, and in the last two. */
  raceWeekS: number;
  lastDaysS: number;
  /** True when its hard work tires the legs, and so counts among the week's hard days. */
  tiresLegs: boolean;
  mostHardDays: number;
}
