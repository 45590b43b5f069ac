import type { Language } from "../../text/language.ts";
import type { SportName } from "../activity/activity.ts";
import type { Day, Weekday, WeekStart } from "../measures/calendar.ts";
import type { Units } from "../measures/units.ts";
import type { RuleOverride } from "../rules.ts";
import type { Equipment, StrengthSettings } from "../workout/lift.ts";
import type { Block, Pool, Prescription } from "../workout/workout.ts";
import type { Shoes } from "./shoes/pairs.ts";

export interface DayAvailability {
  day: Weekday;
  maxTimeS?: number;
  /** The sports that are possible on it. Absent means all. */
  sports?: SportName[];
}

/** What the athlete says they run now. It is kept apart from the record, and fills in where the record is thin. */
export interface StatedRunning {
  statedOn: Day;
  weeklyM?: number;
  longestM?: number;
  runsPerWeek?: number;
  /** How long they can run without walking. */
  unbrokenS?: number;
}

/** What the athlete says they do now in a sport that is planned by time. It fills in where the record is thin. */
export interface StatedTraining {
  statedOn: Day;
  weeklyS?: number;
  longestS?: number;
  /** How far they can go without a stop. */
  unbrokenM?: number;
}

/** A threshold that the athlete gave, as the sport's own score. */
export interface StatedFitness {
  statedOn: Day;
  score: number;
  /** What they gave before, oldest first. */
  earlier?: Omit<StatedFitness, "earlier">[];
}

/** Every threshold that they gave for a sport, oldest first. */
export function statementsOf(stated: StatedFitness | undefined): Omit<StatedFitness, "earlier">[] {
  return stated ? [...(stated.earlier ?? []), { statedOn: stated.statedOn, score: stated.score }] : [];
}

/** What the athlete can ask to be left out of their plans. */
export const AVOIDABLE = ["hills", "intervals", "strides", "tests", "doubles", "jumps"] as const;
export type Avoidable = (typeof AVOIDABLE)[number];

/** How far a plan pushes, from least to most. */
export const AMBITIONS = ["gentle", "standard", "ambitious"] as const;
export type Ambition = (typeof AMBITIONS)[number];

/** A fixed weekly commitment that the plan is built around: a club night, a parkrun, a ride or a commute. */
export interface ClubWorkout {
  day: Weekday;
  name?: string;
  /** Absent means running. */
  sport?: SportName;
  /** One plain step when only its length is known. */
  steps: Block[];
  /** True when it is hard, whatever its steps show. */
  isHard?: boolean;
  /** For a ride or a swim: how its own sport writes the steps, and what it made of them. */
  text?: string;
  totals?: Omit<Prescription, "sport" | "steps">;
}

/** Only what the athlete told us: an absent field is unknown. */
export interface Athlete {
  name?: string;
  timezone?: string;
  units?: Units;
  /** Of the notebook, the dashboard and calendar entries. Absent means English. */
  language?: Language;
  weekStart?: WeekStart;
  birthYear?: number;
  sex?: "female" | "male";
  maxHr?: number;
  restingHr?: number;
  thresholdHr?: number;
  /** For a sport whose threshold differs from the one on foot. */
  sportThresholdHr?: Partial<Record<SportName, number>>;
  /** The days on which they can train. Absent means any day. */
  availability?: DayAvailability[];
  longRunDay?: Weekday;
  statedRunning?: StatedRunning;
  statedTraining?: Partial<Record<SportName, StatedTraining>>;
  statedFitness?: Partial<Record<SportName, StatedFitness>>;
  pool?: Pool;
  /** The most time that they have in a week, for all sports together. */
  weeklyTimeS?: number;
  maxWeeklyM?: number;
  maxHardRuns?: number;
  wantedRunsPerWeek?: number;
  /** Absent means standard. */
  ambition?: Ambition;
  /** One of a sport's `methods`. Absent means each sport's first. */
  method?: string;
  /** The heart rate at the first lactate threshold, where easy running ends. */
  aerobicThresholdHr?: number;
  clubWorkouts?: ClubWorkout[];
  /** Absent means body weight only. */
  equipment?: Equipment[];
  avoid?: Avoidable[];
  /** Whether there are hills to train on. Absent means that the record decides. */
  hasHills?: boolean;
  /** The sport that takes the place of runs when they are hurt. */
  crossTraining?: SportName;
  /** Absent until they ask for strength training. */
  strength?: StrengthSettings;
  shoes?: Shoes;
  /** Which workouts each calendar gets, by provider. */
  delivery?: Record<string, "all" | "structured">;
  ruleOverrides?: RuleOverride[];
}

export function weekStartOf(athlete: Athlete): WeekStart {
  return athlete.weekStart ?? "mon";
}

export function ageOn(athlete: Athlete, day: Day): number | undefined {
  return athlete.birthYear === undefined ? undefined : Number(day.slice(0, 4)) - athlete.birthYear;
}
