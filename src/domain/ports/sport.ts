import type { Message } from "../../text/message.ts";
import type { Reason } from "../../text/reasons.ts";
import type { Activity, ActivityDetail, ActivityFacts, Performance, SportName } from "../activity/activity.ts";
import type { Fitness, FitnessHistory } from "../athlete/fitness.ts";
import type { DayRange } from "../measures/calendar.ts";
import type { Conditions } from "../measures/conditions.ts";
import type { Finding } from "../plan/finding.ts";
import type { Direction, Plan } from "../plan/plan.ts";
import type { RuleShape } from "../rules.ts";
import type { Situation } from "../situation.ts";
import type { KnownUnit, Reading } from "../workout/notation/vocabulary.ts";
import type { WatchBlock, WatchWorkout } from "../workout/watch/watch-workout.ts";
import type { Prescription, Step, Workout, WorkoutCard } from "../workout/workout.ts";
import type { AnalysisCapability } from "./analysis.ts";
import type { DoubtCapability } from "./doubts.ts";
import type { EventKind } from "./event.ts";
import type { LegPacer } from "./leg.ts";
import type { WorkoutSizes } from "./needs.ts";
import type { ReviewCapability } from "./review.ts";
import type { PlanningCapability, Season } from "./schedule.ts";
import type { SlotFiller } from "./slots.ts";

/** Zones as the athlete reads them: every value is text in their units. */
export interface ZoneSheet {
  /** The fitness and the evidence for it, in one sentence. */
  fitness: string;
  /** What to show for each key of `paces`, `efforts` and `heartRate.zones`. Other keys are already for display. */
  names?: Record<string, string>;
  paces?: Record<string, string>;
  /** True when `paces` are in watts. */
  isByPower?: boolean;
  /** How each zone should feel. This is all there is when there is no evidence. */
  efforts: Record<string, string>;
  heartRate?: { anchor: string; zones: Record<string, string> };
  equivalentTimes?: Record<string, string>;
  /** Zones that only the athlete's chosen method has. */
  methodZones?: Record<string, string>;
  notes: string[];
}

export interface SportZones extends ZoneSheet {
  sport: SportName;
}

/** Recent training in one sentence, and the questions that would make it surer. */
export interface TrainingSummary {
  summary: string;
  questions: string[];
  /** Those of the questions that are about a gap, each with a key that lasts while the gap grows. */
  gapQuestions: { key: string; text: string }[];
  /** Stretches that are known or assumed to be missing data, and not rest. */
  missing: DayRange[];
}

export interface FitnessCapability {
  assess(situation: Situation): Fitness;
  /** For a what-if. Throws a `Refusal` for a result that cannot be true or is outside the method's range. */
  fromResult(result: Performance, situation: Situation): Fitness;
  zones(fitness: Fitness, situation: Situation): ZoneSheet;
  recentTraining(situation: Situation): TrainingSummary;
  history(situation: Situation): FitnessHistory;
}

/** Each zone's pace and belt speed, as text in the athlete's units. Both are absent when there is no evidence. */
/** What heat or cold does to a hard or long workout: little, a slower one, or none of it. */
export interface WeatherAdvice {
  rule: string;
  text: Message;
  action: "proceed" | "reduce" | "easy";
}

export interface PaceTable {
  paces?: Record<string, string>;
  treadmill?: Record<string, string>;
  /** True when the heat slows the paces, or rules out hard work. */
  isHot: boolean;
  verdict?: WeatherAdvice;
  notes: Reason[];
}

/** What a step comes to for this athlete, as text in their units. */
export interface StepDetail {
  /** For a sport with a notation of its own. */
  text?: string;
  pace?: string;
  power?: string;
  heartRate?: string;
  treadmill?: string;
  /** The equal-effort pace in the stated conditions, for a pace that the athlete gave. */
  sameEffortPace?: string;
  time?: string;
  distance?: string;
  effort?: string;
}

export interface ReadText extends Pick<Reading, "assumptions" | "name" | "note"> {
  prescription: Prescription;
  /** What can be stored as written, but is unlikely to be meant. */
  warnings?: string[];
  /** Set on a brick's later legs: it is done straight after the one before. */
  follows?: true;
}

export interface Explanation {
  prescription: Prescription;
  details: ReadonlyMap<Step, StepDetail>;
  /** For a sport that counts in units of its own. */
  total?: { distance?: string; rest?: string };
  assumptions: string[];
  warnings: string[];
  notes: string[];
}

/** A prescription as any watch can follow it. */
export interface WatchForm {
  steps: WatchBlock[];
  /** False for a workout that is run by feel and needs no watch prompts. */
  isStructured: boolean;
  /** For a target that passes paces on only when it knows this. */
  thresholdMPerS?: number;
  hills?: WatchWorkout["hills"];
  thresholdW?: number;
  /** What no route can carry as a target. */
  losses?: string[];
}

export interface CardedWorkout extends Prescription, Pick<Workout, "name"> {
  /** Its card gives belt speeds too. */
  onTreadmill?: boolean;
  /** Its card gives the hard work this much slower. */
  slowerShare?: number;
}

