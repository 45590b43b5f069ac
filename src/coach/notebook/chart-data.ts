import type { Activity, PowerBest } from "../../domain/activity/activity.ts";
import { bestOfEachLength } from "../../domain/activity/recording/power.ts";
import { isAssisted, isPedalled } from "../../domain/activity/recording/ride-measures.ts";
import type { SportName } from "../../domain/activity/sport-names.ts";
import { isSetByTime } from "../../domain/athlete/fitness.ts";
import type { Goal } from "../../domain/athlete/goal.ts";
import type { EnduranceSport } from "../../domain/athlete/trained-sports.ts";
import { DEFAULT_SPORT, ENDURANCE_SPORTS, sportsInPlay } from "../../domain/athlete/trained-sports.ts";
import { hrvTrend, leadingHrv } from "../../domain/athlete/wellness/hrv.ts";
import { addDays, daysBetween, eachDay, later } from "../../domain/measures/calendar.ts";
import { highest, range } from "../../domain/measures/numbers.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import { datedIn } from "../../domain/review/record.ts";
import type { Situation } from "../../domain/situation.ts";
import { mainSport } from "../../domain/sports.ts";
import type {
  CourseData,
  FitnessChart,
  FitnessData,
  HrvData,
  LoadData,
  PowerCurveData,
  TrendChart,
  VolumeData,
} from "../../views/charts/data.ts";
import { fitnessChartOf, MOST_POINTS } from "../../views/charts/data.ts";
import type { Coach } from "../coach.ts";
import { trainingLoad } from "../daily/training-load.ts";
import { keptRacePlan } from "../planning/kept-race-plan.ts";
import { isTrailPlan, timedSports, weekVolumes } from "../planning/week-views.ts";
import { trainedFitness } from "../sports.ts";

const LOAD_DAYS = 90;
const HRV_DAYS = 60;
/** With fewer days than this there is no line to see. */
const LEAST_DAYS = 7;
const POWER_CURVE_DAYS = 90;

/** A runner's commutes make no curve. */
function poweredRides(situation: Situation): Activity[] {
  if (!sportsInPlay(situation).some(isPedalled)) return [];
  return [...situation.earlierActivities, ...situation.activities].filter(
    (ride) => isPedalled(ride.sport) && ride.powerBests?.length && !isAssisted(ride),
  );
}

export function powerCurveData(situation: Situation): PowerCurveData | undefined {
  const bestsOf = (rides: readonly Activity[]): PowerBest[] =>
    bestOfEachLength(rides.flatMap(({ powerBests = [] }) => powerBests));
  const rides = poweredRides(situation);
  const recent = bestsOf(rides.filter(({ date }) => date > addDays(situation.today, -POWER_CURVE_DAYS)));
  const points = bestsOf(rides)
    .toSorted((a, b) => a.durationS - b.durationS)
    .map(({ durationS, watts }) => ({
      durationS,
      everW: watts,
      recentW: recent.find((best) => best.durationS === durationS)?.watts,
    }));
  return points.length > 0 ? { recentDays: POWER_CURVE_DAYS, points } : undefined;
}

/** The trends that have something to show. A page can ask without drawing them. */
export function trendsShown(coach: Coach, situation: Situation): Record<TrendChart, boolean> {
  const { plan, activities, wellness, today } = situation;
  const mornings = wellness.filter(
    ({ date, hrvRmssdMs, hrvSdnnMs }) => date > addDays(today, -HRV_DAYS) && (hrvRmssdMs ?? hrvSdnnMs) !== undefined,
  );
  const histories = new Map(trainedFitness(coach, situation).map(({ sport, history }) => [sport, history(situation)]));
  const hasLine = (sport: SportName): boolean =>
    (histories.get(sport)?.days[0]?.date ?? today) <= addDays(today, -LEAST_DAYS);
  return {
    volume: plan !== undefined && plan.weeks.length > 0,
    ...(Object.fromEntries(ENDURANCE_SPORTS.map((sport) => [fitnessChartOf(sport), hasLine(sport)])) as Record<
      FitnessChart,
      boolean
    >),
    power: poweredRides(situation).length > 0,
    load: (activities[0]?.date ?? today) <= addDays(today, -LEAST_DAYS),
    hrv: mornings.length >= LEAST_DAYS,
  };
}

export function volumeData(
  coach: Coach,
  situation: Situation,
  plan: Plan | undefined = situation.plan,
): VolumeData | undefined {
  const { today } = situation;
  if (!plan?.weeks[0]) return undefined;
  const sportsOn = timedSports(coach, situation, plan);
  const byTime =
    plan.weeks.some(({ start }) => sportsOn(start).length > 0) ||
    isTrailPlan(plan) ||
    isSetByTime(plan.fitness[mainSport(coach.sports, situation).name]);
  const measure = byTime ? "durationS" : "distanceM";
  const volumeIn = weekVolumes(coach, situation, plan);
  const weeks = plan.weeks.map((week) => {
    const [{ start, phase }, { planned, done, bySport }] = [week, volumeIn(week)];
    return {
      start,
      phase,
      planned: planned[measure],
      done: start <= today ? done[measure] : undefined,
      ...(bySport && {
        bySport: bySport.map((one) => ({
          sport: one.sport,
          plannedS: one.planned.durationS,
          doneS: one.done.durationS,
        })),
      }),
    };
  });
  return { byTime, weeks };
}

/** An estimate stands for this long when no run follows. After that the line has a gap. */
const FITNESS_STANDS_DAYS = 45;

export function fitnessData(
  coach: Coach,
  situation: Situation,
  sport: EnduranceSport = DEFAULT_SPORT,
): FitnessData | undefined {
  const history = trainedFitness(coach, situation)
    .find((one) => one.sport === sport)
    ?.history(situation);
  if (!history) return undefined;
  const { measure, days, races, shown } = history;
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last || first.date > addDays(situation.today, -LEAST_DAYS)) return undefined;
  const spanDays = daysBetween(first.date, last.date);
  const stepDays = Math.max(1, Math.ceil(spanDays / MOST_POINTS));
  const steps = range(Math.ceil(spanDays / stepDays) + 1).map((back) => {
    const date = addDays(last.date, -back * stepDays);
    const known = days.findLast((day) => day.date <= date && daysBetween(day.date, date) <= FITNESS_STANDS_DAYS);
    const raced = datedIn(races, { from: addDays(date, 1 - stepDays), to: date });
    return { ...known, date, raceScore: highest(raced, ({ score }) => score) || undefined };
  });
  return {
    measure,
    days: steps.toReversed(),
    ...(sport !== DEFAULT_SPORT && { sport, shown, latest: shown?.(last.score) }),
  };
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

export function courseData({ store }: Coach, goal: Goal): CourseData | undefined {
  const { heights, legs = [] } = (goal.date === undefined ? undefined : keptRacePlan(store, goal))?.plan.byLegs ?? {};
  return heights && { heights, stationsM: legs.flatMap(({ name, toM }) => (name === undefined ? [] : toM)) };
}
