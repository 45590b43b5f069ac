import { range } from "./numbers.ts";

/** A training day, `YYYY-MM-DD` in the athlete's zone. Days sort and compare as strings. */
export type Day = string;

/** Both ends are included. */
export interface DayRange {
  from: Day;
  to: Day;
}

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
export type Weekday = (typeof WEEKDAYS)[number];
export type WeekStart = "mon" | "sun";

// Days have no zone, so whole numbers are exact. Adding days takes twice as long with `Date`, which makes drafting a
// plan a quarter slower, 5 times as long with date-fns 4, and 12 times with temporal-polyfill.
// Years are counted from March, which puts the leap day last, and every five months from there have 153 days.
const MARCH_OF_YEAR_0 = -719_468;
const MEAN_YEAR_DAYS = 365.2425;

/** The number that two digits spell. */
function pairAt(day: Day, at: number): number {
  return (day.charCodeAt(at) - 48) * 10 + day.charCodeAt(at + 1) - 48;
}

function twoDigits(value: number): string {
  return value < 10 ? `0${value}` : `${value}`;
}

function firstOfMarch(year: number): number {
  return MARCH_OF_YEAR_0 + 365 * year + Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
}

function daysInMonthsFromMarch(months: number): number {
  return Math.floor((153 * months + 2) / 5);
}

/** Days since 1970-01-01. */
function dayNumber(day: Day): number {
  const month = pairAt(day, 5);
  const year = pairAt(day, 0) * 100 + pairAt(day, 2) - (month < 3 ? 1 : 0);
  return firstOfMarch(year) + daysInMonthsFromMarch((month + 9) % 12) + pairAt(day, 8) - 1;
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && addDays(text, 0) === text;
}

export function addDays(day: Day, days: number): Day {
  const number = Math.floor(dayNumber(day) + days);
  // The mean year can put the first days of March in the year before, and never errs the other way.
  let year = Math.floor((number - MARCH_OF_YEAR_0) / MEAN_YEAR_DAYS);
  if (firstOfMarch(year + 1) <= number) year += 1;
  const ofYear = number - firstOfMarch(year);
  const months = Math.floor((5 * ofYear + 2) / 153);
  const ofMonth = ofYear - daysInMonthsFromMarch(months) + 1;
  return `${months < 10 ? year : year + 1}-${twoDigits(((months + 2) % 12) + 1)}-${twoDigits(ofMonth)}`;
}

/** Positive when `to` is later. */
export function daysBetween(from: Day, to: Day): number {
  return dayNumber(to) - dayNumber(from);
}

export function weekdayOf(day: Day): Weekday {
  // Day 0, 1970-01-01, was a Thursday.
  return WEEKDAYS.at((dayNumber(day) + 3) % 7) ?? "mon";
}

export function startOfWeek(day: Day, weekStart: WeekStart): Day {
  return addDays(day, -((WEEKDAYS.indexOf(weekdayOf(day)) - WEEKDAYS.indexOf(weekStart) + 7) % 7));
}

export function weekFrom(start: Day): DayRange {
  return { from: start, to: addDays(start, 6) };
}

/** From `farthest` days before a day to `nearest` days before it. */
export function daysBefore(day: Day, farthest: number, nearest = 1): DayRange {
  return { from: addDays(day, -farthest), to: addDays(day, -nearest) };
}

export function isWithin(day: Day, { from, to }: DayRange): boolean {
  return day >= from && day <= to;
}

export function dayCount({ from, to }: DayRange): number {
  return daysBetween(from, to) + 1;
}

export function eachDay(days: DayRange): Day[] {
  return range(dayCount(days)).map((offset) => addDays(days.from, offset));
}

/** The first day of every week that the range touches. */
export function eachWeekStart({ from, to }: DayRange, weekStart: WeekStart): Day[] {
  const first = startOfWeek(from, weekStart);
  return range(Math.floor(daysBetween(first, to) / 7) + 1).map((week) => addDays(first, 7 * week));
}

export function earlier(a: Day, b: Day): Day {
  return a < b ? a : b;
}

export function later(a: Day, b: Day): Day {
  return a > b ? a : b;
}

export function byDate(a: { date: Day }, b: { date: Day }): number {
  return Number(a.date > b.date) - Number(a.date < b.date);
}

/** A range's length in whole weeks and days left over, whatever weekday it starts on. */
export function weeksAndDays(days: DayRange): { weeks: number; days: number } {
  const count = dayCount(days);
  return { weeks: Math.floor(count / 7), days: count % 7 };
}
