import type { SportName } from "../../domain/activity/activity.ts";
import type { Goal, Race } from "../../domain/athlete/goal.ts";
import { guidanceOn, openIssues } from "../../domain/athlete/health/health-guidance.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import type { PlanVersion, PlanWeek } from "../../domain/plan/plan.ts";
import type { WeekView } from "../../domain/plan/plan-view.ts";
import type { RacePlan } from "../../domain/ports/racing.ts";
import type { Situation } from "../../domain/situation.ts";
import { capitalise, formatClock } from "../../text/format.ts";
import { courseFacts } from "../../text/race-text.ts";
import { chartFileName, type TrendChart } from "../../views/charts/data.ts";
import { image } from "../links.ts";
import { blocks, callout, inline, type Part, plain } from "../markdown.ts";
import type { Voice } from "../pages/page.ts";

export const CALENDAR_FILE = "calendar.ics";

export interface PlannedRace {
  race: Race;
  madeOn: Day;
  plan: RacePlan;
  /** The goal's event or climb has changed since. */
  isOutdated: boolean;
  /** As things stand today, whatever was known when the plan was made. */
  withoutFoodFigures: boolean;
}

export interface EndedPlan {
  plan: PlanVersion;
  on: Day;
  result: string;
  /** The sports whose time made up the week of a day. A runner's week has none. */
  timedSportsOn(day: Day): readonly SportName[];
}

/** What the read-only pages are rendered from. */
export interface View extends Voice {
  situation: Situation;
  weeks: readonly WeekView[];
  racePlans: readonly PlannedRace[];
  /** Newest first. */
  archived: readonly EndedPlan[];
  primarySport: SportName;
  hasActivities: boolean;
  trends: Record<TrendChart, boolean>;
  /** True under a red flag or a fever. */
  stopsRaceTalk: boolean;
}

// Names are left out of these, so that renaming a race or a plan breaks no link.

export function raceFile({ date, id }: Race): string {
  return `races/${date}-${id}.md`;
}

export function archiveFile({ on, plan }: EndedPlan): string {
  return `archive/${on}-v${plan.version}.md`;
}

const GRAVEST_FIRST = ["seek_care", "rest", "easy", "proceed"];

/** One callout for each open issue, the gravest first. */
export function healthCallouts({ situation, words, dates }: View): Part {
  const issues = openIssues(situation)
    .map((issue) => ({ ...issue, ...guidanceOn(issue, situation) }))
    .toSorted((a, b) => GRAVEST_FIRST.indexOf(a.action) - GRAVEST_FIRST.indexOf(b.action));
  return blocks(
    issues.map(({ kind, area, level, since, note, action, advice }) =>
      callout(
        action === "proceed" ? "note" : "warning",
        inline([words(`notebook.health.kinds.${kind}`), area && plain(area), level !== undefined && `${level}/10`]),
        [plain(advice), `*${inline([words("notebook.health.since", { day: dates.short(since) }), plain(note)])}*`],
      ),
    ),
  );
}

export function goalFacts(goal: Goal, { situation, words, dates }: Pick<View, "situation" | keyof Voice>): string {
  return inline([
    goal.date === undefined ? words("notebook.goals.aim") : dates.full(goal.date),
    ...courseFacts(goal, situation.format),
    goal.targetTimeS !== undefined && words("notebook.goals.target", { time: formatClock(goal.targetTimeS) }),
  ]);
}

export function phaseName({ phase, cutback }: PlanWeek, { words }: View): string {
  return inline([words(`phase.${phase}`), cutback && words("notebook.week.cutback")]);
}

/** In a table, where the word would not fit on a phone. A key under the table explains the arrow. */
export function phaseCell({ phase, cutback }: PlanWeek, { words }: View): string {
  return `${words(`phase.${phase}`)}${cutback ? "\u00a0↓" : ""}`;
}

/** Keeps a table's cell on one line. */
export function unbroken(text: string): string {
  return text.replaceAll(" ", "\u00a0");
}

export function chart(name: TrendChart, from: string, { trends, words }: View): Part {
  return trends[name] && image(words(`chart.titles.${name}`), from, chartFileName(name));
}

export function sentenceCase(text: string): string {
  return plain(capitalise(text.replaceAll("_", " ")));
}
