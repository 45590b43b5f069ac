import type { Activity, ActivityDetail } from "../../domain/activity/activity.ts";
import { isOfHeartRate } from "../../domain/activity/recording/sensor-faults.ts";
import { isSetByTime } from "../../domain/athlete/fitness.ts";
import type { Goal } from "../../domain/athlete/goal.ts";
import type { PoolUnit } from "../../domain/athlete/swim-speed.ts";
import { hrvTrend, leadingHrv } from "../../domain/athlete/wellness/hrv.ts";
import { addDays, daysBetween, eachDay, later } from "../../domain/measures/calendar.ts";
import { highest, mean, range, round } from "../../domain/measures/numbers.ts";
import { isInAny, pauseSpans } from "../../domain/measures/spans.ts";
import type { Units } from "../../domain/measures/units.ts";
import type { Analysis, Confirmed } from "../../domain/ports/analysis.ts";
import { datedIn } from "../../domain/review/record.ts";
import type { Situation } from "../../domain/situation.ts";
import { mainSport } from "../../domain/sports.ts";
import { swimUnitOf } from "../../text/swim-text.ts";
import type {
  ActivityData,
  CourseData,
  FitnessData,
  HrvData,
  LoadData,
  TrendChart,
  VolumeData,
} from "../../views/charts/data.ts";
import type { Coach } from "../coach.ts";
import { trainingLoad } from "../daily/training-load.ts";
import { keptRacePlan } from "../planning/kept-race-plan.ts";
import { isTrailPlan, weekVolumes } from "../planning/week-views.ts";
import { mainFitness } from "../sports.ts";

const LOAD_DAYS = 90;
const HRV_DAYS = 60;
/** With fewer days than this there is no line to see. */
const LEAST_DAYS = 7;
/** About one for every two pixels on a phone. */
const MOST_POINTS = 180;
const STANDING_M_PER_S = 0.5;
const AT_THE_WALL_M_PER_S = 0.2;

/** The trends that have something to show. It is cheap, so a page can ask before they are drawn. */
export function trendsShown(coach: Coach, situation: Situation): Record<TrendChart, boolean> {
  const { plan, activities, wellness, today } = situation;
  const mornings = wellness.filter(
    ({ date, hrvRmssdMs, hrvSdnnMs }) => date > addDays(today, -HRV_DAYS) && (hrvRmssdMs ?? hrvSdnnMs) !== undefined,
  );
  return {
    volume: plan !== undefined && plan.weeks.length > 0,
    fitness: (mainFitness(coach, situation).history(situation).days[0]?.date ?? today) <= addDays(today, -LEAST_DAYS),
    load: (activities[0]?.date ?? today) <= addDays(today, -LEAST_DAYS),
    hrv: mornings.length >= LEAST_DAYS,
  };
}

export function volumeData(coach: Coach, situation: Situation): VolumeData | undefined {
  const { plan, today } = situation;
  if (!plan?.weeks[0]) return undefined;
  const byTime = isTrailPlan(plan) || isSetByTime(plan.fitness[mainSport(coach.sports, situation).name]);
  const measure = byTime ? "durationS" : "distanceM";
  const volumeIn = weekVolumes(coach, situation, plan);
  const weeks = plan.weeks.map((week) => {
    const [{ start, phase }, { planned, done }] = [week, volumeIn(week)];
    return { start, phase, planned: planned[measure], done: start <= today ? done[measure] : undefined };
  });
  return { byTime, weeks };
}

/** An estimate stands for this long when no run follows. After that the line has a gap. */
const FITNESS_STANDS_DAYS = 45;

export function fitnessData(coach: Coach, situation: Situation): FitnessData | undefined {
  const { measure, days, races } = mainFitness(coach, situation).history(situation);
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last || !trendsShown(coach, situation).fitness) return undefined;
  const spanDays = daysBetween(first.date, last.date);
  const stepDays = Math.max(1, Math.ceil(spanDays / MOST_POINTS));
  const steps = range(Math.ceil(spanDays / stepDays) + 1).map((back) => {
    const date = addDays(last.date, -back * stepDays);
    const known = days.findLast((day) => day.date <= date && daysBetween(day.date, date) <= FITNESS_STANDS_DAYS);
    const raced = datedIn(races, { from: addDays(date, 1 - stepDays), to: date });
    return { ...known, date, raceScore: highest(raced, ({ score }) => score) || undefined };
  });
  return { measure, days: steps.toReversed() };
}

