import type { Day } from "../../../src/domain/measures/calendar.ts";
import type { WatchStep } from "../../../src/domain/workout/watch/watch-workout.ts";
import type { Language } from "../../../src/text/language.ts";

/** A step holds milliseconds, centimetres, millimetres a second and hundredths of a kilogram. */
export const SCALE = { time: 1000, distance: 100, speed: 1000, weight: 100, pool: 100 };

/** A value up to this is a percentage of the maximum, and beats are counted from it. */
export const HR_OFFSET = 100;

/** A value under this is a percentage of FTP, and watts are counted from it. */
export const POWER_OFFSET = 1000;

/** A swim step's target is its stroke. The numbers are not those of Garmin Connect. */
export const STROKE_CODES = { free: 0, back: 1, breast: 2, fly: 3, drill: 4, medley: 6, choice: 255 };

/** FIT's name for each piece of equipment, in the order of their numbers from 1. */
export const EQUIPMENT = [
  ["swim_fins", "fins"],
  ["swim_kickboard", "board"],
  ["swim_paddles", "paddles"],
  ["swim_pull_buoy", "buoy"],
  ["swim_snorkel", "snorkel"],
] as const;

/** FIT's name for each role, in the order of their numbers. */
export const INTENSITIES: readonly (readonly [string, WatchStep["role"]])[] = [
  ["active", "work"],
  ["rest", "rest"],
  ["warmup", "warmup"],
  ["cooldown", "cooldown"],
  ["recovery", "recovery"],
];

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** A watch lists workouts by name alone, so the name starts with the day: `Jan 05 `. */
export function dayLabel(date: Day, language: Language = "en"): string {
  // Figures, so that a file reads back the same under any version of Intl.
  const [month, day] = [date.slice(5, 7), date.slice(8)];
  if (language !== "en") return language === "fr" ? `${day}/${month} ` : `${month}/${day} `;
  return `${MONTHS[Number(month) - 1]} ${day} `;
}
