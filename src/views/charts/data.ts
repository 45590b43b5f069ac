import { isPedalled } from "../../domain/activity/recording/ride-measures.ts";
import type { FitnessOnDay } from "../../domain/athlete/fitness.ts";
import type { PoolUnit } from "../../domain/athlete/swim-speed.ts";
import type { EnduranceSport } from "../../domain/athlete/trained-sports.ts";
import { DEFAULT_SPORT, ENDURANCE_SPORTS } from "../../domain/athlete/trained-sports.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import type { Curve } from "../../domain/measures/numbers.ts";
import type { Units } from "../../domain/measures/units.ts";
import type { Phase } from "../../domain/plan/plan.ts";
import type { Span } from "../../domain/ports/analysis.ts";
import type { Language } from "../../text/language.ts";

export const PHONE_WIDTH = 360;

export interface ChartOptions {
  language: Language;
  units: Units;
  /** In pixels. The default suits a phone. */
  width?: number;
}

export interface SportVolume {
  sport: EnduranceSport;
  plannedS: number;
  doneS: number;
}

export interface VolumeData {
  /** Amounts are seconds when true, and metres otherwise. */
  byTime: boolean;
  /** `done` is absent for a week that has not begun. */
  weeks: { start: Day; phase: Phase; planned: number; done?: number; bySport?: SportVolume[] }[];
}

export interface LoadData {
  days: { date: Day; fitness: number; fatigue: number; form: number }[];
}

export interface PowerCurveData {
  recentDays: number;
  points: { durationS: number; recentW?: number; everW: number }[];
}

export type FitnessChart = "fitness" | Exclude<EnduranceSport, typeof DEFAULT_SPORT>;

/** A sport's fitness chart has the sport's name, but for the first, whose file was named before there were others. */
export function fitnessChartOf(sport: EnduranceSport): FitnessChart {
  return sport === DEFAULT_SPORT ? "fitness" : sport;
}

export interface FitnessData {
  /** Absent for running. */
  sport?: Exclude<EnduranceSport, "running">;
  measure: string;
  /** For a score that is not read as a bare number. `latest` is its last figure in that form. */
  shown?(score: number): string;
  latest?: string;
  /** At even steps. A step with no evidence has only its date. */
  days: (Pick<FitnessOnDay, "date"> & Partial<FitnessOnDay> & { raceScore?: number })[];
}

export interface HrvData {
  measure: string;
  days: { date: Day; ms?: number; weekMs?: number; lowMs?: number; highMs?: number }[];
}

export interface ActivityData {
  /** Runners, walkers and swimmers think in pace, and everyone else in speed. */
  byPace: boolean;
  /** A swim's pace is for 100 of these. */
  pool?: PoolUnit | undefined;
  /** A value is absent during a stop, and where the sensor gave nothing or is known to be wrong. */
  points: { timeS: number; speedMPerS?: number; hr?: number; powerW?: number }[];
  repetitions: Span[];
}

export interface CourseData {
  heights: Curve;
  stationsM: number[];
}

/** Each sport's fitness, with the power curve after that of a sport that has one. */
export const SPORT_CHARTS = ENDURANCE_SPORTS.flatMap((sport): (FitnessChart | "power")[] =>
  isPedalled(sport) ? [fitnessChartOf(sport), "power"] : [fitnessChartOf(sport)],
);
export const TREND_CHARTS = ["volume", ...SPORT_CHARTS, "load", "hrv"] as const;
export type TrendChart = (typeof TREND_CHARTS)[number];

/** From the plans folder. `name` is a trend's, an activity's id, or `course-` and a goal's id. */
export function chartFileName(name: string): string {
  return `charts/${name}.svg`;
}

/** The most points on a line: about one for every two pixels on a phone. */
export const MOST_POINTS = 180;
