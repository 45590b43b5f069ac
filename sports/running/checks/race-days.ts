import { addDays, type DayRange, isWithin } from "../../../src/domain/calendar.ts";
import type { Finding } from "../../../src/domain/finding.ts";
import type { Race } from "../../../src/domain/goal.ts";
import type { PlannedRun } from "../history/run.ts";
import type { Review } from "./review.ts";
import type { Grade } from "./verdicts.ts";

export function daysOut(race: Race, farthest: number, nearest: number): DayRange {
  return { from: addDays(race.date, -farthest), to: addDays(race.date, -nearest) };
}

export function toDoIn(days: DayRange, { toDo }: Review): PlannedRun[] {
  return toDo.filter(({ date }) => isWithin(date, days));
}

export function aboutRace(
  rule: string,
  race: Race,
  verdict: Grade,
  words: Pick<Finding, "message" | "repair" | "remedies">,
  part = "",
): Finding {
  return {
    rule,
    severity: verdict.severity,
    excess: verdict.excess,
    date: race.date,
    subject: race.id + part,
    ...words,
  };
}
