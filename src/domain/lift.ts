import type { LiftedSet } from "./activity.ts";
import type { Equipment } from "./athlete.ts";
import type { Day, Weekday } from "./calendar.ts";
import { type Format, formatDuration, formatFor } from "./format.ts";
import type { Situation } from "./situation.ts";
import type { Sport } from "./sport.ts";

/** The `kind` of a strength session that running must be kept clear of. */
export const HEAVY_LEGS = "heavy-legs";

/** Like sets of one exercise, as planned. */
export interface Lift {
  exercise: string;
  sets: number;
  /** The bottom of the range when there is a `topReps`, and 1 for a hold. */
  reps: number;
  topReps?: number;
  holdS?: number;
  /** Absent for body weight, and for a load that is still to be confirmed. */
  loadKg?: number;
  /** The load is the athlete's own figure, so it is never worked out again. */
  loadGiven?: true;
  /** Repetitions to leave in reserve. */
  reserve?: number;
}

/** One session of the athlete's own programme. With no lifts, only its name is known. */
export interface OwnSession {
  name: string;
  heavyLegs: boolean;
  lifts: Lift[];
}

export interface LiftingDay {
  day: Weekday;
  /** In place of the athlete's usual equipment. */
  equipment?: Equipment[];
  /** Their usual equipment, less this. */
  without?: Equipment[];
  maxTimeS?: number;
}

export interface StrengthSettings {
  perWeek?: number;
  /** Absent means the days on which they can run. */
  days?: LiftingDay[];
  programme?: OwnSession[];
}

/** A visit to the gym in the athlete's words. */
export interface LiftingReport {
  date: Day;
  /** Every set; or, with `planned`, only what differed. */
  text?: string;
  planned?: readonly Lift[];
  /** What they told of the same visit before. */
  earlier: readonly LiftedSet[];
  /** They stand by a load that was queried. */
  confirmed: boolean;
}

/** Where one exercise stands, as text in the athlete's units. */
export interface LiftVerdict {
  exercise: string;
  done: string;
  estimatedMax?: string;
  nextTime?: string;
  /** True when it is done with weights, and none is on record. */
  loadUnknown: boolean;
}

/** A sport that is logged in sets. */
export interface LiftingSport extends Sport {
  lifting: {
    /** The library's name for an exercise, however an app or the athlete spells it. */
    nameOf(exercise: string): string;
    /** Throws a `Refusal` for words that it does not understand, and for a load that it doubts. */
    read(report: LiftingReport, situation: Situation): { sets: LiftedSet[]; durationS: number };
    /** `situation` already holds the visit. */
    review(date: Day, sets: readonly LiftedSet[], situation: Situation): LiftVerdict[];
  };
}

function printLift({ exercise, sets, reps, topReps, holdS, loadKg, reserve }: Lift, format: Format): string {
  const each = holdS ? `${holdS}s` : `${reps}${topReps ? `-${topReps}` : ""}`;
  const load = loadKg === undefined ? "" : ` @${format.weight(loadKg)}`;
  return `${exercise} ${sets}x${each}${load}${reserve === undefined ? "" : ` RIR ${reserve}`}`;
}

/** `squat 5x5 @185lb RIR 2, calf raise 3x10-15, plank 2x45s`. This is notation, and the same in every language. */
export function printLifts(lifts: readonly Lift[], { units }: Format): string {
  const format = formatFor(units);
  return lifts.map((lift) => printLift(lift, format)).join(", ");
}

/** What sets a day apart: `no barbell`, `45min`. */
export function liftingDayLimits({ equipment, without = [], maxTimeS }: LiftingDay): string[] {
  return [
    ...(equipment?.length === 0 ? ["bodyweight"] : (equipment ?? [])),
    ...without.map((item) => `no ${item}`),
    ...(maxTimeS ? [formatDuration(maxTimeS)] : []),
  ];
}

export function isLiftingSport(sport: Sport): sport is LiftingSport {
  return "lifting" in sport;
}
