import type { Day, Weekday, WeekStart } from "./calendar.ts";
import type { RuleOverride } from "./rules.ts";
import type { Units } from "./units.ts";

export interface DayAvailability {
  day: Weekday;
  maxTimeS?: number;
}

/** What the athlete says they run now. It is kept apart from the record, and fills in where the record is thin. */
export interface StatedRunning {
  statedOn: Day;
  weeklyM?: number;
  longestM?: number;
  runsPerWeek?: number;
  /** How long they can run without walking. */
  unbrokenS?: number;
}

/** Only what the athlete told us: an absent field is unknown. */
export interface Athlete {
  name?: string;
  timezone?: string;
  units?: Units;
  weekStart?: WeekStart;
  birthYear?: number;
  sex?: "female" | "male";
  maxHr?: number;
  restingHr?: number;
  thresholdHr?: number;
  /** The days on which they can run. Absent means any day. */
  availability?: DayAvailability[];
  longRunDay?: Weekday;
  statedRunning?: StatedRunning;
  maxWeeklyM?: number;
  ruleOverrides?: RuleOverride[];
}

export function weekStartOf(athlete: Athlete): WeekStart {
  return athlete.weekStart ?? "mon";
}

export function ageOn(athlete: Athlete, day: Day): number | undefined {
  return athlete.birthYear === undefined ? undefined : Number(day.slice(0, 4)) - athlete.birthYear;
}
