import { type Day, weekdayOf } from "../domain/measures/calendar.ts";
import { round } from "../domain/measures/numbers.ts";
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
} from "../domain/measures/units.ts";
import type { Language } from "./language.ts";
import { type Words, wordsIn } from "./words.ts";

/** Prints SI values in the athlete's units. */
export interface Format {
  units: Units;
  words: Words;
  /** With at most `decimals` places: `48.5`, or `48,5` in French. */
  number(value: number, decimals?: number): string;
  /** An estimate, to the minute: `1h05`, `1時間5分`. */
  duration(durationS: number): string;
  /** `10.5km`, `6.5mi`. */
  distance(distanceM: number, decimals?: number): string;
  /** `half marathon`, `10K`, or a plain distance. */
  raceDistance(distanceM: number): string;
  /** `4:57/km`, or `4:57-5:34/km` for two paces. */
  pace(sPerKm: number, slowSPerKm?: number): string;
  /** `13.6km/h`, `8.2mph`. */
  speed(mPerS: number): string;
  weight(weightKg: number): string;
  height(heightM: number, decimals?: number): string;
}

const NAMED_RACES = [
  { lengthM: MILE_M, key: "distance.mile" },
  ...[3, 5, 10, 15].map((km) => ({ lengthM: km * KM_M, key: "distance.km" as const })),
  { lengthM: HALF_MARATHON_M, key: "distance.half" },
  { lengthM: MARATHON_M, key: "distance.marathon" },
] as const;

type Figures = Pick<Format, "number" | "duration">;

/** These read back as quantities, and need no `Intl`, which is slow to start. */
const ENGLISH_FIGURES: Figures = {
  number: (value, decimals = 0) => `${round(value, decimals)}`,
  duration: formatDuration,
};

function figuresIn(language: Language, gap: string): Figures {
  const plain = new Intl.NumberFormat(language, { useGrouping: false });
  const [hours, minutes] = ["hour", "minute"].map((unit) => new Intl.NumberFormat(language, { style: "unit", unit }));
  return {
    number: (value, decimals = 0) => plain.format(round(value, decimals)),
    duration(durationS) {
      const all = Math.round(durationS / MINUTE_S);
      const parts = [
        all >= 60 && hours?.format(Math.floor(all / 60)),
        (all < 60 || all % 60 > 0) && minutes?.format(all % 60),
      ];
      return parts
        .filter(Boolean)
        .join(" ")
        .replace(/\s/g, language === "ko" ? " " : gap);
    },
  };
}

/** In another language than English it is for reading only: `10,5 km` is not the notation. */
export function formatFor(units: Units, language: Language = "en"): Format {
  const imperial = units === "imperial";
  const unit = imperial ? "mi" : "km";
  const words = wordsIn(language);
  const gap = language === "fr" ? " " : "";
  const figures = language === "en" ? ENGLISH_FIGURES : figuresIn(language, gap);
  const amount = (value: number, decimals: number, symbol: string): string =>
    `${figures.number(value, decimals)}${gap}${symbol}`;
  const distance = (distanceM: number, decimals = 1): string => amount(distanceM / unitLengthM(units), decimals, unit);
  const perUnit = (sPerKm: number): string => formatClock((sPerKm * unitLengthM(units)) / KM_M);
  return {
    units,
    words,
    ...figures,
    distance,
    raceDistance(distanceM) {
      const race = NAMED_RACES.find(({ lengthM }) => Math.abs(distanceM / lengthM - 1) < 0.002);
      return race ? words(race.key, { km: race.lengthM / KM_M }) : distance(distanceM);
    },
    pace: (sPerKm, slowSPerKm = sPerKm) => `${[...new Set([perUnit(sPerKm), perUnit(slowSPerKm)])].join("-")}/${unit}`,
    speed: (mPerS) => amount((mPerS * HOUR_S) / unitLengthM(units), 1, imperial ? "mph" : "km/h"),
    weight: (weightKg) => (imperial ? amount(weightKg / POUND_KG, 1, "lb") : amount(weightKg, 2, "kg")),
    height: (heightM, decimals = 0) =>
      imperial ? amount(heightM / FOOT_M, decimals, "ft") : amount(heightM, decimals, "m"),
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

/** `18 weeks and 2 days`, `4 weeks`, `5 days`. */
export function formatWeeks(days: number): string {
  const [weeks, rest] = [Math.floor(days / 7), days % 7];
  const parts = [weeks > 0 && formatCount(weeks, "week"), (rest > 0 || weeks === 0) && formatCount(rest, "day")];
  return parts.filter(Boolean).join(" and ");
}
