import { formatDuration, formatPercent } from "../../text/format.ts";
import { isHillyTotal, plannedTotals, type Totals, totalsOf } from "../activity/totals.ts";
import { addDays, type DayRange, dayCount } from "../measures/calendar.ts";
import type { TrainingRecord } from "../ports/review.ts";
import type { Completion } from "./completion.ts";
import { reviewRules } from "./rules.ts";
import type { Reviewed } from "./sports.ts";
import { isReviewedByTime, reviewedVolume } from "./sports.ts";

/** The training on record against what was expected of those days. No match needs confirming for it. */
export interface VolumeComparison {
  against: "plan" | "habit";
  /** Relative to the whole range's amount, so that one missed run early in a week counts for little. */
  excess: number;
  /** The figures. */
  text: string;
}

type Measure = "distanceM" | "durationS";

/**
 * Distance if every activity has one, since a slow runner's extra minutes are not extra work. On hills, on a bike and in
 * the water it is time, since a kilometre says little there. None if neither covers all.
 */
function measureOf(sports: Reviewed, ...totals: Totals[]): Measure | undefined {
  if (isReviewedByTime(sports) && totals.every(({ untimed }) => untimed === 0)) return "durationS";
  if (sports.length > 1) return undefined;
  if (totals.some(isHillyTotal) && totals.every(({ untimed }) => untimed === 0)) return "durationS";
  if (totals.every(({ unmeasured }) => unmeasured === 0)) return "distanceM";
  return totals.every(({ untimed }) => untimed === 0) ? "durationS" : undefined;
}

function figures(
  done: number,
  expected: number,
  what: string,
  measure: Measure,
  { situation }: TrainingRecord,
): string {
  const size = measure === "distanceM" ? situation.format.distance : formatDuration;
  return `${size(done)} against ${size(expected)} ${what} (${formatPercent(done / expected)})`;
}

export function amountAgainstPlan(
  days: DayRange,
  sports: Reviewed,
  completion: Completion,
  record: TrainingRecord,
): VolumeComparison | undefined {
  const [entries, due] = [completion.entries, completion.due].map((all) =>
    all.filter(({ workout }) => sports.includes(workout.sport)),
  );
  if (!entries?.length || !due) return undefined;
  const whole = plannedTotals(entries.map(({ workout }) => workout));
  // A doubted activity's figures are not used, so its workout counts at the planned size, like a reported one.
  const unmeasured = due.filter(
    ({ state, activities }) => state === "reported" || activities.some(({ doubt }) => doubt),
  );
  const reported = totalsOf(unmeasured.map(({ workout }) => workout));
  // Training before the plan began is no excess.
  const inDays = totalsOf(
    record.activitiesIn(days).filter((one) => sports.includes(one.sport) && record.wasPlanned(one.date)),
  );
  const forWorkouts = totalsOf(
    [...due.flatMap(({ activities }) => activities), ...completion.orphans].filter(
      (one) => sports.includes(one.sport) && !one.doubt,
    ),
  );
  const measure = measureOf(sports, whole, inDays, forWorkouts);
  if (!measure) return undefined;
  // An optional workout is only expected once it has been done.
  const asked = due.filter(
    ({ workout, state }) => workout.priority !== "optional" || (state !== "no_evidence" && state !== "skipped"),
  );
  const expected = totalsOf(asked.map(({ workout }) => workout))[measure];
  if (expected === 0) return undefined;

  const ahead = whole[measure] - totalsOf(due.map(({ workout }) => workout))[measure];
  const amountOf = (totals: Totals, aside: string): VolumeComparison => {
    const done = totals[measure] + reported[measure];
    const text = figures(done, expected, ahead > 0 ? "planned so far" : "planned", measure, record) + aside;
    return { against: "plan", excess: (done - expected) / (expected + ahead), text };
  };
  const plain = amountOf(inDays, "");
  const moved = amountOf(forWorkouts, ", counting each workout on the day that it was planned for");
  // A long run moved to the next week's first day should not make both weeks look off plan.
  return isFarOff(plain, record) && !isFarOff(moved, record) ? moved : plain;
}

function isFarOff({ excess }: VolumeComparison, { situation }: TrainingRecord): boolean {
  const rule = reviewRules(situation)["review-verdict"];
  return excess < -rule.far_under_share || excess > rule.far_over_share;
}

export function amountAgainstHabit(
  days: DayRange,
  sports: Reviewed,
  record: TrainingRecord,
  knownDaysIn: (days: DayRange) => number,
): VolumeComparison | undefined {
  const { window_days, least_days } = reviewRules(record.situation)["review-windows"];
  const before = { from: addDays(days.from, -window_days), to: addDays(days.from, -1) };
  const [now, then] = [reviewedVolume(sports, days, record), reviewedVolume(sports, before, record)];
  const measure = measureOf(sports, now.done, then.done);
  if (!measure) return undefined;
  const knownDays = knownDaysIn(before);
  const daily = then.done[measure] / knownDays;
  if (knownDays < least_days || daily === 0) return undefined;
  const [done, expected] = [now.done[measure], daily * dayCount(days)];
  return {
    against: "habit",
    excess: (done - expected) / (daily * Math.max(7, dayCount(days))),
    text: figures(done, expected, "at the rate of the weeks before", measure, record),
  };
}
