import type { Activity } from "../../domain/activity/activity.ts";
import type { SportName } from "../../domain/activity/sport-names.ts";
import { IN_RACE_ORDER } from "../../domain/activity/sport-names.ts";
import { type Training, timeVolumeOf, totalsOf, type Volume, volumeOf } from "../../domain/activity/totals.ts";
import { type Fitness, fitnessIn, isSetByTime } from "../../domain/athlete/fitness.ts";
import { TRAIL_RACE } from "../../domain/athlete/goal.ts";
import type { EnduranceSport } from "../../domain/athlete/trained-sports.ts";
import { DEFAULT_SPORT, isByTime, runsOnly } from "../../domain/athlete/trained-sports.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { addDays, daysBetween, isWithin, weekFrom } from "../../domain/measures/calendar.ts";
import type { Conditions } from "../../domain/measures/conditions.ts";
import { highest } from "../../domain/measures/numbers.ts";
import { timedGoals } from "../../domain/plan/by-time/needs.ts";
import { legsWith } from "../../domain/plan/edits/bricks.ts";
import { type Matching, matchingOf } from "../../domain/plan/matching/matching.ts";
import type { Plan, PlanWeek } from "../../domain/plan/plan.ts";
import { isOnTreadmill } from "../../domain/plan/plan.ts";
import { isPast } from "../../domain/plan/plan-history.ts";
import type { Horizon, WeekView, WorkoutView } from "../../domain/plan/plan-view.ts";
import type { CardedWorkout } from "../../domain/ports/sport.ts";
import { datedIn } from "../../domain/review/record.ts";
import { HISTORY_DAYS, type Situation } from "../../domain/situation.ts";
import { mainSport } from "../../domain/sports.ts";
import type { Workout, WorkoutCard } from "../../domain/workout/workout.ts";
import type { Coach } from "../coach.ts";
import { recordSince } from "../review/review-record.ts";
import { currentFitness, workoutsOf } from "../sports.ts";

/** Training uses the plan's pinned fitness. An upcoming race uses today's, so that its pace is the current forecast. */
export function fitnessFor(coach: Coach, situation: Situation, plan: Plan, workout: Workout): Fitness {
  const pinned = workout.fitness ?? fitnessIn(plan, workout.sport);
  if (workout.raceId === undefined || isPast(workout, situation)) return pinned;
  const current = currentFitness(coach, situation, workout.sport);
  return current.score === undefined ? pinned : current;
}

/** The workout, with a coming race's time as it is forecast today. */
export function asForecast(coach: Coach, situation: Situation, plan: Plan, workout: Workout): Workout {
  if (workout.raceId === undefined || isPast(workout, situation)) return workout;
  const fitness = fitnessFor(coach, situation, plan, workout);
  return { ...workout, durationS: workoutsOf(coach, workout.sport).reestimate(workout, fitness, situation).durationS };
}

export function cardOf(
  coach: Coach,
  situation: Situation,
  plan: Plan,
  workout: Workout & CardedWorkout,
  conditions?: Conditions,
): WorkoutCard {
  const fitness = fitnessFor(coach, situation, plan, workout);
  const carded = { ...workout, onTreadmill: isOnTreadmill(workout, plan) };
  return workoutsOf(coach, workout.sport).card(carded, fitness, situation, conditions);
}

function matchingIn(plan: Plan, situation: Situation): Matching {
  return matchingOf(plan === situation.plan ? situation : { ...situation, plan });
}

/** A leg's title says what it is part of. */
function asLeg(title: string, workout: Workout, plan: Plan, { format }: Situation): Partial<WorkoutView> {
  const { raceId, id } = workout;
  const all = raceId ? plan.workouts.filter((one) => one.raceId === raceId) : legsWith(workout, plan);
  const [leg, legs] = [all.findIndex((one) => one.id === id) + 1, all.length];
  if (legs < 2 || leg === 0) return {};
  const sport = format.words(`sport.${workout.sport}`);
  return {
    bareTitle: title,
    title: raceId
      ? format.words("amount.raceLeg", { race: title, leg, legs, sport })
      : format.words("step.brick", { title, leg, legs }),
  };
}

export function workoutView(
  coach: Coach,
  situation: Situation,
  plan: Plan,
  workout: Workout,
  matching: Matching = matchingIn(plan, situation),
): WorkoutView {
  const card = cardOf(coach, situation, plan, workout);
  return {
    ...card,
    ...asLeg(card.title, workout, plan, situation),
    workout: asForecast(coach, situation, plan, workout),
    outcome: matching.outcomeOf(workout),
  };
}

const OUTLOOK_WEEKS = 3;

function horizonOf({ start }: PlanWeek, { today }: Situation): Horizon {
  const weeksAhead = Math.ceil(daysBetween(today, start) / 7);
  if (weeksAhead < 0) return "past";
  if (weeksAhead === 0) return "firm";
  return weeksAhead <= OUTLOOK_WEEKS ? "outlook" : "outline";
}

export function isTrailPlan({ races }: Plan): boolean {
  return races.some(({ event }) => event === TRAIL_RACE);
}

