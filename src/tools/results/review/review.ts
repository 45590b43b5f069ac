import type { RangeLoad, Review, Stretch } from "../../../coach/review/review-training.ts";
import type { Unread } from "../../../domain/activity/sync.ts";
import { totalsOf } from "../../../domain/activity/totals.ts";
import { type DayRange, dayCount } from "../../../domain/measures/calendar.ts";
import type { Signal } from "../../../domain/ports/review.ts";
import { inState } from "../../../domain/review/completion.ts";
import { datedIn } from "../../../domain/review/record.ts";
import { isReviewedByTime, reviewedName } from "../../../domain/review/sports.ts";
import { formatCount, formatDay, formatPercent } from "../../../text/format.ts";
import { clipped } from "../../result.ts";
import { healthRows } from "../health.ts";
import { incompleteStored } from "../sync.ts";
import { fitnessView } from "./review-fitness.ts";
import { type Ending, needsCare, newPaces, nextView, reviewSteps } from "./review-next.ts";
import { balanceLine, breakdown, plannedAgainstDone, stateCounts, volumeBySport } from "./review-work.ts";

const MOST_LISTED = 4;
const LONGEST_NAME = 40;
const NO_TEST = "No race or test falls in this cycle, so its measure is read from the response, or from their word.";

function span({ from, to }: DayRange): string {
  return `${formatDay(from)} to ${formatDay(to)}`;
}

/** The newest, with a count of the rest. */
function latest(lines: readonly string[]): string[] {
  const cut = lines.length - MOST_LISTED;
  return cut > 0 ? [`${cut} earlier not shown`, ...lines.slice(cut)] : [...lines];
}

function periodLine({ period, days }: Review): string {
  const name = { week: "Week", cycle: period.direction ? "Cycle" : "Four weeks", range: "Range" }[period.kind];
  const progress = period.to > days.to ? `, day ${dayCount(days)} of ${dayCount(period)}` : "";
  return `${name}, ${span(period)}${progress}`;
}

function incomplete({ unknown, completion, sports }: Stretch, suspects: readonly string[] = []): string[] {
  const gaps = unknown.map(
    ({ from, to, isMissingData }) =>
      `No ${reviewedName(sports)} on record ${from} to ${to}: ${isMissingData ? "missing data, not rest" : "time off or missing data"}`,
  );
  const open = inState(completion.entries, "no_evidence").length;
  return [
    ...latest(gaps),
    open > 0 && `${formatCount(open, "workout")} neither known to be done nor known to be missed`,
    suspects.length > 0 && `Left out as suspect or doubted: ${latest(suspects).join(", ")}`,
  ].filter((line) => line !== false);
}

function signalLines(signals: readonly Signal[]): string[] {
  return signals.map(
    ({ name, trend, text, hasNoBaseline }) =>
      `${name}${trend === "unclear" || hasNoBaseline ? "" : ` ${trend}`}: ${text}`,
  );
}

function loadLine(load: RangeLoad | undefined, { knownDays }: Stretch): string | undefined {
  if (!load) return undefined;
  const { total, dayCount: over, fitnessBefore, fitness, fatigue, form, caveats } = load;
  const amount =
    over > 7
      ? `${Math.round((total * 7) / over)} a week${over < knownDays ? ` in its last ${over} days` : ""}`
      : `${Math.round(total)} in all`;
  const start = fitnessBefore === undefined ? "" : ` (from ${fitnessBefore})`;
  return [`${amount}; at the end fitness ${fitness}${start}, fatigue ${fatigue}, form ${form}.`, ...caveats].join(" ");
}

function measurementLines({ measurements }: Stretch): string[] {
  return latest(measurements.map(({ text }) => text));
}

