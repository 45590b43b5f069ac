import type { Activity } from "./activity.ts";
import type { Athlete } from "./athlete.ts";
import type { Day, DayRange } from "./calendar.ts";
import type { Format } from "./format.ts";
import type { Goal } from "./goal.ts";
import type { HealthIssue } from "./health.ts";
import type { Language } from "./language.ts";
import type { Match } from "./match.ts";
import type { PlanVersion } from "./plan.ts";
import type { RuleBook } from "./rules.ts";
import type { Unread } from "./sync.ts";
import type { Wellness } from "./wellness.ts";

/** How far back a situation reaches. Older training has no bearing on today's decisions. */
export const HISTORY_DAYS = 200;

/** The athlete's word on a stretch with no runs on record. */
export interface GapAnswer extends DayRange {
  was: "time_off" | "missing_data";
}

/** Everything known about one athlete on one day. The pure code gets this and nothing else. */
export interface Situation {
  today: Day;
  /** The athlete's zone, or the machine's while `athlete.timezone` is unknown. */
  timeZone: string;
  athlete: Athlete;
  goals: Goal[];
  /** From the last `HISTORY_DAYS` up to today, oldest first, with suspect ones left out. */
  activities: Activity[];
  /** Oldest first: a later answer outranks an earlier one. */
  gapAnswers: GapAnswer[];
  /** Days within `HISTORY_DAYS` of which a service has not told all. The athlete's word outranks it. */
  unread: Unread[];
  /** Open issues, and those resolved within `HISTORY_DAYS`. */
  health: HealthIssue[];
  /** Every source's records from the last `HISTORY_DAYS`, oldest first. */
  wellness: Wellness[];
  /** The athlete's word on recent workouts. `matchingOf` works out the rest. */
  matches: Match[];
  plan?: PlanVersion;
  rules: RuleBook;
  format: Format;
  /** What to write in. Absent means English, as in every tool result. */
  language?: Language;
}
