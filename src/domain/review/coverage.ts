import type { SportName } from "../activity/activity.ts";
import { restrictionsOf } from "../athlete/health/restrictions-of.ts";
import { addDays, type DayRange, dayCount, eachDay, earlier, isWithin } from "../measures/calendar.ts";
import { sum } from "../measures/numbers.ts";
import { allowsRunning } from "../plan/plan.ts";
import type { TrainingRecord } from "../ports/review.ts";
import type { Situation } from "../situation.ts";
import { HISTORY_DAYS } from "../situation.ts";
import { overlap } from "./record.ts";
import { reviewRules } from "./rules.ts";

/** Days of which nothing is known. They are never counted as rest. */
export interface Unknown extends DayRange {
  /** False while it may yet turn out to have been time off. */
  isMissingData: boolean;
}

export function without(days: DayRange, cuts: readonly DayRange[]): DayRange[] {
  const cutFrom = (part: DayRange, cut: DayRange): DayRange[] =>
    overlap(part, cut)
      ? [
          { from: part.from, to: addDays(cut.from, -1) },
          { from: addDays(cut.to, 1), to: part.to },
        ].filter(({ from, to }) => from <= to)
      : [part];
  return cuts.reduce<DayRange[]>((parts, cut) => parts.flatMap((part) => cutFrom(part, cut)), [days]);
}

/** Days on which illness, pain or an absence explains a gap in running. */
export function excusedDays(situation: Situation): DayRange[] {
  const { plan, health, today } = situation;
  const ill = health.filter(({ kind }) => kind === "illness");
  const absences = (plan?.absences ?? []).filter((absence) => !allowsRunning(absence));
  return [
    ...absences,
    ...restrictionsOf([], situation).filter(({ maxTimeS }) => maxTimeS === 0),
    ...ill.map(({ since, resolvedOn = today }) => ({ from: since, to: resolvedOn })),
  ];
}

/** True when the gap had no planned workouts, or the athlete has reported the outcome of them all. */
function isAccountedFor(days: DayRange, record: TrainingRecord): boolean {
  return (
    record.wasPlanned(days.from) &&
    record.workoutsIn(days).every((workout) => record.outcomeOf(workout).state !== "no_evidence") &&
    eachDay(days).every(record.wasPlanned)
  );
}

/** Long stretches with nothing in any of these sports, after the first that is on record. Time off is known, and left out. */
export function silencesIn(sports: readonly SportName[], days: DayRange, record: TrainingRecord): Unknown[] {
  const { situation } = record;
  const { today, gapAnswers, unread } = situation;
  const around = { from: addDays(days.from, -HISTORY_DAYS), to: earlier(addDays(days.to, HISTORY_DAYS), today) };
  const byWord = record.workoutsIn(around).filter((one) => /^(reported|partial)$/.test(record.outcomeOf(one).state));
  const dates = [...record.activitiesIn(around), ...byWord]
    .flatMap(({ sport, date }) => (sports.includes(sport) ? date : []))
    .toSorted();
  const timeOff = gapAnswers.filter(({ was }) => was === "time_off");
  const missing = [...gapAnswers.filter(({ was }) => was === "missing_data"), ...unread];
  const isMissing = (gap: DayRange): boolean => missing.some((stretch) => overlap(stretch, gap));
  const { least_gap_days } = reviewRules(situation)["review-coverage"];
  return dates
    .map((date, at) => ({ from: addDays(date, 1), to: addDays(dates[at + 1] ?? around.to, -1) }))
    .filter((gap) => gap.from <= gap.to && (dayCount(gap) >= least_gap_days || isMissing(gap)))
    .flatMap((gap) => without(gap, timeOff))
    .map((gap) => ({ ...gap, isMissingData: isMissing(gap) }));
}

export function unknownIn(days: DayRange, record: TrainingRecord, silences: readonly Unknown[]): Unknown[] {
  const excused = excusedDays(record.situation);
  const saidMissing = record.situation.gapAnswers.filter(({ was }) => was === "missing_data");
  return silences.flatMap(({ isMissingData, ...silence }) => {
    const inside = overlap(silence, days);
    if (!inside) return [];
    if (saidMissing.some((said) => isWithin(inside.from, said))) return [{ ...inside, isMissingData }];
    return without(inside, excused)
      .filter((part) => !isAccountedFor(part, record))
      .map((part) => ({ ...part, isMissingData }));
  });
}

export function knownDayCount(days: DayRange, unknown: readonly DayRange[]): number {
  const shared = unknown.flatMap((stretch) => overlap(stretch, days) ?? []);
  return dayCount(days) - sum(shared, dayCount);
}

/** The range from its first known day, or undefined when it has none. */
export function fromFirstKnown(days: DayRange, unknown: readonly DayRange[]): DayRange | undefined {
  const [first] = without(days, unknown);
  return first && { from: first.from, to: days.to };
}