function shoeLines({ days, record, shoes }: Review): string[] {
  const { format } = record.situation;
  const lines = shoes.flatMap(({ name, totalM, replaceAtM, isRetired, activities }) => {
    const inRangeM = totalsOf(datedIn(activities, days)).distanceM;
    const byThenM = totalM - totalsOf(activities.filter(({ date }) => date > days.to)).distanceM;
    if (inRangeM === 0) return [];
    const worn = byThenM >= replaceAtM && !isRetired ? "; check them for wear (shoe-distance)" : "";
    return `${clipped(name, LONGEST_NAME)}: ${format.distance(byThenM)} on record, ${format.distance(inRangeM)} in this range${worn}`;
  });
  return latest(lines.toReversed());
}

/** By the day, and only over days that are known, so that ranges of unequal length compare. */
function volumeChange(now: Stretch, then: Stretch): string | undefined {
  const byDistance = !isReviewedByTime(now.sports) && [now, then].every(({ volume }) => volume.done.unmeasured === 0);
  if (!byDistance && [now, then].some(({ volume }) => volume.done.untimed > 0)) return undefined;
  const rate = ({ volume: { done }, knownDays }: Stretch): number =>
    (byDistance ? done.distanceM : done.durationS) / knownDays;
  const change = rate(now) / rate(then) - 1;
  if (!Number.isFinite(change)) return undefined;
  const what = `${reviewedName(now.sports)} ${byDistance ? "distance" : "time"} for each day known`;
  const by = formatPercent(Math.abs(change));
  return `The reviewed range has ${by === "0%" ? "the same" : `${by} ${change < 0 ? "less" : "more"}`} ${what}.`;
}

function comparisonView(review: Review): object | undefined {
  const { comparison: other, record } = review;
  if (!other) return undefined;
  return {
    range: span(other.days),
    change: volumeChange(review, other),
    incomplete: incomplete(other),
    ...volumeBySport(other, record, other.sports),
    plan: stateCounts(other.completion),
    measurement: measurementLines(other),
    intensity: other.intensity?.text,
    load: loadLine(other.load, other),
    reviewed_against_this: [...signalLines(other.signals), ...other.lifts],
  };
}

/** With several sports each has its estimate, and its history only over a long range. */
function fitnessBySport({ fitness, days }: Review): object | undefined {
  if (fitness.length === 1) return fitness[0] && fitnessView(fitness[0], days);
  const cut = dayCount(days) > 7 ? {} : { history: undefined };
  const each = fitness.flatMap((one) => {
    const view = fitnessView(one, days);
    return view ? [[one.sport, { ...view, ...cut }]] : [];
  });
  return each.length > 0 ? Object.fromEntries(each) : undefined;
}

export function reviewView(review: Review, unread: readonly Unread[], ending: Ending | undefined): object {
  const { period, record, verdict, signals } = review;
  const { situation } = record;
  const outlook = needsCare(situation) ? undefined : review.outlook;
  const aim = period.direction;
  return {
    health: healthRows(situation),
    verdict: verdict.state,
    reasons: verdict.reasons,
    period: periodLine(review),
    aim: aim && `Improve ${aim.improve}, maintain ${aim.maintain}. Measure: ${aim.measure}.`,
    incomplete: [...incompleteStored(unread, situation), ...incomplete(review, review.suspects)],
    plan: plannedAgainstDone(review),
    done: volumeBySport(review, record),
    balance: balanceLine(review),
    breakdown: breakdown(review),
    response:
      signals.length > 0 ? signalLines(signals) : ["Unknown: too few heart rates, efforts or morning readings."],
    measurement: aim && review.measurements.length === 0 ? [NO_TEST] : measurementLines(review),
    fitness: fitnessBySport(review),
    intensity: review.intensity?.text,
    load: loadLine(review.load, review),
    records: review.records,
    lifts: review.lifts,
    shoes: shoeLines(review),
    compared_with: comparisonView(review),
    new_paces: outlook && newPaces(outlook, ending),
    next: outlook && nextView(outlook),
    proposal: ending,
    next_steps: reviewSteps(review, ending),
  };
}
