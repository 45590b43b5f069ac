import type { SportName } from "../../domain/activity/activity.ts";
import { believedWellness } from "../../domain/activity/doubt/readings.ts";
import { IN_RACE_ORDER } from "../../domain/activity/sport-names.ts";
import type { Volume } from "../../domain/activity/totals.ts";
import type { FitnessHistory } from "../../domain/athlete/fitness.ts";
import type { WornPair } from "../../domain/athlete/shoes/wear.ts";
import { sportsInPlay } from "../../domain/athlete/trained-sports.ts";
import type { Wellness } from "../../domain/athlete/wellness/wellness.ts";
import { addDays, byDate, type Day, type DayRange, daysBetween, earlier } from "../../domain/measures/calendar.ts";
import { sum } from "../../domain/measures/numbers.ts";
import type { Intensity, Measurement, Signal, TrainingRecord } from "../../domain/ports/review.ts";
import type { Sport } from "../../domain/ports/sport.ts";
import { amountAgainstHabit, amountAgainstPlan } from "../../domain/review/amount.ts";
import { type Completion, completionOf } from "../../domain/review/completion.ts";
import { knownDayCount, silencesIn, type Unknown, unknownIn } from "../../domain/review/coverage.ts";
import { comparedWith, daysSoFar, type Period, periodOf, type ReviewRequest } from "../../domain/review/period.ts";
import { datedIn, everUpTo, timedOnly, withoutUntimedResults } from "../../domain/review/record.ts";
import { feelSignals, healthSignals, readingSignals } from "../../domain/review/recovery.ts";
import { reviewRules } from "../../domain/review/rules.ts";
import type { Reviewed } from "../../domain/review/sports.ts";
import { isReviewedByTime, reviewedVolume } from "../../domain/review/sports.ts";
import { type Verdict, verdictOn } from "../../domain/review/verdict.ts";
import { HISTORY_DAYS } from "../../domain/situation.ts";
import { mainSport } from "../../domain/sports.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { capitalise } from "../../text/format.ts";
import type { Coach } from "../coach.ts";
import { type TrainingLoad, trainingLoad } from "../daily/training-load.ts";
import { shoesOf } from "../shoes/shoes.ts";
import { situationOf } from "../situation.ts";
import { trainedFitness } from "../sports.ts";
import { type Outlook, outlookAfter } from "./review-outlook.ts";
import { plansByDay, recordSince } from "./review-record.ts";

export interface RangeLoad extends Pick<TrainingLoad, "fitness" | "fatigue" | "form" | "caveats"> {
  total: number;
  /** The days with data that the total is over. The series reaches back only `HISTORY_DAYS` from the range's end. */
  dayCount: number;
  fitnessBefore?: number;
}

/** The figures of one range, up to today. */
export interface Stretch {
  days: DayRange;
  unknown: Unknown[];
  knownDays: number;
  sports: Reviewed;
  volume: Volume;
  completion: Completion;
  intensity?: Intensity;
  load?: RangeLoad;
  measurements: Measurement[];
}

export interface Trends {
  signals: Signal[];
  lifts: string[];
}

export interface Review extends Stretch, Trends {
  period: Period;
  record: TrainingRecord;
  verdict: Verdict;
  records: string[];
  shoes: WornPair[];
  fitness: (FitnessHistory & { sport: SportName })[];
  /** Activities whose figures cannot be true, and which count for nothing here. */
  suspects: string[];
  comparison?: Stretch & Trends;
  /** Only for a range that runs up to about now. */
  outlook?: Outlook;
}

function reportedIn(days: DayRange, record: TrainingRecord): Workout[] {
  return record.workoutsIn(days).filter((workout) => record.outcomeOf(workout).state === "reported");
}

function loadOn(coach: Coach, day: Day, record: TrainingRecord): TrainingLoad | undefined {
  // The plan tells rest days between reported workouts from missing data.
  const then = { ...record.asOf(day), plan: record.situation.plan };
  return trainingLoad(coach, then, reportedIn({ from: addDays(day, -HISTORY_DAYS), to: day }, record));
}

function loadOver(coach: Coach, days: DayRange, unknown: Unknown[], record: TrainingRecord): RangeLoad | undefined {
  const hasTraining = record.activitiesIn(days).length > 0 || reportedIn(days, record).length > 0;
  const load = hasTraining ? loadOn(coach, days.to, record) : undefined;
  const inside = datedIn(load?.days ?? [], days);
  const [first] = inside;
  if (!load || !first) return undefined;
  const eve = addDays(days.from, -1);
  const before = load.days.find(({ date }) => date === eve) ?? loadOn(coach, eve, record);
  return {
    ...load,
    total: sum(inside, ({ load = 0 }) => load),
    dayCount: knownDayCount({ from: first.date, to: days.to }, unknown),
    fitnessBefore: before && Math.round(before.fitness),
  };
}