export function loadData(coach: Coach, situation: Situation): LoadData | undefined {
  const load = trendsShown(coach, situation).load ? trainingLoad(coach, situation) : undefined;
  if (!load) return undefined;
  const { fitness, fatigue, form } = load;
  // Today's figures are the whole numbers that the coach quotes.
  return { days: [...load.days.slice(-LOAD_DAYS, -1), { date: situation.today, fitness, fatigue, form }] };
}

export function hrvData(coach: Coach, situation: Situation): HrvData | undefined {
  const { today } = situation;
  const series = trendsShown(coach, situation).hrv ? leadingHrv(today, situation) : undefined;
  if (!series) return undefined;
  const from = later(addDays(today, 1 - HRV_DAYS), series.readings[0]?.date ?? today);
  const days = eachDay({ from, to: today }).map((date) => {
    const { weekMs, lowMs, highMs } = hrvTrend(series, date, situation) ?? {};
    return { date, ms: series.readings.findLast((reading) => reading.date === date)?.ms, weekMs, lowMs, highMs };
  });
  return { measure: series.measure, days };
}

export function hasChartStreams(detail: ActivityDetail | undefined): boolean {
  const { timeS = [], speedMPerS, distanceM, hr } = detail?.streams ?? {};
  return timeS.length > 1 && [speedMPerS, distanceM, hr].some((stream) => stream?.some(Boolean));
}

export function poolOf(
  activity: Pick<Activity, "sport" | "distanceM">,
  detail: ActivityDetail | undefined,
  units: Units,
): PoolUnit | undefined {
  return activity.sport === "swimming" ? swimUnitOf([activity, ...(detail?.laps ?? [])], units) : undefined;
}

/** Takes what `analyzeActivity` gives. Undefined when the recording has neither pace nor heart rate. */
export function activityData(
  analyzed: {
    activity: Pick<Activity, "sport" | "distanceM">;
    detail?: ActivityDetail;
    confirmed: Confirmed;
    analysis: Pick<Analysis, "repetitions" | "faults">;
  },
  units: Units,
): ActivityData | undefined {
  const { activity, detail, confirmed, analysis } = analyzed;
  if (!detail?.streams || !hasChartStreams(detail)) return undefined;
  const { timeS, speedMPerS, distanceM, hr } = detail.streams;
  const noHeartRate = [...confirmed.badHeartRate, ...analysis.faults.filter(isOfHeartRate)];
  const noSpeed = [
    ...confirmed.leftOut,
    ...pauseSpans(detail),
    ...analysis.faults.filter((one) => !isOfHeartRate(one)),
  ];

  function speedAt(at: number): number | undefined {
    const [fromM, toM] = [distanceM?.[at - 1], distanceM?.[at]];
    const stepS = (timeS[at] ?? 0) - (timeS[at - 1] ?? 0);
    const stepped = typeof fromM === "number" && typeof toM === "number" && stepS > 0;
    return speedMPerS?.[at] ?? (stepped ? (toM - fromM) / stepS : undefined);
  }

  const count = Math.min(MOST_POINTS, Math.ceil(timeS.length / 2));
  const widthS = ((timeS.at(-1) ?? 0) + 1) / count;
  const buckets = range(count).map(() => ({ speeds: [] as number[], rates: [] as number[] }));
  for (const [at, atS] of timeS.entries()) {
    const [bucket, speed, rate] = [buckets[Math.floor(atS / widthS)], speedAt(at), hr?.[at]];
    if (speed !== undefined && !isInAny(noSpeed, atS)) bucket?.speeds.push(speed);
    if (rate && !isInAny(noHeartRate, atS)) bucket?.rates.push(rate);
  }
  const pool = poolOf(activity, detail, units);
  const points = buckets.map(({ speeds, rates }, index) => {
    // A stop inside a bucket would otherwise pass for slow running.
    const moving = speeds.filter((speed) => speed > (pool ? AT_THE_WALL_M_PER_S : STANDING_M_PER_S));
    const [speed, rate] = [moving.length * 2 >= speeds.length ? mean(moving) : undefined, mean(rates)];
    return {
      timeS: Math.round((index + 0.5) * widthS),
      speedMPerS: speed && round(speed, 3),
      hr: rate && round(rate, 1),
    };
  });
  const byPace = ["running", "walking", "hiking", "swimming"].includes(activity.sport);
  return { byPace, pool, points, repetitions: analysis.repetitions.map(({ startS, endS }) => ({ startS, endS })) };
}

export function courseData({ store }: Coach, goal: Goal): CourseData | undefined {
  const { heights, legs = [] } = (goal.date === undefined ? undefined : keptRacePlan(store, goal))?.plan.byLegs ?? {};
  return heights && { heights, stationsM: legs.flatMap(({ name, toM }) => (name === undefined ? [] : toM)) };
}
