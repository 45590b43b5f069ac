import type { Activity, Performance, SportName } from "./activity.ts";
import type { AnalysisCapability } from "./analysis.ts";
import type { DayRange } from "./calendar.ts";
import type { Finding } from "./finding.ts";
import type { Fitness } from "./fitness.ts";
import type { Direction, Focus, Plan, PlanDraft } from "./plan.ts";
import type { RacingCapability } from "./racing.ts";
import type { ReviewCapability } from "./review.ts";
import type { RuleShape } from "./rules.ts";
import type { Situation } from "./situation.ts";
import type { WatchBlock } from "./watch-workout.ts";
import type { Session, Step, Workout, WorkoutCard } from "./workout.ts";

/** Zones as the athlete reads them: every value is text in their units. */
export interface ZoneSheet {
  /** The fitness and the evidence for it, in one sentence. */
  fitness: string;
  /** What to show for each key of `paces`, `efforts` and `heartRate.zones`. Other keys are already for display. */
  names?: Record<string, string>;
  paces?: Record<string, string>;
  /** How each zone should feel. This is all there is when there is no evidence. */
  efforts: Record<string, string>;
  heartRate?: { anchor: string; zones: Record<string, string> };
  equivalentTimes?: Record<string, string>;
  /** Zones that only the athlete's chosen method has. */
  methodZones?: Record<string, string>;
  notes: string[];
}

/** Recent training in one sentence, and the questions that would make it surer. */
export interface TrainingSummary {
  summary: string;
  questions: string[];
  /** Stretches that are known or assumed to be missing data, and not rest. */
  missing: DayRange[];
}

export interface FitnessCapability {
  assess(situation: Situation): Fitness;
  /** For a what-if. Throws a `Refusal` for a result that cannot be true or is outside the method's range. */
  fromResult(result: Performance, situation: Situation): Fitness;
  zones(fitness: Fitness, situation: Situation): ZoneSheet;
  recentTraining(situation: Situation): TrainingSummary;
}

/** The weather and the height that the athlete stated. */
export interface Conditions {
  temperatureC?: number;
  dewPointC?: number;
  humidityShare?: number;
  altitudeM?: number;
}

/** Each zone's pace and belt speed, as text in the athlete's units. Both are absent when there is no evidence. */
export interface PaceTable {
  paces?: Record<string, string>;
  treadmill?: Record<string, string>;
  /** Set when the heat slows the paces, or rules out hard work. */
  heat?: { rule: string; text: string; isTooHot: boolean };
  notes: string[];
}

/** What a step comes to for this athlete, as text in their units. */
export interface StepDetail {
  pace?: string;
  treadmill?: string;
  /** What a pace that the athlete gave is worth in the stated conditions. */
  sameEffortPace?: string;
  time?: string;
  distance?: string;
  effort?: string;
}

export interface Explanation {
  session: Session;
  details: ReadonlyMap<Step, StepDetail>;
  assumptions: string[];
  warnings: string[];
  notes: string[];
}

/** A session as any watch can follow it. */
export interface WatchForm {
  steps: WatchBlock[];
  /** False for a workout that is done by feel, and needs no watch to call it. */
  isStructured: boolean;
  /** For a target that passes paces on only when it knows this. */
  thresholdMPerS?: number;
}

export interface WorkoutCapability {
  forWatch(session: Session, fitness: Fitness, situation: Situation): WatchForm;
  /** A session from the notation. Throws a `Refusal` for text that it does not wholly understand. */
  parse(text: string, fitness: Fitness, situation: Situation): Session;
  /** As `parse`, with every step resolved. For a sport that has paces, as is `paceTable`. */
  explain?(text: string, fitness: Fitness, situation: Situation, conditions: Conditions): Explanation;
  paceTable?(fitness: Fitness, situation: Situation, conditions: Conditions): PaceTable;
  card(workout: Session & Pick<Workout, "name">, fitness: Fitness, situation: Situation): WorkoutCard;
  /** The same session, with its totals at this fitness. */
  reestimate(session: Session, fitness: Fitness, situation: Situation): Session;
  /** The same session within a distance or time, or undefined when too little would be left. */
  shorten(session: Session, most: Partial<Performance>, fitness: Fitness, situation: Situation): Session | undefined;
  /** An easy session, no longer than this one, or undefined when the sport has none. */
  ease(session: Session, fitness: Fitness, situation: Situation): Session | undefined;
}

export interface PlanRequest {
  /** Gives each new workout its id. */
  nextId(): string;
  /** For a cycle with no race. `next` moves on from the current plan's. */
  focus?: Focus | "next";
}

/** The sport's own stored words, in `situation.language`. Each gives undefined for what is not the sport's. */
export interface WordingCapability {
  direction?(direction: Direction, situation: Situation): Direction | undefined;
  /** An analysis's `type`. */
  activityType?(type: string, situation: Situation): string | undefined;
  exercise?(name: string, situation: Situation): string | undefined;
  /** A note that the sport's planner put on a workout. */
  note?(note: string, situation: Situation): string | undefined;
}

/** A sport plug-in. It is pure, and offers any of these capabilities. */
export interface Sport {
  name: SportName;
  ruleShape: RuleShape;
  /** The training methods that an athlete can choose between. The first is the default. */
  methods?: readonly string[];
  /** Why nobody could have done this, or undefined when it is possible. */
  whyImpossible?(performance: Performance): string | undefined;
  fitness?: FitnessCapability;
  /** The sport's own load from speed, where an hour at threshold is 100. Undefined where it does not apply. */
  paceLoad?(situation: Situation): (activity: Activity) => number | undefined;
  workouts?: WorkoutCapability;
  analysis?: AnalysisCapability;
  racing?: RacingCapability;
  review?: ReviewCapability;
  wording?: WordingCapability;
  /** Adds the sport's workouts from `draft.plan.startDate` on. Sports plan in the order they are registered. */
  plan?(draft: PlanDraft, situation: Situation, request: PlanRequest): PlanDraft;
  /** Judges the plan from today on, against what was really done. */
  check?(plan: Plan, situation: Situation): Finding[];
}
