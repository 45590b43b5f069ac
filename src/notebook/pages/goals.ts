import { type Format, formatClock } from "../../domain/format.ts";
import type { Goal } from "../../domain/goal.ts";
import { bullets, inline, lines, type Part, plain, section } from "../markdown.ts";
import { STRINGS } from "../strings.ts";

export function goalsSection(goals: readonly Goal[], format: Format): Part {
  const words = STRINGS.goals;
  const item = (goal: Goal): string =>
    lines([
      `**${plain(goal.name)}**`,
      inline([
        goal.date === undefined ? words.aim : STRINGS.dates.full(goal.date),
        goal.distanceM !== undefined && format.raceDistance(goal.distanceM),
        goal.targetTimeS !== undefined && words.target(formatClock(goal.targetTimeS)),
        goal.date !== undefined && words.priority(goal.priority),
      ]),
    ]);
  return section(2, words.heading(goals.length), [bullets(goals.map(item))]);
}
