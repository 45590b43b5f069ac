import type { SportName } from "../../activity/activity.ts";
import { weekStartOf } from "../../athlete/athlete.ts";
import type { Race } from "../../athlete/goal.ts";
import { goalRaces, targetRaceOn } from "../../athlete/goal.ts";
import { DEFAULT_SPORT, trainedSports } from "../../athlete/trained-sports.ts";
import type { Day } from "../../measures/calendar.ts";
import { later, startOfWeek } from "../../measures/calendar.ts";
import { maxBy, sum } from "../../measures/numbers.ts";
import type { SportNeeds, TrainingNeeds, WorkoutSizes } from "../../ports/needs.ts";
import type { Judge } from "../edits/change.ts";
import { eventOf, eventsOf } from "../events.ts";

/** A sport that can be planned by time, with what the goal asks of it. */
export interface TimedSport extends SportNeeds {
  sizes: WorkoutSizes;
}

/** What a stretch of a season trains for. A cycle has no race. */
export interface TimedGoal extends Omit<TrainingNeeds, "sports"> {
  race?: Race;
  sports: TimedSport[];
}

export function sizesBySport({ sports, situation }: Judge): Map<SportName, WorkoutSizes> {
  return new Map(sports.flatMap(({ name, sizes }) => (sizes ? [[name, sizes(situation)] as const] : [])));
}

function withSizes(needs: TrainingNeeds, judge: Judge): TimedGoal {
  const bySport = sizesBySport(judge);
  const sports = needs.sports.flatMap((one) => {
    const sizes = bySport.get(one.sport);
    return sizes ? { ...one, sizes } : [];
  });
  return { ...needs, sports };
}

/** Undefined for a race that its sport's own planner trains for. */
export function timedGoalOf(race: Race, judge: Judge): TimedGoal | undefined {
  const needs = eventOf(race, judge.sports).needs?.(race, judge.situation);
  return needs && { ...withSizes(needs, judge), race };
}

/** With no race to cap it, a long workout may be this much longer than the shortest event allows. */
const CYCLE_CAP_MULTIPLE = 1.4;

/** With no race there are no floors. The weeks take their shape from the shortest event in the same sports, or from an aim. */
function cycleGoal(judge: Judge): TimedGoal | undefined {
  const { sports, situation } = judge;
  const trained: SportName[] = trainedSports(situation);
  if (trained.every((sport) => sport === DEFAULT_SPORT)) return undefined;
  const all = eventsOf(sports).flatMap((event) => {
    const aim = situation.goals.find((goal) => goal.date === undefined && goal.event === event.name);
    return event.needs?.({ distanceM: aim?.distanceM ?? event.distances.leastM }, situation) ?? [];
  });
  const covers = (needs: TrainingNeeds): number => needs.sports.filter(({ sport }) => trained.includes(sport)).length;
  const nearest = maxBy(all, (needs) => covers(needs) - needs.sports.length / 10);
  if (!nearest) return undefined;
  const kept = nearest.sports.filter(({ sport }) => trained.includes(sport));
  const whole = sum(kept, ({ share }) => share);
  const cycle = kept.map((one) => ({
    ...one,
    share: one.share / whole,
    shares: { low: 0, high: 1 },
    longFloor: undefined,
    longCapS:
      Math.max(...all.flatMap((needs) => needs.sports).map((any) => (any.sport === one.sport ? any.longCapS : 0))) *
      CYCLE_CAP_MULTIPLE,
    venueOutings: 0,
  }));
  return withSizes({ ...nearest, sports: cycle, peakFloorS: 0, peakTopS: Infinity, brick: undefined }, judge);
}

/** Gives the goal of each day that is planned by time. The days after the last race belong to it. */
export function timedGoals(races: readonly Race[], judge: Judge): (day: Day) => TimedGoal | undefined {
  const goals = new Map(races.map((race) => [race, timedGoalOf(race, judge)]));
  const cycle = races.length === 0 ? cycleGoal(judge) : undefined;
  return (day) => {
    const weekStart = startOfWeek(day, weekStartOf(judge.situation.athlete));
    const race = targetRaceOn(later(weekStart, judge.situation.today), races) ?? goalRaces(races).at(-1);
    return race ? goals.get(race) : cycle;
  };
}