/** A hike counts among a trail plan's runs by its time and climb. Its distance is no running. */
function withHikesAsRuns<Item extends Activity | Workout>(items: readonly Item[]): Item[] {
  return items.map((item) => (item.sport === "hiking" ? { ...item, sport: "running", distanceM: undefined } : item));
}

/** The first release marked a written plan only by its lack of directions, and called every ride and swim cross-training. */
function isUnmarkedMix({ directions, workouts, absences = [] }: Plan, { athlete }: Situation): boolean {
  const standIns = [athlete, ...absences].map(({ crossTraining }) => crossTraining);
  return directions.length === 0 && workouts.some(({ sport }) => isByTime(sport) && !standIns.includes(sport));
}

/** Gives the sports whose time makes up the week of a day. A runner's week has none. */
export function timedSports({ sports }: Coach, situation: Situation, plan: Plan): (day: Day) => EnduranceSport[] {
  const isPlanned = (sport: SportName): boolean => plan.workouts.some((workout) => workout.sport === sport);
  if (!IN_RACE_ORDER.some((sport) => isByTime(sport) && isPlanned(sport))) return () => [];
  const goalOn = timedGoals(plan.races, { sports, situation });
  const isOwnMix = plan.isWritten ? !runsOnly(situation, plan) : isUnmarkedMix(plan, situation);
  const held = IN_RACE_ORDER.filter(isPlanned);
  return (day) => (isOwnMix || goalOn(day) ? held : []);
}

type WeekVolume = Volume & Pick<WeekView, "bySport">;

/** Gives the totals of a plan's weeks. A long season reaches further back than a situation does. */
export function weekVolumes(
  coach: Coach,
  situation: Situation,
  plan: Plan,
  matching: Matching = matchingIn(plan, situation),
): (week: PlanWeek) => WeekVolume {
  const recent: Training = {
    activitiesIn: (days) => datedIn(situation.activities, days),
    workoutsIn: (days) =>
      datedIn(plan.workouts, days).map((one) => ({
        ...asForecast(coach, situation, plan, one),
        fitness: plan.fitness[one.sport],
      })),
    outcomeOf: matching.outcomeOf,
  };
  const { name: sport } = mainSport(coach.sports, situation);
  const sportsOn = timedSports(coach, situation, plan);
  let older: Training | undefined;
  return ({ start }) => {
    const isRecent = start > addDays(situation.today, -HISTORY_DAYS);
    if (!isRecent) older ??= recordSince(coach, situation, plan.weeks[0]?.start ?? start);
    const training = (!isRecent && older) || recent;
    const bySport = sportsOn(start).map((one) => ({ sport: one, ...volumeOf(one, weekFrom(start), training) }));
    if (bySport.length > 0) return { ...timeVolumeOf(bySport), bySport };
    if (!isTrailPlan(plan)) return volumeOf(sport, weekFrom(start), training);
    return volumeOf(sport, weekFrom(start), {
      outcomeOf: training.outcomeOf,
      activitiesIn: (days) => withHikesAsRuns(training.activitiesIn(days)),
      workoutsIn: (days) => withHikesAsRuns(training.workoutsIn(days)),
    });
  };
}

export function weekView(
  coach: Coach,
  situation: Situation,
  plan: Plan,
  week: PlanWeek,
  matching: Matching = matchingIn(plan, situation),
  volumeIn: (week: PlanWeek) => WeekVolume = weekVolumes(coach, situation, plan, matching),
): WeekView {
  const main = mainSport(coach.sports, situation).name;
  const days = weekFrom(week.start);
  const workouts = plan.workouts
    .filter(({ date }) => isWithin(date, days))
    .map((workout) => asForecast(coach, situation, plan, workout));
  const isTrail = isTrailPlan(plan);
  const runs = (isTrail ? withHikesAsRuns(workouts) : workouts).filter(({ sport }) => sport === main);
  const { planned, done, reported, bySport } = volumeIn(week);
  const { distanceM, durationS, ascentM } = bySport ? planned : totalsOf(runs);
  const activities = datedIn([...situation.activities, ...situation.doubtedActivities], days);
  return {
    ...week,
    number: plan.weeks.indexOf(week) + 1,
    end: addDays(week.start, 6),
    horizon: horizonOf(week, situation),
    workouts: workouts.map((workout) => workoutView(coach, situation, plan, workout, matching)),
    distanceM,
    durationS,
    ascentM,
    longestM: bySport ? 0 : highest(runs, ({ distanceM = 0, kind }) => (kind === "race" ? 0 : distanceM)),
    done,
    reported,
    activities,
    unplannedIds: activities.filter((activity) => !matching.workoutOf(activity)).map(({ id }) => id),
    isTrail: isTrail && !bySport,
    byTime: isSetByTime(plan.fitness[bySport ? DEFAULT_SPORT : main]),
    bySport,
  };
}

export function weekViews(coach: Coach, situation: Situation, plan: Plan): WeekView[] {
  const matching = matchingIn(plan, situation);
  const volumeIn = weekVolumes(coach, situation, plan, matching);
  return plan.weeks.map((week) => weekView(coach, situation, plan, week, matching, volumeIn));
}
