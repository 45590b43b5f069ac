import { type Format, formatFor } from "../text/format.ts";
import type { Language } from "../text/language.ts";
import type { Activity } from "./activity/activity.ts";
import { isTraining } from "./activity/multisport.ts";
import type { SportName } from "./activity/sport-names.ts";
import type { Unread } from "./activity/sync.ts";
import type { Athlete } from "./athlete/athlete.ts";
import type { Goal } from "./athlete/goal.ts";
import type { HealthIssue } from "./athlete/health/health.ts";
import type { Wellness } from "./athlete/wellness/wellness.ts";
import type { Keeper } from "./keeper.ts";
import { addDays, type Day, type DayRange } from "./measures/calendar.ts";
import { groupBy } from "./measures/numbers.ts";
import type { Match } from "./plan/matching/match.ts";
import type { PlanVersion } from "./plan/plan.ts";
import type { RuleBook } from "./rules.ts";

/** How far back today's decisions look. Older training only calibrates fitness. */
export const HISTORY_DAYS = 200;

/** The athlete's explanation of a gap with no runs on record. */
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
  /** From the last `HISTORY_DAYS` up to today, oldest first, with suspect and doubted ones left out. */
  activities: readonly Activity[];
  /** The same, from before those days. */
  earlierActivities: readonly Activity[];
  /** Those of the last `HISTORY_DAYS` that wait for the athlete to confirm or correct them. Something was done that day. */
  doubtedActivities: readonly Activity[];
  /** Oldest first: a later answer outranks an earlier one. */
  gapAnswers: GapAnswer[];
  /** Days within `HISTORY_DAYS` that a service has not fully synced. A gap answer overrides this. */
  unread: Unread[];
  /** Open issues, and those resolved within `HISTORY_DAYS`. */
  health: HealthIssue[];
  /** Every source's records from the last `HISTORY_DAYS`, oldest first, without doubted readings. */
  wellness: Wellness[];
  /** Self-reported outcomes of recent workouts. `matchingOf` works out the rest. */
  matches: Match[];
  plan?: PlanVersion;
  /** The first run from today on, while a plan other than the current one is made or judged. */
  nextRunOn?: Day;
  rules: RuleBook;
  format: Format;
  /** What to write in. Absent means English, as in every tool result. */
  language?: Language;
  /** Absent where nothing outlasts the call. */
  keeper?: Keeper;
}

export type ActivityWindow = Pick<Situation, "activities" | "earlierActivities" | "doubtedActivities">;

/** Sorts a whole record, oldest first, into what a situation holds at the end of a day. */
export function activityWindow(all: readonly Activity[], day: Day): ActivityWindow {
  const from = addDays(day, -HISTORY_DAYS);
  const possible = all.filter((one) => one.date <= day && one.suspect === undefined && isTraining(one));
  return {
    activities: possible.filter(({ date, doubt }) => date >= from && !doubt),
    earlierActivities: possible.filter(({ date, doubt }) => date < from && !doubt),
    doubtedActivities: possible.filter(({ date, doubt }) => date >= from && doubt),
  };
}

/** For what the athlete reads. Tool results stay in English, and the model speaks their language. */
export function asTheAthleteReads(situation: Situation): Situation {
  const { language = "en" } = situation.athlete;
  return { ...situation, language, format: formatFor(situation.format.units, language) };
}

/** The earlier activities stay the same list between calls, and can be many thousands. */
const earlierBySport = new WeakMap<readonly Activity[], Map<SportName, Activity[]>>();

/** One sport's activities through the whole record, oldest first. */
export function everyActivityIn(
  sport: SportName,
  { earlierActivities, activities }: Pick<Situation, "activities" | "earlierActivities">,
): Activity[] {
  const bySport = earlierBySport.get(earlierActivities) ?? groupBy(earlierActivities, (one) => one.sport);
  earlierBySport.set(earlierActivities, bySport);
  return (bySport.get(sport) ?? []).concat(activities.filter((one) => one.sport === sport));
}
