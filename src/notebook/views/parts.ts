import { capitalise, formatClock } from "../../domain/format.ts";
import type { Goal } from "../../domain/goal.ts";
import { guidanceOn, openIssues } from "../../domain/health-guidance.ts";
import type { PlanWeek } from "../../domain/plan.ts";
import { healthAdvice } from "../../domain/wording.ts";
import { chartFileName, type TrendChart } from "../charts/data.ts";
import { CHART_WORDS } from "../charts/words.ts";
import { image } from "../links.ts";
import { blocks, callout, inline, type Part, plain } from "../markdown.ts";
import type { View } from "./view.ts";

const GRAVEST_FIRST = ["seek_care", "rest", "easy", "proceed"];

/** One callout for each open issue, the gravest first. */
export function healthCallouts({ situation, say, dates }: View): Part {
  const issues = openIssues(situation)
    .map((issue) => ({ ...issue, action: guidanceOn(issue, situation).action, advice: healthAdvice(issue, situation) }))
    .toSorted((a, b) => GRAVEST_FIRST.indexOf(a.action) - GRAVEST_FIRST.indexOf(b.action));
  return blocks(
    issues.map(({ kind, area, level, since, note, action, advice }) =>
      callout(
        action === "proceed" ? "note" : "warning",
        inline([say.health.kinds[kind], area && plain(area), level !== undefined && `${level}/10`]),
        [plain(advice), `*${inline([say.health.since(dates.short(since)), plain(note)])}*`],
      ),
    ),
  );
}

export function goalFacts(goal: Goal, { situation, words, dates }: View): string {
  return inline([
    goal.date === undefined ? words.goals.aim : dates.full(goal.date),
    goal.distanceM !== undefined && situation.format.raceDistance(goal.distanceM),
    goal.targetTimeS !== undefined && words.goals.target(formatClock(goal.targetTimeS)),
  ]);
}

export function phaseName({ phase, cutback }: PlanWeek, { words }: View): string {
  return inline([words.week.phases[phase], cutback && words.week.cutback]);
}

/** In a table, where the word would not fit on a phone. `say.season.cutbackKey` explains the arrow. */
export function phaseCell({ phase, cutback }: PlanWeek, { words }: View): string {
  return `${words.week.phases[phase]}${cutback ? "\u00a0↓" : ""}`;
}

/** Keeps a table's cell on one line. */
export function unbroken(text: string): string {
  return text.replaceAll(" ", "\u00a0");
}

export function chart(name: TrendChart, from: string, { trends, situation }: View): Part {
  return trends[name] && image(CHART_WORDS[situation.language ?? "en"].titles[name], from, chartFileName(name));
}

export function sentenceCase(text: string): string {
  return plain(capitalise(text.replaceAll("_", " ")));
}
