import type { Message } from "../../text/message.ts";
import type { SportName } from "../activity/activity.ts";
import type { Ambition, Athlete } from "../athlete/athlete.ts";
import type { FitnessBySport } from "../athlete/fitness.ts";
import { goalRaces, type Race } from "../athlete/goal.ts";
import { addDays, type Day, type DayRange, isWithin, type Weekday } from "../measures/calendar.ts";
import type { Instant } from "../measures/time-zone.ts";
import type { Workout } from "../workout/workout.ts";
import type { KnownFinding } from "./finding.ts";

export const PHASES = ["run-walk", "break", "return", "base", "build", "peak", "taper", "race", "recovery"] as const;
export type Phase = (typeof PHASES)[number];

export const FOCUSES = ["endurance", "threshold", "speed"] as const;
export type Focus = (typeof FOCUSES)[number];

export interface PlanWeek {
  start: Day;
  phase: Phase;
  cutback: boolean;
  /** Set once the athlete has changed one of its workouts by hand. It is then repaired, and never rebuilt. */
  isEdited?: boolean;
  /** The last of its days that the athlete asked to have easier. */
  easedTo?: Day;
}

/** What the 28 days from `from` are for. The prose is English; `directionText` gives the athlete's language. */
export interface Direction {
  from: Day;
  improve: string;
  maintain: string;
  measure: string;
  /** The sport's key for these three. */
  aim?: string;
  /** The race or test that is the measure. A test has no name. */
  test?: { name?: string; date: Day; template?: string };
  /** The cycle's focus, once a later cycle has taken over the plan's. */
  focus?: Focus;
}

/** What a name that Stridebook made up stands for, so that it can be worded in any language. */
export type NamedAfter = { races: string[] } | { kind: "cycleFrom" | "ownPlanFrom"; day: Day };

/** What the athlete has asked of this plan, on top of their profile. */
export interface PlanWishes {
  /** Takes the place of the profile's. */
  ambition?: Ambition;
  /** The profile's when that was asked. Once the profile says otherwise, it rules again. */
  profileAmbition?: Ambition;
  moreSpeed?: boolean;
}

/** What was on record when the coming weeks were last laid down, so that a refit can tell what is new. */
export interface Footing {
  /** The first day that was planned then. */
  on: Day;
  /** The training of the 28 days before it. */
  trainedS: number;
  /** The recoveries, declared illnesses and injuries, and explained gaps. */
  setbacks: number;
  /** The latest race or test behind its paces. */
  testedOn?: Day;
}

/** The content of a plan: what a proposal holds and the checker reads. */
export interface Plan {
  name: string;
  namedAfter?: NamedAfter;
  /** True once the athlete has named it, so that a new cycle keeps the name. */
  isRenamed?: boolean;
  /** True when the athlete brought it. */
  isWritten?: boolean;
  startDate: Day;
  endDate: Day;
  fitness: FitnessBySport;
  /** The races that it was built for, as they stood then. */
  races: Race[];
  /** Races that could not safely be fitted in. */
  racesLeftOut?: Race[];
  absences?: Absence[];
  /** What a cycle with no race sets out to improve. */
  focus?: Focus;
  wishes?: PlanWishes;
  footing?: Footing;
  /** The latest day that a morning's advice eased. A rebuild leaves it so. */
  advisedOn?: Day;
  weeks: PlanWeek[];
  directions: Direction[];
  /** In date order. Rest days are absent. */
  workouts: Workout[];
  /** Set on the version that ends a plan. There is no current plan after it. */
  archived?: { on: Day; result: string };
}

/** One immutable version of a plan. */
export interface PlanVersion extends Plan {
  version: number;
  reason: string;
  appliedAt: Instant;
  /** True when it changed the version before, and is not a whole new plan. */
  isEdit?: boolean;
  /** Limit findings that the athlete accepted, which are not raised again. */
  accepted?: KnownFinding[];
}

export interface VersionSummary extends Pick<PlanVersion, "version" | "reason" | "appliedAt" | "isEdit"> {
  archived?: { name: string; on: Day; result: string };
}

export function ambitionOf(plan: Pick<Plan, "wishes"> | undefined, athlete: Athlete): Ambition {
  const wished = plan?.wishes?.profileAmbition === athlete.ambition ? plan?.wishes?.ambition : undefined;
  return wished ?? athlete.ambition ?? "standard";
}

export function isTrainingPhase(phase: Phase): boolean {
  return phase === "base" || phase === "build" || phase === "peak";
}

/** A run that is missed in a taper costs no fitness. */
export function isTaperWeek(start: Day, { weeks, races }: Plan): boolean {
  const phase = weeks.find((week) => week.start === start)?.phase;
  return phase === "taper" || goalRaces(races).some(({ date }) => date >= start && date <= addDays(start, 6));
}

/** False for a week that is light on purpose, or only partly planned. */
export function isFullWeek({ start, phase, cutback, easedTo }: PlanWeek, { absences = [], startDate }: Plan): boolean {
  const end = addDays(start, 6);
  const isCutShort =
    (start < startDate && startDate <= end) || absences.some(({ from, to }) => from <= end && to >= start);
  return isTrainingPhase(phase) && !cutback && easedTo === undefined && !isCutShort;
}

/** Where the build-up or cycle that holds a day began: with the plan, or after the goal race before. */
export function blockStartOf({ races, directions, startDate }: Plan, day: Day): Day {
  if (races.length === 0) return directions.findLast(({ from }) => from <= day)?.from ?? startDate;
  const before = goalRaces(races).findLast(({ date }) => date < day);
  return before ? addDays(before.date, 1) : startDate;
}

export function contentOf({ version, reason, appliedAt, isEdit, accepted, ...content }: PlanVersion): Plan {
  return content;
}

/** A generated plan, with what the athlete should hear before confirming it. */
export interface PlanDraft {
  plan: Plan;
  /** What it starts from, and what was taken for granted. */
  assumptions: string[];
  /** What it could not reach or had to leave out, with the alternatives. */
  cautions: Message[];
  /** Questions whose answers would change it, each naming the argument that takes the answer. */
  questions: string[];
}

/** Days of travel, illness or injury. They are part of the plan, so they are previewed and can be undone. */
export interface Absence extends DayRange {
  kind: "away" | "ill" | "hurt";
  /** While away: the days that can be run, in place of the usual ones, and the time on each. With neither, there is no running. */
  days?: Weekday[];
  maxTimeS?: number;
  easyOnly?: boolean;
  treadmillOnly?: boolean;
  timezone?: string;
  /** While hurt: the sport that takes the runs' place. */
  crossTraining?: SportName;
  /** While away: the sports that are possible, and by default only running. While hurt: those that hurt. */
  sports?: SportName[];
}

/** The values, reasons and evidence are in .agents/skills/coaching-rules/references/replanning.md. */
export const TRIP_RULES = {
  trip: ["kept_share", "reach_days", "furthest_days", "long_runs_apart_days", "least_break_days", "treadmill_min"],
} as const;

/** An absence that sets no limit means no running at all. */
export function allowsRunning({ kind, sports, days, maxTimeS, easyOnly, treadmillOnly }: Absence): boolean {
  if (kind === "away" && sports) return sports.includes("running");
  return days !== undefined || maxTimeS !== undefined || easyOnly === true || treadmillOnly === true;
}

export function isOnTreadmill(
  { date, raceId }: Pick<Workout, "date" | "raceId">,
  plan: Pick<Plan, "absences">,
): boolean {
  return !raceId && (plan.absences ?? []).some((trip) => trip.treadmillOnly && isWithin(date, trip));
}
