import type { Message } from "../../text/message.ts";
import type { Reason } from "../../text/reasons.ts";
import type { Fitness } from "../athlete/fitness.ts";
import type { Leg } from "../athlete/goal.ts";
import type { Conditions } from "../measures/conditions.ts";
import type { Situation } from "../situation.ts";
import type { Band, Setting, Target } from "../workout/workout.ts";

// A ride, a swim or a triathlon is forecast and paced leg by leg, each by its own sport.

export interface TimeRange {
  timeS: number;
  lowS: number;
  highS: number;
}

/** A stretch of one gradient. A descent's is negative. */
export interface Slope {
  lengthM: number;
  grade: number;
}

/** How far to hold back for the other legs. A sport reads the measure that it is paced by. */
export interface Restraint {
  /** Perceived effort, 1 to 10. */
  effort: number;
  powerShare?: Band;
  /** The most load that the leg may cost, where an hour at threshold is 100. */
  mostLoad?: number;
  /** Seconds slower than the threshold pace, for 100 m. */
  offThresholdS?: Band;
  /** Slower than the same distance raced alone. */
  slowerShare?: Band;
}

export interface RaceConditions extends Conditions {
  waterC?: number | undefined;
}

export interface LegContest {
  distanceM: number;
  ascentM?: number | undefined;
  /** The whole leg, where its shape is known. */
  slopes?: readonly Slope[] | undefined;
  conditions?: RaceConditions | undefined;
  /** Absent for a leg that is the whole race. */
  restraint?: Restraint | undefined;
  /** True when another leg comes before it. */
  follows?: boolean;
  /** Pace it to take this multiple of its forecast time. */
  timeMultiple?: number | undefined;
}

export interface PacedLeg {
  /** Absent with no evidence. The range is a convention. */
  time: TimeRange | undefined;
  /** For the workout of race day. */
  target: Target;
  setting?: Setting;
  /** These three speak to the athlete: what to hold, how to go about it, and what could harm them. */
  aim: Message;
  tactics: Message[];
  warnings: Reason[];
  /** The stated conditions that it has allowed for. */
  heeds: (keyof RaceConditions)[];
  /** These two are for the model. What is missing names the tool that takes it. */
  restsOn: string;
  missing: string[];
  /** Why the athlete must not start this leg as things stand, and what to do about it. */
  bar?: Reason | undefined;
  /** What must be settled before they start it. The race has no goals until then. */
  proviso?: Reason | undefined;
}

export interface LegPacer {
  /** Today's fitness. A plan's race workouts are paced at the fitness that it pins. */
  assess(situation: Situation): Fitness;
  pace(contest: LegContest, fitness: Fitness, situation: Situation): PacedLeg;
}

/** A leg, a transition or the stops. */
export interface Stage {
  name: Message;
  leg?: Leg | undefined;
  time?: TimeRange | undefined;
  aim?: Message | undefined;
  fuel?: Message | undefined;
  notes: Message[];
}

/** It all speaks to the athlete. */
export interface StagePlan {
  stages: Stage[];
  /** The stages' times sum to it. Absent while too little of the race has evidence. */
  finish?: (TimeRange & { basis: Reason }) | undefined;
  /** The time of day. */
  startS?: number | undefined;
  cutoffs: Message[];
  warnings: Reason[];
  /** Set when they must not start. The warnings say why. */
  isBarred?: boolean | undefined;
}