export interface WorkoutCapability {
  forWatch(prescription: Prescription, fitness: Fitness, situation: Situation): WatchForm;
  /** A prescription from the notation. Throws a `Refusal` for text that it does not wholly understand. */
  parse(text: string, fitness: Fitness, situation: Situation): Prescription;
  /** For a text that names no sport: whether it is plainly this one's. Without this, any text that it can read is. */
  claims?(text: string, situation: Situation): boolean;
  /** Words that name the sport by where it is done, as "turbo" does in a brick. */
  venueWords?: RegExp;
  /** As `parse`, with what was assumed and the words that label it. `ofTable` is given for a cell of a plan's table. */
  read?(text: string, fitness: Fitness, situation: Situation, ofTable?: KnownUnit): ReadText;
  /** As `parse`, with every step resolved. For a sport that has paces, as is `paceTable`. */
  explain?(text: string, fitness: Fitness, situation: Situation, conditions: Conditions): Explanation;
  paceTable?(fitness: Fitness, situation: Situation, conditions: Conditions): PaceTable;
  /** With `conditions`, a sport that has paces gives its targets for that weather. */
  card(workout: CardedWorkout, fitness: Fitness, situation: Situation, conditions?: Conditions): WorkoutCard;
  /** The same prescription, with its totals at this fitness. */
  reestimate(prescription: Prescription, fitness: Fitness, situation: Situation): Prescription;
  /** The same prescription within a distance or time, or undefined when too little would be left. */
  shorten(
    prescription: Prescription,
    most: Partial<Performance>,
    fitness: Fitness,
    situation: Situation,
  ): Prescription | undefined;
  /** The same prescription as it is done indoors. For a sport that has such a form. */
  forTreadmill?(prescription: Prescription, fitness: Fitness, situation: Situation): Prescription;
  /** An easy prescription, no longer than this one, or undefined when the sport has none. */
  ease(prescription: Prescription, fitness: Fitness, situation: Situation): Prescription | undefined;
  /** The time that it spends at hard work. For a sport that can tell, as is `lighten`. */
  hardS?(prescription: Prescription, fitness: Fitness, situation: Situation): number;
  /** The same prescription with about this share of its hard work, or else as `ease`. */
  lighten?(
    prescription: Prescription,
    workShare: number,
    fitness: Fitness,
    situation: Situation,
  ): Prescription | undefined;
}

/** The sport's own stored words, in `situation.language`. Each gives undefined for what is not the sport's. */
export interface WordingCapability {
  direction?(direction: Direction, situation: Situation): Direction | undefined;
  /** An analysis's `type`. */
  activityType?(type: string, situation: Situation): string | undefined;
  exercise?(name: string, situation: Situation): string | undefined;
  /** A note that the sport's planner put on a workout. */
  note?(workout: Workout, situation: Situation): string | undefined;
}

/** A sport's own measure of load, where an hour at threshold is 100. */
export interface OwnLoad {
  method: "pace" | "power";
  /** Undefined where it does not apply. */
  of(activity: Activity): number | undefined;
  /** True for an activity whose heart rate is the better guide. */
  misleads?(activity: Activity): boolean;
  /** The sport's threshold heart rate, where it differs from the one on foot. */
  thresholdBpm?: number | undefined;
}

/** For a sport whose recordings hold more than distance, heart rate and power against time. */
export interface RecordingCapability {
  /** The facts, with what the recording shows. */
  measure(facts: ActivityFacts, detail: ActivityDetail): ActivityFacts;
  /** False for facts that were stored before they could be measured. */
  isMeasured(facts: ActivityFacts): boolean;
  /** What the athlete's word on the venue changes in the measured facts. */
  remeasure(
    measured: ActivityFacts,
    said: Partial<ActivityFacts>,
    readDetail: () => ActivityDetail | undefined,
  ): Partial<ActivityFacts>;
  /** Whether one day's activities in the sport together make a test of fitness. */
  makeTest(day: readonly Activity[]): boolean;
}

/** A sport plug-in. It is pure, and offers any of these capabilities. */
export interface Sport {
  name: SportName;
  ruleShape: RuleShape;
  /** The training methods that an athlete can choose between. The first is the default. */
  methods?: readonly string[];
  /** Why nobody could have done this, or undefined when it is possible. */
  whyImpossible?(performance: Performance & Pick<Activity, "terrain" | "swim">): Message | undefined;
  doubts?: DoubtCapability;
  recordings?: RecordingCapability;
  fitness?: FitnessCapability;
  ownLoad?(situation: Situation): OwnLoad;
  workouts?: WorkoutCapability;
  analysis?: AnalysisCapability;
  events?: readonly EventKind[];
  /** Its leg of a race of several. */
  leg?: LegPacer;
  review?: ReviewCapability;
  wording?: WordingCapability;
  planning?: PlanningCapability;
  /** Its side of a season that the scheduler sizes by time. */
  slots?(plan: Plan, season: Season): SlotFiller;
  sizes?(situation: Situation): WorkoutSizes;
  /** Judges the plan from today on, against what was really done. */
  check?(plan: Plan, situation: Situation): Finding[];
}

/** A plug-in that holds only events, whose legs are in other plug-ins' sports. */
export interface Multisport {
  ruleShape: RuleShape;
  events(sports: readonly Sport[]): EventKind[];
}
