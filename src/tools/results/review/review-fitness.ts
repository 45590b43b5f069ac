import type { FitnessHistory, FitnessOnDay } from "../../../domain/athlete/fitness.ts";
import { addDays, type Day, type DayRange, daysBetween } from "../../../domain/measures/calendar.ts";
import { maxBy } from "../../../domain/measures/numbers.ts";

const MOST_IN_HISTORY = 8;
/** Two scores this far apart would be taken for a change in fitness. */
const NOTABLE_DIFFERENCE = 1;
/** An estimate from longer before a day than this says nothing of that day. */
const STANDS_FOR_DAYS = 45;

/** The estimate at both ends of the range, and at even steps through the whole record. */
export function fitnessView(
  { measure, days, record, trainingScore, shown = (score) => score.toFixed(1) }: FitnessHistory,
  range: DayRange,
): object | undefined {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return undefined;
  const withRange = ({ score, low, high }: FitnessOnDay): string => `${shown(score)} (${shown(low)}-${shown(high)})`;
  const on = (day: Day): FitnessOnDay | undefined =>
    days.findLast(({ date }) => date <= day && daysBetween(date, day) <= STANDS_FOR_DAYS);
  const [before, after] = [on(addDays(range.from, -1)), on(range.to)];
  const stepDays = Math.max(28, Math.ceil(daysBetween(first.date, last.date) / (MOST_IN_HISTORY - 1)));
  const steps = Array.from(
    { length: MOST_IN_HISTORY },
    (_, back) => on(addDays(last.date, -back * stepDays)) ?? [],
  ).flat();
  const best = maxBy(days, ({ score }) => score) ?? last;
  return {
    estimate:
      after && `${measure} ${withRange(after)}${before ? `, from ${shown(before.score)} before this range` : ""}`,
    paces_use:
      after === last && trainingScore !== undefined && Math.abs(trainingScore - last.score) >= NOTABLE_DIFFERENCE
        ? `${measure} ${shown(trainingScore)}, as in get_zones. The estimate is for the trend: set no pace from it.`
        : undefined,
    history: [...new Set([first, ...steps.toReversed()])].map((day) => `${day.date}: ${withRange(day)}`),
    best: best.score > last.score ? `${shown(best.score)} on ${best.date}` : undefined,
    record,
  };
}
