import { type Day, weekdayOf } from "./calendar.ts";
import { round } from "./numbers.ts";
import {
  FOOT_M,
  HALF_MARATHON_M,
  HOUR_S,
  KM_M,
  MARATHON_M,
  MILE_M,
  MINUTE_S,
  POUND_KG,
  type Units,
  unitLengthM,
} from "./units.ts";

/** Prints SI values in the athlete's units. */
export interface Format {
  units: Units;
  /** `10.5km`, `6.5mi`. */
  distance(distanceM: number): string;
  /** `half marathon`, `10K`, or a plain distance. */
  raceDistance(distanceM: number): string;
  /** `4:57/km`, or `4:57-5:34/km` for two paces. */
  pace(sPerKm: number, slowSPerKm?: number): string;
  /** `13.6km/h`, `8.2mph`. */
  speed(mPerS: number): string;
  weight(weightKg: number): string;
  height(heightM: number): string;
}

const RACE_NAMES: readonly (readonly [distanceM: number, name: string])[] = [
  [MILE_M, "mile"],
  [3000, "3K"],
  [5000, "5K"],
  [10_000, "10K"],
  [15_000, "15K"],
  [HALF_MARATHON_M, "half marathon"],
  [MARATHON_M, "marathon"],
];

export function formatFor(units: Units): Format {
  const imperial = units === "imperial";
  const unit = imperial ? "mi" : "km";
  const distance = (distanceM: number): string => `${round(distanceM / unitLengthM(units), 1)}${unit}`;
  const perUnit = (sPerKm: number): string => formatClock((sPerKm * unitLengthM(units)) / KM_M);
  return {
    units,
    distance,
    raceDistance: (distanceM) =>
      RACE_NAMES.find(([namedM]) => Math.abs(distanceM / namedM - 1) < 0.002)?.[1] ?? distance(distanceM),
    pace: (sPerKm, slowSPerKm = sPerKm) => `${[...new Set([perUnit(sPerKm), perUnit(slowSPerKm)])].join("-")}/${unit}`,
    speed: (mPerS) => `${round((mPerS * HOUR_S) / unitLengthM(units), 1)}${imperial ? "mph" : "km/h"}`,
    weight: (weightKg) => (imperial ? `${round(weightKg / POUND_KG, 1)}lb` : `${round(weightKg, 2)}kg`),
    height: (heightM) => (imperial ? `${Math.round(heightM / FOOT_M)}ft` : `${Math.round(heightM)}m`),
  };
}

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

/** `h:mm:ss`, also under an hour. */
export function formatHours(durationS: number): string {
  const whole = Math.round(durationS);
  const minutes = Math.floor((whole % HOUR_S) / MINUTE_S);
  return `${Math.floor(whole / HOUR_S)}:${twoDigits(minutes)}:${twoDigits(whole % MINUTE_S)}`;
}

/** A stopwatch time: `19:45`, `1:38:00`. */
export function formatClock(durationS: number): string {
  return formatHours(durationS).replace(/^0:0?/, "");
}

/** An estimate, to the minute: `45min`, `1h05`, `2h`. */
export function formatDuration(durationS: number): string {
  const minutes = Math.round(durationS / MINUTE_S);
  if (minutes < 60) return `${minutes}min`;
  return `${Math.floor(minutes / 60)}h${minutes % 60 === 0 ? "" : twoDigits(minutes % 60)}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `Tue 2026-04-28`: the model never has to work out a weekday. */
export function formatDay(day: Day): string {
  return `${capitalise(weekdayOf(day))} ${day}`;
}

export function formatPercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** `1 week`, `3 weeks`. */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