/** With rides or swims, nothing is known before the record begins, and a gap in one sport is none while another goes on. */
function unknownFor(coach: Coach, sports: Reviewed, days: DayRange, record: TrainingRecord): Unknown[] {
  const own = mainSport(coach.sports, record.situation).review?.silences?.(days, record);
  const gaps = unknownIn(days, record, own ?? silencesIn(sports, days, record));
  if (!isReviewedByTime(sports)) return gaps;
  const isReviewed = ({ sport }: { sport: SportName }): boolean => sports.includes(sport);
  const ever = everUpTo(days.to);
  const begins = [record.activitiesIn(ever), record.workoutsIn(ever)]
    .flatMap((items) => items.find(isReviewed)?.date ?? [])
    .reduce(earlier, addDays(days.to, 1));
  return [
    ...(begins > days.from ? [{ from: days.from, to: addDays(begins, -1), isMissingData: true }] : []),
    ...gaps.filter((gap) => gap.from >= begins && !record.activitiesIn(gap).some(isReviewed)),
  ];
}

function intensityOf(reviewed: readonly Sport[], days: DayRange, record: TrainingRecord): Intensity | undefined {
  const each = reviewed.flatMap(({ name, review }) => {
    const intensity = review?.intensity?.(days, record);
    return intensity ? { ...intensity, name } : [];
  });
  if (reviewed.length === 1 || each.length === 0) return each[0];
  const text = each.map((one) => `${capitalise(one.name)}: ${one.text}`).join(" ");
  return { text, warning: each.find(({ warning }) => warning)?.warning };
}

function stretchOf(coach: Coach, whole: DayRange, record: TrainingRecord): Stretch {
  const sports: Reviewed = IN_RACE_ORDER.filter((sport) => sportsInPlay(record.situation).includes(sport));
  const reviewed = sports.flatMap((sport) => coach.sports.filter(({ name }) => name === sport));
  const days = daysSoFar(whole, record.situation.today);
  const unknown = unknownFor(coach, sports, days, record);
  return {
    days,
    unknown,
    knownDays: knownDayCount(days, unknown),
    sports,
    volume: reviewedVolume(sports, days, record),
    completion: completionOf(whole, record),
    intensity: intensityOf(reviewed, days, timedOnly(record)),
    load: loadOver(coach, days, unknown, record),
    measurements: reviewed
      .flatMap(({ review }) => review?.measurements?.(whole, timedOnly(record)) ?? [])
      .toSorted(byDate),
  };
}

function trendsOf(
  coach: Coach,
  days: DayRange,
  record: TrainingRecord,
  wellness: Wellness[],
  against?: DayRange,
): Trends {
  const reviews = coach.sports.flatMap(({ review }) => review ?? []);
  return {
    signals: [
      ...reviews.flatMap((review) => review.signals?.(days, timedOnly(record), against) ?? []),
      ...readingSignals(wellness, { days, against, situation: record.situation }),
    ],
    lifts: reviews.flatMap((review) => review.lifts?.(days, record, against) ?? []),
  };
}

/** Judges a week, a cycle or any range from stored state. It changes nothing. */
export function reviewTraining(coach: Coach, request: ReviewRequest): Review {
  const situation = situationOf(coach);
  const { today } = situation;
  const period = periodOf(request, situation, plansByDay(coach, situation));
  const other = comparedWith(period, request, today);
  const from = earlier(period.from, other?.from ?? period.from);
  const record = recordSince(coach, situation, from);
  const { window_days, least_days } = reviewRules(situation)["review-windows"];
  const wellness = believedWellness(
    coach.store.wellness.between({ from: addDays(from, -2 * window_days), to: today }),
    situation.rules,
  );

  const stretch = stretchOf(coach, period, record);
  const { days } = stretch;
  const trends = trendsOf(coach, days, record, wellness);
  const signals = [
    ...trends.signals,
    ...feelSignals(wellness, days, situation),
    ...healthSignals(days, record.situation),
  ];
  const isCurrent = daysBetween(days.to, today) <= least_days;
  const knownDaysIn = (some: DayRange): number =>
    knownDayCount(
      some,
      unknownFor(coach, stretch.sports, some, record).filter(({ isMissingData }) => isMissingData),
    );
  const amount =
    amountAgainstPlan(days, stretch.sports, stretch.completion, record) ??
    amountAgainstHabit(days, stretch.sports, record, knownDaysIn);
  const amounts = (stretch.sports.length > 1 ? stretch.sports : []).flatMap((sport) => {
    const own = amountAgainstPlan(days, [sport], stretch.completion, record);
    return own ? { ...own, sport } : [];
  });
  const warnings = stretch.intensity?.warning ? [stretch.intensity.warning] : [];
  return {
    ...stretch,
    period,
    record,
    signals,
    lifts: trends.lifts,
    verdict: verdictOn({ ...stretch, amount, amounts, isCurrent, signals: [...signals, ...warnings] }, situation),
    shoes: shoesOf(coach, record.situation),
    records: coach.sports.flatMap(({ review }) => review?.records?.(days, withoutUntimedResults(record)) ?? []),
    fitness: trainedFitness(coach, situation).map(({ sport, history }) => ({ sport, ...history(situation) })),
    suspects: record.suspectsIn(days).map(({ id }) => id),
    comparison: other && { ...stretchOf(coach, other, record), ...trendsOf(coach, days, record, wellness, other) },
    outlook: isCurrent ? outlookAfter(coach, situation, days) : undefined,
  };
}
