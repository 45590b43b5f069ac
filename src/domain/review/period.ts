import { formatDay } from "../../text/format.ts";
import { weekStartOf } from "../athlete/athlete.ts";
import {
  addDays,
  type Day,
  type DayRange,
  dayCount,
  daysBetween,
  earlier,
  startOfWeek,
  weekFrom,
} from "../measures/calendar.ts";
import type { Direction, Plan } from "../plan/plan.ts";
import { CYCLE_DAYS } from "../plan/season-rules.ts";
import { invalid } from "../refusal.ts";
import type { Situation } from "../situation.ts";

export const PERIODS = ["week", "last_week", "cycle", "last_cycle"] as const;
export const COMPARISONS = ["previous", "last_year"] as const;

/** 52 weeks, so that weekdays line up. */
const YEAR_OF_WEEKS_DAYS = 364;

export interface ReviewRequest {
  period?: (typeof PERIODS)[number] | undefined;
  from?: Day | undefined;
  to?: Day | undefined;
  compare?: (typeof COMPARISONS)[number] | undefined;
  compareFrom?: Day | undefined;
  compareTo?: Day | undefined;
}

export interface Period extends DayRange {
  kind: "week" | "cycle" | "range";
  /** What the plan set out to do in a cycle. */
  direction?: Direction;
}

/** The plan whose directions covered a day. */
export type PlanOn = (day: Day) => Pick<Plan, "directions" | "endDate"> | undefined;

function refuseFuture(name: string, day: Day | undefined, today: Day): void {
  if (day === undefined || day <= today) return;
  throw invalid(
    `${name} (${day}) is in the future: today is ${formatDay(today)}.`,
    `Give a date up to ${today}. For what is planned, call get_plan.`,
  );
}

function refuseUnclear({ period, from, to, compare, compareFrom, compareTo }: ReviewRequest, today: Day): void {
  for (const [name, day] of Object.entries({ from, to, compare_from: compareFrom, compare_to: compareTo }))
    refuseFuture(name, day, today);
  if (period && to) throw invalid("period and to each set the end of the range.", "Give period, or from and to.");
  if (from && period?.startsWith("last_"))
    throw invalid(`${period} is counted from today, not from a date.`, `Use period ${period.slice(5)} with from.`);
  if (to && !from) throw invalid("to has no from.", "Give from as well.");
  if (compareTo && !compareFrom) throw invalid("compare_to has no compare_from.", "Give compare_from as well.");
  if (compare && compareFrom)
    throw invalid("compare and compare_from each name a second range.", "Give only one of them.");
  if (from && to && from > to) throw invalid(`from (${from}) is after to (${to}).`, "Give the earlier date as from.");
  if (compareFrom && compareTo && compareFrom > compareTo)
    throw invalid(
      `compare_from (${compareFrom}) is after compare_to (${compareTo}).`,
      "Give the earlier date as compare_from.",
    );
}

function plannedCycle(day: Day, planOn: PlanOn): Period | undefined {
  const plan = planOn(day);
  const direction = plan?.directions.findLast(({ from }) => from <= day);
  if (!plan || !direction || day > plan.endDate) return undefined;
  const next = plan.directions.find(({ from }) => from > day);
  return { kind: "cycle", from: direction.from, to: next ? addDays(next.from, -1) : plan.endDate, direction };
}

function cycleOn(day: Day, planOn: PlanOn): Period {
  return plannedCycle(day, planOn) ?? { kind: "cycle", from: addDays(day, 1 - CYCLE_DAYS), to: day };
}

/** A recently ended plan is still the one to review. A cycle is skipped on its first day, when it has no data. */
function latestCycle(today: Day, planOn: PlanOn): Period {
  const end = planOn(today)?.endDate ?? today;
  const cycle = cycleOn(daysBetween(end, today) < CYCLE_DAYS ? earlier(end, today) : today, planOn);
  return (cycle.from === today && plannedCycle(addDays(today, -1), planOn)) || cycle;
}

export function periodOf(request: ReviewRequest, { today, athlete }: Situation, planOn: PlanOn): Period {
  refuseUnclear(request, today);
  const { period, from, to } = request;
  const weekOf = (day: Day): Period => ({ kind: "week", ...weekFrom(startOfWeek(day, weekStartOf(athlete))) });
  switch (period) {
    case "week":
      return weekOf(from ?? today);
    case "last_week":
      return weekOf(addDays(today, -7));
    case "cycle":
      return from ? cycleOn(from, planOn) : latestCycle(today, planOn);
    case "last_cycle":
      return cycleOn(addDays((plannedCycle(today, planOn) ?? latestCycle(today, planOn)).from, -1), planOn);
    default:
      // Use the week of yesterday, so that on a week's first day the previous week is reviewed.
      return from ? { kind: "range", from, to: to ?? today } : weekOf(addDays(today, -1));
  }
}

export function daysSoFar({ from, to }: DayRange, today: Day): DayRange {
  return { from, to: earlier(to, today) };
}

/** A period that is under way is set against as many days of the other, since half a week against a whole one says nothing. */
export function comparedWith(period: Period, request: ReviewRequest, today: Day): DayRange | undefined {
  const { compare, compareFrom, compareTo } = request;
  const length = dayCount(daysSoFar(period, today));
  const starting = (from: Day): DayRange => daysSoFar({ from, to: addDays(from, length - 1) }, today);
  const yearBefore = (day: Day): Day => addDays(`${Number(day.slice(0, 4)) - 1}${day.slice(4)}`, 0);
  if (compareFrom) return compareTo ? { from: compareFrom, to: compareTo } : starting(compareFrom);
  if (compare === "previous") return starting(addDays(period.from, -dayCount(period)));
  if (compare === undefined) return undefined;
  return period.kind === "range"
    ? { from: yearBefore(period.from), to: yearBefore(period.to) }
    : starting(addDays(period.from, -YEAR_OF_WEEKS_DAYS));
}
